"""This module turns a table into records, whose values a schema has checked and whose cells are known."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from cardgen.core.findings import Cells, Finding
from cardgen.core.schema import Schema
from cardgen.sheets.column_reader import ColumnReader
from cardgen.sheets.doubts import doubts_about
from cardgen.sheets.formats.cells import STRUCK_TEXT
from cardgen.sheets.row_schema import RowSchema
from cardgen.sheets.sound_rows import SoundRows
from cardgen.sheets.tables import Column, Table
from cardgen.sheets.worksheet import texts_in


class Record(NamedTuple):
    # The values are keyed by field. A blank cell is None, and one that cannot be parsed keeps its text.
    values: Mapping[str, Any]
    # These fields have a finding already, so no other check should judge them.
    faulty: Collection[str]
    cells: Cells

    def valid(self, field: str) -> Any:
        return None if field in self.faulty else self.values.get(field)


def required_headers(schema: Schema, present: Collection[str]) -> list[str]:
    """Return the headers that the schema requires of a table, besides the `present` ones."""
    return RowSchema(schema, ()).lacking(present)


def read_records(
    table: Table,
    columns: Mapping[Column, int],
    schema: Schema,
    substance: Collection[str],
    implied: Mapping[str, object] | None = None,
) -> tuple[list[Record], list[Finding]]:
    """Read `columns` of the table. A row with nothing in its `substance` fields is not content.

    `implied` holds, by header, the values that every row has although no column states them.
    """
    implied = implied or {}
    row_schema = RowSchema(schema, [*(column.header for column in columns), *implied])
    reader = ColumnReader(table, row_schema)
    texts = {column: reader.texts(column, number) for column, number in columns.items()}
    substantial = zip(*(texts[column] for column in columns if column.field in substance), strict=True)
    content = [
        i for i, cells in enumerate(substantial) if any(cells) and table.rows[i].number not in table.skipped
    ]
    # Each row is judged by itself from here on, so those that were sound in the last check are left out.
    sound_rows = SoundRows[Record](table, columns.values(), (columns, schema, implied), texts.values())
    records = sound_rows.earlier(content)
    kept = [index for index in content if index not in records]
    reader.flag_overlong_rows(kept, [column.field for column in columns])
    for column in columns:
        if column.is_prose:
            reader.flag_cut_texts(kept, column.field, columns[column])
    reader.flag_lone_cells(kept, {c.field: texts[c] for c in columns if c.header in row_schema.required})
    by_column = [reader.values(column, number, texts[column], kept) for column, number in columns.items()]
    rows = dict(zip(kept, zip(*by_column, strict=True), strict=True))
    reader.check_rows(rows, columns, texts, implied)

    for column, number in columns.items():
        if column.is_prose or column.one_line:
            typed = texts_in(table.rows, number)
            typed = list(map(part, typed)) if (part := table.parts.get(column.field)) else typed
            sound = [(table.rows[index].number, typed[index]) for index in kept if index not in reader.faulty]
            reader.findings += doubts_about(table.worksheet, column, number, sound)

    numbers = {column.field: number for column, number in columns.items()}
    file, sheet = table.worksheet.file, table.worksheet.name
    none: dict[str, int] = {}
    for index in content:
        number, inherited = table.rows[index].number, reader.inherited.get(index, none)
        if (known := records.get(index)) is None:
            values = dict(zip(numbers, rows[index], strict=True))
            faulty = frozenset(reader.faulty[index]) if index in reader.faulty else ()
            records[index] = Record(values, faulty, Cells(file, sheet, number, numbers, inherited))
        elif known.cells.row != number or known.cells.inherited != inherited:
            records[index] = Record(known.values, (), Cells(file, sheet, number, numbers, inherited))
    sound_rows.keep(records, reader.faulty, reader.findings)
    return [records[index] for index in content], _struck_rows_once(reader.findings)


def _struck_rows_once(findings: list[Finding]) -> list[Finding]:
    """Keep one finding for each struck-out row, since the editor struck all its cells at once."""
    first: dict[int | None, Finding] = {}
    return [
        found
        for found in findings
        if found.code != STRUCK_TEXT.code or first.setdefault(found.location.row, found) is found
    ]
