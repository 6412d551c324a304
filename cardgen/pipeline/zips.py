"""A zip is read as a deck's folder, in memory and within the input limits."""

import io
import re
import unicodedata
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from cardgen.core.file_names import is_clutter, portable_name, shown_name
from cardgen.core.fileset import FileSet
from cardgen.core.findings import CardgenError, Location, error
from cardgen.pipeline.contents import SETTINGS_NAMES, deck_name, named_as_content
from cardgen.sheets.formats import limits

MOST_FILES = 10_000
MOST_DECKS = 500

DAMAGED_ZIP = error(
    "damaged-file", "This zip is damaged or incomplete. Download it again, or zip the deck’s folder again."
)
LOCKED_ZIP = error(
    "password-protected", "This zip is protected by a password. Unzip it, and use the folder instead."
)
ODD_COMPRESSION = error(
    "unreadable-file", "This zip is compressed in an unusual way. Unzip it, and use the folder instead."
)
UNPACKS_TOO_LARGE = error(
    "file-too-large", "This zip unpacks to more than {limit} MB. Zip only the files that the deck needs."
)
TOO_MANY_FILES = error(
    "file-too-large", "This zip holds more than {limit} files. Zip only the files that the deck needs."
)
TOO_MANY_DECKS = error(
    "several-decks", "This zip holds more than {limit} decks. Zip fewer of them at a time."
)
UNSAFE_NAME = error(
    "unsafe-zip",
    "This zip holds “{name}”, which is no name for a file inside it. Zip the deck’s folder again.",
)
SAME_NAME = error("unsafe-zip", "This zip holds two files named “{name}”. Zip the deck’s folder again.")
SEVERAL_DECKS = error(
    "several-decks", "This zip holds several decks ({names}). Zip the folder of one deck alone."
)

_ENCRYPTED_FLAG, _UTF8_FLAG = 0x1, 0x800
_UNSAFE = re.compile(r"^/|^[A-Za-z]:|(^|/)\.\.(/|$)|[\x00-\x1f]")
_WORKBOOK_PARTS = ("[Content_Types].xml", "content.xml")
# The zipfile module meets a damaged archive with any of these.
_DAMAGE = (BadZipFile, zlib.error, EOFError, ValueError, OSError, NotImplementedError, OverflowError)


def read_zip(path: Path, content: bytes) -> FileSet:
    """Return the deck in a zip's `content`. The `path` only names it, and is never opened."""
    decks = _decks_by_folder(path, content)
    if len(decks) > 1:
        shown = ", ".join(folder.rstrip("/") for folder in list(decks)[:5])
        raise CardgenError(SEVERAL_DECKS.at(Location(str(path)), names=shown))
    [deck] = decks.values()
    return deck


def read_zipped_decks(path: Path, content: bytes) -> list[FileSet]:
    """Do as `read_zip` does, for a zip that may hold several decks."""
    return list(_decks_by_folder(path, content).values())


