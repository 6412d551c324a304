"""The installed app keeps decks as ordinary folders under content/."""

import os
import shutil
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path

from cardgen.core.file_names import is_hidden, shown_name
from cardgen.core.files import ALREADY_THERE, FILE_IN_USE, retried, write_failure
from cardgen.core.fileset import DiskFolder, FileSet
from cardgen.core.findings import CardgenError, Location, error
from cardgen.core.journal import has_unfinished_save, held, replace_together, stays_inside, write_durably
from cardgen.editing.record import RECORD_NAME
from cardgen.pipeline.zips import MOST_FILES
from cardgen.web.stores.base import ChangedMeanwhileError, DeckStore, Stamps

LEADS_OUTSIDE = error(
    "cannot-write", "This is a link to a place outside your decks, so nothing was written. Edit a copy."
)

_DEEPEST = 4


class FolderStore(DeckStore):
    def __init__(self, root: Path) -> None:
        self.root = root

    def names(self, parent: str = "") -> list[str]:
        try:
            return sorted(unicodedata.normalize("NFC", path.name) for path in (self.root / parent).iterdir())
        except OSError:
            return []

    def stamps(self, folder: str) -> Stamps:
        path = self._path(folder)
        if has_unfinished_save(path) and self.can_write(folder):
            with held(path):
                return stamps_in(path)
        return stamps_in(path)

    def files(self, folder: str, known: Mapping[str, bytes] | None = None) -> FileSet:
        return DiskFolder(folder, dict(known or {}), self._path(folder))

    def can_write(self, folder: str) -> bool:
        path = self._path(folder)
        return path != self.root and not path.is_symlink() and stays_inside(path, self.root)

    def create(self, folder: str, files: Mapping[str, bytes]) -> None:
        """The folder is filled under a hidden name, so that a deck never shows half made."""
        path = self._writable(folder)
        unfinished = path.with_name(f".cardgen-new-{os.urandom(6).hex()}")
        try:
            with _reported(self.root):
                unfinished.mkdir(parents=True)
                for name, content in files.items():
                    _inside(unfinished, name).parent.mkdir(parents=True, exist_ok=True)
                    write_durably(unfinished / name, content)
            _rename(unfinished, path)
        finally:
            shutil.rmtree(unfinished, ignore_errors=True)

    def save(
        self, folder: str, changes: Mapping[str, bytes | None], expected: Stamps | None = None
    ) -> Stamps:
        path = self._writable(folder)
        for name in changes:
            _inside(path, name)
        if expected is None:
            with _reported(path):
                path.mkdir(parents=True, exist_ok=True)
        with held(path):
            before = stamps_in(path)
            if expected not in (None, before):
                raise ChangedMeanwhileError(folder)
            replace_together(path, changes)
            # The other files keep their old stamps, so that a save by another program just now is noticed.
            written = {name: stamp for name, stamp in stamps_in(path).items() if name in changes}
            return {name: stamp for name, stamp in before.items() if name not in changes} | written

    def move(self, folder: str, to: str) -> None:
        _rename(self._writable(folder), self._writable(to))

    def erase(self, folder: str) -> None:
        path = self._writable(folder)
        with _reported(path), suppress(FileNotFoundError):
            retried(shutil.rmtree, path)

    def _path(self, folder: str) -> Path:
        """A folder that comes from macOS may have its accents written apart from their letters."""
        path, decomposed = self.root / folder, self.root / unicodedata.normalize("NFD", folder)
        return decomposed if not os.path.lexists(path) and os.path.lexists(decomposed) else path

    def _writable(self, folder: str) -> Path:
        if not self.can_write(folder):
            raise CardgenError(LEADS_OUTSIDE.at(Location(str(self._path(folder)))))
        return self._path(folder)


def stamps_in(folder: Path) -> Stamps:
    """Hidden files, an office suite's lock files and what a build wrote are no part of a deck."""
    return dict(islice(_stamped(folder, ""), MOST_FILES))


def stamp_of(status: os.stat_result) -> tuple[int, ...]:
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino


def _stamped(folder: Path, prefix: str) -> Iterator[tuple[str, tuple[int, ...]]]:
    entries: list[os.DirEntry[str]] = []
    with suppress(OSError, ValueError), os.scandir(folder) as found:
        entries = sorted(found, key=lambda entry: (entry.is_dir(follow_symlinks=False), entry.name))
    for entry in entries:
        name = prefix + shown_name(entry.name)
        if is_hidden(name) and name != RECORD_NAME:
            continue
        with suppress(OSError):
            if entry.is_file():
                # On Windows, `entry.stat` gives what the folder last noted, which may be out of date.
                yield name, stamp_of((folder / entry.name).stat())
            elif entry.is_dir(follow_symlinks=False) and name != "output" and name.count("/") < _DEEPEST:
                yield from _stamped(folder / entry.name, f"{name}/")


def _inside(folder: Path, name: str) -> Path:
    if not stays_inside(folder / name, folder):
        raise CardgenError(LEADS_OUTSIDE.at(Location(str(folder / name))))
    return folder / name


def _rename(path: Path, to: Path) -> None:
    if os.path.lexists(to):
        raise CardgenError(ALREADY_THERE.at(Location(str(to))))
    with _reported(to.parent):
        to.parent.mkdir(parents=True, exist_ok=True)
        try:
            retried(path.rename, to)
        except PermissionError as failure:
            raise CardgenError(FILE_IN_USE.at(Location(str(path)))) from failure


@contextmanager
def _reported(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as failure:
        raise CardgenError(write_failure(failure, Location(str(path)))) from failure
