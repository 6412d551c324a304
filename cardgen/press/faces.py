"""A face is one side of a card, already fitted: what validation measures is what is printed."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.findings import Cells
from cardgen.press.shapes import MM, Box, Shape

# Backgrounds run this far past the cut. A layout shows as much of that as it needs.
OVERRUN = 5 * MM


class Region(NamedTuple):
    """The part of a face that shows a spreadsheet row, or some fields of it."""

    box: Box
    cells: Cells
    fields: tuple[str, ...] = ()


class Face(NamedTuple):
    shapes: Sequence[Shape]
    regions: Sequence[Region] = ()


class PrintedCard(NamedTuple):
    label: str
    front: Face
    back: Face
