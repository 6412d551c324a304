"""Draws what goes around a word's letters: the mark on its grapheme, and the arcs under its syllables."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.games.phonics.measurements import ArcSizes, MarkSizes
from cardgen.render.colour import BLACK, mix
from cardgen.render.shapes import Box, Path, Point, Shape, Stroke, rectangle
from cardgen.render.style import Style
from cardgen.render.text.fonts import Font
from cardgen.render.text.lines import Line

_THINNEST = 0.35  # A printer may lose a line of fewer points than this.


class Marks(NamedTuple):
    """These paths are measured in ems from the start of a word's baseline, and reach this far from it."""

    paths: Sequence[Path]
    ascent: float
    descent: float

    def shapes(self, x: float, y: float, size: float) -> list[Shape]:
        def placed(point: Point) -> Point:
            return x + point[0] * size, y + point[1] * size

        shapes: list[Shape] = []
        for start, steps, fill, stroke, closed in self.paths:
            pen = stroke and Stroke(stroke.colour, max(stroke.width * size, _THINNEST))
            shapes.append(Path(placed(start), tuple([tuple(map(placed, s)) for s in steps]), fill, pen, closed))
        return shapes


def mark_padding(style: Style) -> float:
    """Return the space between the highlight's edge and its letters, in ems."""
    return style.palette.choose(colour=0.05, lines=0.07)


def mark(line: Line, start: int, end: int, font: Font, style: Style, framed: bool) -> Marks:
    """Highlight some letters. A bar keeps the mark when its colour is lost, or a frame if arcs lie there."""
    sizes, colours = MarkSizes, style.colours
    left, right = line.span(start, end)
    letters = line._replace(start=start, end=end)
    if font.joined:
        # The mark stops in the middle of the joins, and follows the height of the loops that it holds.
        padding = sizes.joined_padding
        top = max(letters.ascent, 1.3 * font.x_height) + sizes.joined_margin
        bottom = max(letters.descent, 0.25 * font.x_height) + sizes.joined_margin
    else:
        padding = mark_padding(style) + style.letter_spacing / 4
        top = max(sizes.ascent, letters.ascent + sizes.margin)
        bottom = max(sizes.descent, letters.descent + sizes.margin)
    box = Box(left - padding, -top, right - left + 2 * padding, top + bottom)
    highlight = rectangle(box, colours["highlight"], radius=min(sizes.radius, box.width / 2))
    if framed:
        highlight = highlight._replace(stroke=Stroke(mix(colours["highlight"], BLACK, 0.45), sizes.outline))
    if font.joined:
        # A black outline would read as strokes of the pen, so little ink gives a pale tint instead.
        tint = rectangle(box, sizes.tint, Stroke(sizes.tint_edge, sizes.outline / 2), min(sizes.radius, box.width / 2))
        highlight = style.palette.choose(colour=highlight, lines=tint)
    else:
        highlight = style.palette.filled(highlight, sizes.outline)
    if framed:
        return Marks([highlight], top, bottom)
    under = Box(box.x, bottom + sizes.bar_gap, box.width, sizes.bar)
    return Marks([highlight, rectangle(under, colours["ink"], radius=sizes.bar / 2)], top, under.bottom)


def arcs(marks: Marks, line: Line, starts: Sequence[int], style: Style) -> Marks:
    """Add an arc under each syllable, below the mark and the tails of the letters."""
    sizes, text = ArcSizes, line.text
    top = max(marks.descent, line.descent) + sizes.gap
    pen = Stroke(style.palette.ink(sizes.colour), sizes.stroke)
    paths = list(marks.paths)
    for start, end in zip(starts, (*starts[1:], len(text)), strict=False):
        while end > start and not text[end - 1].isalpha():
            end -= 1
        if end > start:
            left, right = line.span(start, end)
            inset = min(sizes.inset, (right - left) / 8)
            left, right = left + inset, right - inset
            # A Bézier curve goes three quarters of the way to its handles.
            low, lean = top + min(sizes.depth, 0.6 * (right - left)) / 0.75, (right - left) / 6
            curve = (left + lean, low), (right - lean, low), (right, top)
            paths.append(Path((left, top), (curve,), stroke=pen, closed=False))
    return Marks(paths, marks.ascent, top + sizes.depth + sizes.stroke / 2)
