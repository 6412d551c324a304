"""Writes a word of the phonics game as its deck asks: in its script, with its mark and its reading aids."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from cardgen.core.findings import Finding
from cardgen.french.graphemes import sounds_of
from cardgen.french.silent_letters import silent_letters
from cardgen.french.syllables import syllable_starts
from cardgen.games.phonics.marks import Marks, arcs, mark, mark_padding
from cardgen.games.phonics.measurements import LetterSizes, MarkSizes
from cardgen.games.phonics.model import PhonicsDeck, Word
from cardgen.render.colour import BLACK, WHITE, Colour, contrast, mix
from cardgen.render.shapes import Shape
from cardgen.render.style import Style
from cardgen.render.text.fitting import check_glyphs
from cardgen.render.text.fonts import Font, bundled_font, load_font
from cardgen.render.text.lines import Line, Run, measure

_PRINT_FONTS = "Andika-Regular.ttf", "Andika-Bold.ttf"
_GREY_CONTRAST = 3  # This is the least that WCAG allows for large text.
# A word in print takes the same height with or without its mark.
_NO_MARK = Marks([], MarkSizes.ascent, MarkSizes.descent)


class _Script(NamedTuple):
    font: Font
    bold: Font
    scale: float = 1  # Letters are drawn at this share of the word's size.
    capitals: bool = False


class _Row(NamedTuple):
    """A word in one script. Its line and its marks are measured in that script's own ems."""

    line: Line
    marks: Marks
    scale: float
    left: float
    right: float
    ascent: float
    descent: float

    @property
    def width(self) -> float:
        return (self.right - self.left) * self.scale


class WrittenWord(NamedTuple):
    """A word has one row for each script. Lengths are in ems, and heights start at the first baseline."""

    rows: Sequence[tuple[_Row, float]]  # Each row comes with its baseline.
    width: float
    ascent: float
    descent: float

    def shapes(self, x: float, y: float, size: float, centred: bool = False) -> list[Shape]:
        """Draw the word from x, with its first baseline at y. `centred` centres its rows on each other."""
        shapes: list[Shape] = []
        for row, drop in self.rows:
            em, indent = size * row.scale, (self.width - row.width) / 2 if centred else 0
            place = x + indent * size - row.left * em, y + drop * size, em
            shapes += (*row.marks.shapes(*place), *row.line.shapes(*place))
        return shapes


