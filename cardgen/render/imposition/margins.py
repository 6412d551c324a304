"""This module draws what a sheet carries around its cards: marks to cut by, a legend and a ruler."""

import unicodedata
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from cardgen.core.findings import Finding, Location, warning
from cardgen.render.colour import BLACK
from cardgen.render.imposition.grid import CardGrid
from cardgen.render.shapes import MM, Box, Group, Path, Point, Shape, Stroke, Text, line
from cardgen.render.text.fitting import size_to_fit
from cardgen.render.text.fonts import Font

HAIRLINE, FOLD = Stroke(BLACK, 0.3), Stroke(BLACK, 0.4, dash=2.5)
# Around the fronts, which are cut by their own marks, this much colour past the cut is enough.
FRONT_OVERRUN = 1 * MM
LEGEND_SIZE = 6.5
# Home printers reach to about 4 mm from a long edge.
_PRINTABLE = 4.2 * MM
_LEGEND_HEIGHT = 2.3 * MM
_LEGEND_START = 20 * MM
_TICK = 1 * MM  # This is the length of each arm of the cross at a corner.

NO_ROOM = warning(
    "narrow-margins",
    "These margins leave no room for the printing advice and the 100 mm ruler, so the sheets have neither. "
    "Set the margins at the sides to {needed:g} mm.",
)


def _legend_edges(grid: CardGrid) -> tuple[bool, float] | None:
    """Return whether the legend runs beside the cards, rather than above and below, and the room there.

    The long edges are tried first, because duplex printers cannot reach the ends of the sheet.
    The result is None if no margin has room.
    """
    for beside in (not grid.landscape, grid.landscape):
        room = grid.bounds.x if beside else grid.bounds.y
        if room >= _PRINTABLE + _LEGEND_HEIGHT + max(3 * MM, grid.bleed) - 0.01:
            return beside, room
    return None


def _legend_inset(room: float) -> float:
    """Return the distance from the edge of the paper to the outer edge of the legend."""
    return max(_PRINTABLE, room - 12 * MM)


def check_margins(grid: CardGrid, where: Location) -> Iterator[Finding]:
    if not _legend_edges(grid):
        yield NO_ROOM.at(where, needed=round((_PRINTABLE + _LEGEND_HEIGHT) / MM + 3, 1))


def _marks_reach(grid: CardGrid) -> Box:
    """Return the box that reaches to the outer ends of the marks, which stop short of the legend."""
    near = max(grid.bleed, FRONT_OVERRUN)
    far_x = far_y = near + 5 * MM
    if edges := _legend_edges(grid):
        beside, room = edges
        clear = room - _legend_inset(room) - _LEGEND_HEIGHT - 0.2 * MM
        clear = max(clear, near + 2 * MM)
        far_x, far_y = (min(far_x, clear), far_y) if beside else (far_x, min(far_y, clear))
    x, y, width, height = grid.bounds
    return Box(x - far_x, y - far_y, width + 2 * far_x, height + 2 * far_y)


def cut_marks(grid: CardGrid, cards: Collection[Box], kind: str) -> Iterator[Shape]:
    """Draw a mark at both ends of every cut, or a line along the whole of it. Neither crosses a fold."""
    near, reach = max(grid.bleed, FRONT_OVERRUN), _marks_reach(grid)
    first, last = grid.box(0, 0), grid.box(*divmod(grid.capacity - 1, grid.front_columns))
    right = grid.page_width / 2 if grid.fold == "down" else reach.right
    bottom = grid.page_height / 2 if grid.fold == "across" else reach.bottom
    for x in sorted({round(x, 3) for card in cards for x in (card.x, card.right)}):
        if kind == "lines":
            yield line((x, reach.y), (x, bottom), HAIRLINE)
        elif kind == "crop":
            yield line((x, reach.y), (x, first.y - near), HAIRLINE)
            yield line((x, last.bottom + near), (x, bottom), HAIRLINE)
    for y in sorted({round(y, 3) for card in cards for y in (card.y, card.bottom)}):
        if kind == "lines":
            yield line((reach.x, y), (right, y), HAIRLINE)
        elif kind == "crop":
            yield line((reach.x, y), (first.x - near, y), HAIRLINE)
            yield line((last.right + near, y), (right, y), HAIRLINE)


