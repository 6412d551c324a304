"""Draws the picture of a board from its graph alone."""

import math
from collections.abc import Iterator

from cardgen.core.findings import Finding, Location, error
from cardgen.core.settings import Settings
from cardgen.games.riddles.board.geometry import BAND, BOUNDS, FIELD, GAP, INNER, ORIGIN, OUTER, sector
from cardgen.games.riddles.board.graph import Board, Link, Square, SquareKind
from cardgen.games.riddles.board.scenery import CIRCLE_COLOURS, OUTLINE, BoardColours, scenery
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
TITLE_BOX = 76 * MM, 52 * MM  # This width and height fit within the medallion.
TITLE_LEADING = 1.08
# Each of these texts shrinks from the first size to the second.
TITLE_SIZES = 56, 18
JUNCTION_SIZES = 16, 9
LETTERS_SIZE, START_SIZE, SQUARE_ID_SIZE = 25, 20, 6.5
LABEL_PADDING, WIDEST_LABEL = 4.5 * MM, 27 * MM
BRIDGE_WIDTH = 17 * MM

TITLE_TOO_LONG = error(
    "text-overflow",
    "“{text}” does not fit in the middle of the board, even at {size:g} pt. Set a shorter title.",
)


def draw_board(
    board: Board, style: Style, title: str, junction_label: str, settings: Settings | None = None
) -> tuple[Artwork, list[Finding]]:
    """Draw the board at actual size. Findings point at the lines of `settings` that give the two texts."""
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
    """Draws the squares and the links between them.

    Each part is drawn straight below the origin, where it reads upright, then turned to its place.
    """

    def __init__(self, board: Board, style: Style) -> None:
        self.board, self.style, self.palette = board, style, style.palette
        self.colours = BoardColours.of(style)
        self.blanks: dict[tuple[str, SquareKind], Artwork] = {}

    def label_room(self, square: Square) -> float:
        """Return how wide a straight label can be in the square's curved band."""
        half = math.radians(self.board.span(square)[1])
        return min(2 * (OUTER[square.circle] - BAND) * math.tan(half) - LABEL_PADDING, WIDEST_LABEL)

    def square(self, square: Square, junction_label: str, junction_size: float) -> Shape:
        style, key = self.style, (square.circle, square.kind)
        if key not in self.blanks:
            radius = OUTER[square.circle]
            self.blanks[key] = Artwork(list(self._blank(square)), Box(*ORIGIN, 0, 0).grown(radius + MM))
        if square.kind == "junction":
            text, font, size, ink = junction_label, style.text_bold, junction_size, self.colours.night
        else:
            text, font = square.group or START_LABEL, style.title_bold
            ink = self.palette.ink_on(self._colour(square))
            largest = LETTERS_SIZE if square.group else START_SIZE
            size = size_to_fit(font.widths[text], self.label_room(square), largest)
        # A wide label rises a little, or its lower corners would near the band's curved edge.
        middle = math.sqrt((OUTER[square.circle] - BAND / 2) ** 2 - (font.width(text, size) / 3) ** 2)
        label = aligned(0, middle + (0.33 if square.group else 0.3) * size, text, font, size, ink, "centre")
        quiet = self.palette.ink(mix(deepened(CIRCLE_COLOURS[square.circle]), BLACK, 0.2))
        name = aligned(
            0, INNER[square.circle] + FIELD - 1.3 * MM, square.id, style.text, SQUARE_ID_SIZE, quiet, "centre"
        )
        return Group([Stamp(self.blanks[key]), label, name], degrees=self.board.span(square)[0])

    def _colour(self, square: Square) -> Colour:
        colours = {
            "letter": CIRCLE_COLOURS[square.circle],
            "junction": self.colours.gold,
            "start": START_COLOUR,
        }
        return colours[square.kind]

    def _blank(self, square: Square) -> Iterator[Shape]:
        """Draw a square without its texts. All the squares of one kind in a circle share this drawing."""
        inner, outer, half = INNER[square.circle], OUTER[square.circle], self.board.span(square)[1]
        palette, colour, (night, gold, _cream) = self.palette, self._colour(square), self.colours
        middle = (0, inner + FIELD / 2 - 0.8 * MM)
        whole = sector(inner, outer, half, colour)
        field = sector(inner, outer - BAND, half, tint(colour, 0.8) if square.group else WHITE)
        whole = palette.filled(whole, 0.8 if square.group else 1.8, inside=None)
        field = palette.filled(field, 0.3, inside=None)
        yield from palette.choose(colour=(whole, field), lines=(field, whole))
        if square.group:
            yield from palette.decoration([circle(middle, 7.6 * MM, tint(colour, 0.89))])
        if square.kind == "junction":
            # A junction is marked by a compass rose.
            diagonals = star(ORIGIN, 7.6 * MM, gold, points=4, waist=0.5)
            yield Group([palette.filled(diagonals, OUTLINE.width)], *middle, degrees=45)
            yield palette.filled(star(middle, 9 * MM, night, points=4, waist=0.3), OUTLINE.width)
            yield palette.filled(circle(middle, 1.3 * MM, gold), OUTLINE.width)
        elif square.kind == "start":
            arrow = _arrow(19 * MM, 14 * MM, palette.ink(colour))
            yield Group([arrow], *middle, degrees=-90 if self.board.clockwise else 90)

    def _across_gap(self, link: Link, shapes: list[Shape]) -> Shape:
        """Place `shapes` in the middle of the gap, with their top towards the link's target."""
        origin, target = self.board.by_id[link.origin], self.board.by_id[link.target]
        inwards = INNER[target.circle] < INNER[origin.circle]
        radius = max(INNER[origin.circle], INNER[target.circle]) - GAP / 2
        placed = Group(shapes, 0, radius, degrees=0 if inwards else 180)
        return Group([placed], degrees=self.board.crossing(origin, target) or 0)

    def bridge(self, link: Link) -> Shape:
        deck = Box(-BRIDGE_WIDTH / 2, -GAP / 2 - MM, BRIDGE_WIDTH, GAP + 2 * MM)
        return self._across_gap(link, [rectangle(deck, self.colours.gold)])

    def arrow(self, link: Link) -> Shape:
        """Draw a link's arrow. Where arrows go both ways, each keeps to its right."""
        aside = 3.4 * MM if Link(link.target, link.origin) in self.board.links else 0
        return self._across_gap(link, [Group([_arrow(GAP - 1.4 * MM, 6 * MM, self.colours.night)], aside)])


