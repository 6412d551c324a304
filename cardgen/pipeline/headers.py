"""A copy of a worksheet goes without deck.toml, so the headers that deck.toml explains must be renamed."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from cardgen.pipeline.loading import LoadedDeck
from cardgen.sheets.tables import Headers
from cardgen.sheets.worksheet import Worksheet


class HeaderRow(NamedTuple):
    number: int
    width: int
    renamed: dict[int, str]  # This gives the new text of a column, by the column's number.


def header_rows(loaded: LoadedDeck, worksheet: Worksheet) -> Iterator[HeaderRow]:
    usual, own = Headers(loaded.game.columns), Headers(loaded.game.columns, loaded.settings.get("columns"))
    for table in own.tables(worksheet):
        fields = {column: field for field, column in table.columns.items()}
        unaided = usual.tables(replace(worksheet, rows=[table.header]))
        explained = [found.columns for found in unaided] != [table.columns]
        renamed = {}
        for column, text in enumerate(table.header.texts, 1):
            if column in fields and usual.field_of(text) != fields[column]:
                renamed[column] = usual.columns[fields[column]].header
            elif explained and column not in fields and usual.field_of(text):
                renamed[column] = f"notes, colonne non lue : {text}"
        yield HeaderRow(table.header.number, len(table.header.texts), renamed)
