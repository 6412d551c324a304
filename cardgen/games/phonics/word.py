"""A word of the phonics game, drawn with its grapheme marked."""

from typing import NamedTuple

from cardgen.games.phonics.model import PhonicsDeck, Word
from cardgen.render.shapes import Box, Shape, rectangle
from cardgen.render.style import Style
from cardgen.render.text.lines import Line, Run, measure


class WrittenWord(NamedTuple):
    """A word as its deck writes it. Lengths are in ems, and heights start at the first baseline."""

    word: Word
    style: Style
    width: float
    ascent: float = 0.88
    descent: float = 0.42

    def shapes(self, x: float, y: float, size: float) -> list[Shape]:
        return word_shapes(self.word, x, y, size, self.style)


class Lettering:
    """Writes the words of one deck, for its cards and its leaflet alike."""

    def __init__(self, deck: PhonicsDeck, style: Style) -> None:
        self.style = style

    def write(self, word: Word, marked: bool = True) -> WrittenWord:
        shown = word if marked else word._replace(start=0, end=0)
        return WrittenWord(shown, self.style, word_width(shown, self.style))

    def aids(self, word: Word) -> dict[str, object]:
        """Return what sets this word apart from one in plain print."""
        return {}


def word_width(word: Word, style: Style) -> float:
    """Return the width of the word and its mark, in ems."""
    return _line(word, style).width


def word_shapes(word: Word, x: float, y: float, size: float, style: Style) -> list[Shape]:
    """Draw a word from x, on the baseline y. Bold and a bar keep the mark when its colour is lost."""
    line = _line(word, style)
    letters = line.shapes(x, y, size)
    if not word.grapheme:
        return letters
    left, right = line.span(word.start, word.end)
    padding = _padding(style)
    start, width = x + (left - padding) * size, (right - left + 2 * padding) * size
    ground = Box(start, y - 0.88 * size, width, 1.18 * size)
    highlight = rectangle(ground, style.colours["highlight"], radius=0.13 * size)
    bar = rectangle(
        Box(start, y + 0.35 * size, width, 0.07 * size), style.colours["ink"], radius=0.035 * size
    )
    return [style.palette.filled(highlight, 0.025 * size), bar, *letters]


def _line(word: Word, style: Style) -> Line:
    ink = style.colours["ink"]
    before, grapheme, after = word.parts
    # An outline must also stand clear of the letters outside it.
    clear = _padding(style) + style.palette.choose(colour=0, lines=0.03)
    if not grapheme:
        # A word without a mark takes the same room as it would with one.
        return measure([Run(word.text, style.title, ink, padding_left=2 * clear)])
    marked = Run(grapheme, style.title_bold, ink, padding_left=clear, padding_right=clear)
    return measure([Run(before, style.title, ink), marked, Run(after, style.title, ink)])


def _padding(style: Style) -> float:
    """Return the space between the highlight's edge and its letters, in ems."""
    return style.palette.choose(colour=0.05, lines=0.07)
