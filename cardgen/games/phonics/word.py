"""A word of the phonics game, drawn with its grapheme marked."""

from cardgen.games.phonics.model import Word
from cardgen.render.ornament import outlined
from cardgen.render.shapes import Box, Shape, Text, rectangle
from cardgen.render.style import Style

# Between the highlight's edge and its letters, in ems.
_PADDING = 0.05
# An outline needs to stand clear of the letters, on its outside too.
_OUTLINED_PADDING, _OUTLINED_MARGIN = 0.07, 0.03


def _spacing(style: Style) -> tuple[float, float]:
    return (_OUTLINED_PADDING, _OUTLINED_MARGIN) if style.little_ink else (_PADDING, 0)


def word_width(word: Word, style: Style) -> float:
    """At 1 pt."""
    before, grapheme, after = word.parts
    return style.title.widths[before + after] + style.title_bold.widths[grapheme] + 2 * sum(_spacing(style))


def word_shapes(word: Word, x: float, y: float, size: float, style: Style) -> list[Shape]:
    """A word from x, on the baseline y. Bold and a bar keep the mark when its colour is lost."""
    ink = style.colours["ink"]
    before, grapheme, after = word.parts
    padding, margin = (ems * size for ems in _spacing(style))
    start = x + style.title.width(before, size) + margin
    width = style.title_bold.width(grapheme, size) + 2 * padding
    ground = Box(start, y - 0.88 * size, width, 1.18 * size)
    highlight = rectangle(ground, style.colours["highlight"], radius=0.13 * size)
    mark: list[Shape] = [
        outlined(highlight, 0.025 * size) if style.little_ink else highlight,
        rectangle(Box(start, y + 0.35 * size, width, 0.07 * size), ink, radius=0.035 * size),
    ]
    runs = (
        Text(x, y, before, style.title, size, ink),
        Text(start + padding, y, grapheme, style.title_bold, size, ink),
        Text(start + width + margin, y, after, style.title, size, ink),
    )
    return [*(mark if grapheme else ()), *(run for run in runs if run.string)]
