"""A view follows one deck from check to check, and tells a page only what it does not hold yet."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field

from cardgen.core.findings import CardgenError, Finding
from cardgen.core.i18n import current_language, worded_for
from cardgen.core.memo import Memo
from cardgen.editing.document import digest
from cardgen.pipeline.options import NO_DECK_OPTIONS
from cardgen.pipeline.rechecking import recheck
from cardgen.render.shapes import MM
from cardgen.render.style import SIZES
from cardgen.web.calls import Json
from cardgen.web.deck_view.box import BoxCheck
from cardgen.web.deck_view.card_ids import CardIds
from cardgen.web.deck_view.cards import ShownCards
from cardgen.web.deck_view.choices import FaceChoices
from cardgen.web.deck_view.describing import Description, is_blank, plain_finding
from cardgen.web.open_deck import OpenDeck

# Checks are kept up to this many cards in all, besides the one in use. Each counts for a few more.
MOST_CARDS, _OVERHEAD = 900, 30
MOST_DECKS = 30  # The ids of the cards are remembered for this many decks.
_MOST_STAMPS = 8
# Another program may hold a file for a moment, so this outcome is never kept.
_PASSING = "unreadable-file"


@dataclass
class DeckView:
    """This is one deck with one set of choices."""

    choices: FaceChoices
    ids: CardIds
    shown: ShownCards | None = None  # This is the last check that succeeded.
    failure: Sequence[Finding] = ()
    _version: str | None = None
    _memo: Memo = field(default_factory=Memo)
    _box: BoxCheck = field(default_factory=BoxCheck)
    _described: tuple[str, Json] | None = None  # The first part is its language.
    # Each card is under its id, and comes with its digest.
    _cards: dict[str, tuple[Json, str]] = field(default_factory=dict)
    _sent: dict[str, dict[str, str]] = field(default_factory=dict)  # These are the cards' digests, by stamp.

    def follow(self, deck: OpenDeck) -> None:
        """Check the deck again if it has changed."""
        if deck.version == self._version and not deck.failure:
            return
        options = None if deck.failure else self.choices.print_options(deck)
        self.failure, self._described = deck.failure, None
        findings = self.failure
        if options:
            try:
                checked = recheck(deck.files, NO_DECK_OPTIONS, options, self._memo)
                self.shown = ShownCards(checked, deck, self.ids, self.shown)
                self._box.follow(deck, checked)
                findings = (*checked.report.findings, *self._box.findings)
            except CardgenError as refusal:
                self.failure = findings = refusal.findings
        if self.failure and not deck.failure and is_blank(deck):
            self.shown, self.failure = None, ()
        may_pass = deck.failure or any(finding.code == _PASSING for finding in findings)
        self._version = None if may_pass else deck.version

    def reply(self, deck: OpenDeck, since: str | None) -> Json:
        """Describe the deck to a page that holds the description whose stamp is `since`."""
        if not self._described or self._described[0] != current_language():
            with worded_for("form" if deck.document else "app"):
                self._described = current_language(), self._describe(deck)
        whole = self._described[1]
        state = {"key": deck.key, "canUndo": deck.can_undo, "canRedo": deck.can_redo}
        stamp = digest(f"{whole['stamp']} {state}".encode(errors="replace"))
        if since == stamp:
            return {"unchanged": True}
        held = self._sent.get(since or "")
        self._sent.pop(stamp, None)
        self._sent[stamp] = now = {card_id: summary for card_id, (_card, summary) in self._cards.items()}
        for old in list(self._sent)[:-_MOST_STAMPS]:
            del self._sent[old]
        reply = whole | state | {"stamp": stamp}
        if held is None:
            return reply
        changed = [card for card in whole["cards"] if held.get(card["id"]) != now[card["id"]]]
        return reply | {"cards": changed, "order": list(now)}

    def _describe(self, deck: OpenDeck) -> Json:
        described: Json = {
            "title": deck.title,
            "origin": deck.origin,
            "version": deck.version,
            "settings": dict(deck.settings),
            "failure": [plain_finding(finding, deck) for finding in self.failure],
        }
        if self.shown:
            style = self.shown.checked.style
            suffix, in_box = self.choices.suffix, self._box.findings
            described |= Description(self.shown, suffix, in_box, is_current=not self.failure).as_json()
            described["cardSize"] = [round(style.width / MM, 2), round(style.height / MM, 2)]
        else:
            described |= self._without_cards(deck)
        earlier, self._cards = self._cards, {}
        for card in described["cards"]:
            old = earlier.get(card["id"])
            self._cards[card["id"]] = old if old and old[0] == card else (card, _summary(card))
        summaries = [summary for _card, summary in self._cards.values()]
        return described | {"stamp": _summary({**described, "cards": summaries})}

    def _without_cards(self, deck: OpenDeck) -> Json:
        rows = [row.id for table in deck.document.tables for row in table.rows] if deck.document else []
        return {
            "kind": str(deck.settings.get("kind", "")),
            "seriesTitle": "",
            "seriesLabels": {},
            "isEmpty": not self.failure,
            "counts": {"cards": 0, "errors": 0, "warnings": 0},
            "cardSize": SIZES.get(self.choices.size or "", SIZES["poker"]),
            "looseRows": rows,
            **{name: [] for name in ("remarks", "findings", "cards", "unfinishedRows")},
        }


def _summary(document: Json) -> str:
    return digest(json.dumps(document, default=str).encode())


class DeckViews:
    """This keeps the views that were used last, within a bound on memory."""

    def __init__(self) -> None:
        # In both, the latest used comes last.
        self._views: dict[tuple[str, FaceChoices], DeckView] = {}
        self._ids: dict[str, CardIds] = {}

    def of(self, deck: OpenDeck, choices: FaceChoices) -> DeckView:
        """Return an up-to-date view."""
        # The app's own deck keeps its record's id when it is renamed.
        name = deck.record.id if deck.record else f"{deck.origin}/{deck.key}"
        self._ids[name] = ids = self._ids.pop(name, None) or CardIds()
        for old in list(self._ids)[:-MOST_DECKS]:
            del self._ids[old]
        view = self._views.pop((name, choices), None) or DeckView(choices, ids)
        while sum(map(_weight, self._views.values())) > MOST_CARDS:
            del self._views[next(iter(self._views))]
        view.follow(deck)
        self._views[name, choices] = view
        return view


def _weight(view: DeckView) -> int:
    return _OVERHEAD + (len(view.shown.checked.cards) if view.shown else 0)