def corner_ticks(cards: Collection[Box]) -> Iterator[Shape]:
    """Draw a small cross at each corner, since the first cut takes the marks in the margin away."""
    corners = {
        (round(x, 3), round(y, 3))
        for card in cards
        for x in (card.x, card.right)
        for y in (card.y, card.bottom)
    }
    for x, y in sorted(corners):
        arms = (x + _TICK, y), (x, y), (x, y - _TICK), (x, y + _TICK)
        yield Path((x - _TICK, y), tuple((point,) for point in arms), stroke=HAIRLINE, closed=False)


def fold_line(grid: CardGrid) -> Shape:
    reach, dashes = _marks_reach(grid), Stroke(BLACK, 0.5, dash=4)
    x, y = reach.centre
    if grid.fold == "down":
        return line((x, reach.y), (x, reach.bottom), dashes)
    return line((reach.x, y), (reach.right, y), dashes)


def legend(grid: CardGrid, caption: str, font: Font) -> Iterator[Shape]:
    """Draw the caption in one margin, and the ruler in the opposite one."""
    yield from _in_margin(grid, _caption(grid, caption, font), far=False)
    yield from _in_margin(grid, ruler(font), far=True)


def back_legend(grid: CardGrid, caption: str, font: Font, offset: Point) -> Iterator[Shape]:
    """Draw the caption alone, in the margin that the backs have moved away from."""
    if edges := _legend_edges(grid):
        shift = offset[0] if edges[0] else offset[1]
        yield from _in_margin(grid, _caption(grid, caption, font), far=shift < 0)


def printable(caption: str, font: Font) -> str:
    """Return the caption with a question mark in place of each character that the font lacks.

    A deck is named after a file, whose name may hold anything. A Mac also stores its accents separately.
    """
    caption = unicodedata.normalize("NFC", caption)
    return caption.translate(dict.fromkeys(map(ord, font.lacks(caption)), "?"))


def _caption(grid: CardGrid, caption: str, font: Font) -> list[Shape]:
    caption = printable(caption, font)
    edges = _legend_edges(grid)
    length = (grid.page_height if edges and edges[0] else grid.page_width) - 2 * _LEGEND_START
    size = size_to_fit(font.widths[caption], length, LEGEND_SIZE)
    return [Text(0, 0.76 * _LEGEND_HEIGHT, caption, font, size, BLACK)]


def _in_margin(grid: CardGrid, shapes: Sequence[Shape], far: bool) -> Iterator[Shape]:
    """Place shapes along the left or top margin, or along the opposite one if `far` is true."""
    if not (edges := _legend_edges(grid)):
        return
    beside, room = edges
    inset = _legend_inset(room)
    if far:
        inset = (grid.page_width if beside else grid.page_height) - inset - _LEGEND_HEIGHT
    if beside:
        yield Group(shapes, inset, grid.page_height - _LEGEND_START, -90)
    else:
        yield Group(shapes, _LEGEND_START, inset)


@lru_cache(maxsize=1)
def ruler(font: Font) -> Sequence[Shape]:
    base = _LEGEND_HEIGHT
    shapes: list[Shape] = [line((0, base), (100 * MM, base), HAIRLINE)]
    for millimetre in range(0, 101, 5):
        x = millimetre * MM
        shapes.append(line((x, base), (x, base * (0.6 if millimetre % 10 else 0)), HAIRLINE))
    note = "Cette règle doit mesurer 100 mm."
    return [*shapes, Text(102 * MM, 0.8 * base, note, font, LEGEND_SIZE, BLACK)]