def _decks_by_folder(path: Path, content: bytes) -> dict[str, FileSet]:
    where = Location(str(path))
    limits.check_file_size(where.file, len(content))
    try:
        archive = ZipFile(io.BytesIO(content))
    except _DAMAGE as failure:
        raise CardgenError(DAMAGED_ZIP.at(where)) from failure
    entries = _entries(archive, where)
    if any(part in entries for part in _WORKBOOK_PARTS):  # It is a workbook under the wrong name.
        return {"": FileSet(deck_name(path.stem), {path.name: content}, path, is_folder=False)}
    folders = _deck_folders(list(entries))
    if len(folders) > MOST_DECKS:
        raise CardgenError(TOO_MANY_DECKS.at(where, limit=MOST_DECKS))
    decks = {}
    for folder in folders:
        inside = {
            name.removeprefix(folder): each for name, each in entries.items() if name.startswith(folder)
        }
        _check_sizes(inside, where)
        # Browsers rename a second download “jeu (1).zip”, so the folder's name is the surer one.
        name = deck_name(portable_name(PurePosixPath(folder).name) or path.stem)
        decks[folder] = FileSet(name, _Unpacked(archive, inside, where), path)
    if len(decks) > 1 and sum(entry.file_size for entry in entries.values()) > limits.MAX_UNPACKED_BYTES:
        raise CardgenError(UNPACKS_TOO_LARGE.at(where, limit=limits.MAX_UNPACKED_BYTES // limits.MEGABYTE))
    return decks


def _entries(archive: ZipFile, where: Location) -> dict[str, ZipInfo]:
    if len(archive.infolist()) > MOST_FILES:
        raise CardgenError(TOO_MANY_FILES.at(where, limit=MOST_FILES))
    entries: dict[str, ZipInfo] = {}
    for entry in archive.infolist():
        written = _name_of(entry)
        if is_clutter(written):
            continue
        if _UNSAFE.search(written):
            raise CardgenError(UNSAFE_NAME.at(where, name=re.sub(r"[\x00-\x1f]", "?", written)))
        name = "/".join(part for part in written.split("/") if part not in ("", "."))
        if not name or written.endswith("/"):
            continue
        if name in entries:
            raise CardgenError(SAME_NAME.at(where, name=name))
        if entry.flag_bits & _ENCRYPTED_FLAG:
            raise CardgenError(LOCKED_ZIP.at(where))
        # The zipfile module cannot bound the memory that the other methods take.
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise CardgenError(ODD_COMPRESSION.at(where))
        entries[name] = entry
    return entries


def _name_of(entry: ZipInfo) -> str:
    """Decode a name. Without the flag, macOS still writes UTF-8, and Windows writes its DOS code page."""
    name = entry.orig_filename
    if not entry.flag_bits & _UTF8_FLAG:
        written = name.encode("cp437")
        try:
            name = written.decode()
        except UnicodeDecodeError:
            name = written.decode("cp850")  # It has the accented letters of cp437, and their capitals too.
    return unicodedata.normalize("NFC", name).replace("\\", "/")


def _deck_folders(names: list[str]) -> list[str]:
    """Find the outermost folders that hold settings or a spreadsheet. Each is empty or ends in a slash."""
    folders = {
        name.removesuffix(PurePosixPath(name).name)
        for name in map(shown_name, names)
        if (Path(name).name in SETTINGS_NAMES or named_as_content(Path(name))) and "/." not in f"/{name}"
    }
    outermost: list[str] = []
    for folder in sorted(folders):  # A folder's subfolders come straight after it.
        if not outermost or not folder.startswith(outermost[-1]):
            outermost.append(folder)
    return outermost or [""]


def _check_sizes(entries: Mapping[str, ZipInfo], where: Location) -> None:
    """Refuse a deck that is too large. Its spreadsheets together have the limit of one file."""
    sizes = [entry.file_size for entry in entries.values()]
    tables = [entry.file_size for name, entry in entries.items() if named_as_content(Path(name))]
    for size, limit in (
        (sum(sizes), limits.MAX_UNPACKED_BYTES),
        (max([sum(tables), *sizes]), limits.MAX_FILE_BYTES),
    ):
        if size > limit:
            raise CardgenError(UNPACKS_TOO_LARGE.at(where, limit=limit // limits.MEGABYTE))


class _Unpacked(Mapping[str, bytes]):
    """This holds the files of a zip, and unpacks each only when it is asked for."""

    def __init__(self, archive: ZipFile, entries: Mapping[str, ZipInfo], where: Location) -> None:
        self._archive, self._entries, self._where = archive, entries, where

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def __contains__(self, name: object) -> bool:
        return name in self._entries

    def __getitem__(self, name: str) -> bytes:
        entry = self._entries[name]
        try:
            with self._archive.open(entry) as stream:
                # Asking for a size keeps an entry that understates its own from filling the memory.
                return stream.read(entry.file_size + 1)
        except _DAMAGE as failure:
            raise CardgenError(DAMAGED_ZIP.at(self._where)) from failure
