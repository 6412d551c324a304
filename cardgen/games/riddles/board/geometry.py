"""Says where things lie on the board. Départ is at the bottom, and angles run clockwise from it."""

import math

from cardgen.games.riddles.board.graph import CIRCLES, Board
from cardgen.render.colour import Colour
from cardgen.render.shapes import MM, Box, Path, Point, Stroke, polar

# This is the largest board that four sheets of A4 can hold, with their overlaps.
BOUNDS = Box(0, 0, 390 * MM, 390 * MM)
ORIGIN: Point = (0, 0)

# From the middle outwards, a circle is a field for the pawn, a band for the label, then a gap for arrows.
FIELD, BAND, GAP = 24 * MM, 10 * MM, 9 * MM
INNER = {name: 149 * MM - index * (FIELD + BAND + GAP) for index, name in enumerate(CIRCLES)}
OUTER = {name: radius + FIELD + BAND for name, radius in INNER.items()}
JOINT = 1.2 * MM  # This space is left between two squares of a circle.


def square_centre(board: Board, square_id: str) -> Point:
    """Return the point where a pawn stands on a square."""
    square = board.by_id[square_id]
    return polar(BOUNDS.centre, INNER[square.circle] + FIELD / 2, 180 + board.span(square)[0])


def sector(
    inner: float, outer: float, half: float, fill: Colour | None, stroke: Stroke | None = None
) -> Path:
    """Draw a part of a ring straight below the origin, `half` degrees to each side less half a joint."""

    def arc(radius: float, way: int) -> tuple[Point, ...]:
        angle = math.radians(half) - math.asin(JOINT / 2 / radius)
        x, y = way * radius * math.sin(angle), radius * math.cos(angle)
        handle = 4 / 3 * math.tan(angle / 2)
        near_x, near_y = x - way * handle * y, y + handle * abs(x)
        return (-x, y), (-near_x, near_y), (near_x, near_y), (x, y)

    (start, *out), (turn, *back) = arc(outer, 1), arc(inner, -1)
    return Path(start, (tuple(out), (turn,), tuple(back)), fill, stroke)
