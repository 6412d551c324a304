"""Writes a phonics deck back to a sheet, in the canonical columns."""

from collections.abc import Sequence

from cardgen.games.base import Reading
from cardgen.games.phonics.model import PhonicsDeck, WordCard, with_grey
from cardgen.games.phonics.reading import ALIKE
from cardgen.sheets.tables import WAIVERS
from cardgen.sheets.writing import Sheet, Value

_GRAPHEMES = ("graphie 1", "graphie 2")
_PICTURES = ("image 1", "image 2")


def deck_sheets(reading: Reading[PhonicsDeck]) -> list[Sheet]:
    rows: list[list[Value]] = [
        [
            *(with_grey(word) for word in card.words),
            *(word.grapheme for word in card.words),
            card.quantity,
            _waivers(card, reading),
            _alike(card, reading.deck),
            *(word.image.exported if word.image else "" for word in card.words),
        ]
        for card in reading.deck.rows
    ]
    sheet = card_sheet(rows, ALIKE.header, *_PICTURES)
    for header in (WAIVERS.header, ALIKE.header, *_PICTURES):
        sheet = sheet.without_empty(header)
    return [sheet]


def _alike(card: WordCard, deck: PhonicsDeck) -> str:
    graphemes = {word.grapheme for word in card.words}
    return ", ".join("/".join(group) for group in deck.alike if not graphemes.isdisjoint(group))


def _waivers(card: WordCard, reading: Reading[PhonicsDeck]) -> str:
    """Return the text of a card's `ignorer` cell. A card made from a list has the waivers of two rows."""
    written = (reading.waivers.get(word.cells.whole_row, "") for word in card.words)
    return " ".join(filter(None, dict.fromkeys([*written, *sorted(card.excused)])))


def card_sheet(rows: Sequence[Sequence[Value]], *more_headers: str) -> Sheet:
    header = ["mot 1", "mot 2", *_GRAPHEMES, "quantité", WAIVERS.header, *more_headers]
    return Sheet("cartes", header, rows, derived=_GRAPHEMES)
