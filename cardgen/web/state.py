"""What the app holds between two calls: where its decks are, and the ones that are open."""

import os
import time
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardgen.core.fileset import FileSet
from cardgen.core.findings import CardgenError, Location, error
from cardgen.core.resources import packaged
from cardgen.editing.document import Document, digest
from cardgen.editing.names import free_name, is_plain_path
from cardgen.editing.record import RECORD_NAME, new_deck_files
from cardgen.pipeline.sources import Source
from cardgen.pipeline.uploads import read_whole
from cardgen.sheets.writing import Sheet
from cardgen.web.open_deck import OpenDeck, inputs_among, version_of
from cardgen.web.opening import DeckPlace, holds_a_deck, outside_stamps, read_deck
from cardgen.web.stores.base import DeckStore, Stamps
from cardgen.web.stores.folder import FolderStore

if TYPE_CHECKING:
    from cardgen.web.covers import Cover
    from cardgen.web.deck_view.views import DeckViews
    from cardgen.web.printing.jobs import LastCheck

NO_SUCH_DECK = error("unknown-deck", "This deck is no longer here. It may have been renamed or deleted.")

# Files must stay still for these seconds: after any change, and after what looks like a save under way.
STILL_AFTER_CHANGE, STILL_AFTER_PARTIAL_SAVE = 0.15, 1.0
MOST_OPEN_DECKS = 8
_MOST_VERSIONS = 200
_NOTES = ".cardgen/notes"
_SHIPPED_RIDDLES = "enigmes"


