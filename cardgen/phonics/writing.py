"""From a phonics deck back to a table, in the canonical columns."""

from collections.abc import Sequence

from cardgen.game import Reading
from cardgen.phonics.model import PhonicsDeck
from cardgen.sheets.tables import WAIVERS
from cardgen.sheets.writing import Sheet, Value

_GRAPHEMES = ("graphie 1", "graphie 2")


def deck_sheets(reading: Reading[PhonicsDeck]) -> list[Sheet]:
    rows: list[list[Value]] = [
        [
            *(word.marked for word in card.words),
            *(word.grapheme for word in card.words),
            card.quantity,
            reading.waivers.get(card.words[0].cells[:3], ""),
        ]
        for card in reading.deck.rows
    ]
    return [card_sheet(rows).without_empty(WAIVERS.header)]


def card_sheet(rows: Sequence[Sequence[Value]]) -> Sheet:
    header = ["mot 1", "mot 2", *_GRAPHEMES, "quantité", WAIVERS.header]
    return Sheet("cartes", header, rows, derived=_GRAPHEMES)
