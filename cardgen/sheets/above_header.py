"""Content that stands above a table's headers would not be printed, so it is reported."""

from collections.abc import Iterator, Sequence

from cardgen.core.findings import Finding, error
from cardgen.sheets.tables import Table

ABOVE_HEADER = error(
    "row-above-header",
    "This row looks like content, but it stands above the headers of row {header_row}. "
    "Move the headers to the top.",
)


def words_above(table: Table, column: int) -> Iterator[Finding]:
    """Report words above a list's header, which may itself be just the word "mot" in a headless list."""
    words = [row for row in table.above if row.cell(column).strip().isalpha()]
    if len(words) > 1 or (words and words[0].texts[column - 1].islower()):
        yield ABOVE_HEADER.at(table.worksheet.at(words[0].number), header_row=table.header.number)


def content_above(table: Table, columns: Sequence[int]) -> Iterator[Finding]:
    """Report content above the header, where it ends up when a worksheet is sorted with its header."""
    worksheet = table.worksheet
    for row in table.above:
        number, cells = row.number, {row.cell(column).strip() for column in columns}
        if "" in cells or len(cells) < len(columns):
            continue
        marked = any("[" in text for text in cells) or any((number, c) in worksheet.emphasis for c in columns)
        if len(columns) > 2 or marked or len(table.above) > 5:
            yield ABOVE_HEADER.at(worksheet.at(number), header_row=table.header.number)
            return
