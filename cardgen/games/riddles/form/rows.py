"""Finds the rows that make up a riddle's card, however the deck is written and however unfinished it is."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from cardgen.games.forms import Change, EditedDeck, EditedTable, FormRow, moving, writing
from cardgen.games.riddles.columns import (
    ANSWER,
    CARD,
    CATEGORY,
    CORRECTED_CATEGORY,
    DEFINITION,
    DIE,
    LEVEL,
    SECRET_WORD,
)
from cardgen.games.riddles.model import BLUE, DICE, LEVELS, RED, Riddle, RiddleCard
from cardgen.sheets.tables import Column

Sides = dict[str, list[FormRow]]  # This gives the rows of each level, in the order of the die.


def shape_of(deck: EditedDeck, table: EditedTable) -> str:
    """Return "placed" for rows that name their card, "pool", "list", "secret", or "" for any other."""
    fields = deck.columns(table).keys()
    if not {DEFINITION.field, ANSWER.field} <= fields:
        is_secret = SECRET_WORD.field in fields or (ANSWER.field in fields and CARD.field not in fields)
        return "secret" if is_secret and not any(name.startswith(DEFINITION.field) for name in fields) else ""
    if {CARD.field, DIE.field, LEVEL.field} <= fields:
        return "placed"
    is_pool = {LEVEL.field, CATEGORY.field} <= fields and CORRECTED_CATEGORY not in table.headers
    return "pool" if is_pool else "list"


def tables_of(deck: EditedDeck, *shapes: str) -> list[EditedTable]:
    return [table for table in deck.tables if shape_of(deck, table) in shapes]


def secret_column(row: FormRow) -> Column:
    return SECRET_WORD if row.has(SECRET_WORD) else ANSWER


def label_of(row: FormRow) -> str:
    return str(CARD.parse(row.text(CARD).strip()))


def level_of(row: FormRow) -> str:
    return BLUE if LEVEL.parse(row.text(LEVEL).strip()) == BLUE else RED


def free_labels(deck: EditedDeck, series: str = "") -> Iterator[str]:
    """Yield labels that follow those of a series. Without a series, they follow every card's number."""
    labels = {row.text(CARD).strip().upper() for row in deck.rows(tables_of(deck, "placed"))}
    pattern = re.compile(rf"{re.escape(series) or '.*?'}[ _.-]*0*([0-9]{{1,6}})")
    number = max((int(found[1]) for label in labels if (found := pattern.fullmatch(label))), default=0)
    while True:
        number += 1
        yield f"{series}{number:02}"


