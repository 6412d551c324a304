"""What a print manifest says of riddle cards."""

from cardgen.press.reprints.manifest import Entry, digest_of
from cardgen.riddles.model import LEVELS, Card, RiddleDeck


def card_entries(deck: RiddleDeck) -> list[Entry]:
    return [_entry(card) for card in deck.cards]


def _entry(card: Card) -> Entry:
    sides = [card.side(level) for level in LEVELS]
    content = [[(r.die, r.category, r.definition, r.answer) for r in side] for side in sides]
    words = " / ".join(side[0].answer for side in sides if side)
    return Entry(card.label, (card.series,), words, digest_of(card.series, card.number, content))
