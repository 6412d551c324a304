"""What a print manifest says of riddle cards."""

from cardgen.press.reprints.manifest import Entry, digest_of
from cardgen.riddles.model import LEVELS, Card, RiddleDeck
from cardgen.riddles.series import SERIES_OF

_NO_INITIAL = "0-9"


def card_entries(deck: RiddleDeck) -> list[Entry]:
    return [
        _free_entry(card, deck.per_card) if card.may_be_part_filled else _entry(card) for card in deck.cards
    ]


def _entry(card: Card) -> Entry:
    sides = [card.side(level) for level in LEVELS]
    content = [[(r.die, r.category, r.definition, r.answer) for r in side] for side in sides]
    words = " / ".join(side[0].answer for side in sides if side)
    return Entry(card.label, (card.series,), words, digest_of(card.series, card.number, content))


def _free_entry(card: Card, per_card: int) -> Entry:
    """A mixed card is in the series of each of its answers, so that --series finds it by any of them."""
    sides = [card.side(level) for level in LEVELS]
    content = [
        [(r.die, r.stated_level, r.lead, r.definition, r.printed_answer) for r in side] for side in sides
    ]
    series = sorted({SERIES_OF.get(riddle.initial, _NO_INITIAL) for riddle in card.riddles})
    words = " / ".join(side[0].printed_answer for side in sides if side)
    digest = digest_of(card.printed_label, card.mixed, card.one_level, per_card, content)
    return Entry(card.label, tuple(series), words, digest)
