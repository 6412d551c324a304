"""These operations hand decks over as a zip or a workbook, and bring such zips back."""

from collections.abc import Mapping
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from cardgen.core.file_names import is_hidden, portable_name, shown_name
from cardgen.core.fileset import FileSet
from cardgen.core.findings import CardgenError, Location, error
from cardgen.editing.document import digest
from cardgen.editing.names import is_plain_path
from cardgen.editing.record import RECORD_NAME, DeckRecord, read_record
from cardgen.pipeline.contents import NO_SPREADSHEET
from cardgen.pipeline.games import KINDS
from cardgen.pipeline.zips import UNSAFE_NAME, read_zipped_decks
from cardgen.sheets.writing import Sheet
from cardgen.web.calls import Download, operation
from cardgen.web.open_deck import OpenDeck
from cardgen.web.opening import DeckPlace, contents_of, holds_a_deck, read_all
from cardgen.web.starting import remembered
from cardgen.web.state import AppState
from cardgen.web.stores.base import Stamps

NO_DECKS = error("unknown-deck", "You have no deck of your own yet, so there is nothing to save.")

ZIP_TYPE = "application/zip"
WORKBOOK_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@operation
def deck_zip(app: AppState, key: str) -> Download:
    deck = app.open(key, at_once=True)
    return Download(f"{deck.key}.zip", ZIP_TYPE, _zipped(app, [deck.key]))


@operation
def all_decks_zip(app: AppState) -> Download:
    """Zip the user's decks, each in its folder, so that the zip can also be unpacked into content/."""
    keys = [key for key, place in app.places().items() if place.origin != "shipped"]
    if not keys:
        raise CardgenError(NO_DECKS.at(Location("")))
    return Download("mes-jeux.zip", ZIP_TYPE, _zipped(app, keys))


def _zipped(app: AppState, keys: list[str]) -> bytes:
    output = BytesIO()
    with ZipFile(output, "w") as archive:
        for key in keys:
            place = app.find(key)
            for name, content in contents_of(place.files(), place.stamps()).items():
                entry = ZipInfo(f"{key}/{name}".encode(errors="replace").decode())
                entry.external_attr = 0o644 << 16
                archive.writestr(entry, content, ZIP_DEFLATED)
    return output.getvalue()


@operation
def deck_workbook(app: AppState, key: str) -> Download:
    """Put a deck's rows in a workbook, the faulty and unfinished ones included."""
    from cardgen.editing.new_deck import editable_workbook
    from cardgen.sheets.workbooks import xlsx_file

    deck = app.open(key, at_once=True)
    sheets = [
        Sheet(t.name.removesuffix(".csv"), t.headers, [row.cells for row in t.rows]) for t in deck.tables
    ]
    sheets = sheets or [Sheet("cartes", (), ())]
    kind = deck.settings.get("kind")
    content = (
        editable_workbook(kind, sheets) if isinstance(kind, str) and kind in KINDS else xlsx_file(sheets)
    )
    name = f"{deck.key}.xlsx"
    remembered.keep_source(app, name, deck)  # If the workbook comes back, it may update this deck.
    return Download(name, WORKBOOK_TYPE, content)


@operation
def bring_back(app: AppState, name: str, content: bytes) -> list[dict[str, Any]]:
    """Add the decks of a zip, file for file. No deck is replaced, and none is doubled."""
    decks = read_zipped_decks(Path(name.replace("\0", "")[-100:] or "jeux.zip"), content)
    for files in decks:  # A zip is refused before any of its decks is written.
        _kept_names(files)
    brought, known = [], _KnownDecks(app)
    for files in decks:
        kept = _kept_names(files)
        contents = {kept[each]: content for each, content in read_all(map(files.file, kept)).items()}
        same = known.key_of(contents)
        deck = app.open(same, at_once=True) if same else _add(app, files.name, contents)
        known.add(deck.key, contents)
        brought.append({**deck.summary(), "existed": same is not None})
    return brought


def _kept_names(files: FileSet) -> dict[str, str]:
    """Map each file that is not hidden to its name here. A Mac allows names that Windows refuses."""
    names = [name for name in map(shown_name, files.contents) if name == RECORD_NAME or not is_hidden(name)]
    if not files.is_folder or not holds_a_deck(names):
        raise CardgenError(NO_SPREADSHEET.at(files.location))
    kept = {name: "/".join(map(portable_name, name.split("/"))) for name in names}
    seen: set[str] = set()
    for name, here in kept.items():
        if here.casefold() in seen or not (here == RECORD_NAME or is_plain_path(here)):
            raise CardgenError(UNSAFE_NAME.at(files.location, name=name))
        seen.add(here.casefold())
    return kept


def _sizes(stamps: Stamps) -> frozenset[tuple[str, int]]:
    return frozenset((name, stamp[0]) for name, stamp in stamps.items() if name != RECORD_NAME)


def _digest(contents: Mapping[str, bytes]) -> frozenset[tuple[str, str]]:
    return frozenset((name, digest(content)) for name, content in contents.items() if name != RECORD_NAME)


class _KnownDecks:
    """This finds a deck by its files. A stored deck is read once at most, and only if its sizes match."""

    def __init__(self, app: AppState) -> None:
        self._keys: dict[object, str] = {}
        self._unread: dict[object, list[DeckPlace]] = {}
        for place in app.places().values():
            self._unread.setdefault(_sizes(place.stamps()), []).append(place)

    def key_of(self, contents: Mapping[str, bytes]) -> str | None:
        for place in self._unread.pop(_sizes({name: (len(each),) for name, each in contents.items()}), ()):
            self.add(place.key, contents_of(place.files(), place.stamps()))
        return self._keys.get(_digest(contents))

    def add(self, key: str, contents: Mapping[str, bytes]) -> None:
        self._keys.setdefault(_digest(contents), key)


def _add(app: AppState, name: str, contents: Mapping[str, bytes]) -> OpenDeck:
    """A deck that the app did not make gets a record that names no file, so that it can be deleted here."""
    record = read_record(contents.get(RECORD_NAME, b"")) or DeckRecord()
    record = replace(record, id=DeckRecord().id, last_edit="", last_added=())
    key = app.key_like(name)
    app.store.create(key, {**contents, RECORD_NAME: record.content})
    app.forget(key)
    return app.open(key)
