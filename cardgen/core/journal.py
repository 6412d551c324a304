"""Several files of a folder are replaced as one, even if the process is killed between two of them.

The old files are first set aside, with a journal that names them. Removing the journal completes the save.
If a journal is found later, the old files are put back.
"""

import hashlib
import json
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from cardgen.core.exclusion import locked
from cardgen.core.files import FILE_IN_USE, check_replaceable, retried, write_failure
from cardgen.core.findings import CardgenError, Location

_WORK_FOLDER = ".cardgen-save"
_JOURNAL = "journal-1.json"  # The number is the version of its format.


@contextmanager
def held(folder: Path) -> Iterator[None]:
    """Keep other cardgen processes out of a folder, and undo any save that was left unfinished in it."""
    with ExitStack() as stack:
        with suppress(OSError):  # Some network drives have no locks.
            stack.enter_context(locked(folder))
        try:
            _roll_back(folder)
        except OSError as failure:
            raise CardgenError(FILE_IN_USE.at(Location(str(failure.filename2 or folder)))) from failure
        yield


def has_unfinished_save(folder: Path) -> bool:
    return os.path.lexists(folder / _WORK_FOLDER / _JOURNAL)


def replace_together(folder: Path, changes: Mapping[str, bytes | None]) -> None:
    """Write these files of a folder that is `held`, or none of them. None removes a file."""
    work, path = folder / _WORK_FOLDER, folder
    try:
        for name in changes:
            check_replaceable(folder / name)
        work.mkdir()
        for index, (name, content) in enumerate(changes.items()):
            if (folder / name).exists():
                write_durably(work / f"{index}.old", (folder / name).read_bytes())
            if content is not None:
                write_durably(work / f"{index}.new", content)
        journal = [[name, _digest(content)] for name, content in changes.items()]
        write_durably(work / _JOURNAL, json.dumps(journal).encode())
        for index, (name, content) in enumerate(changes.items()):
            path = folder / name
            if content is None:
                retried(path.unlink, True)
            else:
                path.parent.mkdir(parents=True, exist_ok=True)
                retried((work / f"{index}.new").replace, path)
        retried((work / _JOURNAL).unlink)
    except OSError as failure:
        is_held = isinstance(failure, PermissionError) and path != folder
        where = Location(str(path))
        raise CardgenError(FILE_IN_USE.at(where) if is_held else write_failure(failure, where)) from failure
    finally:
        with suppress(OSError):  # The journal then stays, and the next use of the folder tries again.
            _roll_back(folder)


def write_durably(path: Path, content: bytes) -> None:
    with path.open("xb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def stays_inside(path: Path, folder: Path) -> bool:
    """Tell whether a path is still within the folder once its links are followed."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def _digest(content: bytes | None) -> str | None:
    return None if content is None else hashlib.sha256(content).hexdigest()


def _roll_back(folder: Path) -> None:
    work = folder / _WORK_FOLDER
    if work.is_symlink():
        work.unlink()
    if not work.exists():
        return
    try:
        journal = [(str(name), written) for name, written in json.loads((work / _JOURNAL).read_bytes())]
    except (FileNotFoundError, ValueError, TypeError):  # No file is replaced until the journal is whole.
        journal = []
    for index, (name, written) in enumerate(journal):
        path, old = folder / name, work / f"{index}.old"
        # A file that someone has saved since then is theirs, and stays.
        if stays_inside(path, folder) and _digest(path.read_bytes() if path.exists() else None) == written:
            if old.exists():
                retried(old.replace, path)
            else:
                retried(path.unlink, True)
    retried((work / _JOURNAL).unlink, True)
    retried(shutil.rmtree, work)
