"""This spreads a picture that is larger than the paper, at actual size, over sheets to cut and glue."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from cardgen.render.colour import BLACK, WHITE
from cardgen.render.imposition.margins import HAIRLINE, printable, ruler
from cardgen.render.layout import PAPERS
from cardgen.render.pages import Page
from cardgen.render.shapes import (
    MM,
    Artwork,
    Box,
    Group,
    Shape,
    Stamp,
    Stroke,
    Text,
    aligned,
    circle,
    line,
    polygon,
    rectangle,
)
from cardgen.render.text.fitting import size_to_fit
from cardgen.render.text.fonts import Font

# A home printer cannot reach these margins, at the long edges and at the short ones.
SIDE_MARGIN, END_MARGIN = 5 * MM, 14 * MM
# At a seam, one sheet runs on under its neighbour, and the neighbour has a strip to cut off.
GLUE, WASTE = 7 * MM, 3 * MM
_FOOTER, _KEY = 46 * MM, 34 * MM
_CUT = Stroke(BLACK, 0.5, dash=3)


class _Stretch(NamedTuple):
    """This describes a tile along one axis: what its sheet shows, and what is seen of it once glued."""

    start: float
    end: float
    seen_start: float
    seen_end: float


class _Tile(NamedTuple):
    shown: Box
    seen: Box


def _stretches(start: float, length: float, room: float) -> Iterator[_Stretch]:
    overlap = GLUE + WASTE
    count = max(1, math.ceil((length - overlap) / (room - overlap) - 1e-9))
    step = (length - overlap) / count
    for index in range(count):
        near, far = start + index * step, start + (index + 1) * step + overlap
        yield _Stretch(near, far, near + (WASTE if index else 0), far - (GLUE if index < count - 1 else 0))


def tiled_pages(artwork: Artwork, paper: str, caption: str, font: Font) -> list[Page]:
    """Return as few upright sheets as will do, in reading order. Each is glued over those before it."""
    (width, height), whole = PAPERS[paper], artwork.bounds
    tiles = [
        _Tile(
            Box(x.start, y.start, x.end - x.start, y.end - y.start),
            Box(x.seen_start, y.seen_start, x.seen_end - x.seen_start, y.seen_end - y.seen_start),
        )
        for y in _stretches(whole.y, whole.height, height - 2 * END_MARGIN - _FOOTER)
        for x in _stretches(whole.x, whole.width, width - 2 * SIDE_MARGIN)
    ]
    pages = []
    for number, tile in enumerate(tiles, 1):
        shown = tile.shown
        picture = [Group([Stamp(artwork)], clip=shown), *_guides(tile)]
        placed = Group(picture, (width - shown.width) / 2 - shown.x, END_MARGIN - shown.y)
        key = Group(list(_key(whole, tiles, tile, font)), width - END_MARGIN - _KEY)
        notes = _notes(
            f"{caption} · feuille {number}/{len(tiles)}", paper, width - 2 * END_MARGIN - _KEY - 6 * MM, font
        )
        footer = Group(
            [Group(list(notes), END_MARGIN), key], y=END_MARGIN + shown.height + _FOOTER - _KEY - 3 * MM
        )
        pages.append(Page(width, height, [placed, footer]))
    return pages


def _guides(tile: _Tile) -> Iterator[Shape]:
    """Draw the lines to cut and glue by. They lie just outside what is seen, so none shows in the end."""
    shown, seen = tile
    # Each edge is drawn as if it were the top one, then turned about its middle. It is described by that
    # middle, its rotation, its length, and how far the picture runs past it.
    edges = (
        ((seen.centre[0], seen.y), 0, seen.width, seen.y - shown.y),
        ((seen.right, seen.centre[1]), 90, seen.height, shown.right - seen.right),
        ((seen.centre[0], seen.bottom), 180, seen.width, shown.bottom - seen.bottom),
        ((seen.x, seen.centre[1]), 270, seen.height, seen.x - shown.x),
    )
    for index, (middle, degrees, length, beyond) in enumerate(edges):
        before, after = edges[index - 1][-1], edges[(index + 1) % 4][-1]
        ends = (-length / 2 - before, -0.4), (length / 2 + after, -0.4)
        shapes: list[Shape] = [line(*ends, Stroke(WHITE, 0.8))]
        shapes.append(line(*ends, HAIRLINE if math.isclose(beyond, GLUE) else _CUT))
        if beyond > WASTE / 2:
            shapes += (Group(_mark(), share * length) for share in (-0.27, 0.27))
        yield Group(shapes, *middle, degrees)


def _mark() -> list[Shape]:
    """Draw a pointer on the hidden side of a seam, and a tick that remains once the pointer is cut off."""
    side, tick = 2.6 * MM, ((0, -2.6 * MM), (0, 1.2 * MM))
    pointer = polygon([(0, -0.4), (-side, -side), (side, -side)], WHITE, HAIRLINE)
    return [pointer, line(*tick, Stroke(WHITE, 0.9)), line(*tick, HAIRLINE)]


def _key(whole: Box, tiles: list[_Tile], current: _Tile, font: Font) -> Iterator[Shape]:
    """Draw a small plan of the sheets in their places, with the current one marked."""
    scale = _KEY / max(whole.width, whole.height)
    for number, tile in enumerate(tiles, 1):
        x, y, width, height = tile.seen
        box = Box((x - whole.x) * scale, (y - whole.y) * scale, width * scale, height * scale)
        own = tile is current
        yield rectangle(box, stroke=Stroke(BLACK, 1.6) if own else HAIRLINE)
        if own:
            yield circle(box.centre, 3.6 * MM, BLACK)
        yield aligned(
            box.centre[0], box.centre[1] + 4.2, str(number), font, 12, WHITE if own else BLACK, "centre"
        )


def _notes(caption: str, paper: str, room: float, font: Font) -> Iterator[Shape]:
    caption = printable(caption, font)
    yield Text(0, 3.5 * MM, caption, font, size_to_fit(font.widths[caption], room, 12), BLACK)
    steps = (
        f"1. Imprimer sur papier {paper.title()}, en taille réelle (100 %), d’un seul côté.",
        "2. Découper chaque feuille le long des pointillés.",
        "3. Encoller les bandes qui dépassent du trait continu.",
        "4. Poser les feuilles dans l’ordre du plan, bord coupé sur le trait, repère contre repère.",
    )
    size = size_to_fit(max(font.widths[step] for step in steps), room, 9)
    for index, step in enumerate(steps):
        yield Text(0, (10 + 4.6 * index) * MM, step, font, size, BLACK)
    yield Group(ruler(font), y=_KEY - 2.3 * MM)