@dataclass
class AppState:
    named: Source | None = None  # This deck was named on the command line, and may lie outside content/.
    store: DeckStore = field(default_factory=lambda: FolderStore(Path("content")))
    clock: Callable[[], float] = time.monotonic
    language: str | None = None  # The command line asked for this language.
    covers: "dict[str, Cover]" = field(default_factory=dict)
    renamed: dict[str, str] = field(default_factory=dict)  # A page may still use a deck's former key.
    _open: dict[str, OpenDeck] = field(default_factory=dict)  # The latest used comes last.
    _changing: dict[str, tuple[Stamps, float]] = field(default_factory=dict)
    _documents: dict[str, Document] = field(default_factory=dict)

    @cached_property
    def views(self) -> "DeckViews":
        """Return what the app shows of its decks. It is imported late, for a quicker first screen."""
        from cardgen.web.deck_view.views import DeckViews

        return DeckViews()

    @cached_property
    def last_print_check(self) -> "LastCheck":
        from cardgen.web.printing.jobs import LastCheck

        return LastCheck()

    def places(self) -> dict[str, DeckPlace]:
        """Return every deck by its key. The user's own deck hides a shipped one of the same name."""
        stored = set(self.store.names())
        keys = {*stored, *_shipped_keys(), *([self.named.name] if self.named else [])}
        return {key: place for key in sorted(keys) if (place := self._place_among(key, stored))}

    def place(self, key: str) -> DeckPlace | None:
        return self._place_among(key, self.store.names())

    def _place_among(self, key: str, stored: Collection[str]) -> DeckPlace | None:
        is_stored = not key.startswith(".") and key in stored
        if self.named and key == self.named.name and not (is_stored and self._is_in_store(self.named.path)):
            is_shipped = _is_same(self.named.path, packaged("content") / key)
            return DeckPlace(key, "shipped" if is_shipped else "editor", self.named)
        if is_stored and holds_a_deck(stamps := self.store.stamps(key)):
            # In a checkout, the user's decks lie among the shipped ones, which have a stage.
            source = Source(packaged("content") / key)
            is_shipped = RECORD_NAME not in stamps and self._is_in_store(source.path)
            if not (is_shipped and (key == _SHIPPED_RIDDLES or source.stage)):
                return DeckPlace(key, "editor", self.store)
        if key in _shipped_keys():
            return DeckPlace(key, "shipped", Source(packaged("content") / key))
        # An editor's only file may be missing for a moment while it is saved.
        return DeckPlace(key, "editor", self.store) if is_stored and key in self._open else None

    def find(self, key: str) -> DeckPlace:
        if place := self.place(key) or self.place(self.renamed.get(key, "")):
            return place
        raise CardgenError(NO_SUCH_DECK.at(Location(key)))

    def open(self, key: str, *, at_once: bool = False) -> OpenDeck:
        """Return a deck as it is now. This is cheap while its files have not changed.

        While another program is saving them, the earlier version stands, unless it is wanted `at_once`.
        """
        place = self.find(key)
        stamps, earlier = place.stamps(), self._open.get(place.key)
        if earlier and (earlier.origin == "shipped") != (place.origin == "shipped"):
            earlier = None
        if earlier and not earlier.failure:
            seen = inputs_among(stamps | outside_stamps(earlier))
            if seen == inputs_among(earlier.stamps):
                self._changing.pop(place.key, None)
                return self.keep(earlier)
            if not at_once and not self._is_still(earlier, seen):
                return earlier
        self._changing.pop(place.key, None)
        deck = read_deck(place, stamps, earlier.rows_to_carry if earlier else {})
        if not deck.failure and (outside := outside_stamps(deck)):
            stamps |= outside
            deck = replace(deck, stamps=stamps, version=version_of(stamps, deck.digests))
        if earlier and deck.digests in (earlier.digests, {}) and deck.origin == "app":
            deck = replace(deck, history=earlier.history, digests=earlier.digests)
        return self.keep(deck)

    def keep(self, deck: OpenDeck) -> OpenDeck:
        self._open.pop(deck.key, None)
        self._open[deck.key] = deck
        if deck.document:
            self._documents[deck.version] = deck.document
        for kept, most in ((self._open, MOST_OPEN_DECKS), (self._documents, _MOST_VERSIONS)):
            for name in list(kept)[:-most]:
                del kept[name]
        return deck

    def forget(self, key: str) -> None:
        self._open.pop(key, None)

    def document_at(self, version: str) -> Document | None:
        """Return a deck's document as it was at a recent version, which a page may still be showing."""
        return self._documents.get(version)

    def create(
        self,
        title: str,
        kind: str,
        sheets: Iterable[Sheet],
        settings: Mapping[str, Any] | None = None,
        files: Mapping[str, bytes] | None = None,
    ) -> OpenDeck:
        """Create a deck that the app can edit. Each sheet becomes a table, and is kept however faulty."""
        from cardgen.editing.copying import new_document

        return self.add(new_document(title, kind, sheets, settings or {}, files or {}))

    def copy(self, files: FileSet, title: str | None = None) -> OpenDeck:
        """Create an editable copy of any deck's files. By default it has the title that they give."""
        from cardgen.editing.copying import editable_copy

        return self.add(editable_copy(files, title).document)

    def add(self, document: Document, request: str = "") -> OpenDeck:
        key = self.free_key(str(document.settings.get("title", "")))
        self.store.create(key, new_deck_files(document, request))
        self.forget(key)
        return self.open(key)

    def free_key(self, title: str, own: str = "") -> str:
        """Make a key from a title. The deck's `own` key counts as free."""
        return free_name(title, self._taken_keys() - {own})

    def key_like(self, name: str) -> str:
        """Keep the name of a folder that comes back, unless another deck has it or it is unsafe."""
        is_free = name.casefold() not in map(str.casefold, self._taken_keys())
        return name if is_free and is_plain_path(name) and "/" not in name else self.free_key(name)

    def note(self, deck: OpenDeck, name: str) -> bytes | None:
        """Return what `keep_note` kept under this name, such as what was last printed."""
        file = self.store.files(_notes_folder(deck)).file(name)
        return read_whole(file) if file.exists() else None

    def keep_note(self, deck: OpenDeck, name: str, content: bytes | None) -> None:
        """Keep a file about any deck, outside its folder. The deck's version does not change."""
        self.store.save(_notes_folder(deck), {name: content})

    def _taken_keys(self) -> set[str]:
        return {
            *self.store.names(),
            *_shipped_keys(),
            *self.renamed,
            *([self.named.name] if self.named else []),
        }

    def _is_in_store(self, path: Path) -> bool:
        return isinstance(self.store, FolderStore) and _is_same(path, self.store.root / Source(path).name)

    def _is_still(self, earlier: OpenDeck, stamps: Stamps) -> bool:
        """Half a CSV file reads without a fault, and so does a folder that lacks one of its files."""
        seen, since = self._changing.get(earlier.key, (None, 0.0))
        if seen != stamps:
            self._changing[earlier.key] = stamps, (since := self.clock())
        sizes = inputs_among(earlier.stamps).items()
        has_shrunk = any(stamps.get(name, (-1,))[0] < 0.9 * size for name, (size, *_rest) in sizes)
        return self.clock() - since >= (STILL_AFTER_PARTIAL_SAVE if has_shrunk else STILL_AFTER_CHANGE)


def _shipped_keys() -> list[str]:
    folders = packaged("content").glob("[!.]*/deck.toml")
    return [path.parent.name for path in folders if not (path.parent / RECORD_NAME).exists()]


def _is_same(one: Path, other: Path) -> bool:
    return os.path.realpath(one) == os.path.realpath(other)


def _notes_folder(deck: OpenDeck) -> str:
    """The notes of the app's own deck follow it through a change of name and through the bin."""
    return f"{_NOTES}/{deck.record.id if deck.record else digest(deck.key.encode(errors='replace'))}"
