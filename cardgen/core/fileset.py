"""A deck enters as a name and its files' bytes, wherever they came from."""

import errno
import os
import posixpath
import stat
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from cardgen.core.file_names import icloud_stand_in, is_clutter, shown_name
from cardgen.core.findings import CardgenError, Location, error

ONLY_IN_ICLOUD = error(
    "unreadable-file",
    "This file is in iCloud, and not on this computer. In the Finder, click the cloud beside its name to "
    "download it, and try again.",
)


@dataclass(frozen=True)
class FileSet:
    """This holds files by their path within a deck, such as `cartes.xlsx` or `images/chat.png`.

    `FileSet("jeu", {"cartes.csv": b"..."})` is a whole deck, and `files.file(name).read(limit)` gives the
    bytes of one of its files.
    """

    name: str
    contents: Mapping[str, bytes] = field(repr=False)
    origin: Path | None = None  # Findings name this folder, zip or file. By default they give the name.
    is_folder: bool = True  # A lone spreadsheet is not a folder.
    # A lone spreadsheet on disk may name pictures in the folder where it lies.
    surroundings: "FileSet | None" = field(default=None, repr=False, compare=False)

    @property
    def path(self) -> Path:
        return self.origin or Path(self.name)

    @property
    def location(self) -> Location:
        return Location(str(self.path))

    def file(self, name: str) -> "File":
        """Return the file at this path, whether or not it exists."""
        return File(self, name)

    def files_in(self, folder: str = "") -> list["File"]:
        """List the files that lie directly in a folder, sorted by name."""
        names = {shown_name(name) for name, is_folder in self._entries(folder) if not is_folder}
        return [self.file(posixpath.join(folder, name)) for name in sorted(names) if not is_clutter(name)]

    def subfolders(self) -> list[str]:
        return sorted(name for name, is_folder in self._entries("") if is_folder)

    def _entries(self, folder: str) -> set[tuple[str, bool]]:
        """List the names in a folder, each with whether it is a folder itself."""
        prefix = f"{_plain(folder)}/".removeprefix("./")
        inside = (name.removeprefix(prefix) for name in self.contents if _plain(name).startswith(prefix))
        return {(name.partition("/")[0], "/" in name) for name in inside}

    def _key(self, name: str) -> str | None:
        """Find a name as Windows and macOS would, since the deck may have been written there."""
        if name in self.contents:
            return name
        wanted = _plain(name).casefold()
        return next((key for key in self.contents if _plain(key).casefold() == wanted), None)

    def _has(self, name: str) -> bool:
        return self._key(name) is not None

    def _leads_outside(self, name: str) -> bool:
        return False

    def _read(self, name: str, limit: int) -> bytes:
        if (key := self._key(name)) is None:
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT))
        return self.contents[key][: limit + 1]


def _plain(name: str) -> str:
    return posixpath.normpath(unicodedata.normalize("NFC", name).replace("\\", "/"))


@dataclass(frozen=True)
class DiskFolder(FileSet):
    """This is a folder on disk. Each file is read only when it is first asked for."""

    contents: dict[str, bytes] = field(default_factory=dict, repr=False, compare=False)
    _listings: dict[str, set[tuple[str, bool]]] = field(default_factory=dict, repr=False, compare=False)

    @classmethod
    def at(cls, folder: Path) -> "DiskFolder":
        return cls(folder.name, origin=folder)

    def _path_of(self, name: str) -> Path:
        """Find a name on disk, even if Windows wrote it with backslashes or macOS with separate accents."""
        spellings = (name, _plain(name), unicodedata.normalize("NFD", _plain(name)))
        return next(filter(os.path.lexists, (self.path / each for each in spellings)), self.path / name)

    def _entries(self, folder: str) -> set[tuple[str, bool]]:
        if folder not in self._listings:
            paths = self._path_of(folder).iterdir()
            self._listings[folder] = {(path.name, os.path.isdir(path)) for path in paths}  # noqa: PTH112
        return self._listings[folder]

    def _has(self, name: str) -> bool:
        # Unlike Path.is_file, this is false for a closed folder or an impossible name.
        return name in self.contents or os.path.isfile(self._path_of(name))  # noqa: PTH113

    def _leads_outside(self, name: str) -> bool:
        return not Path(os.path.realpath(self._path_of(name))).is_relative_to(os.path.realpath(self.path))

    def _read(self, name: str, limit: int) -> bytes:
        if name not in self.contents:
            content = read_regular_file(self._path_of(name), limit)
            if len(content) > limit:
                return content
            self.contents[name] = content
        return self.contents[name][: limit + 1]


def read_regular_file(path: Path, limit: int) -> bytes:
    """Read as `File.read` does. A pipe or a device is refused, since reading one might never end."""
    try:
        mode = path.stat().st_mode
    except ValueError:  # No file can have this name.
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT)) from None
    if not stat.S_ISREG(mode):
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
    with path.open("rb") as file:
        return file.read(limit + 1)


@dataclass(frozen=True)
class File:
    """This is one file of a set. As a string, it is the path that findings show."""

    files: FileSet
    name: str

    @classmethod
    def on_disk(cls, path: Path) -> "File":
        return DiskFolder.at(path.parent).file(path.name)

    @property
    def path(self) -> Path:
        return self.files.path / self.name if self.files.is_folder else self.files.path.parent / self.name

    def __str__(self) -> str:
        return str(self.path)

    def exists(self) -> bool:
        return self.files._has(self.name) or self.files._has(icloud_stand_in(self.name))

    def leads_outside(self) -> bool:
        """Tell whether a link on the way to this file leaves the set's folder."""
        return self.files._leads_outside(self.name)

    def read(self, limit: int) -> bytes:
        """Return the bytes, or raise OSError. A file longer than `limit` is cut one byte after it.

        A file that is only in iCloud raises CardgenError, so that it is never taken for a missing one.
        """
        try:
            return self.files._read(self.name, limit)
        except FileNotFoundError:
            if self.files._has(icloud_stand_in(self.name)):
                raise CardgenError(ONLY_IN_ICLOUD.at(Location(str(self)))) from None
            raise

    def beside(self, name: str) -> "File":
        """Return the file that `name` leads to from this file's folder."""
        return self.files.file(posixpath.join(posixpath.dirname(self.name), name))

    def neighbours(self) -> list["File"]:
        """List the files of this file's folder."""
        return self.files.files_in(posixpath.dirname(self.name.replace("\\", "/")))