def _arrow(length: float, width: float, colour: Colour) -> Path:
    """Draw an arrow that is centred on the origin and points up."""
    right = [(width / 2, 0.0), (width / 5, 0.0), (width / 5, length / 2)]
    return polygon([(0, -length / 2), *right, *((-x, y) for x, y in reversed(right))], colour)


def _title(title: str, style: Style, location: Location) -> tuple[list[Shape], list[Finding]]:
    font, (width, height), (largest, smallest) = style.title_bold, TITLE_BOX, TITLE_SIZES
    for size in sizes_down(largest, 1):  # A size below the smallest only serves for a draft.
        lines, too_wide = wrap(title, font, size, width)
        if not too_wide and len(lines) * size * TITLE_LEADING <= height:
            break
    findings = list(check_glyphs(title, font, location))
    if size < smallest:
        findings.append(TITLE_TOO_LONG.at(location, text=title, size=smallest))
    ink, leading = BoardColours.of(style).night, size * TITLE_LEADING
    top = 0.3 * size - (len(lines) - 1) * leading / 2
    shapes: list[Shape] = [
        aligned(0, top + i * leading, line, font, size, ink, "centre") for i, line in enumerate(lines)
    ]
    for side in (-1, 1):
        for place, colour in zip((-1, 0, 1), CIRCLE_COLOURS.values(), strict=True):
            centre = (place * 11 * MM, side * (len(lines) * leading / 2 + 8 * MM))
            figure = star(centre, (3.2 if place else 4.6) * MM, colour)
            shapes.append(style.palette.filled(figure, OUTLINE.width, inside=None))
    return shapes, findings
