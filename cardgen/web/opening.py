"""A deck is found by its key, in the store, among the shipped decks, or where the command line named it."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from cardgen.core.fileset import DiskFolder, File, FileSet
from cardgen.core.findings import CardgenError, error
from cardgen.editing.document import digest
from cardgen.editing.record import RECORD_NAME, SETTINGS_NAME, DeckRecord, read_document, read_record
from cardgen.pipeline.contents import (
    FILE_SETTINGS,
    SETTINGS_NAMES,
    deck_settings,
    is_excluded,
    named_as_content,
)
from cardgen.pipeline.sources import Source
from cardgen.pipeline.uploads import read_whole
from cardgen.web.open_deck import OpenDeck, Origin, RowsSeen, version_of
from cardgen.web.stores.base import DeckStore, Stamps
from cardgen.web.stores.folder import stamp_of, stamps_in

DECK_TOO_HEAVY = error(
    "file-too-large", "This deck’s files weigh more than {limit} MB. Remove those that it does not need."
)

HEAVIEST_DECK = 150_000_000


@dataclass(frozen=True)
class DeckPlace:
    key: str
    origin: Origin  # A deck in the store is the editor's until its record is read.
    where: DeckStore | Source

    def stamps(self) -> Stamps:
        if isinstance(self.where, DeckStore):
            return self.where.stamps(self.key)
        path = self.where.path
        return stamps_in(path) if self.where.is_folder else _stamps_of({f"{self.key}.csv": path})

    def files(self) -> FileSet:
        return self.where.files(self.key) if isinstance(self.where, DeckStore) else self.where.read()


def holds_a_deck(names: Iterable[str]) -> bool:
    return any(name in SETTINGS_NAMES or _is_spreadsheet(name) for name in names)


def outside_stamps(deck: OpenDeck) -> Stamps:
    """A followed deck also depends on the editor's layouts, and on the files that its settings name."""
    if deck.origin == "app" or deck.files.origin is None:
        return {}
    paths = list(Path("layouts").rglob("*.toml"))
    names = [name for setting in FILE_SETTINGS if "." in (name := deck.settings.get(setting, ""))]
    paths += (folder / name for name in names for folder in (Path(), deck.files.path))
    return _stamps_of({f"/{path}": path for path in paths})


def _stamps_of(paths: Mapping[str, Path]) -> Stamps:
    stamps = {}
    for name, path in paths.items():
        with suppress(OSError, ValueError):
            stamps[name] = stamp_of(path.stat())
    return stamps


def read_deck(place: DeckPlace, stamps: Stamps, earlier_rows: RowsSeen) -> OpenDeck:
    """Read the settings and the spreadsheets at once, so that a later save cannot mix with them."""
    files, record = FileSet(place.key, {}), None
    try:
        files = place.files()
        record = _record_of(place, stamps, files)
        own = [name for name in (*record.names, RECORD_NAME) if name in stamps] if record else []
        contents = {name: read_whole(files.file(name)) for name in own}
        if isinstance(files, DiskFolder):
            for name in stamps:
                if name in SETTINGS_NAMES or (_is_spreadsheet(name) and not _is_aside(name, files)):
                    read_whole(files.file(name))
    except CardgenError as failure:
        origin = "app" if RECORD_NAME in stamps else place.origin
        version = f"{version_of(stamps, {})}-unread"
        return OpenDeck(
            place.key, origin, version, files, stamps, failure.findings, earlier_rows=earlier_rows
        )
    document = None
    if record and _is_all_ours(record, stamps, files):
        with suppress(CardgenError):  # What the app cannot rewrite whole, it only follows.
            document = read_document(record, contents)
    digests = {name: digest(content) for name, content in contents.items()}
    origin = "app" if document else place.origin
    version = version_of(stamps, digests)
    return OpenDeck(
        place.key, origin, version, files, stamps, (), record, document, digests, earlier_rows=earlier_rows
    )


def listed_origin(place: DeckPlace) -> tuple[Origin, DeckRecord | None]:
    """Tell a deck's origin from its record alone, without reading its rows."""
    with suppress(CardgenError):
        stamps, files = place.stamps(), place.files()
        if record := _record_of(place, stamps, files):
            return "app" if _is_all_ours(record, stamps, files) else place.origin, record
    return place.origin, None


def _record_of(place: DeckPlace, stamps: Stamps, files: FileSet) -> DeckRecord | None:
    if RECORD_NAME in stamps and isinstance(place.where, DeckStore) and place.where.can_write(place.key):
        return read_record(read_whole(files.file(RECORD_NAME)))
    return None


def contents_of(files: FileSet, names: Iterable[str]) -> dict[str, bytes]:
    """Read a deck's files, which `names` lists if they are on disk. Links that lead outside are left out."""
    listed = names if isinstance(files, DiskFolder) else files.contents
    found = (files.file(name) for name in listed if not name.startswith("/"))
    return read_all(file for file in found if not file.leads_outside())


def read_all(files: Iterable[File]) -> dict[str, bytes]:
    contents, weight = {}, 0
    for file in files:
        contents[file.name] = read_whole(file)
        if (weight := weight + len(contents[file.name])) > HEAVIEST_DECK:
            raise CardgenError(DECK_TOO_HEAVY.at(file.files.location, limit=HEAVIEST_DECK // 1_000_000))
    return contents


def _is_spreadsheet(name: str) -> bool:
    return "/" not in name and named_as_content(Path(name))


def _is_aside(name: str, files: FileSet) -> bool:
    try:
        settings = deck_settings(files)
    except CardgenError:
        return False
    return is_excluded(name, settings) or "progression" in name.lower() or name == settings.get("progression")


def _is_all_ours(record: DeckRecord, stamps: Stamps, files: FileSet) -> bool:
    """Once someone adds a spreadsheet of cards to the folder, the deck is hers and no longer the app's."""
    added = (name for name in stamps if _is_spreadsheet(name) and name not in record.names)
    return SETTINGS_NAME in record.files and all(_is_aside(name, files) for name in added)
