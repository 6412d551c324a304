"""Styled runs of text are measured as one line, which is then wrapped into shorter ones.

Only `measure` asks a font for widths, and it sees all the runs at once. It works in ems, so one measurement
serves every size that fitting tries. Wrapping, marking and drawing all read the positions that it found.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby
from operator import itemgetter
from typing import NamedTuple

from cardgen.render.colour import BLACK, Colour
from cardgen.render.shapes import Group, PlacedGlyph, Shape, Text
from cardgen.render.text.fonts import Font, ShapedFont
from cardgen.render.text.shaping import Ink

_AFTER_HYPHEN = re.compile(r"(?<=\w-)(?=\w)")


class Run(NamedTuple):
    """The characters of a run share one look. A run may start or end in the middle of a word."""

    text: str
    font: Font
    colour: Colour = BLACK
    # Padding is blank space before the first character and after the last one, in ems.
    padding_left: float = 0
    padding_right: float = 0
    # This many ems follow each character but the last of the line. A joined font takes no spacing.
    spacing: float = 0


class _ShapedText(NamedTuple):
    """These are neighbouring runs in shaped fonts. Each glyph has the index of its character in the line."""

    font: Font
    start: int
    end: int
    glyphs: list[tuple[int, PlacedGlyph]]


class Line(NamedTuple):
    """A line holds the characters of some runs, from `start` to `end`, on one baseline.

    Counting through all the runs, character i and its padding lie between `edges[i]` and `edges[i + 1]`.
    """

    runs: Sequence[Run]
    run_starts: Sequence[int]
    edges: Sequence[float]
    start: int
    end: int
    shaped: Sequence[_ShapedText] = ()

    @property
    def text(self) -> str:
        start, end = self.start, self.end
        return "".join([run.text[max(start - at, 0) : end - at] for at, run in self._own_runs()])

    def _own_runs(self) -> Iterator[tuple[int, Run]]:
        """Give the runs on this line with their starts. The lines of a long paragraph share many others."""
        first = max(bisect_right(self.run_starts, self.start) - 1, 0)
        last = bisect_left(self.run_starts, self.end)
        return zip(self.run_starts[first:last], self.runs[first:last], strict=True)

    @property
    def width(self) -> float:
        """Return the width of the line in ems, with its padding."""
        return self.edges[self.end] - self.edges[self.start]

    @property
    def ascent(self) -> float:
        """The ink rises this many ems above the baseline."""
        return max([0, *(ink.top for ink in self._inks())])

    @property
    def descent(self) -> float:
        """The ink falls this many ems below the baseline."""
        return max([0, *(-ink.bottom for ink in self._inks())])

    @property
    def overhang(self) -> tuple[float, float]:
        """The ink reaches this many ems beyond the line's width, on the left and on the right."""
        inks = self._inks()
        return max([0, *(-ink.left for ink in inks)]), max([0, *(ink.right - self.width for ink in inks)])

    def _inks(self) -> list[Ink]:
        placed: list[tuple[Ink, float, float]] = []
        for text in self._texts(0, 0, 1):
            placed += ((glyph.ink, text.x + x, y) for glyph, x, y, *_look in text.glyphs)
            x = text.x
            for character in "" if text.glyphs else text.string:
                placed.append((text.font.ink(character), x, 0))
                x += text.font.widths[character] + text.spacing
        return [Ink(x + ink.left, y + ink.bottom, x + ink.right, y + ink.top) for ink, x, y in placed]

    def span(self, start: int, end: int) -> tuple[float, float]:
        """Return the left and right edges of `text[start:end]` in ems, without the padding around it."""
        if not 0 <= start < end <= self.end - self.start:
            raise ValueError("A span must hold characters of its line.")
        start, end = self.start + start, self.start + end
        left, right = (self.edges[index] - self.edges[self.start] for index in (start, end))
        for run_start, run in self._own_runs():
            run_end = run_start + len(run.text)
            if run_start == start < run_end:
                left += run.padding_left
            if run_start < end == run_end:
                right -= run.padding_right
            if run_start < end <= run_end and end < len(self.edges) - 1:
                right -= run.spacing
        return left, right

    def shapes(self, x: float, y: float, size: float) -> list[Shape]:
        """Draw the line from x, on the baseline y."""
        texts = self._texts(x, y, size)
        if any(text.spacing and not text.glyphs for text in texts):
            # A reader of the PDF would otherwise take the gaps between letters for spaces.
            return [Group(texts, reads_as=self.text)]
        return [*texts]

    def _texts(self, x: float, y: float, size: float) -> list[Text]:
        _runs, _run_starts, edges, start, end, shaped = self
        texts: list[Text] = []
        for run_start, (text, font, colour, padding_left, _padding_right, spacing) in self._own_runs():
            if isinstance(font, ShapedFont):
                continue
            if run_start < start:
                shown, left = text[start - run_start : end - run_start], 0.0
            else:
                shown, left = text[: end - run_start], edges[run_start] - edges[start] + padding_left
            if shown.strip(" "):
                texts.append(Text(x + left * size, y, shown, font, size, colour, spacing))
        for font, first, last, all_glyphs in shaped:
            first, last = max(first, start), min(last, end)
            low, high = (bisect_left(all_glyphs, index, key=itemgetter(0)) for index in (first, last))
            if glyphs := [glyph for _index, glyph in all_glyphs[low:high]]:
                left, right = self.span(first - start, last - start)
                shown = self.text[first - start : last - start]
                moved = tuple(glyph._replace(x=glyph.x - edges[start] - left) for glyph in glyphs)
                spacing = round((right - left - font.widths[shown]) / max(len(shown) - 1, 1), 6)
                texts.append(Text(x + left * size, y, shown, font, size, moved[0].colour, spacing, moved))
        return sorted(texts, key=lambda text: text.x) if shaped else texts


