"""Any spreadsheet is read as worksheets of plain text. Its content tells its format, not its name."""

from pathlib import Path

from cardgen.core.fileset import File
from cardgen.core.findings import CardgenError, Location
from cardgen.core.memo import reused
from cardgen.sheets.formats import limits, refusals
from cardgen.sheets.formats.signatures import WORKBOOKS, other_format
from cardgen.sheets.formats.text import read_delimited
from cardgen.sheets.worksheet import Worksheet

__all__ = ["SUFFIXES", "read_worksheets", "spreadsheet_bytes"]

SUFFIXES = frozenset({".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".ods", ".xls"})


def read_worksheets(source: File | Path) -> list[Worksheet]:
    """Return the visible worksheets of a file, or raise CardgenError with one finding."""
    file, data = str(source), spreadsheet_bytes(File.on_disk(source) if isinstance(source, Path) else source)
    return list(reused(lambda: _worksheets(file, data), ("worksheets", file), data))


def _worksheets(file: str, data: bytes) -> list[Worksheet]:
    if data.startswith(WORKBOOKS):
        from cardgen.sheets.formats.workbook import read_workbook

        return read_workbook(file, data)
    if name := other_format(data):
        raise CardgenError(refusals.OTHER_FORMAT.at(Location(file), format=name))
    return [read_delimited(file, data)]


def spreadsheet_bytes(file: File) -> bytes:
    """Read a file within the size limit, or raise CardgenError with the reason why it cannot be read."""
    where = Location(str(file))
    try:
        data = file.read(limits.MAX_FILE_BYTES)
    except (FileNotFoundError, NotADirectoryError):
        raise CardgenError(refusals.MISSING.at(where)) from None
    except IsADirectoryError:
        raise CardgenError(refusals.NOT_A_FILE.at(where)) from None
    except OSError:
        raise CardgenError(refusals.UNREADABLE.at(where)) from None
    limits.check_file_size(where.file, len(data))
    return data
