"""From a riddle deck back to tables, in the canonical columns."""

from collections.abc import Sequence

from cardgen.french.categories import KNOWN
from cardgen.game import Reading
from cardgen.riddles.columns import CANONICAL, CARD, CATEGORY, DIE, INITIAL, LENGTH, LEVEL
from cardgen.riddles.model import DICE, LEVELS, Riddle, RiddleDeck
from cardgen.sheets.tables import WAIVERS
from cardgen.sheets.writing import Sheet, Value


def deck_sheets(reading: Reading[RiddleDeck]) -> list[Sheet]:
    """The cards; then, if there are any, the riddles that are on no card and the secret words."""
    deck, waivers = reading.deck, reading.waivers

    def row(label: str, riddle: Riddle) -> list[Value]:
        # A stated value that is wrong stays, and with it its finding: the slip may be in the answer.
        initial = riddle.initial if riddle.initial in (riddle.stated_initial or "") else riddle.stated_initial
        return [
            *(label, riddle.level or "", riddle.die or ""),
            *(initial or riddle.initial, riddle.stated_length or riddle.length),
            *(riddle.category, riddle.definition, riddle.answer, waivers.get(riddle.cells[:3], "")),
        ]

    on_cards = [row(card.label, r) for card in deck.cards for level in LEVELS for r in card.side(level)]
    sheets = [riddle_sheet("énigmes", on_cards)] if on_cards or not deck.leftovers else []
    if deck.leftovers:
        pool = riddle_sheet("réserve", [row("", riddle) for riddle in deck.leftovers])
        sheets.append(pool.without([CARD.header, DIE.header]))
    if deck.secret_words:
        rows = [[secret.word, waivers.get(secret.cells[:3], "")] for secret in deck.secret_words]
        sheets.append(Sheet("mots secrets", ["mot", WAIVERS.header], rows))
    return [sheet.without_empty(WAIVERS.header) for sheet in sheets]


def riddle_sheet(name: str, rows: Sequence[Sequence[Value]]) -> Sheet:
    return Sheet(
        name,
        [column.header for column in (*CANONICAL, WAIVERS)],
        rows,
        choices={LEVEL.header: LEVELS, DIE.header: DICE, CATEGORY.header: KNOWN},
        derived=(INITIAL.header, LENGTH.header),
    )
