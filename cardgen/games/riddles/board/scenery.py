"""What lies under and around the squares: the border, the corners and the medallion."""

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


class Palette(NamedTuple):
    night: Colour
    gold: Colour
    cream: Colour

    @classmethod
    def of(cls, style: Style) -> "Palette":
        if style.little_ink:
            return cls(BLACK, WHITE, WHITE)
        gold = mix(style.colours["highlight"], CIRCLE_COLOURS[ORANGE], 0.18)
        return cls(deepened(style.colours["blue"]), gold, tint(gold, 0.95))


def scenery(style: Style) -> Iterator[Shape]:
    """About the middle of the board."""
    whole = Box(*ORIGIN, 0, 0).grown(BOUNDS.width / 2)
    rim, medallion = OUTER[BLUE] + 3 * MM, INNER[RED] - 4 * MM
    if style.little_ink:
        yield rectangle(whole.grown(-3 * MM), stroke=OUTLINE, radius=6 * MM)
        yield _scalloped(rim, 96, None, OUTLINE)
        yield _scalloped(medallion - 4 * MM, 36, None, OUTLINE)
        for quarter in range(4):
            yield star(polar(ORIGIN, 229 * MM, 45 + 90 * quarter), 16 * MM, stroke=OUTLINE)
        return
    night, gold, cream = palette = Palette.of(style)
    yield rectangle(whole, night)
    yield rectangle(whole.grown(-3 * MM), cream, radius=6 * MM)
    yield rectangle(whole.grown(-5 * MM), stroke=Stroke(gold, 0.7 * MM), radius=4.5 * MM)
    corner = Stamp(Artwork(list(_corner(palette)), whole.grown(BOUNDS.width)))
    for quarter, die in enumerate((3, 4, 5, 6)):
        face = die_face(die, Box(-10 * MM, 218 * MM, 20 * MM, 20 * MM), night, WHITE)
        yield Group([corner, *face], degrees=45 + 90 * quarter)
    yield _scalloped(rim + 1.3 * MM, 96, gold)
    yield _scalloped(rim, 96, night)
    yield star(ORIGIN, medallion, gold, points=36, waist=0.88)
    yield circle(ORIGIN, medallion - 8.5 * MM, cream, Stroke(night, 0.8 * MM))
    yield circle(ORIGIN, medallion - 10.8 * MM, stroke=Stroke(gold, 0.5 * MM))
    for name, count in ((ORANGE, 60), (RED, 48)):
        for index in range(count):
            centre = polar(ORIGIN, OUTER[name] + GAP / 2, (index + 0.5) * 360 / count)
            yield star(centre, 1.5 * MM, mix(night, WHITE, 0.4), points=4, waist=0.35)


def _corner(palette: Palette) -> Iterator[Shape]:
    """A sun between two trails of stars, straight below the origin."""
    night, gold, _cream = palette
    sun = (0, 228 * MM)
    yield star(sun, 25 * MM, CIRCLE_COLOURS[ORANGE], points=16, waist=0.7)
    yield Group([star(ORIGIN, 25 * MM, gold, points=16, waist=0.78)], *sun, degrees=180 / 16)
    yield circle(sun, 17 * MM, WHITE, Stroke(night, 0.6 * MM))
    trail = ((RED, 211, 10, 7.5), (BLUE, 205, 15, 5.8), (ORANGE, 201, 19.2, 4.4), (RED, 198, 22.6, 3.1))
    for side in (-1, 1):
        for name, distance, angle, radius in trail:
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
