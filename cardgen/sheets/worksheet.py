"""This module holds a worksheet as plain text, whatever the file format. Rows and columns count from 1."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.core.findings import Finding, Location
from cardgen.sheets.cell_text import Span, tidy

INSTRUCTIONS = "mode d’emploi"  # This names the worksheet of advice in the workbooks that cardgen writes.
SUMMARY = "Corrections"  # This names the list of findings in an annotated copy.

CellPosition = tuple[int, int]  # A position is a row and a column.


class Row(NamedTuple):
    number: int
    # The texts start at column A. A row may be shorter than its header.
    texts: Sequence[str]

    def cell(self, column: int) -> str:
        """Return the text in a column, which is empty outside the row."""
        return self.texts[column - 1] if 0 < column <= len(self.texts) else ""


@dataclass(frozen=True)
class Worksheet:
    file: str
    name: str | None  # A text file has no worksheet name.
    # Only the rows that hold something are here, in order. Their text is neither trimmed nor normalised.
    rows: Sequence[Row]
    # These parts of a cell stand out from the rest of it by weight, underline or colour.
    # In a cell whose fault is struck text, they are the parts that are struck.
    emphasis: Mapping[CellPosition, tuple[Span, ...]] = field(default_factory=dict)
    # These cells hold no trustworthy text. They matter only in the columns that a game reads.
    faults: Mapping[CellPosition, Finding] = field(default_factory=dict)
    # This maps the other cells of a merged range to its first cell, whose text they repeat.
    merged: Mapping[CellPosition, CellPosition] = field(default_factory=dict)
    italics: Collection[CellPosition] = ()  # These cells are partly in italics.
    hidden_rows: int = 0  # This many of the rows are hidden, by hand or by a filter.
    hidden_worksheets: Sequence[str] = ()  # These worksheets of the same file are hidden, and are not read.
    doubts: Sequence[Finding] = ()  # These warn of formatting that could not be worked out.
    # These are the column and the text of each number that is read with a decimal point, such as 2.5.
    # The point stays in a label, which identifies a card, and becomes a comma in prose.
    decimals: Collection[tuple[int, str]] = ()
    # These parts of a cell are grey where the rest is not, as silent letters are. Grey is not emphasis.
    grey: Mapping[CellPosition, tuple[Span, ...]] = field(default_factory=dict)

    def at(self, row: int | None = None, column: int | None = None) -> Location:
        return Location(self.file, self.name, row, column)


def texts_in(rows: Sequence[Row], column: int) -> list[str]:
    try:
        return [row.texts[column - 1] for row in rows]
    except IndexError:  # A row may be shorter than its header.
        return [texts[column - 1] if column <= len(texts) else "" for _number, texts in rows]


def is_summary(worksheet: Worksheet) -> bool:
    """Return whether this is the list of findings of an annotated copy, and not an editor's own notes."""
    header = worksheet.rows[0].texts if worksheet.rows else ()
    return worksheet.name == SUMMARY and len(header) >= 4 and header[2] == "Code"


def filled(row: Row) -> set[str]:
    """Return the distinct texts of a row, so that a title merged across columns counts once."""
    return set(map(tidy, row.texts)) - {""}