class Wrapped(NamedTuple):
    lines: list[Line]
    too_wide: str | None  # This is the first word that is wider than a line.


def measure(runs: Sequence[Run]) -> Line:
    """Set runs side by side on one line. An empty run takes no room, whatever its padding."""
    advances: list[float] = []
    kept: list[Run] = []
    shaped: list[_ShapedText] = []
    edges = [0.0]  # These reach as far as the last shaped run.
    for font, same_font in groupby((run for run in runs if run.text), key=lambda run: run.font):
        group, start = list(same_font), len(advances)
        text = "".join([run.text for run in group])
        if font.joined:
            group = _without_gaps(group)
        # Letters take their forms from their neighbours, so runs in one font are shaped together.
        advances += (
            font.shape(text).advances if isinstance(font, ShapedFont) else map(font.widths.__getitem__, text)
        )
        end = start
        for run in group:
            first, end = end, end + len(run.text)
            if run.spacing:
                advances[first:end] = [advance + run.spacing for advance in advances[first:end]]
            advances[first] += run.padding_left
            advances[end - 1] += run.padding_right
        if isinstance(font, ShapedFont):
            edges[-1:] = accumulate(advances[len(edges) - 1 :], initial=edges[-1])
            part = _placed(group, font, start, edges)
            if shaped and shaped[-1].end == start:  # A word with bold letters still reads as one text.
                before = shaped.pop()
                before.glyphs.extend(part.glyphs)
                part = before._replace(end=part.end)
            shaped.append(part)
        kept += group
    if kept:
        advances[-1] -= kept[-1].spacing
    run_starts = list(accumulate([len(run.text) for run in kept], initial=0))[:-1]
    return Line(kept, run_starts, list(accumulate(advances, initial=0.0)), 0, len(advances), shaped)


def _without_gaps(runs: list[Run]) -> list[Run]:
    """Keep only the padding at both ends, as any other gap would break the joins."""
    bare = [Run(run.text, run.font, run.colour) for run in runs]
    bare[0] = bare[0]._replace(padding_left=runs[0].padding_left)
    bare[-1] = bare[-1]._replace(padding_right=runs[-1].padding_right)
    return bare


def _placed(runs: list[Run], font: ShapedFont, start: int, edges: Sequence[float]) -> _ShapedText:
    """Give each glyph its place in the line, and the colour of its character's run."""
    origins: list[float] = []
    colours: list[Colour] = []
    for run in runs:
        first = start + len(origins)
        origins += [edges[first] + run.padding_left, *edges[first + 1 : first + len(run.text)]]
        colours += [run.colour] * len(run.text)
    glyphs, previous = [], None
    for glyph, index, x, y in font.shape("".join([run.text for run in runs])).glyphs:
        placed = PlacedGlyph(glyph, origins[index] + x, y, colours[index])
        parts = [placed]
        if index == previous and index + 1 < len(colours) and colours[index + 1] != colours[index]:
            # A joining stroke ends one letter and begins the next, so it changes colour between them.
            border = origins[index + 1] - placed.x
            if glyph.ink.left < border < glyph.ink.right:
                parts = [
                    placed._replace(part=(glyph.ink.left, border)),
                    placed._replace(part=(border, glyph.ink.right), colour=colours[index + 1]),
                ]
        glyphs += [(start + index, part) for part in parts]
        previous = index
    return _ShapedText(font, start, start + len(origins), sorted(glyphs, key=itemgetter(0)))


def wrap_runs(whole: Line, size: float, width: float) -> Wrapped:
    """Break the runs that `measure` set on one line into lines that are no wider than `width`.

    Lines break at line breaks and ordinary spaces, so French no-break spaces hold. A compound word breaks
    after a hyphen only if no line can hold it whole.
    """
    text, edges, room = whole.text + "\n", whole.edges, width / size
    lines: list[Line] = []
    too_wide = None
    start = 0
    while start < len(text):
        reach = bisect_right(edges, edges[start] + room, start) - 1  # The line can go this far at most.
        end = text.index("\n", start)
        if end > reach:
            end = text.rfind(" ", start, reach + 1)
        if end < 0:
            end = _break_in_word(text, start, reach)
            if end > reach:
                too_wide = too_wide or text[start:end]
        lines.append(Line(whole.runs, whole.run_starts, edges, start, end, whole.shaped))
        start = end + 1 if text[end] in " \n" else end
    return Wrapped(lines, too_wide)


def _break_in_word(text: str, start: int, reach: int) -> int:
    """End a line after the word's last hyphen within reach, or else as soon as possible beyond it."""
    word = text[start : text.index("\n", start)].partition(" ")[0]
    ends = [*(start + found.start() for found in _AFTER_HYPHEN.finditer(word)), start + len(word)]
    return max((end for end in ends if end <= reach), default=ends[0])
