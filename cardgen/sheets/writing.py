"""This module describes a table that is to be written, and writes it as CSV."""

import csv
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from io import StringIO

from cardgen.sheets.cell_text import with_guard

Value = str | int


@dataclass(frozen=True)
class Sheet:
    name: str
    header: Sequence[str]
    rows: Sequence[Sequence[Value]]
    # This gives the values of a column's drop-down list, by header.
    choices: Mapping[str, Sequence[Value]] = field(default_factory=dict)
    # These head the columns that cardgen can work out, and that would go stale when an editor changes a row.
    derived: Collection[str] = ()

    def without(self, headers: Collection[str]) -> "Sheet":
        kept = [index for index, header in enumerate(self.header) if header not in headers]
        rows = [[row[index] for index in kept] for row in self.rows]
        return replace(self, header=[self.header[index] for index in kept], rows=rows)

    def without_empty(self, header: str) -> "Sheet":
        column = self.header.index(header)
        return self if any(row[column] for row in self.rows) else self.without([header])


def csv_text(sheet: Sheet, separator: str = ",", line_end: str = "\n") -> str:
    """Write CSV. A text that would run as a formula gets an apostrophe, which reading removes."""
    output = StringIO()
    writer = csv.writer(output, delimiter=separator, lineterminator=line_end)
    for row in (sheet.header, *sheet.rows):
        writer.writerow(with_guard(value) if isinstance(value, str) else value for value in row)
    return output.getvalue()


def csv_file(sheet: Sheet, separator: str = ";") -> bytes:
    """Write CSV that French Excel opens on a double click, with a byte order mark and semicolons."""
    return csv_text(sheet, separator, "\r\n").encode("utf-8-sig")
