"""Writing outputs: whole or not at all."""

import errno
import hashlib
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from cardgen.findings import CardgenError, Location, error

FILE_IN_USE = error(
    "cannot-write",
    "This file cannot be replaced. Close the program that has it open, or lift its write protection, "
    "and try again.",
)
DISK_FULL = error("cannot-write", "The disk is full. Free some space, or choose another place.")
FOLDER_NOT_WRITABLE = error(
    "cannot-write", "Nothing can be written in this folder ({reason}). Choose another place."
)
FOLDER_IN_THE_WAY = error("cannot-write", "A folder has this name. Rename it, or choose another place.")
ALREADY_THERE = error("already-exists", "This name is taken, and nothing was changed. Choose another name.")


class Outputs:
    """Files written under temporary names, beside the ones that they will replace."""

    def __init__(self) -> None:
        self.staged: dict[Path, Path] = {}
        self.sets: dict[Path, dict[str, str]] = {}  # by folder, the digest of each file

    def write_in_set(self, path: Path, content: bytes) -> None:
        """One of a folder's files, which together replace the set that an earlier run left there."""
        self.write(path, content)
        self.sets.setdefault(path.parent, {})[path.name] = _digest(content)

    def write(self, path: Path, content: bytes) -> None:
        temporary = path.parent / f".{os.urandom(6).hex()}.tmp"
        try:
            _check_replaceable(path)
            path.parent.mkdir(parents=True, exist_ok=True)
            self.staged[path] = temporary
            temporary.write_bytes(content)
        except OSError as failure:
            if failure.errno == errno.ENOSPC:
                raise CardgenError(DISK_FULL.at(Location(str(path)))) from failure
            where = Location(str(path.parent))
            raise CardgenError(FOLDER_NOT_WRITABLE.at(where, reason=failure.strerror)) from failure


def _check_replaceable(path: Path) -> None:
    """Refuse before anything is replaced, so that old and new files are not left mixed."""
    if path.is_dir():
        raise CardgenError(FOLDER_IN_THE_WAY.at(Location(str(path))))
    if path.is_file():
        try:
            path.open("r+b").close()
        except PermissionError as failure:
            raise CardgenError(FILE_IN_USE.at(Location(str(path)))) from failure


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _record_of(folder: Path) -> Path:
    """The list of a set's files. It is beside the folder, so that all that is inside can be uploaded."""
    return folder.with_name(f".{folder.name}.sha256")


def _left_over(folder: Path, kept: Mapping[str, str]) -> list[Path]:
    """Files of the earlier set that the new one lacks. One that has been altered is no longer ours."""
    try:
        record = set(_record_of(folder).read_text("utf-8", errors="replace").splitlines())
        names = {line.partition("  ")[2] for line in record} - kept.keys()
        return [
            path
            for path in folder.iterdir()
            if path.name in names
            and path.is_file()
            and f"{_digest(path.read_bytes())}  {path.name}" in record
        ]
    except FileNotFoundError:
        return []
    except OSError as failure:
        raise CardgenError(FILE_IN_USE.at(Location(str(failure.filename)))) from failure


@contextmanager
def replacing() -> Iterator[Outputs]:
    """Put the block's files in place once every one of them is written."""
    outputs = Outputs()
    try:
        yield outputs
        stale = [path for folder, digests in outputs.sets.items() for path in _left_over(folder, digests)]
        for path in stale:
            _check_replaceable(path)
        for folder, digests in outputs.sets.items():
            record = "".join(f"{digest}  {name}\n" for name, digest in digests.items())
            outputs.write(_record_of(folder), record.encode())
        try:
            for path in stale:
                path.unlink()
            for path, temporary in outputs.staged.items():
                temporary.replace(path)
        except OSError as failure:
            raise CardgenError(FILE_IN_USE.at(Location(str(path)))) from failure
    finally:
        for temporary in outputs.staged.values():
            with suppress(OSError):
                temporary.unlink()


def write_file(path: Path, content: bytes) -> None:
    with replacing() as outputs:
        outputs.write(path, content)


def create_folder(folder: Path, files: Mapping[str, bytes]) -> list[Path]:
    """A new folder of files. Only an empty folder may stand in its place."""
    try:
        is_new = not os.path.lexists(folder)
        if not is_new and not (folder.is_dir() and not any(folder.iterdir())):
            raise CardgenError(ALREADY_THERE.at(Location(str(folder))))
        folder.mkdir(parents=True, exist_ok=not is_new)
    except OSError as failure:
        where = Location(str(folder.parent))
        raise CardgenError(FOLDER_NOT_WRITABLE.at(where, reason=failure.strerror)) from failure
    try:
        with replacing() as outputs:
            for name, content in files.items():
                outputs.write(folder / name, content)
    except BaseException:
        if is_new:
            shutil.rmtree(folder, ignore_errors=True)
        raise
    return list(outputs.staged)