class CardRows:
    """These are the rows of the card that one row is on."""

    def __init__(self, deck: EditedDeck, row: FormRow, card: RiddleCard | None = None) -> None:
        self.deck, self.row, self.shape = deck, row, shape_of(deck, row.table)
        self.is_single = deck.settings.get("per_card") == 1
        # Here the rows say where each riddle goes. Otherwise they are dealt in their order.
        self.is_placed = self.shape == "placed" and not self.is_single
        self.has_levels = row.has(LEVEL) and not deck.settings.get("single_level")
        self.cards: Sequence[RiddleCard] = deck.model.cards if deck.model else ()
        if card:
            self.card = card

    @cached_property
    def card(self) -> RiddleCard | None:
        """Return the row's card. A blank row is not read, so it goes with the nearest row of its label."""
        if found := self._card_holding(self.row):
            return found
        at, rows = self.row.table.indexes, self._namesakes
        rows = sorted(rows, key=lambda row: (level_of(row) != self.level, abs(at[row.id] - at[self.row.id])))
        return next(filter(None, map(self._card_holding, rows[: 2 * len(DICE)])), None)

    @property
    def level(self) -> str:
        return level_of(self.row)

    def _card_holding(self, row: FormRow) -> RiddleCard | None:
        if not (place := self.deck.place_of(row.id)):
            return None
        for card in self.cards:
            if any(r.cells.row == place.row and r.cells.file == place.file for r in card.riddles):
                return card
        return None

    @cached_property
    def _namesakes(self) -> list[FormRow]:
        typed = self.row.text(CARD)
        if not self.is_placed or not typed.strip():
            return []
        return [row for row in self.deck.rows([self.row.table]) if row.text(CARD) == typed]

    @cached_property
    def riddles(self) -> dict[str | None, Riddle]:
        """Give what was read of each row of the card, by the row's id."""
        riddles = self.card.riddles if self.card else self.deck.model.leftovers if self.deck.model else ()
        return {self.deck.id_at(riddle.cells.whole_row): riddle for riddle in riddles}

    @cached_property
    def rows(self) -> list[FormRow]:
        read = self.deck.rows_of(riddle.cells for riddle in self.card.riddles) if self.card else []
        unread = [row for row in self._namesakes if not self.card or row.is_blank(DEFINITION, ANSWER)]
        return list({row.id: row for row in (*read, *unread, self.row)}.values())

    @cached_property
    def sides(self) -> Sides:
        rows = self.rows
        if self.is_placed:
            rows = sorted(rows, key=lambda row: row.text(DIE).strip() or "9")
        if not self.has_levels and not self.is_placed:
            return {level: rows if level == self.level else [] for level in LEVELS}
        return {level: [row for row in rows if level_of(row) == level] for level in LEVELS}

    @property
    def side(self) -> list[FormRow]:
        return self.sides[self.level]

    def riddle_beside(self, step: int) -> FormRow | None:
        """Return the riddle that comes just before or after, which may be on the next card dealt."""
        pile = self.side
        if not self.is_placed:
            read = [riddle.cells for card in self.alike for riddle in card.riddles]
            at = self.row.table.indexes
            pile = sorted((r for r in self.deck.rows_of(read) if r.id in at), key=lambda row: at[row.id])
            pile = [row for row in pile if not self.has_levels or level_of(row) == self.level]
        ids = [row.id for row in pile]
        index = ids.index(self.row.id) + step if self.row.id in ids else -1
        return pile[index] if 0 <= index < len(pile) else None

    @cached_property
    def alike(self) -> list[RiddleCard]:
        """Return the cards that this riddle could stand on, its own included."""
        riddle = self.riddles.get(self.row.id)
        initials = {riddle.initial if riddle else "", self.card.initial if self.card else ""}
        is_listed = self.shape == "list"
        return [
            card
            for card in self.cards
            if (card.mixed or card.initial in initials) and card.riddles[0].is_listed == is_listed
        ]

    def card_beside(self, step: int) -> list[FormRow]:
        """Return the rows of the card that this one can change places with."""
        if not self.card:
            return []
        cards = self.cards if self.is_placed else self.alike
        index = next((index + step for index, card in enumerate(cards) if card is self.card), -1)
        rows = self.deck.rows_of(r.cells for r in cards[index].riddles) if 0 <= index < len(cards) else []
        return in_order(rows) if all(row.table is self.row.table for row in (*rows, *self.rows)) else []


def in_order(rows: Sequence[FormRow]) -> list[FormRow]:
    return sorted(rows, key=lambda row: (row.table.name, row.table.indexes[row.id]))


def arranging(label: str, sides: Sides, keeping: FormRow | None) -> list[Change]:
    """Number each side from 1, and gather the rows in that order around one that stays where it is."""
    changes = []
    for level, rows in sides.items():
        for die, row in enumerate(rows, 1):
            wanted = {CARD: label, LEVEL: level, DIE: str(min(die, len(DICE)))}
            if cells := {column.header: text for column, text in wanted.items() if row.text(column) != text}:
                changes.append(writing(row, cells))
    rows = [*sides[RED], *sides[BLUE]]
    if keeping:
        index = [row.id for row in rows].index(keeping.id)
        changes += (*moving(rows[:index], keeping), *moving(rows[index + 1 :], keeping, after=True))
    return changes
