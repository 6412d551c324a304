"""All that can be drawn is plain data. Lengths are in points from the top left corner, with y downwards."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from cardgen.core.pictures import Bitmap
from cardgen.render.colour import WHITE, Colour
from cardgen.render.text.fonts import Font
from cardgen.render.text.shaping import Glyph

MM = 72 / 25.4

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


class Stroke(NamedTuple):
    colour: Colour
    width: float
    dash: float = 0


class Path(NamedTuple):
    """A path has a start, then steps. A step is one point for a line, or three for a Bézier curve."""

    start: Point
    steps: tuple[tuple[Point, ...], ...]
    fill: Colour | None = None
    stroke: Stroke | None = None
    closed: bool = True


class PlacedGlyph(NamedTuple):
    """The position is in ems from the start of a text, with y upwards."""

    glyph: Glyph
    x: float
    y: float
    colour: Colour
    # Only the part between these two distances to the right of the glyph's origin is drawn.
    part: tuple[float, float] | None = None


class Text(NamedTuple):
    """These characters are drawn in one font and one colour, from x on the baseline y."""

    x: float
    y: float
    string: str
    font: Font
    size: float
    colour: Colour
    spacing: float = 0  # This many ems are added between letters.
    # A shaped font draws these, each in its own colour, and the characters lie unseen over them.
    glyphs: tuple[PlacedGlyph, ...] = ()


@dataclass(frozen=True, eq=False)
class Artwork:
    """Many cards share these shapes, so a PDF stores them once. Nothing shows outside `bounds`."""

    shapes: Sequence["Shape"]
    bounds: Box


class Stamp(NamedTuple):
    artwork: Artwork
    x: float = 0
    y: float = 0


class Group(NamedTuple):
    """The shapes are clipped, scaled, turned clockwise about their origin, then moved to x, y."""

    shapes: Sequence["Shape"]
    x: float = 0
    y: float = 0
    degrees: float = 0
    scale: float = 1
    clip: Box | None = None
    reads_as: str = ""  # A reader of the PDF copies this in place of the texts in the group.


class Picture(NamedTuple):
    """The bitmap fills `box`, the right way up. A PDF stores it once, however often it is drawn."""

    bitmap: Bitmap
    box: Box
    grey: bool = False
    # A press takes no transparency, so for a shop half-clear pixels are blended with this colour.
    ground: Colour = WHITE


Shape = Path | Text | Stamp | Group | Picture

# A Bézier curve draws a quarter circle when its handles have this share of the radius.
_HANDLE = 0.5523


def line(start: Point, end: Point, stroke: Stroke) -> Path:
    return Path(start, ((end,),), stroke=stroke, closed=False)


def polygon(points: Iterable[Point], fill: Colour | None = None, stroke: Stroke | None = None) -> Path:
    start, *others = points
    return Path(start, tuple((point,) for point in others), fill, stroke)


def rectangle(box: Box, fill: Colour | None = None, stroke: Stroke | None = None, radius: float = 0) -> Path:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    if not radius:
        return polygon([(left, top), (right, top), (right, bottom), (left, bottom)], fill, stroke)
    near = radius * (1 - _HANDLE)
    steps = (
        ((right - radius, top),),
        ((right - near, top), (right, top + near), (right, top + radius)),
        ((right, bottom - radius),),
        ((right, bottom - near), (right - near, bottom), (right - radius, bottom)),
        ((left + radius, bottom),),
        ((left + near, bottom), (left, bottom - near), (left, bottom - radius)),
        ((left, top + radius),),
        ((left, top + near), (left + near, top), (left + radius, top)),
    )
    return Path((left + radius, top), steps, fill, stroke)


def circle(centre: Point, radius: float, fill: Colour | None = None, stroke: Stroke | None = None) -> Path:
    return rectangle(Box(*centre, 0, 0).grown(radius), fill, stroke, radius)


def polar(centre: Point, radius: float, degrees: float) -> Point:
    """Return the point at this distance and angle. Angles run clockwise from twelve o'clock."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def star(
    centre: Point,
    radius: float,
    fill: Colour | None = None,
    stroke: Stroke | None = None,
    points: int = 5,
    waist: float = 0.5,
) -> Path:
    corners = (polar(centre, radius * (waist if i % 2 else 1), 180 * i / points) for i in range(2 * points))
    return polygon(corners, fill, stroke)


def aligned(
    x: float,
    y: float,
    string: str,
    font: Font,
    size: float,
    colour: Colour,
    align: Literal["centre", "right"],
) -> Text:
    width = font.width(string, size)
    return Text(x - (width if align == "right" else width / 2), y, string, font, size, colour)
