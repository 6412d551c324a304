"""Defines how a game describes the form in which the app edits a card, and what its actions change.

The shapes are those of web/static/editor/types.js.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Protocol

from cardgen.core.findings import Cells, Location
from cardgen.core.i18n import _
from cardgen.core.settings import Settings
from cardgen.render.style import Style
from cardgen.sheets.tables import WAIVERS, Column, Headers

Change = dict[str, Any]  # This is a `Change` of web/static/types.js.


class EditedTable(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def headers(self) -> Sequence[str]: ...
    @property
    def rows(self) -> Sequence[tuple[str, Sequence[str]]]: ...
    @property
    def indexes(self) -> Mapping[str, int]: ...


class FormRow(NamedTuple):
    id: str
    table: EditedTable
    columns: Mapping[str, int]  # This gives the index of each field that the table has.
    cells: Sequence[str]

    def text(self, column: Column) -> str:
        return self.cells[self.columns[column.field]] if self.has(column) else ""

    def has(self, column: Column) -> bool:
        return column.field in self.columns

    def headers(self, *columns: Column) -> list[str]:
        return [self.table.headers[self.columns[each.field]] for each in columns if self.has(each)]

    def by_header(self) -> dict[str, str]:
        return {header: text for header, text in zip(self.table.headers, self.cells, strict=True) if header}

    def is_blank(self, *columns: Column) -> bool:
        return not any(self.text(column).strip() for column in columns)


@dataclass
class EditedDeck:
    """This is a deck's rows as they are typed, with what the last check made of them if it succeeded."""

    tables: Sequence[EditedTable]
    settings: Settings  # Faulty settings are left out.
    known: Headers
    model: Any = None
    style: Style | None = None
    id_at: Callable[[Location], str | None] = lambda _place: None
    place_of: Callable[[str], Location | None] = lambda _row: None

    def columns(self, table: EditedTable) -> dict[str, int]:
        return self._columns[table.name]

    @cached_property
    def _columns(self) -> dict[str, dict[str, int]]:
        found: dict[str, dict[str, int]] = {table.name: {} for table in self.tables}
        for table in self.tables:
            for index, header in enumerate(table.headers):
                if field := self.known.field_of(header):
                    found[table.name].setdefault(field, index)
        return found

    def row(self, row_id: str | None) -> FormRow | None:
        for table in self.tables:
            if row_id and row_id in table.indexes:
                return FormRow(row_id, table, self.columns(table), table.rows[table.indexes[row_id]][1])
        return None

    def rows(self, tables: Iterable[EditedTable] | None = None) -> Iterator[FormRow]:
        for table in self.tables if tables is None else tables:
            columns = self.columns(table)
            yield from (FormRow(row_id, table, columns, cells) for row_id, cells in table.rows)

    def rows_of(self, places: Iterable[Cells]) -> list[FormRow]:
        ids = dict.fromkeys(self.id_at(cells.whole_row) for cells in places)
        return [row for row_id in ids if (row := self.row(row_id))]


class FormAction(NamedTuple):
    name: str
    label: str
    icon: str


class Field(NamedTuple):
    name: str
    kind: str  # This is "line", "prose", "word", "choice" or "picture".
    label: str
    value: str
    columns: Sequence[str]  # The findings on these columns are shown under it.
    hint: str = ""
    options: Sequence[tuple[str, str]] = ()  # Each is a value with its label.
    letters: Sequence[tuple[str, str]] = ()  # Each is a letter, and "marked", "grey", both or neither.
    offers: Sequence[tuple[str, int, int]] = ()  # Each is a grapheme, with its start and its end.
    suggests: str = ""  # This labels the button that asks for suggestions.


class FormItem(NamedTuple):
    """An item is one row. If it has a summary, it is folded until it is chosen."""

    row: str
    label: str
    fields: Sequence[Field]
    actions: Sequence[FormAction] = ()
    badge: str = ""
    summary: Sequence[str] = ()
    waivers: int = 0


class Room(NamedTuple):
    """This tells how full a side of the card is."""

    share: float  # This much of the room is used.
    words: str


class FormSection(NamedTuple):
    name: str
    title: str
    items: Sequence[FormItem]
    add: FormAction | None = None
    room: Room | None = None


class Form(NamedTuple):
    title: str  # This is used when the rows are on no card.
    sections: Sequence[FormSection]
    actions: Sequence[FormAction] = ()
    faces: int = 1  # This many of the card's faces are worth showing.
    note: str = ""
    columns: Sequence[str] = ()  # The findings on these columns are about the whole card.


class ActionResult(NamedTuple):
    """These changes carry out an action. As one of several to choose from, it has a label."""

    changes: Sequence[Change]
    row: str | None = None  # The form then shows this row.
    done: str = ""
    label: str = ""
    hint: str = ""


class ActionRequest(NamedTuple):
    action: str
    row: FormRow | None
    field: str
    text: str
    seed: int
    new_ids: Iterator[str]


class Editor(NamedTuple):
    # This describes the card of a row. It gives None for a row in an unusual shape.
    describe: Callable[[EditedDeck, FormRow], Form | None]
    # This gives the cells, by header, for what was typed or clicked in one field.
    fill: Callable[[EditedDeck, FormRow, str, Mapping[str, Any]], Mapping[str, str] | None]
    # This gives an action's outcome, or several to choose from, or None if the action does not apply.
    act: Callable[[EditedDeck, ActionRequest], ActionResult | list[ActionResult] | None]


def count_waivers(row: FormRow) -> int:
    return len(set(re.findall(r"\w[\w-]*", row.text(WAIVERS))))


def card_actions(*, earlier: bool, later: bool) -> list[FormAction]:
    return [
        FormAction("duplicate-card", _("Duplicate the card"), "copy"),
        *([FormAction("card-earlier", _("Move the card earlier"), "up")] if earlier else []),
        *([FormAction("card-later", _("Move the card later"), "down")] if later else []),
        FormAction("remove-card", _("Remove the card"), "bin"),
    ]


def writing(row: FormRow, cells: Mapping[str, str]) -> Change:
    return {"do": "set", "row": row.id, "cells": dict(cells)}


def adding(rows: Mapping[str, Mapping[str, str]], where: FormRow | str) -> Change:
    """Add rows, which are given by id, after a row or at the end of the table that is named."""
    place = {"table": where} if isinstance(where, str) else {"after": where.id}
    return {"do": "add", "rows": list(rows.values()), "ids": list(rows), **place}


def removing(rows: Iterable[FormRow]) -> Change:
    return {"do": "remove", "rows": [row.id for row in rows]}


def moving(rows: Sequence[FormRow], beside: FormRow, *, after: bool = False) -> list[Change]:
    """Put rows before or after another.

    A change can only move rows before a row. So to put them after it, that row is then moved before them.
    """
    if not rows:
        return []
    before = {"do": "move", "rows": [row.id for row in rows], "before": beside.id}
    return [before, {"do": "move", "rows": [beside.id], "before": rows[0].id}] if after else [before]


def pasted_lines(text: str) -> list[str]:
    """Return the filled lines of a pasted list, without their bullets or numbers."""
    lines = (re.sub(r"^\s*(?:[-–•*·]|\d+[.)])\s+", "", line).strip() for line in text.splitlines())
    return list(filter(None, lines))
