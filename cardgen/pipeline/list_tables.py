"""A list is written as the tables of a deck, in which an edit changes only its own card."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.core.findings import Location
from cardgen.games.phonics.lists.entries import read_entries
from cardgen.games.phonics.lists.roles import WORD
from cardgen.games.phonics.model import PhonicsDeck, with_grey
from cardgen.games.phonics.reading import COLUMNS, QUANTITY
from cardgen.pipeline.loading import LoadedDeck
from cardgen.pipeline.plain_tables import PlainTable, plain_tables
from cardgen.sheets.accounting import is_notes_header
from cardgen.sheets.cell_text import tidy
from cardgen.sheets.tables import Headers, Table
from cardgen.sheets.worksheet import Row


class LooseText(NamedTuple):
    """This text of a list is on no card."""

    text: str
    cells: Mapping[str, str]  # These make a row that keeps it, and stops no card from being printed.


class ListTables(NamedTuple):
    tables: list[PlainTable]  # The first one is where the loose texts belong.
    loose: list[LooseText]


def list_tables(loaded: LoadedDeck) -> ListTables:
    if loaded.kind == "phonics":
        lists = [table for table in loaded.tables if WORD in table.columns]
        made = _paired_words(loaded, lists)
    else:
        lists = [table for table in loaded.tables if table.is_list]
        made = _merged_lists(loaded, lists)
    others = plain_tables(
        replace(loaded, tables=[t for t in loaded.tables if not any(t is s for s in lists)])
    )
    return ListTables([*made.tables, *others] if lists else others, made.loose)


def word_set_aside(text: str) -> LooseText:
    return LooseText(text, {COLUMNS[0].header: text, QUANTITY.header: "0"})


def _paired_words(loaded: LoadedDeck, lists: Sequence[Table]) -> ListTables:
    deck: PhonicsDeck = loaded.reading.deck
    cards = [card for card in deck.rows if card.from_list]
    [sheet] = loaded.game.write(replace(loaded.reading, deck=replace(deck, rows=cards)))
    sheet = sheet.without(sheet.derived)
    table = PlainTable.of(sheet)
    placed = {word.text.lower() for card in cards for word in card.words}
    read = read_entries(lists)
    loose = [with_grey(entry.word) for entry in read.entries if entry.word.text.lower() not in placed]
    for found in read.findings:
        if found.code == "unused-word":
            loose.append(str(found.phrase.details["text"]).lstrip("# "))
        elif found.severity == "error":
            loose.append(_text_at(loaded, found.location))
    return ListTables([table], [word_set_aside(text) for text in dict.fromkeys(loose) if text])


def _text_at(loaded: LoadedDeck, place: Location) -> str:
    rows = (row for sheet in loaded.worksheets if sheet.at() == place.whole_sheet for row in sheet.rows)
    row = next((row for row in rows if row.number == place.row), Row(0, ()))
    return tidy(row.cell(place.column) if place.column else "".join(row.texts))


def _merged_lists(loaded: LoadedDeck, lists: Sequence[Table]) -> ListTables:
    """Put every block in one table. The columns that are not printed go with their rows, as notes."""
    known = Headers(loaded.game.columns)
    rows = [row for table in lists for row in _cells_by_header(loaded, table, lists, known)]
    needed = [known.columns[name].header for name in ("definition", "answer") if name in known.columns]
    headers = list(dict.fromkeys([*needed, *(header for _place, cells in rows for header in cells)]))
    table = PlainTable(
        "devinettes", headers, [(at, [cells.get(h, "") for h in headers]) for at, cells in rows]
    )
    loose = [
        LooseText(text, {known.columns[name].header: text})
        for each in lists
        for found in each.findings
        for name, number in each.columns.items()
        if found.code == "unread-content" and number == found.location.column
        for text in [str(found.phrase.details["text"])]
    ]
    return ListTables([table], loose)


def _cells_by_header(
    loaded: LoadedDeck, table: Table, lists: Sequence[Table], known: Headers
) -> Iterator[tuple[Location | None, dict[str, str]]]:
    beside = (t for t in lists if t.location == table.location)
    taken = {*table.joined, *(number for other in beside for number in other.columns.values())}
    [plain] = plain_tables(replace(loaded, tables=[replace(table, joined=list(taken))]))
    headers: list[str] = []
    for typed in plain.headers:
        is_kept = known.field_of(typed) or is_notes_header(typed)
        header = typed if is_kept else re.sub(" : $", "", f"notes : {typed}")
        headers.append(f"{header} {len(headers) + 1}" if header in headers else header)
    for place, texts in plain.rows:
        # A row that was struck out comes as one cell, which is a comment.
        under = headers if len(texts) == len(headers) else [next(filter(known.field_of, headers))]
        cells = {header: text for header, text in zip(under, texts, strict=True) if text.strip()}
        if any(map(known.field_of, cells)):
            yield place, cells
