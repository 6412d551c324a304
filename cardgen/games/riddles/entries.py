"""What a print manifest says of riddle cards."""

from cardgen.games.riddles.model import LEVELS, RiddleCard
from cardgen.games.riddles.series import SERIES_OF
from cardgen.render.reprints.manifest import ManifestEntry, digest_of

_NO_INITIAL = "0-9"


def card_entry(card: RiddleCard, per_card: int) -> ManifestEntry:
    return _free_entry(card, per_card) if card.may_be_part_filled else _entry(card)


def _entry(card: RiddleCard) -> ManifestEntry:
    sides = [card.side(level) for level in LEVELS]
    content = [[(r.die, r.category, r.definition, r.answer) for r in side] for side in sides]
    words = " / ".join(side[0].answer for side in sides if side)
    return ManifestEntry(card.label, (card.series,), words, digest_of(card.series, card.number, content))


def _free_entry(card: RiddleCard, per_card: int) -> ManifestEntry:
    """A mixed card is in the series of each of its answers, so that --series finds it by any of them."""
    sides = [card.side(level) for level in LEVELS]
    content = [
        [(r.die, r.stated_level, r.lead, r.definition, r.printed_answer) for r in side] for side in sides
    ]
    series = sorted({SERIES_OF.get(riddle.initial, _NO_INITIAL) for riddle in card.riddles})
    words = " / ".join(side[0].printed_answer for side in sides if side)
    digest = digest_of(card.printed_label, card.mixed, card.one_level, per_card, content)
    return ManifestEntry(card.label, tuple(series), words, digest)
