"""Rows of shapes, flowed down pages."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from cardgen.render.shapes import Group, Shape


class Strip(NamedTuple):
    """A strip of the column that is never divided. Its shapes start from its own top left corner."""

    height: float
    shapes: Sequence[Shape] = ()
    gap: float = 0  # above it, but for the head of a page
    keep: bool = False  # on the same page as the next row


PAGE_BREAK = Strip(0)


def height_of(rows: Sequence[Strip]) -> float:
    """At the head of a page."""
    return sum(row.gap + row.height for row in rows) - rows[0].gap if rows else 0


def paginate(rows: Iterable[Strip], height: float) -> list[list[Strip]]:
    """No page is empty."""
    pages: list[list[Strip]] = [[]]
    used = 0.0
    for chain in _chains(rows, height):
        needed = height_of(chain)
        if pages[-1] and (not chain or used + chain[0].gap + needed > height):
            pages.append([])
        if chain:
            used = used + chain[0].gap + needed if pages[-1] else needed
            pages[-1] += chain
    return [page for page in pages if page]


def _chains(rows: Iterable[Strip], height: float) -> Iterator[list[Strip]]:
    """Rows that stay together, as far as a page can hold them. An empty chain is a page break."""
    chain: list[Strip] = []
    for row in rows:
        if chain and (row is PAGE_BREAK or height_of([*chain, row]) > height):
            yield chain
            chain = []
        if row is not PAGE_BREAK:
            chain.append(row)
        if not row.keep:
            yield chain
            chain = []
    if chain:
        yield chain


def stacked(rows: Sequence[Strip], x: float, y: float) -> Iterator[Shape]:
    for index, row in enumerate(rows):
        y += row.gap if index else 0
        yield Group(row.shapes, x, y)
        y += row.height
