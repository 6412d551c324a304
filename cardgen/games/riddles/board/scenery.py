"""Draws what lies under and around the squares: the border, the corners and the medallion."""

from collections.abc import Iterator
from typing import NamedTuple

from cardgen.games.riddles.board.geometry import BOUNDS, GAP, INNER, ORIGIN, OUTER
from cardgen.games.riddles.board.graph import BLUE, ORANGE, RED
from cardgen.render.colour import BLACK, WHITE, Colour, deepened, mix, tint
from cardgen.render.ornament import die_face
from cardgen.render.shapes import (
    MM,
    Artwork,
    Box,
    Group,
    Path,
    Shape,
    Stamp,
    Stroke,
    circle,
    polar,
    rectangle,
    star,
)
from cardgen.render.style import Style

# The rules name these colours, so no style changes them. White can be read on each.
CIRCLE_COLOURS = {BLUE: "#2671C4", ORANGE: "#E07600", RED: "#C4262E"}
OUTLINE = Stroke(BLACK, 0.8)

_WHOLE = Box(*ORIGIN, 0, 0).grown(BOUNDS.width / 2)
_BORDER, _BORDER_RADIUS = _WHOLE.grown(-3 * MM), 6 * MM
# The rim runs around the outer circle, and the medallion lies within the inner one.
_RIM, _RIM_SCALLOPS = OUTER[BLUE] + 3 * MM, 96
_MEDALLION, _MEDALLION_POINTS = INNER[RED] - 4 * MM, 36
_CORNER_ANGLES = (45, 135, 225, 315)
_CORNER_DICE = (3, 4, 5, 6)
# Each star of a corner's trail has a colour, a distance from the origin in mm, an angle and a radius in mm.
_TRAIL = ((RED, 211, 10, 7.5), (BLUE, 205, 15, 5.8), (ORANGE, 201, 19.2, 4.4), (RED, 198, 22.6, 3.1))


class BoardColours(NamedTuple):
    """Holds the board's colours that follow the style, unlike those of the circles."""

    night: Colour
    gold: Colour
    cream: Colour

    @classmethod
    def of(cls, style: Style) -> "BoardColours":
        gold, ground = mix(style.colours["highlight"], CIRCLE_COLOURS[ORANGE], 0.18), style.palette.ground
        return cls(deepened(style.colours["blue"]), ground(gold), ground(tint(gold, 0.95)))


def scenery(style: Style) -> Iterator[Shape]:
    """Draw the scenery, with the middle of the board as the origin."""
    return style.palette.choose(colour=_in_colour(BoardColours.of(style)), lines=_in_lines())


def _in_lines() -> Iterator[Shape]:
    yield rectangle(_BORDER, stroke=OUTLINE, radius=_BORDER_RADIUS)
    yield _scalloped(_RIM, _RIM_SCALLOPS, None, OUTLINE)
    yield _scalloped(_MEDALLION - 4 * MM, _MEDALLION_POINTS, None, OUTLINE)
    for degrees in _CORNER_ANGLES:
        yield star(polar(ORIGIN, 229 * MM, degrees), 16 * MM, stroke=OUTLINE)


def _in_colour(colours: BoardColours) -> Iterator[Shape]:
    night, gold, cream = colours
    yield rectangle(_WHOLE, night)
    yield rectangle(_BORDER, cream, radius=_BORDER_RADIUS)
    yield rectangle(_WHOLE.grown(-5 * MM), stroke=Stroke(gold, 0.7 * MM), radius=4.5 * MM)
    corner = Stamp(Artwork(list(_corner(colours)), _WHOLE.grown(BOUNDS.width)))
    for degrees, die in zip(_CORNER_ANGLES, _CORNER_DICE, strict=True):
        face = die_face(die, Box(-10 * MM, 218 * MM, 20 * MM, 20 * MM), night, WHITE)
        yield Group([corner, *face], degrees=degrees)
    yield _scalloped(_RIM + 1.3 * MM, _RIM_SCALLOPS, gold)
    yield _scalloped(_RIM, _RIM_SCALLOPS, night)
    yield star(ORIGIN, _MEDALLION, gold, points=_MEDALLION_POINTS, waist=0.88)
    yield circle(ORIGIN, _MEDALLION - 8.5 * MM, cream, Stroke(night, 0.8 * MM))
    yield circle(ORIGIN, _MEDALLION - 10.8 * MM, stroke=Stroke(gold, 0.5 * MM))
    # Small sparkles fill the two gaps between the circles.
    for name, count in ((ORANGE, 60), (RED, 48)):
        for index in range(count):
            centre = polar(ORIGIN, OUTER[name] + GAP / 2, (index + 0.5) * 360 / count)
            yield star(centre, 1.5 * MM, mix(night, WHITE, 0.4), points=4, waist=0.35)


def _corner(colours: BoardColours) -> Iterator[Shape]:
    """Draw a sun between two trails of stars, straight below the origin."""
    night, gold, _cream = colours
    sun = (0, 228 * MM)
    yield star(sun, 25 * MM, CIRCLE_COLOURS[ORANGE], points=16, waist=0.7)
    yield Group([star(ORIGIN, 25 * MM, gold, points=16, waist=0.78)], *sun, degrees=180 / 16)
    yield circle(sun, 17 * MM, WHITE, Stroke(night, 0.6 * MM))
    for side in (-1, 1):
        for name, distance, angle, radius in _TRAIL:
            figure = star((0, distance * MM), radius * MM, CIRCLE_COLOURS[name])
            yield Group([figure], degrees=side * angle)


def _scalloped(radius: float, count: int, fill: Colour | None, stroke: Stroke | None = None) -> Path:
    step, crest = 360 / count, radius + 3.4 * MM
    steps = (
        (
            polar(ORIGIN, crest, (i + 0.2) * step),
            polar(ORIGIN, crest, (i + 0.8) * step),
            polar(ORIGIN, radius, (i + 1) * step),
        )
        for i in range(count)
    )
    return Path(polar(ORIGIN, radius, 0), tuple(steps), fill, stroke)
