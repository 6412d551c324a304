"""This module writes output files so that they are replaced completely or not at all."""

import errno
import hashlib
import os
import shutil
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from cardgen.core.exclusion import locked, uninterrupted
from cardgen.core.file_names import is_clutter
from cardgen.core.findings import CardgenError, Finding, Location, error

FILE_IN_USE = error(
    "cannot-write",
    "This file cannot be replaced. Close the program that has it open, or lift its write protection, "
    "and try again.",
)
LEFT_MIXED = error(
    "cannot-write",
    "This file could not be put back as it was, and no longer matches the others. Close the program that has "
    "it open, and try again before you print.",
)
DISK_FULL = error("cannot-write", "The disk is full. Free some space, or choose another place.")
FOLDER_NOT_WRITABLE = error(
    "cannot-write", "Nothing can be written in this folder ({reason}). Choose another place."
)
FOLDER_IN_THE_WAY = error("cannot-write", "A folder has this name. Rename it, or choose another place.")
ALREADY_THERE = error("already-exists", "This name is taken, and nothing was changed. Choose another name.")

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_BUILD_PREFIX = ".cardgen-build-"
# An antivirus or a synchronising program may hold a file for an instant. These pauses are in seconds.
_RETRY_PAUSES = (0.02, 0.05, 0.1, 0.2)


def retried(action: Callable[..., object], *arguments: object) -> None:
    """Do something to a file, and try again briefly if the system refuses."""
    for pause in _RETRY_PAUSES:
        try:
            action(*arguments)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    action(*arguments)


def write_failure(failure: OSError, where: Location) -> Finding:
    if failure.errno in _NO_ROOM:
        return DISK_FULL.at(where)
    return FOLDER_NOT_WRITABLE.at(where, reason=failure.strerror)


class Outputs:
    """These files are written under temporary names, beside the ones that they will replace."""

    def __init__(self, prefix: str) -> None:
        self.prefix = prefix
        self.staged: dict[Path, Path] = {}
        self.sets: dict[Path, dict[str, str]] = {}  # For each folder, this maps file names to digests.
        self.discarded: list[Path] = []
        self.temporaries: list[Path] = []

    def temporary_beside(self, path: Path) -> Path:
        self.temporaries.append(path.parent / f"{self.prefix}{os.urandom(6).hex()}.tmp")
        return self.temporaries[-1]

    def discard(self, path: Path) -> None:
        """Remove a file, or the set of files in a folder, once the others are written."""
        if not path.is_dir():
            self.discarded.append(path)
        elif _record_of(path).is_file():
            self.discarded += (*_left_over(path, {}), _record_of(path))

    def write_in_set(self, path: Path, content: bytes) -> None:
        """Write one file of a set. The set replaces the one that an earlier run left in the same folder."""
        self.write(path, content)
        self.sets.setdefault(path.parent, {})[path.name] = _digest(content)

    def write(self, path: Path, content: bytes) -> None:
        try:
            check_replaceable(path)
            path.parent.mkdir(parents=True, exist_ok=True)
            self.staged[path] = self.temporary_beside(path)
            self.staged[path].write_bytes(content)
        except OSError as failure:
            where = Location(str(path if failure.errno in _NO_ROOM else path.parent))
            raise CardgenError(write_failure(failure, where)) from failure


def check_replaceable(path: Path) -> None:
    """Refuse before anything is replaced, so that old and new files are not left mixed."""
    if path.is_dir():
        raise CardgenError(FOLDER_IN_THE_WAY.at(Location(str(path))))
    if path.is_file():
        try:
            retried(lambda: path.open("r+b").close())
        except PermissionError as failure:
            raise CardgenError(FILE_IN_USE.at(Location(str(path)))) from failure


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _record_of(folder: Path) -> Path:
    """Return the path of the file that lists a set.

    It lies beside the folder, so that the folder holds only files that can be uploaded.
    """
    return folder.with_name(f".{folder.name}.sha256")