class Lettering:
    """Writes the words of one deck, for its cards and its leaflet alike."""

    def __init__(self, deck: PhonicsDeck, style: Style) -> None:
        self.style, self.settings, self._sounds = style, deck.settings, deck.sounds
        self.script: str = deck.settings.get("script", "print")
        self.syllables = bool(deck.settings.get("syllables"))
        self._scripts = list(_scripts(self.script, style))
        self._greys = _grey_on(WHITE, style), _grey_on(style.colours["highlight"], style)
        self._rows = lru_cache(maxsize=4_000)(self._new_rows)

    @property
    def plain(self) -> bool:
        """Say whether words are in ordinary print, with nothing but their mark around them."""
        style = self.style
        return self.script == "print" and not (self.syllables or style.letter_spacing or style.word.joined)

    def write(self, word: Word, *, alone: bool = False) -> WrittenWord:
        """Words of a line share their baselines. A word that stands `alone` has its rows closer together."""
        rows = self._rows(word.text, word.start, word.end, word.grey)
        if len(rows) > 1 and not alone:
            first, second = rows
            tall = self._scripts[1].font.ink("l").top + LetterSizes.row_gap
            low = LetterSizes.descent_with_arcs if self.syllables else LetterSizes.descent_with_bar
            rows = [first._replace(descent=low), second._replace(ascent=tall)]
        return _stacked(rows)

    def in_each_script(self, word: Word) -> list[WrittenWord]:
        """Write a word once for each of the deck's scripts, instead of one above the other."""
        return [_stacked([self._row(word, script)]) for script in self._scripts]

    def grey(self, word: Word) -> frozenset[int]:
        """Return the indexes of the grey letters. The teacher's own choice outranks the pronunciation."""
        if word.grey is not None:
            return word.grey
        if not self.settings.get("silent_letters"):
            return frozenset()
        # Some decks teach a silent letter, and mark it.
        is_heard = word.grapheme and "" not in sounds_of(word.grapheme, self._sounds)
        return silent_letters(word.text, range(word.start, word.end if is_heard else 0)) or frozenset()

    def aids(self, word: Word) -> dict[str, object]:
        """Return what sets this word apart from one in plain print. Manifests keep a digest of it."""
        aids = {
            "script": self.script != "print" and self.script,
            "grey": sorted(self.grey(word)),
            "syllables": self.syllables and syllable_starts(word.text),
            "font": self.settings.get("word_font") and [script.font.name for script in self._scripts],
            "spacing": self.style.letter_spacing,
        }
        return {name: value for name, value in aids.items() if value}

    def check_glyphs(self, word: Word) -> list[Finding]:
        """Report the first font that cannot draw its part of the word."""
        for script in self._scripts:
            text = _spelt(word, script)
            for letters, font in ((text, script.font), (text[word.start : word.end], script.bold)):
                if findings := list(check_glyphs(letters, font, word.location)):
                    return findings
        return []

    def _new_rows(self, text: str, start: int, end: int, grey: frozenset[int] | None) -> list[_Row]:
        return [self._row(Word(text, start, end, grey=grey), script) for script in self._scripts]

    def _row(self, word: Word, script: _Script) -> _Row:
        style, joined = self.style, script.font.joined
        line = measure(list(self._runs(word, script)))
        marks = Marks([], 0, 0.4 * script.font.x_height) if joined else _NO_MARK
        if word.grapheme:
            marks = mark(line, word.start, word.end, script.bold, style, framed=self.syllables)
        if self.syllables:
            marks = arcs(marks, line, syllable_starts(word.text), script.font, style)
        before, after = line.overhang if joined else (0, 0)
        if joined:
            before, after = (max(side, mark_padding(style)) for side in (before, after))
        ascent, descent = max(line.ascent, marks.ascent), max(line.descent, marks.descent)
        return _Row(line, marks, script.scale, -before, line.width + after, ascent, descent)

    def _runs(self, word: Word, script: _Script) -> Iterator[Run]:
        style, text, grey = self.style, _spelt(word, script), self.grey(word)
        # An outline must also stand clear of the letters outside it.
        clear = mark_padding(style) + (0.03 if self.syllables else style.palette.choose(colour=0, lines=0.03))
        clear, spacing = (0, 0) if script.font.joined else (clear, style.letter_spacing)
        looks = groupby(range(len(text)), lambda index: (word.start <= index < word.end, index in grey))
        for (marked, silent), group in looks:
            indexes = list(group)
            start, end = indexes[0], indexes[-1] + 1
            left = clear if marked and start == word.start else 0
            if not word.grapheme and not start:
                left = 2 * clear  # A word without a mark takes the same room as it would with one.
            yield Run(
                text[start:end],
                script.bold if marked else script.font,
                self._greys[marked] if silent else style.colours["ink"],
                padding_left=left,
                padding_right=clear if marked and end == word.end else 0,
                spacing=spacing,
            )


def _scripts(name: str, style: Style) -> Iterator[_Script]:
    if name != "cursive":
        font, bold = style.word, style.word_bold
        if font.joined and name != "print":
            # The teacher's cursive font serves neither for capitals nor for the row in print.
            font, bold = style.title, style.title_bold
            if font.joined:
                font, bold = (load_font(bundled_font(file)) for file in _PRINT_FONTS)
        scale = LetterSizes.capitals_scale if name == "capitals" else 1
        yield _cursive(font) if font.joined else _Script(font, bold, scale, capitals=name == "capitals")
    if name in ("cursive", "both"):
        yield _cursive(style.cursive)


def _cursive(font: Font) -> _Script:
    """A change of weight would break the joins. Small letters come out as tall in every cursive font."""
    return _Script(font, font, LetterSizes.cursive_x_height / font.x_height)


def _spelt(word: Word, script: _Script) -> str:
    """Capitals keep their accents. A letter whose capital is two letters stays, so that indexes hold."""
    if not script.capitals:
        return word.text
    return "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in word.text)


def _stacked(rows: Sequence[_Row]) -> WrittenWord:
    ascent = rows[0].ascent * rows[0].scale
    placed, bottom = [(rows[0], 0.0)], rows[0].descent * rows[0].scale
    for row in rows[1:]:
        baseline = bottom + LetterSizes.row_gap + row.ascent * row.scale
        placed.append((row, baseline))
        bottom = baseline + row.descent * row.scale
    return WrittenWord(placed, max(row.width for row in rows), ascent, bottom)


def _grey_on(ground: Colour, style: Style) -> Colour:
    """Return a grey that is plainly paler than the ink, and that can still be read on `ground`."""
    grey = mix(style.colours["ink"], WHITE, 0.55)
    for _step in range(10):
        if contrast(grey, ground) >= _GREY_CONTRAST:
            break
        grey = mix(grey, BLACK, 0.04)
    return grey
