"""The app remembers what is in a deck's box, so that it can print only what has changed since."""

import json
import time
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from cardgen.core.findings import CardgenError
from cardgen.core.schema import is_valid
from cardgen.render.reprints.changes import Changes, changed_pieces, surplus
from cardgen.render.reprints.manifest import Manifest, ManifestEntry, digest_of, read_manifest
from cardgen.web.open_deck import OpenDeck
from cardgen.web.printing.choices import uploaded_file
from cardgen.web.state import AppState

FORMAT = 1
_LAST, _BEFORE, _FACTS = "manifest", "manifest-before", "record"
_TIME = {"type": ["integer", "null"], "minimum": 0, "maximum": 10**15}  # This is in milliseconds since 1970.
_DIGESTS = {"type": "object", "additionalProperties": {"type": "string"}}
_FACTS_SCHEMA = {
    "type": "object",
    "required": ["format"],
    "properties": {
        "format": {"const": FORMAT},
        "at": _TIME,
        "earlier": _TIME,
        "pieces": {"type": "object", "additionalProperties": _DIGESTS},
    },
}


@dataclass
class PrintRecord:
    """Each card size has its own record, since a trial in another size does not go in the same box.

    Its cards are kept as two manifests: the box after the last print, and before it.
    """

    app: AppState
    deck: OpenDeck
    now: Manifest  # This describes the deck as it would print now.
    facts: dict[str, Any] = field(init=False)

    def __post_init__(self) -> None:
        self.facts = {}
        with suppress(ValueError, RecursionError):
            facts = json.loads(self._read(_FACTS) or b"{}")
            if is_valid(_FACTS_SCHEMA, facts):
                self.facts = facts

    @property
    def box(self) -> Manifest | None:
        return self._manifest(_LAST)

    @property
    def is_repeated(self) -> bool:
        """Tell whether the last print brought the box up to date. It can then be downloaded again."""
        return self.facts.get("update") == self._digest and self._manifest(_BEFORE) is not None

    @property
    def _digest(self) -> str:
        return digest_of(sorted((card.digest, sorted((card.look or {}).items())) for card in self.now.cards))

    @property
    def compared_box(self) -> Manifest | None:
        return self._manifest(_BEFORE) if self.is_repeated else self.box

    def changes(self) -> Changes | None:
        """Return what “only what changed” prints, or None if no card has ever been printed."""
        return _changes(box, self.now) if (box := self.compared_box) else None

    def changed_pieces(self) -> dict[str, list[str]]:
        """A piece counts only once it has been printed."""
        return changed_pieces(self.facts.get("pieces", {}), self.now.pieces or {})

    def note_cards(self, printed: Sequence[ManifestEntry], *, is_whole: bool, is_update: bool) -> None:
        """After a whole print, the box is the deck. Otherwise each card replaces its earlier version."""
        box = self.box
        cards = self.now.cards if is_whole else _merged(box, self.now, printed) if box else printed
        after = self.now._replace(cards=list(cards), pieces=None)
        if box and _same(box, after):
            return
        self._write(_BEFORE, self._read(_LAST) if box else None)
        self._write(_LAST, after.as_bytes())
        self._keep(
            at=round(time.time() * 1000),
            earlier=self.facts.get("at"),
            update=is_update and self._digest,
            can_undo=True,
        )

    def note_pieces(self, names: Collection[str]) -> None:
        printed = {name: digests for name, digests in (self.now.pieces or {}).items() if name in names}
        if printed:
            self._keep(pieces=self.facts.get("pieces", {}) | printed)

    def undo(self) -> None:
        """Forget the last download of cards, which was not printed after all."""
        if self.facts.get("can_undo"):
            self._write(_LAST, self._read(_BEFORE))
            self._write(_BEFORE, None)
            self._keep(at=self.facts.get("earlier"), earlier=None, update=False, can_undo=False)

    def _keep(self, **facts: object) -> None:
        self.facts |= {"format": FORMAT, **facts}
        self._write(_FACTS, json.dumps(self.facts).encode())

    def _manifest(self, name: str) -> Manifest | None:
        manifest = _parsed(content) if (content := self._read(name)) else None
        # The deck may have been renamed since.
        return manifest._replace(deck=self.now.deck) if manifest and manifest.kind == self.now.kind else None

    def _note_name(self, name: str) -> str:
        width, height = self.now.card_size
        return f"{name}-{width:g}x{height:g}.json"

    def _read(self, name: str) -> bytes | None:
        return self.app.note(self.deck, self._note_name(name))

    def _write(self, name: str, content: bytes | None) -> None:
        self.app.keep_note(self.deck, self._note_name(name), content)


@lru_cache(maxsize=2)
def _parsed(content: bytes) -> Manifest | None:
    """A damaged record counts as none, and the next print replaces it."""
    try:
        return read_manifest(uploaded_file("manifest.json", content))
    except CardgenError:
        return None


def _changes(box: Manifest, now: Manifest) -> Changes:
    printed = [now.cards[place] for place in surplus(now.cards, box.cards)]
    return Changes(printed, [box.cards[place] for place in surplus(box.cards, now.cards)], None)


def _same(one: Manifest, other: Manifest) -> bool:
    return len(one.cards) == len(other.cards) and next(surplus(one.cards, other.cards), None) is None


def _merged(box: Manifest, now: Manifest, printed: Sequence[ManifestEntry]) -> Iterable[ManifestEntry]:
    """Cards are paired by content, since the number of a phonics card may have passed to another."""
    changes, chosen = _changes(box, now), set(printed)
    replaced = {change.before for change in changes.cards() if change.after in chosen}
    gone = {place for place in surplus(box.cards, now.cards) if box.cards[place] in replaced}
    kept = [card for place, card in enumerate(box.cards) if place not in gone]
    return [*kept, *(card for card in changes.printed if card in chosen)]
