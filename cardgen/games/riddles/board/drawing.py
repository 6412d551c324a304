"""The picture of a board, from its graph alone."""

import math
from collections.abc import Iterator

from cardgen.core.findings import Finding, Location, error
from cardgen.core.settings import Settings
from cardgen.games.riddles.board.geometry import BAND, BOUNDS, FIELD, GAP, INNER, ORIGIN, OUTER, sector
from cardgen.games.riddles.board.graph import Board, Kind, Link, Square
from cardgen.games.riddles.board.scenery import CIRCLE_COLOURS, OUTLINE, Palette, scenery
from cardgen.games.riddles.series import SERIES
from cardgen.render.colour import BLACK, WHITE, Colour, deepened, mix, tint
from cardgen.render.shapes import (
    MM,
    Artwork,
    Box,
    Group,
    Path,
    Shape,
    Stamp,
    Stroke,
    aligned,
    circle,
    polygon,
    rectangle,
    star,
)
from cardgen.render.style import Style
from cardgen.render.text.fitting import check_glyphs, fit_line, size_to_fit, sizes_down, wrap

START_LABEL = "Départ"
START_COLOUR = "#1E7A62"
TITLE_BOX = 76 * MM, 52 * MM  # within the medallion
TITLE_SIZES = 56, 18
TITLE_LEADING = 1.08
JUNCTION_SIZES = 16, 9

TITLE_TOO_LONG = error(
    "text-overflow",
    "“{text}” does not fit in the middle of the board, even at {size:g} pt. Set a shorter title.",
)


def draw_board(
    board: Board, style: Style, title: str, junction_label: str, settings: Settings | None = None
) -> tuple[Artwork, list[Finding]]:
    """At actual size. Findings point at the lines of `settings` that give the two texts."""
    settings = settings or Settings(style.file)
    design = _Design(board, style)
    room = min((design.label_room(board.by_id[link.origin]) for link in board.links), default=math.inf)
    size, findings = fit_line(
        junction_label, style.text_bold, room, *JUNCTION_SIZES, settings.at("junction_label")
    )
    heading, in_title = _title(title, style, settings.at("title"))
    findings += (
        *in_title,
        *check_glyphs(START_LABEL + "".join(SERIES), style.title_bold, Location(style.file)),
    )
    shapes = [
        *scenery(style),
        *map(design.bridge, board.links),
        *(design.square(square, junction_label, size) for square in board.squares),
        *map(design.arrow, board.links),
        *heading,
    ]
    return Artwork([Group(shapes, *BOUNDS.centre)], BOUNDS), findings


