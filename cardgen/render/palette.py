"""A palette inks a design in full colour, or in black lines on white to save ink.

Drawing code describes each piece in colour and passes it through its style's palette. It never asks which
palette that is.
"""

from collections.abc import Iterable, Mapping
from typing import Protocol, TypeVar

from cardgen.render.colour import BLACK, WHITE, Colour, ink_on
from cardgen.render.shapes import Path, Shape, Stroke

T = TypeVar("T")


class Palette(Protocol):
    """Drawing code may ask these questions about ink. Widths are in points."""

    def named_colours(self, colours: Mapping[str, Colour]) -> Mapping[str, Colour]:
        """Return the colours of a style file as they are printed."""

    def ink(self, colour: Colour) -> Colour:
        """Return the ink for text, a line or a small figure that is designed in `colour`."""

    def ground(self, colour: Colour) -> Colour:
        """Return the fill for a large area that is designed in `colour`."""

    def ink_on(self, ground: Colour) -> Colour:
        """Return the ink for text that lies on an area designed in the colour `ground`."""

    def filled(self, shape: Path, outline: float, inside: Colour | None = WHITE) -> Path:
        """Return the shape as designed, or its outline, `outline` wide, around the colour `inside`."""

    def band(self, band: Path, edge: float) -> Path:
        """Return a band made by `ornament.band` as designed, or only its inner edge, `edge` wide."""

    def decoration(self, shapes: Iterable[Shape]) -> list[Shape]:
        """Return shapes that carry no meaning, such as a tint or a wallpaper, or none of them."""

    def choose(self, *, colour: T, lines: T) -> T:
        """Choose between two line widths, spacings or drawings, where each palette has its own."""


class FullColour(Palette):
    """This prints everything as it is designed."""

    def named_colours(self, colours: Mapping[str, Colour]) -> Mapping[str, Colour]:
        return colours

    def ink(self, colour: Colour) -> Colour:
        return colour

    def ground(self, colour: Colour) -> Colour:
        return colour

    def ink_on(self, ground: Colour) -> Colour:
        return ink_on(ground)

    def filled(self, shape: Path, outline: float, inside: Colour | None = WHITE) -> Path:
        return shape

    def band(self, band: Path, edge: float) -> Path:
        return band

    def decoration(self, shapes: Iterable[Shape]) -> list[Shape]:
        return list(shapes)

    def choose(self, *, colour: T, lines: T) -> T:
        return colour


class BlackLines(Palette):
    """This prints in black on white, with outlines in place of filled areas."""

    def named_colours(self, colours: Mapping[str, Colour]) -> Mapping[str, Colour]:
        # The highlight is the only one that lies behind dark text.
        return dict.fromkeys(colours, BLACK) | {"highlight": WHITE}

    def ink(self, colour: Colour) -> Colour:
        return BLACK

    def ground(self, colour: Colour) -> Colour:
        return WHITE

    def ink_on(self, ground: Colour) -> Colour:
        return BLACK

    def filled(self, shape: Path, outline: float, inside: Colour | None = WHITE) -> Path:
        return shape._replace(fill=inside, stroke=Stroke(BLACK, outline))

    def band(self, band: Path, edge: float) -> Path:
        # The band's other sides would make a frame, which shows any drift of the printer.
        (start,), *steps, _to_the_outer_edge = band.steps
        return Path(start, tuple(steps), stroke=Stroke(BLACK, edge), closed=False)

    def decoration(self, shapes: Iterable[Shape]) -> list[Shape]:
        return []

    def choose(self, *, colour: T, lines: T) -> T:
        return lines


FULL_COLOUR: Palette = FullColour()
BLACK_LINES: Palette = BlackLines()
