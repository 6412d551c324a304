"""This module draws the walls of a box or a sleeve, in the deck's colour and pattern."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from cardgen.render.colour import BLACK, WHITE, Colour, deepened, mix
from cardgen.render.imposition.margins import printable
from cardgen.render.packaging.nets import Panel
from cardgen.render.shapes import (
    MM,
    Artwork,
    Box,
    Group,
    Path,
    Point,
    Shape,
    Stamp,
    Stroke,
    aligned,
    circle,
    rectangle,
    star,
)
from cardgen.render.style import Style
from cardgen.render.text.fitting import sizes_down, wrap
from cardgen.render.text.fonts import Font, fallback_font

_PATTERN_STEP, _MOTIF_RADIUS = 10.5 * MM, 2.6 * MM
_LEADING, _SMALLEST_TYPE = 1.2, 4.5
_LABEL_INSET = 4 * MM

# This draws a wall's artwork in a box, the right way up.
Artist = Callable[[Box], Sequence[Shape]]


class Look(NamedTuple):
    """A look is what a box takes from its deck, or from its class set."""

    style: Style
    title: str
    colour: Colour
    motif: Callable[[Point, float, Colour], Path]

    @property
    def accent(self) -> Colour:
        return self.style.palette.ink(deepened(self.colour))

    def symbol(self, centre: Point, radius: float) -> Shape:
        """A symbol stays solid in little ink, since it is then all that tells class sets apart."""
        return self.motif(centre, radius, self.style.palette.ink(self.colour))


def centred_text(text: str, font: Font, largest: float, room: Box, colour: Colour = BLACK) -> list[Shape]:
    """Set a text as large as it fits. Where it could not be read, it is left to a larger wall."""
    if font.lacks(text.replace("\n", " ")):
        font = fallback_font()
        text = "\n".join(printable(line, font) for line in text.split("\n"))
    for size in sizes_down(largest, _SMALLEST_TYPE):
        lines, too_wide = wrap(text, font, size, room.width)
        if not too_wide and len(lines) * size * _LEADING <= room.height:
            x, y = room.centre
            y += (0.35 - (len(lines) - 1) * _LEADING / 2) * size
            return [
                aligned(x, y + index * size * _LEADING, line, font, size, colour, "centre")
                for index, line in enumerate(lines)
            ]
    return []


def share(box: Box, start: float, end: float) -> Box:
    """Return the band of a box between two shares of its height."""
    return box._replace(y=box.y + start * box.height, height=(end - start) * box.height)


def wall(panel: Panel, look: Look, artist: Artist | None = None, degrees: int = 0) -> Iterator[Shape]:
    """Draw the pattern, and over it the artist's work, turned clockwise. Both stay clear of a notch."""
    box = panel.box
    if panel.notch:
        side, _width, depth = panel.notch
        box = box._replace(y=box.y + (0 if side else depth), height=box.height - depth)
    width, height = (box.height, box.width) if degrees % 180 else (box.width, box.height)
    upright = Box(-width / 2, -height / 2, width, height)
    shapes = [*look.style.palette.decoration(_pattern(upright, look)), *(artist(upright) if artist else ())]
    yield Group(shapes, *box.centre, degrees)


def _pattern(box: Box, look: Look) -> Iterator[Shape]:
    figure = mix(look.colour, WHITE, 0.24)
    dot = circle((_PATTERN_STEP / 2, _PATTERN_STEP / 2), 0.7 * MM, figure)
    motif = Artwork([look.motif((0, 0), _MOTIF_RADIUS, figure)], Box(0, 0, 0, 0).grown(_PATTERN_STEP))
    dots = Artwork([dot], motif.bounds)
    columns, rows = (int((length + 3 * MM) // _PATTERN_STEP) for length in box[2:])
    for row in range(rows):
        for column in range(columns):
            x, y = (column - (columns - 1) / 2) * _PATTERN_STEP, (row - (rows - 1) / 2) * _PATTERN_STEP
            yield Stamp(motif, x, y)
            if row < rows - 1 and column < columns - 1:
                yield Stamp(dots, x, y)


def plaque(box: Box, look: Look) -> Shape:
    radius = min(3 * MM, box.height / 2, box.width / 2)
    edge = look.style.palette.ink(look.style.colours["highlight"])
    return rectangle(box, WHITE, Stroke(edge, look.style.palette.choose(colour=1.4, lines=0.7)), radius)


def label(box: Box, look: Look, note: str = "") -> list[Shape]:
    """Draw the title on a plaque, over a note if the wall is tall enough, between two symbols."""
    style = look.style
    height = min(box.height - 2 * min(_LABEL_INSET, 0.14 * box.height), 0.36 * box.width, 36 * MM)
    width = min(box.width - 2 * _LABEL_INSET, 120 * MM)
    frame = Box(box.centre[0] - width / 2, box.centre[1] - height / 2, width, height)
    radius = min(0.26 * height, 0.05 * width)
    shapes = [plaque(frame, look)]
    shapes += (
        look.symbol((x, box.centre[1]), radius) for x in (frame.x + 2 * radius, frame.right - 2 * radius)
    )
    room = Box(frame.x + 3.6 * radius, frame.y + 0.08 * height, width - 7.2 * radius, 0.84 * height)
    if note and height > 10 * MM:
        shapes += centred_text(note, style.text, 11, share(room, 0.62, 1))
        room = share(room, 0, 0.64)
    return shapes + centred_text(look.title, style.title_bold, 26, room, look.accent)


def cover(box: Box, look: Look, note: str) -> list[Shape]:
    """Draw the title on a medallion, as on the back of a card, and a note under it."""
    style = look.style
    strip = min(11 * MM, 0.16 * box.height)
    radius = min(box.width - 7 * MM, box.height - strip - 9 * MM) / 2
    x, y = centre = box.centre[0], box.centre[1] - strip / 2 - MM
    foot = Box(x - radius, y + radius + 2 * MM, 2 * radius, strip)
    room = Box(x - 0.68 * radius, y - 0.42 * radius, 1.36 * radius, 0.84 * radius)
    return [
        style.palette.filled(star(centre, radius, style.colours["highlight"], points=24, waist=0.92), 0.8),
        circle(centre, 0.85 * radius, WHITE),
        *(look.symbol((x, y + side * 0.61 * radius), 0.13 * radius) for side in (-1, 1)),
        *centred_text(look.title, style.title_bold, 0.26 * radius, room, look.accent),
        plaque(foot, look),
        *centred_text(note, style.text_bold, 11, foot.grown(-0.7 * MM), look.accent),
    ]