class _Design:
    """Each part is drawn straight below the origin, where it reads upright, then turned to its place."""

    def __init__(self, board: Board, style: Style) -> None:
        self.board, self.style, self.palette = board, style, Palette.of(style)
        self.blanks: dict[tuple[str, Kind], Artwork] = {}

    def label_room(self, square: Square) -> float:
        """No wider than a straight line can be in a curved band."""
        half = math.radians(self.board.span(square)[1])
        return min(2 * (OUTER[square.circle] - BAND) * math.tan(half) - 4.5 * MM, 27 * MM)

    def square(self, square: Square, junction_label: str, junction_size: float) -> Shape:
        style, key = self.style, (square.circle, square.kind)
        if key not in self.blanks:
            radius = OUTER[square.circle]
            self.blanks[key] = Artwork(list(self._blank(square)), Box(*ORIGIN, 0, 0).grown(radius + MM))
        if square.kind == "junction":
            text, font, size, ink = junction_label, style.text_bold, junction_size, self.palette.night
        else:
            text, font, ink = (
                square.group or START_LABEL,
                style.title_bold,
                BLACK if style.little_ink else WHITE,
            )
            size = size_to_fit(font.widths[text], self.label_room(square), 25 if square.group else 20)
        # A wide label rises a little, or its lower corners would near the band's curved edge.
        middle = math.sqrt((OUTER[square.circle] - BAND / 2) ** 2 - (font.width(text, size) / 3) ** 2)
        label = aligned(0, middle + (0.33 if square.group else 0.3) * size, text, font, size, ink, "centre")
        quiet = BLACK if style.little_ink else mix(deepened(CIRCLE_COLOURS[square.circle]), BLACK, 0.2)
        name = aligned(
            0, INNER[square.circle] + FIELD - 1.3 * MM, square.id, style.text, 6.5, quiet, "centre"
        )
        return Group([Stamp(self.blanks[key]), label, name], degrees=self.board.span(square)[0])

    def _blank(self, square: Square) -> Iterator[Shape]:
        inner, outer, half = INNER[square.circle], OUTER[square.circle], self.board.span(square)[1]
        night, gold, _cream = self.palette
        colour = {"letter": CIRCLE_COLOURS[square.circle], "junction": gold, "start": START_COLOUR}[
            square.kind
        ]
        middle = (0, inner + FIELD / 2 - 0.8 * MM)
        if self.style.little_ink:
            yield sector(inner, outer - BAND, half, None, Stroke(BLACK, 0.3))
            yield sector(inner, outer, half, None, Stroke(BLACK, 0.8 if square.group else 1.8))
        else:
            yield sector(inner, outer, half, colour)
            field = tint(colour, 0.8) if square.group else WHITE
            yield sector(inner, outer - BAND, half, field)
            if square.group:
                yield circle(middle, 7.6 * MM, tint(colour, 0.89))
        if square.kind == "junction":
            edge = OUTLINE if self.style.little_ink else None
            yield Group([star(ORIGIN, 7.6 * MM, gold, edge, points=4, waist=0.5)], *middle, degrees=45)
            yield star(middle, 9 * MM, WHITE if edge else night, edge, points=4, waist=0.3)
            yield circle(middle, 1.3 * MM, gold, edge)
        elif square.kind == "start":
            arrow = _arrow(19 * MM, 14 * MM, BLACK if self.style.little_ink else colour)
            yield Group([arrow], *middle, degrees=-90 if self.board.clockwise else 90)

    def _across_gap(self, link: Link, shapes: list[Shape]) -> Shape:
        """`shapes` in the middle of the gap, with their top towards the link's target."""
        origin, target = self.board.by_id[link.origin], self.board.by_id[link.target]
        inwards = INNER[target.circle] < INNER[origin.circle]
        radius = max(INNER[origin.circle], INNER[target.circle]) - GAP / 2
        placed = Group(shapes, 0, radius, degrees=0 if inwards else 180)
        return Group([placed], degrees=self.board.crossing(origin, target) or 0)

    def bridge(self, link: Link) -> Shape:
        deck = Box(-8.5 * MM, -GAP / 2 - MM, 17 * MM, GAP + 2 * MM)
        return self._across_gap(link, [rectangle(deck, self.palette.gold)])

    def arrow(self, link: Link) -> Shape:
        """Where arrows go both ways, each keeps to its right."""
        aside = 3.4 * MM if Link(link.target, link.origin) in self.board.links else 0
        return self._across_gap(link, [Group([_arrow(GAP - 1.4 * MM, 6 * MM, self.palette.night)], aside)])


def _arrow(length: float, width: float, colour: Colour) -> Path:
    """About the origin, pointing up."""
    right = [(width / 2, 0.0), (width / 5, 0.0), (width / 5, length / 2)]
    return polygon([(0, -length / 2), *right, *((-x, y) for x, y in reversed(right))], colour)


def _title(title: str, style: Style, location: Location) -> tuple[list[Shape], list[Finding]]:
    font, (width, height), (largest, smallest) = style.title_bold, TITLE_BOX, TITLE_SIZES
    for size in sizes_down(largest, 1):  # below the smallest, it is only fit for a draft
        lines, too_wide = wrap(title, font, size, width)
        if not too_wide and len(lines) * size * TITLE_LEADING <= height:
            break
    findings = list(check_glyphs(title, font, location))
    if size < smallest:
        findings.append(TITLE_TOO_LONG.at(location, text=title, size=smallest))
    ink, leading = Palette.of(style).night, size * TITLE_LEADING
    top = 0.3 * size - (len(lines) - 1) * leading / 2
    shapes: list[Shape] = [
        aligned(0, top + i * leading, line, font, size, ink, "centre") for i, line in enumerate(lines)
    ]
    for side in (-1, 1):
        for place, colour in zip((-1, 0, 1), CIRCLE_COLOURS.values(), strict=True):
            centre = (place * 11 * MM, side * (len(lines) * leading / 2 + 8 * MM))
            fill, edge = (None, OUTLINE) if style.little_ink else (colour, None)
            shapes.append(star(centre, (3.2 if place else 4.6) * MM, fill, edge))
    return shapes, findings
