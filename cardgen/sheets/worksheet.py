"""A worksheet as plain text, whatever the file format. Rows and columns count from 1."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.core.findings import Finding, Location

Position = tuple[int, int]  # row, column
Span = tuple[int, int]  # a slice of a cell's text


class Row(NamedTuple):
    number: int
    # From column A on. A row may stop before the header does.
    texts: Sequence[str]


@dataclass(frozen=True)
class Worksheet:
    file: str
    name: str | None  # None for a text file
    # The rows that hold something, in order. Text is as typed: neither trimmed nor normalised.
    rows: Sequence[Row]
    # The parts of a cell that stand out from the rest of it by weight, underline or colour.
    # In a cell whose fault is struck text, the parts that are struck.
    emphasis: Mapping[Position, tuple[Span, ...]] = field(default_factory=dict)
    # Cells that hold no trustworthy text. They matter only in the columns that a game reads.
    faults: Mapping[Position, Finding] = field(default_factory=dict)
    # The cells of a merged range, each with the range's first cell, whose text they repeat.
    merged: Mapping[Position, Position] = field(default_factory=dict)
    italics: Collection[Position] = ()  # The cells of which only a part is in italics.
    hidden_rows: int = 0  # How many of the rows are hidden, by hand or by a filter.
    hidden_worksheets: Sequence[str] = ()  # Those of the same file, which are not read.
    doubts: Sequence[Finding] = ()  # Warnings about formatting that could not be worked out.
    # These are the column and the text of each number that is read with a decimal point, such as 2.5.
    # The point stays in a label, which identifies a card, and becomes a comma in prose.
    decimals: Collection[tuple[int, str]] = ()

    def at(self, row: int | None = None, column: int | None = None) -> Location:
        return Location(self.file, self.name, row, column)
