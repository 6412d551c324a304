"""Writes a riddle deck back to sheets, in the canonical columns."""

from collections.abc import Sequence

from cardgen.core.pictures import IMAGE
from cardgen.french.categories import KNOWN, PROPER_NOUN
from cardgen.games.base import Reading
from cardgen.games.riddles.columns import (
    ANSWER,
    CANONICAL,
    CARD,
    CATEGORY,
    CORRECTED_CATEGORY,
    DEFINITION,
    DIE,
    INITIAL,
    LENGTH,
    LEVEL,
)
from cardgen.games.riddles.model import DICE, LEVELS, Riddle, RiddleDeck
from cardgen.sheets.tables import WAIVERS
from cardgen.sheets.writing import Sheet, Value


def deck_sheets(reading: Reading[RiddleDeck]) -> list[Sheet]:
    """Return a sheet each for the cards, undealt riddles, plain lists and secret words that a deck has."""
    deck, waivers = reading.deck, reading.waivers
    more = [IMAGE] if any(riddle.image for riddle in deck.riddles()) else []

    def row(label: str, riddle: Riddle) -> list[Value]:
        # A wrong initial or length is kept, so that its finding stays: the mistake may be in the answer.
        initial = riddle.initial if riddle.initial in (riddle.stated_initial or "") else riddle.stated_initial
        return [
            *(label, riddle.level or "", riddle.die or ""),
            *(initial or riddle.initial, riddle.stated_length or riddle.length),
            *(riddle.category, riddle.definition, riddle.answer, waivers.get(riddle.cells.whole_row, "")),
            *([_picture_name(riddle)] if more else []),
        ]

    if deck.mixed or deck.one_level:
        # Rows are written as they were read, since the deck's settings will deal them again.
        on_cards = [row(label or "", riddle) for label, riddle in deck.written.placed]
        undealt = deck.written.pool
    else:
        on_cards = [row(card.label, r) for card in deck.cards for level in LEVELS for r in card.side(level)]
        undealt = deck.leftovers
    has_others = undealt or deck.written.listed or reading.only_a_list
    sheets = [riddle_sheet("énigmes", on_cards, *more)] if on_cards or not has_others else []
    if undealt:
        pool = riddle_sheet("réserve", [row("", riddle) for riddle in undealt], *more)
        sheets.append(pool.without([CARD.header, DIE.header]))
    if plain := [riddle for riddle in deck.written.listed if not riddle.stated_level]:
        sheets.append(_list_sheet(plain))
    if levelled := [riddle for riddle in deck.written.listed if riddle.stated_level]:
        sheets.append(_levelled_list_sheet(levelled))
    if deck.secret_words:
        rows = [[secret.word, waivers.get(secret.cells.whole_row, "")] for secret in deck.secret_words]
        sheets.append(Sheet("mots secrets", ["mot", WAIVERS.header], rows))
    return [sheet.without_empty(WAIVERS.header) for sheet in sheets]


def _picture_name(riddle: Riddle) -> Value:
    return riddle.image.exported if riddle.image else ""


def riddle_sheet(name: str, rows: Sequence[Sequence[Value]], *more_headers: str) -> Sheet:
    return Sheet(
        name,
        [*(column.header for column in (*CANONICAL, WAIVERS)), *more_headers],
        rows,
        choices={LEVEL.header: LEVELS, DIE.header: DICE, CATEGORY.header: KNOWN},
        derived=(INITIAL.header, LENGTH.header),
    )


def _list_sheet(riddles: Sequence[Riddle]) -> Sheet:
    """Return the sheet for plain lists, whose answers keep their article and their case.

    The categories that were worked out are written too, so that an editor can correct them.
    """
    columns = (INITIAL, LENGTH, CATEGORY, DEFINITION, ANSWER, WAIVERS)
    more = [IMAGE] if any(riddle.image for riddle in riddles) else []
    rows: list[list[Value]] = [
        [r.stated_initial or "", r.stated_length or "", r.category, r.definition, r.typed_answer, r.waivers]
        + ([_picture_name(r)] if more else [])
        for r in riddles
    ]
    choices = {CATEGORY.header: (*KNOWN, PROPER_NOUN)}
    sheet = Sheet("devinettes", [*(column.header for column in columns), *more], rows, choices)
    return sheet.without_empty(INITIAL.header).without_empty(LENGTH.header)


def _levelled_list_sheet(riddles: Sequence[Riddle]) -> Sheet:
    """Only corrected categories are written. With the usual column, the list would be read as a pool."""
    plain = _list_sheet(riddles).without([CATEGORY.header])
    rows = [
        [riddle.stated_level or "", *row, riddle.stated_category or ""]
        for riddle, row in zip(riddles, plain.rows, strict=True)
    ]
    header = [LEVEL.header, *plain.header, CORRECTED_CATEGORY]
    sheet = Sheet("devinettes par niveau", header, rows, {LEVEL.header: LEVELS})
    return sheet.without_empty(CORRECTED_CATEGORY)
