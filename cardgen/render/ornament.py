"""This module draws the artwork that both games use: dice, bands, motifs and wallpaper."""

from collections.abc import Callable, Iterator
from typing import Literal

from cardgen.render.colour import Colour
from cardgen.render.faces import OVERRUN
from cardgen.render.shapes import Box, Path, Point, Shape, Stroke, circle, polygon, rectangle, star

BandEdge = Literal["scallops", "points", "straight"]

_PIPS = {
    1: [(0, 0)],
    2: [(-1, -1), (1, 1)],
    3: [(-1, -1), (0, 0), (1, 1)],
    4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    5: [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
    6: [(-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)],
}


def die_face(number: int, box: Box, colour: Colour, pips: Colour) -> list[Shape]:
    (x, y), side = box.centre, box.width
    spots = [circle((x + i * 0.25 * side, y + j * 0.25 * side), 0.095 * side, pips) for i, j in _PIPS[number]]
    return [rectangle(box, colour, radius=0.22 * side), *spots]


def band(width: float, outer: float, inner: float, edge: BandEdge, relief: float, colour: Colour) -> Path:
    """Draw a band across a card from y = outer to y = inner. Its inner edge stands out by `relief`.

    The edge repeats a whole number of times, so that it carries on into the next card on the sheet.
    """
    count = 14
    step = width / count
    spare = int(OVERRUN / step) + 1
    peak = relief if inner > outer else -relief
    steps: list[tuple[Point, ...]] = [((-spare * step, inner),)]
    for index in range(-spare, count + spare):
        x, end = index * step, ((index + 1) * step, inner)
        if edge == "scallops":
            steps.append(
                ((x + 0.2 * step, inner + peak * 4 / 3), (x + 0.8 * step, inner + peak * 4 / 3), end)
            )
        elif edge == "points":
            steps += [((x + step / 2, inner + peak),), (end,)]
    right = (count + spare) * step
    steps += [((right, inner),), ((right, outer),)]
    return Path((-spare * step, outer), tuple(steps), colour)


def _diamond(centre: Point, radius: float, colour: Colour) -> Path:
    x, y = centre
    return polygon([(x, y - radius), (x + 0.75 * radius, y), (x, y + radius), (x - 0.75 * radius, y)], colour)


def _heart(centre: Point, radius: float, colour: Colour) -> Path:
    def at(across: float, down: float) -> Point:
        return centre[0] + across * radius, centre[1] + down * radius

    lobes = (at(0.6, -1.3), at(1.7, -0.2), at(0, 0.9)), (at(-1.7, -0.2), at(-0.6, -1.3), at(0, -0.45))
    return Path(at(0, -0.45), lobes, colour)


def _moon(centre: Point, radius: float, colour: Colour) -> Path:
    x, y = centre[0] + 0.5 * radius, centre[1]
    top, foot = y - radius, y + radius
    outer = (x - 1.6 * radius, top), (x - 1.6 * radius, foot), (x, foot)
    inner = (x - 0.7 * radius, y + 0.6 * radius), (x - 0.7 * radius, y - 0.6 * radius), (x, top)
    return Path((x, top), (outer, inner), colour)


MOTIFS: dict[str, Callable[[Point, float, Colour], Path]] = {
    "stars": star,
    "dots": lambda centre, radius, colour: circle(centre, 0.75 * radius, colour),
    "diamonds": _diamond,
    "suns": lambda centre, radius, colour: star(centre, radius, colour, points=10, waist=0.65),
    "sparkles": lambda centre, radius, colour: star(centre, 1.1 * radius, colour, points=4, waist=0.35),
    "squares": lambda centre, radius, colour: rectangle(
        Box(*centre, 0, 0).grown(0.68 * radius), colour, radius=0.25 * radius
    ),
    "hearts": _heart,
    "moons": _moon,
    "triangles": lambda centre, radius, colour: star(centre, radius, colour, points=3),
    "rings": lambda centre, radius, colour: circle(
        centre, 0.75 * radius, stroke=Stroke(colour, 0.3 * radius)
    ),
}


def wallpaper(card: Box, motif: str, ground: Colour, figure: Colour) -> Iterator[Shape]:
    """Draw a pattern that joins up from card to card, so that a cut that is off does not show."""
    yield rectangle(card.grown(OVERRUN), ground)
    columns, rows = 6, 8
    step_x, step_y = card.width / columns, card.height / rows
    for row in range(-1, rows + 2):
        for column in range(-1, columns + 2):
            yield MOTIFS[motif]((column * step_x, row * step_y), 0.27 * step_x, figure)
            yield circle(((column + 0.5) * step_x, (row + 0.5) * step_y), 0.07 * step_x, figure)
