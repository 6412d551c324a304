"""HarfBuzz chooses and places the glyphs of a text, and gives their outlines."""

import string
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

Point = tuple[float, float]

# An optional ligature such as "fi" could straddle the edge of a marked grapheme.
_FEATURES = dict.fromkeys(("liga", "clig", "dlig", "hlig"), False)
# These letters are round, so in print they stand apart even in a slanted or a serif face.
_ROUND_LETTERS = "eoceo"
_HAIRLINE = 0.004


class Ink(NamedTuple):
    """A glyph reaches this far from its origin, in ems, with y upwards."""

    left: float = 0
    bottom: float = 0
    right: float = 0
    top: float = 0


@dataclass(frozen=True, eq=False)
class Glyph:
    """A contour is its start, then steps: one point for a line, or three for a Bézier curve."""

    key: str  # No other glyph of any font has this key.
    contours: list[list[tuple[Point, ...]]] = field(repr=False)
    ink: Ink = field(repr=False)


class ShapedGlyph(NamedTuple):
    glyph: Glyph
    character: int  # This is the index of the character that the glyph belongs to.
    x: float  # The offset is in ems, from the origin of that character.
    y: float


class Shaped(NamedTuple):
    advances: tuple[float, ...]  # Each character has one, in ems.
    glyphs: tuple[ShapedGlyph, ...]


class _Pen:
    """HarfBuzz draws with this, and calls its methods by these names."""

    def __init__(self, units: int) -> None:
        self.units = units
        self.contours: list[list[tuple[Point, ...]]] = []

    def _in_ems(self, *points: Point) -> tuple[Point, ...]:
        return tuple((x / self.units, y / self.units) for x, y in points)

    def moveTo(self, point: Point) -> None:
        self.contours.append([self._in_ems(point)])

    def lineTo(self, point: Point) -> None:
        self.contours[-1].append(self._in_ems(point))

    def curveTo(self, *points: Point) -> None:
        self.contours[-1].append(self._in_ems(*points))

    def qCurveTo(self, *points: Point) -> None:
        # PDF has only cubic curves, whose handles lie two thirds of the way to the quadratic one.
        start, ((x, y), end) = self.contours[-1][-1][-1], self._in_ems(*points)
        handles = (((near[0] + 2 * x) / 3, (near[1] + 2 * y) / 3) for near in (start, end))
        self.contours[-1].append((*handles, end))

    def closePath(self) -> None:
        """A filled contour closes itself."""


class Shaper:
    def __init__(self, content: bytes, key: str) -> None:
        import uharfbuzz  # Most decks are set in the bundled print fonts, which do without it.

        self._harfbuzz, self._key = uharfbuzz, key
        face = uharfbuzz.Face(content)
        self._font, self._units = uharfbuzz.Font(face), face.upem
        self.name: str = face.get_name(uharfbuzz.OTNameIdPredefined.POSTSCRIPT_NAME) or key
        self._glyph = lru_cache(maxsize=None)(self._drawn)

    def _drawn(self, number: int) -> Glyph:
        pen = _Pen(self._units)
        self._font.draw_glyph_with_pen(number, pen)
        left, top, width, height = self._font.get_glyph_extents(number) or (0, 0, 0, 0)
        ink = Ink(*(edge / self._units for edge in (left, top + height, left + width, top)))
        return Glyph(f"{self._key}-{number}", pen.contours, ink)

    def plain_glyph(self, character: str) -> Glyph | None:
        """Return the glyph of a character on its own, if the font has one."""
        number = self._font.get_nominal_glyph(ord(character))
        return self._glyph(number) if number else None

    def shape(self, text: str) -> Shaped:
        """Choose and place the glyphs of a text.

        A stroke that joins two letters belongs to the first of them.
        """
        if not text:
            return Shaped((), ())
        buffer = self._harfbuzz.Buffer()
        buffer.add_codepoints(list(map(ord, text)))
        buffer.direction, buffer.script, buffer.language = "ltr", "Latn", "fr"
        self._harfbuzz.shape(self._font, buffer, _FEATURES)
        advances, glyphs = [0.0] * len(text), []
        for info, position in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            index, glyph = info.cluster, self._glyph(info.codepoint)
            if glyph.contours and text[index].isprintable():
                x = advances[index] + position.x_offset / self._units
                glyphs.append(ShapedGlyph(glyph, index, x, position.y_offset / self._units))
            advances[index] += position.x_advance / self._units
        # Characters that became one glyph share its width.
        starts = sorted({info.cluster for info in buffer.glyph_infos})
        for start, end in zip(starts, [*starts[1:], len(text)], strict=False):
            advances[start:end] = [advances[start] / (end - start)] * (end - start)
        return Shaped(tuple(advances), tuple(glyphs))

    def joins_letters(self) -> bool:
        """Tell whether the ink of a word runs without a gap from its first letter to its last."""
        advances, glyphs = self.shape(_ROUND_LETTERS)
        origins = [(sum(advances[:index]) + x, glyph.ink) for glyph, index, x, _y in glyphs]
        spans = sorted((x + ink.left, x + ink.right) for x, ink in origins)
        return len(spans) > 1 and all(
            left <= max(right for _left, right in spans[:place]) + _HAIRLINE
            for place, (left, _right) in enumerate(spans[1:], 1)
        )

    def changes_letters(self) -> bool:
        """Tell whether letters take other forms inside a word than on their own."""
        text = f"{string.ascii_lowercase} bonbon oiseau verre école"
        return any(glyph is not self.plain_glyph(text[index]) for glyph, index, *_ in self.shape(text).glyphs)
