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
            shapes.append(
                Path(placed(start), tuple([tuple(map(placed, s)) for s in steps]), fill, pen, closed)
            )
        return shapes


def mark_padding(style: Style) -> float:
    """Return the space between the highlight's edge and its letters, in ems."""
    return style.palette.choose(colour=0.05, lines=0.07)


def mark(line: Line, start: int, end: int, font: Font, style: Style, framed: bool) -> Marks:
    """Highlight some letters. A bar keeps the mark when its colour is lost, or a frame if arcs lie there."""
    sizes, colours, unit = MarkSizes, style.colours, _unit(font)
    box = _highlight_box(line, start, end, font, style)
    highlight = rectangle(box, colours["highlight"], radius=min(sizes.radius * unit, box.width / 2))
    if framed:
        edge = mix(colours["highlight"], BLACK, 0.45)
        highlight = highlight._replace(stroke=Stroke(edge, sizes.outline * unit))
    if font.joined:
        # A black outline would read as strokes of the pen, so little ink gives a pale tint instead.
        tint = highlight._replace(fill=sizes.tint, stroke=Stroke(sizes.tint_edge, sizes.outline * unit / 2))
        highlight = style.palette.choose(colour=highlight, lines=tint)
    else:
        highlight = style.palette.filled(highlight, sizes.outline)
    if framed:
        return Marks([highlight], -box.y, box.bottom)
    bar = Box(box.x, box.bottom + sizes.bar_gap * unit, box.width, sizes.bar * unit)
    return Marks([highlight, rectangle(bar, colours["ink"], radius=bar.height / 2)], -box.y, bar.bottom)


def _unit(font: Font) -> float:
    """Cursive fonts fill their em very unequally, so their marks follow the height of their small letters."""
    return font.x_height / MarkSizes.usual_x_height if font.joined else 1


def _highlight_box(line: Line, start: int, end: int, font: Font, style: Style) -> Box:
    sizes = MarkSizes
    left, right = line.span(start, end)
    # Each letter is measured alone, since a join may climb to the loop of the next one.
    inks = [font.ink(letter) for letter in line.text[start:end]]
    top, bottom = max(ink.top for ink in inks), max(-ink.bottom for ink in inks)
    if font.joined:
        padding, margin = sizes.joined_padding * _unit(font), sizes.joined_margin * _unit(font)
        # A join counts with the letter before it, so the mark moves back to the middle of the joins.
        shift = sizes.joined_shift * _unit(font)
        left, right = left - shift, right - shift if end < len(line.text) else right + shift
        top, bottom = max(top, 1.2 * font.x_height) + margin, max(bottom, 0.15 * font.x_height) + margin
    else:
        padding = mark_padding(style) + style.letter_spacing / 4
        top, bottom = max(sizes.ascent, top + sizes.margin), max(sizes.descent, bottom + sizes.margin)
    return Box(left - padding, -top, right - left + 2 * padding, top + bottom)


def arcs(marks: Marks, line: Line, starts: Sequence[int], font: Font, style: Style) -> Marks:
    """Add an arc under each syllable, below the mark. The long tails of cursive cross them, as by hand."""
    sizes, text, unit = ArcSizes, line.text, _unit(font)
    top, depth = max(marks.descent, 0 if font.joined else line.descent) + sizes.gap * unit, sizes.depth * unit
    pen = Stroke(style.palette.ink(sizes.colour), sizes.stroke * unit)
    paths = list(marks.paths)
    for start, end in zip(starts, (*starts[1:], len(text)), strict=False):
        while end > start and not text[end - 1].isalpha():
            end -= 1
        if end > start:
            left, right = line.span(start, end)
            inset = min(sizes.inset * unit, (right - left) / 8)
            left, right = left + inset, right - inset
            # A Bézier curve goes three quarters of the way to its handles.
            low, lean = top + min(depth, 0.6 * (right - left)) / 0.75, (right - left) / 6
            curve = (left + lean, low), (right - lean, low), (right, top)
            paths.append(Path((left, top), (curve,), stroke=pen, closed=False))
    return Marks(paths, marks.ascent, top + depth + pen.width / 2)
