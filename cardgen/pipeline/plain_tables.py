"""A deck's tables are given as plain text under the usual headers, which is how the app edits them."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.core.fileset import File
from cardgen.core.findings import Location
from cardgen.games.registry import KINDS, game_of
from cardgen.pipeline.loading import LoadedDeck
from cardgen.sheets.cell_text import header_key, tidy, with_brackets, with_comma
from cardgen.sheets.formats import limits, read_worksheets
from cardgen.sheets.formats.cells import STRUCK_TEXT
from cardgen.sheets.tables import WAIVERS, Column, Headers, Table
from cardgen.sheets.worksheet import Row, Worksheet
from cardgen.sheets.writing import Sheet

WAIVERS_HEADER = WAIVERS.header


class PlainTable(NamedTuple):
    name: str
    headers: Sequence[str]
    rows: Sequence[tuple[Location | None, Sequence[str]]]  # Each row comes with its place, if it has one.

    @classmethod
    def of(cls, sheet: Sheet) -> "PlainTable":
        return cls(sheet.name, sheet.header, [(None, list(map(str, row))) for row in sheet.rows])


def known_headers(settings: Mapping[str, Any]) -> Headers | None:
    """Return the headers that the deck's game knows, or None if the settings name no game.

    The settings have not been checked, so any of them may be of the wrong type.
    """
    kind, own = settings.get("kind"), settings.get("columns")
    if not isinstance(kind, str) or kind not in KINDS:
        return None
    is_sound = isinstance(own, dict) and all(isinstance(meaning, str) for meaning in own.values())
    return Headers(game_of(kind).columns, own if is_sound else None)


def column_headed(header: str, headers: Sequence[str], settings: Mapping[str, Any]) -> int | None:
    """Return the index of the column with this header, or else with one that means the same to the game."""
    if header in headers:
        return headers.index(header)
    if (key := header_key(header)) and key in (keys := list(map(header_key, headers))):
        return keys.index(key)
    if (known := known_headers(settings)) and (meaning := known.field_of(header)):
        return next((index for index, text in enumerate(headers) if known.field_of(text) == meaning), None)
    return None


def resaved_rows(file: File, settings: Mapping[str, Any]) -> list[Sequence[str]] | None:
    """Read a CSV file in any encoding, blank rows included. Return None unless it is one whole table."""
    worksheet, *others = read_worksheets(file)
    if others or worksheet.name is not None or not worksheet.rows:
        return None
    is_cut = any(found.code == limits.CELL_TOO_LONG.code for found in worksheet.faults.values())
    first, last, known = worksheet.rows[0], worksheet.rows[-1], known_headers(settings)
    if is_cut or first.number != 1 or last.number > limits.MAX_ROWS:
        return None
    if known and any(table.header.number != 1 for table in known.tables(worksheet)):
        return None
    texts = dict(worksheet.rows)
    return [texts.get(number, ()) for number in range(1, last.number + 1)]


def plain_tables(loaded: LoadedDeck) -> list[PlainTable]:
    """Return the tables that were read, row for row, with their faulty cells and their unread columns."""
    inherited = {record.cells.whole_row: record.cells.inherited for record in loaded.reading.records}
    known = Headers(loaded.game.columns)
    return [_plain_table(table, known, inherited) for table in loaded.tables]


def _plain_table(table: Table, known: Headers, inherited: Mapping[Location, Mapping[str, int]]) -> PlainTable:
    worksheet = table.worksheet
    width = max(len(row.texts) for row in (table.header, *table.rows))
    texts = {row.number: row.texts for row in (*worksheet.rows, *table.rows)}
    layout = list(_columns(table, known, width))

    def cell(row: Row, number: int, column: Column | None) -> str:
        source = inherited.get(worksheet.at(row.number), {}).get(column.field if column else "", row.number)
        text = _text(worksheet, Row(source, texts.get(source, ())), number, column)
        return table.parts[column.field](text) if column and column.field in table.parts else text

    rows = []
    for row in table.rows:
        cells = [cell(row, number, column) for _header, number, column in layout]
        faults = (worksheet.faults.get((row.number, number)) for number in table.columns.values())
        if any(fault and fault.code == STRUCK_TEXT.code for fault in faults):
            # Plain text cannot be struck out. As a comment, the row is kept and is still not printed.
            cells = [f"# {' | '.join(filter(None, cells))}"]
        rows.append((worksheet.at(row.number), cells))
    return PlainTable(_name(worksheet), [header for header, _number, _column in layout], rows)


def _columns(table: Table, known: Headers, width: int) -> Iterator[tuple[str, int, Column | None]]:
    """Yield the header, the number and the meaning of each column. One cell may hold several meanings."""
    # A lone column of words keeps its header, since “mot” may head secret words and “réponse” may not.
    is_lone = sum(known.columns[name].is_content for name in table.columns if name in known.columns) == 1
    for number in range(1, width + 1):
        header = tidy(table.header.texts[number - 1]) if number <= len(table.header.texts) else ""
        fields = [name for name, its_number in table.columns.items() if its_number == number]
        for name in fields:
            column = known.columns.get(name)
            if column is None:  # Only a plain list has such a column, and it may hold marked words.
                yield header, number, Column(name, header, keeps_emphasis=True)
            else:
                keeps_header = is_lone and column.is_content and known.field_of(header) == name
                yield header if keeps_header else column.header, number, column
        if not fields and number not in table.joined:
            yield f"notes : {header}" if known.field_of(header) else header, number, None


def _text(worksheet: Worksheet, row: Row, number: int, column: Column | None) -> str:
    text = row.cell(number)
    position = worksheet.merged.get((row.number, number), (row.number, number))
    if position[1] != number:
        return ""
    if column and column.keeps_emphasis and (position in worksheet.emphasis or position in worksheet.grey):
        return with_brackets(text, worksheet.emphasis.get(position, ()), worksheet.grey.get(position, ()))
    if column and (column.is_prose or column.one_line) and (number, text) in worksheet.decimals:
        return with_comma(text)
    return tidy(text) if worksheet.name is None and text.startswith("'") else text


def _name(worksheet: Worksheet) -> str:
    return worksheet.name or Path(worksheet.file).stem
