"""A spreadsheet is written without destroying one that holds somebody's work."""

import hashlib
import json
import os
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path

from cardgen.core.files import FILE_IN_USE, replacing, write_failure, write_file
from cardgen.core.findings import CardgenError, Location
from cardgen.core.i18n import Phrase
from cardgen.core.journal import write_durably
from cardgen.render.imposition.printer import printer_file

_RECORD_VERSION = 1
# Forgetting an older output only costs one more backup.
_MOST_RECORDED = 200


def write_spreadsheet(path: Path, content: bytes) -> list[Phrase]:
    """Write the file, and return what the user must be told of the one that was there.

    That one is kept under a backup name, unless cardgen wrote it and nobody has changed it since.
    """
    real, backup = Path(os.path.realpath(path)), None
    written = _read_record()
    with replacing() as outputs:
        outputs.write(path, content)  # It refuses a file that is in use before any backup is made.
        try:
            old = path.read_bytes() if path.is_file() else b""
        except OSError as failure:
            raise CardgenError(FILE_IN_USE.at(Location(str(path)))) from failure
        if old not in (b"", content) and written.get(str(real)) != _digest(old):
            backup = _back_up(path, old)
    written.pop(str(real), None)
    _write_record({**written, os.path.realpath(path): _digest(content)})
    if backup is None:
        return []
    return [
        Phrase(
            "{file} already existed and may hold your work, so it was kept as {backup}. "
            "To open that copy, take “.bak” off its name.",
            file=path,
            backup=backup,
        )
    ]


def _back_up(path: Path, old: bytes) -> Path:
    """Keep the old content under the first free name. Its ending keeps it out of any deck."""
    numbers = count(1)
    while True:
        backup = path.with_name(f"{path.stem}.{next(numbers)}{path.suffix}.bak")
        if os.path.lexists(backup):
            continue
        try:
            write_durably(backup, old)
        except FileExistsError:
            continue  # Another run has just taken this name.
        except OSError as failure:
            with suppress(OSError):
                backup.unlink()
            raise CardgenError(write_failure(failure, Location(str(backup)))) from failure
        with suppress(OSError):  # Some drives keep neither dates nor permissions.
            shutil.copystat(path, backup)
        return backup


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _record_file() -> Path:
    """Return the path of the record of written spreadsheets.

    The record is kept with the user's settings, so that no stray file appears beside a spreadsheet.
    """
    return printer_file().with_name("written.json")


def _read_record() -> dict[str, str]:
    """Return the digest of each spreadsheet that cardgen wrote, by path, the oldest first."""
    with suppress(OSError, ValueError, LookupError, TypeError, RuntimeError):
        record = json.loads(_record_file().read_bytes())
        if record["version"] == _RECORD_VERSION:
            return dict(record["files"])
    return {}


def _write_record(written: dict[str, str]) -> None:
    record = {"version": _RECORD_VERSION, "files": dict(list(written.items())[-_MOST_RECORDED:])}
    with suppress(CardgenError, RuntimeError):  # RuntimeError is for an account that has no home folder.
        write_file(_record_file(), json.dumps(record, indent=2).encode())
