"""In both games, the back of a card shows the deck's title on a medallion, over a wallpaper."""

from collections.abc import Iterable
from typing import NamedTuple

from cardgen.core.findings import Finding, Location
from cardgen.render.colour import WHITE, Colour, mix
from cardgen.render.faces import OVERRUN, Face
from cardgen.render.ornament import wallpaper
from cardgen.render.shapes import MM, Artwork, Shape, Stamp, aligned, star
from cardgen.render.style import Style
from cardgen.render.text.fitting import TEXT_TOO_WIDE, check_glyphs, sizes_down, wrap

_LEADING = 1.15


class FittedTitle(NamedTuple):
    lines: list[str]
    size: float
    fits: bool


class Medallion(NamedTuple):
    """These are a medallion's measurements. It stays far from the cut, where a printer's drift would show.

    Lengths are in millimetres and type sizes in points, and both are scaled with the card.
    """

    radius: float
    waist: float  # The notches between the rays reach in to this share of the radius.
    title_width: float
    largest_type: float
    baseline_drop: float  # A line's baseline lies this many ems under its middle.
    title_height: float = 20
    smallest_type: float = 7

    def fit(self, title: str, style: Style) -> FittedTitle:
        mm = MM * style.scale
        for size in sizes_down(self.largest_type * style.scale, self.smallest_type * style.scale):
            lines, too_wide = wrap(title, style.title_bold, size, self.title_width * mm)
            if not too_wide and len(lines) * size * _LEADING <= self.title_height * mm:
                return FittedTitle(lines, size, fits=True)
        return FittedTitle(lines, size, fits=False)

    def ground(self, motif: str, colour: Colour, style: Style) -> list[Shape]:
        """Draw the wallpaper and the rays."""
        radius, gold = self.radius * (MM * style.scale), style.colours["highlight"]
        rays = star(style.card.centre, radius, gold, points=24, waist=self.waist)
        paper = wallpaper(style.card, motif, colour, mix(colour, WHITE, 0.24))
        return [*style.palette.decoration(paper), style.palette.filled(rays, 0.8)]

    def back(
        self, artwork: Iterable[Shape], title: str, ink: Colour, where: Location, style: Style
    ) -> tuple[Face, list[Finding]]:
        """Write the title over the artwork. `where` is the place to mend a title that cannot be printed."""
        font, (x, y) = style.title_bold, style.card.centre
        lines, size, fits = self.fit(title, style)
        findings = list(check_glyphs(title, font, where))
        if not fits:
            findings.append(TEXT_TOO_WIDE.at(where, text=title, size=round(size, 1)))
        top = y - (len(lines) - 1) * size * _LEADING / 2 + self.baseline_drop * size
        shapes = list(artwork)
        for index, text in enumerate(lines):
            shapes.append(aligned(x, top + index * size * _LEADING, text, font, size, ink, "centre"))
        return Face([Stamp(Artwork(shapes, style.card.grown(OVERRUN)))]), findings