def _left_over(folder: Path, kept: Mapping[str, str]) -> list[Path]:
    """Return the files of the earlier set that the new one lacks, except those that someone has edited."""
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
def replacing(prefix: str = ".") -> Iterator[Outputs]:
    """Put the block's files in place once every one of them is written."""
    outputs = Outputs(prefix)
    try:
        yield outputs
        stale = [path for folder, digests in outputs.sets.items() for path in _left_over(folder, digests)]
        stale += outputs.discarded
        for path in stale:
            check_replaceable(path)
        for folder, digests in outputs.sets.items():
            record = "".join(f"{digest}  {name}\n" for name, digest in digests.items())
            outputs.write(_record_of(folder), record.encode())
        _change_together({**dict.fromkeys(stale), **outputs.staged}, outputs.temporary_beside)
    finally:
        with uninterrupted():
            _remove(outputs.temporaries)


def _change_together(changes: Mapping[Path, Path | None], temporary_beside: Callable[[Path], Path]) -> None:
    """Move each new file to its path, or remove the file where there is None. Undo it all if one is refused.

    No check can tell beforehand, since Windows will not replace a file that a program is merely reading.
    """
    copies: dict[Path, Path] = {}
    changed: list[Path] = []
    with ExitStack() as stack:
        try:
            # The last change is never undone, so a lone file needs no copy.
            for path in filter(os.path.lexists, list(changes)[:-1]):
                copies[path] = temporary_beside(path)
                retried(_copy, path, copies[path])
            stack.enter_context(uninterrupted())
            for path, new in changes.items():
                _change(path, new)
                changed.append(path)
        except OSError as failure:
            fault = DISK_FULL if failure.errno in _NO_ROOM else FILE_IN_USE
            raise CardgenError(fault.at(Location(str(path))), *_put_back(changed, copies)) from failure


def _copy(path: Path, to: Path) -> None:
    shutil.copyfile(path, to, follow_symlinks=False)
    with suppress(OSError):  # Some drives keep neither dates nor permissions.
        shutil.copystat(path, to, follow_symlinks=False)


def _change(path: Path, new: Path | None) -> None:
    if new:
        retried(new.replace, path)
    else:
        retried(path.unlink, True)


def _put_back(changed: Sequence[Path], copies: Mapping[Path, Path]) -> Iterator[Finding]:
    for path in changed:
        try:
            _change(path, copies.get(path))
        except OSError:
            yield LEFT_MIXED.at(Location(str(path)))


def _remove(paths: Sequence[Path]) -> None:
    for path in paths:
        with suppress(OSError):
            path.unlink()


@contextmanager
def replacing_in_turn(out: Path, folders: Sequence[str]) -> Iterator[Outputs]:
    """Do as `replacing` does, but wait until no other build is writing into `out`.

    Any temporary file in its `folders` was then left by a build that was killed, and is removed.
    """
    with ExitStack() as stack:
        # Some network drives have no locks. A folder that cannot be made is reported by the first write.
        with suppress(OSError):
            out.mkdir(parents=True, exist_ok=True)
            stack.enter_context(locked(out))
            _remove([path for name in folders for path in (out / name).rglob(f"{_BUILD_PREFIX}*.tmp")])
        yield stack.enter_context(replacing(_BUILD_PREFIX))


def write_file(path: Path, content: bytes) -> None:
    with replacing() as outputs:
        outputs.write(path, content)


def create_folder(folder: Path, files: Mapping[str, bytes]) -> list[Path]:
    """Create a folder with these files. If it already exists, it must be empty."""
    try:
        is_new = not os.path.lexists(folder)
        if not is_new and not (folder.is_dir() and all(is_clutter(p.name) for p in folder.iterdir())):
            raise CardgenError(ALREADY_THERE.at(Location(str(folder))))
        folder.mkdir(parents=True, exist_ok=not is_new)
    except OSError as failure:
        raise CardgenError(write_failure(failure, Location(str(folder.parent)))) from failure
    try:
        with replacing() as outputs:
            for name, content in files.items():
                outputs.write(folder / name, content)
    except BaseException:
        if is_new:
            shutil.rmtree(folder, ignore_errors=True)
        raise
    return list(outputs.staged)
