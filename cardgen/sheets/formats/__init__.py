"""Reads any spreadsheet file as worksheets of plain text. The content tells the format, not the name."""

import stat
from pathlib import Path

from cardgen.core.findings import CardgenError, Location
from cardgen.sheets.formats import limits, refusals
from cardgen.sheets.formats.signatures import WORKBOOKS, other_format
from cardgen.sheets.formats.text import read_text
from cardgen.sheets.worksheet import Worksheet

__all__ = ["SUFFIXES", "read_worksheets"]

SUFFIXES = frozenset({".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".ods", ".xls"})


def read_worksheets(path: Path) -> list[Worksheet]:
    """The visible worksheets of a file. Raises CardgenError, with one finding, if it cannot be read."""
    file, data = str(path), _read_bytes(path)
    if data.startswith(WORKBOOKS):
        from cardgen.sheets.formats.workbook import read_workbook

        return read_workbook(file, data)
    if name := other_format(data):
        raise CardgenError(refusals.OTHER_FORMAT.at(Location(file), format=name))
    return [read_text(file, data)]


def _read_bytes(path: Path) -> bytes:
    where = Location(str(path))
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise CardgenError(refusals.NOT_A_FILE.at(where))
        if status.st_size > limits.MAX_FILE_BYTES:
            raise CardgenError(
                limits.FILE_TOO_LARGE.at(where, limit=limits.MAX_FILE_BYTES // limits.MEGABYTE)
            )
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise CardgenError(refusals.MISSING.at(where)) from None
    except OSError:
        raise CardgenError(refusals.UNREADABLE.at(where)) from None
