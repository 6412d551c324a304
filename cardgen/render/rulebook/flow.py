"""A page of text is a column of strips. This module shares the strips out among pages."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from cardgen.render.shapes import Group, Shape


class Strip(NamedTuple):
    """A strip of the column is never divided. Its shapes start from its own top left corner."""

    height: float
    shapes: Sequence[Shape] = ()
    gap: float = 0  # This space is left above the strip, except at the head of a page.
    keep: bool = False  # If true, the strip stays on the same page as the next one.


PAGE_BREAK = Strip(0)


def height_of(rows: Sequence[Strip]) -> float:
    """Return the height that the strips take at the head of a page, where the first has no gap."""
    return sum(row.gap + row.height for row in rows) - rows[0].gap if rows else 0


def paginate(rows: Iterable[Strip], height: float) -> list[list[Strip]]:
    """Share the strips out among pages of this height, leaving no page empty."""
    pages: list[list[Strip]] = [[]]
    used = 0.0
    for group in _kept_together(rows, height):
        needed = height_of(group)
        if pages[-1] and (not group or used + group[0].gap + needed > height):
            pages.append([])
        if group:
            used = used + group[0].gap + needed if pages[-1] else needed
            pages[-1] += group
    return [page for page in pages if page]


def _kept_together(rows: Iterable[Strip], height: float) -> Iterator[list[Strip]]:
    """Group the strips that stay together, as far as a page holds them. An empty group is a page break."""
    group: list[Strip] = []
    for row in rows:
        if group and (row is PAGE_BREAK or height_of([*group, row]) > height):
            yield group
            group = []
        if row is not PAGE_BREAK:
            group.append(row)
        if not row.keep:
            yield group
            group = []
    if group:
        yield group


def stacked(rows: Sequence[Strip], x: float, y: float) -> Iterator[Shape]:
    for index, row in enumerate(rows):
        y += row.gap if index else 0
        yield Group(row.shapes, x, y)
        y += row.height
