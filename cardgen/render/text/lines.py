"""Styled runs of text, the measured line that they make, and the shorter lines that it wraps into.

Only `measure` asks a font for widths, and it sees all the runs at once. It works in ems, so one measurement
serves every size that fitting tries. Wrapping, marking and drawing all read the positions that it found.
"""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from cardgen.render.colour import BLACK, Colour
from cardgen.render.shapes import Shape, Text
from cardgen.render.text.fonts import Font

_AFTER_HYPHEN = re.compile(r"(?<=\w-)(?=\w)")


class Run(NamedTuple):
    """Characters that share one look. A run may start or end in the middle of a word."""

    text: str
    font: Font
    colour: Colour = BLACK
    # Padding is blank space before the first character and after the last one, in ems.
    padding_left: float = 0
    padding_right: float = 0


class Line(NamedTuple):
    """The characters of some runs, from `start` to `end`, on one baseline.

    Counting through all the runs, character i and its padding lie between `edges[i]` and `edges[i + 1]`.
    """

    runs: Sequence[Run]
    edges: Sequence[float]
    start: int
    end: int

    @property
    def text(self) -> str:
        return "".join([run.text for run in self.runs])[self.start : self.end]

    @property
    def width(self) -> float:
        """The width of the line in ems, with its padding."""
        return self.edges[self.end] - self.edges[self.start]

    def span(self, start: int, end: int) -> tuple[float, float]:
        """Return the left and right edges of `text[start:end]` in ems, without the padding around it."""
        if not 0 <= start < end <= self.end - self.start:
            raise ValueError("A span must hold characters of its line.")
        start, end = self.start + start, self.start + end
        left, right = (self.edges[index] - self.edges[self.start] for index in (start, end))
        run_end = 0
        for run in self.runs:
            run_start, run_end = run_end, run_end + len(run.text)
            if run_start == start < run_end:
                left += run.padding_left
            if run_start < end == run_end:
                right -= run.padding_right
        return left, right

    def shapes(self, x: float, y: float, size: float) -> list[Shape]:
        """Draw the line from x, on the baseline y."""
        runs, edges, start, end = self
        shapes: list[Shape] = []
        run_end = 0
        for text, font, colour, padding_left, _padding_right in runs:
            run_start, run_end = run_end, run_end + len(text)
            if run_end <= start or end <= run_start:
                continue
            if run_start < start:
                shown, left = text[start - run_start : end - run_start], 0.0
            else:
                shown, left = text[: end - run_start], edges[run_start] - edges[start] + padding_left
            if shown.strip(" "):
                shapes.append(Text(x + left * size, y, shown, font, size, colour))
        return shapes


class Wrapped(NamedTuple):
    lines: list[Line]
    too_wide: str | None  # This is the first word that is wider than a line.


def measure(runs: Sequence[Run]) -> Line:
    """Set runs side by side on one line. An empty run takes no room, whatever its padding."""
    advances: list[float] = []
    for text, font, _colour, padding_left, padding_right in runs:
        if text:
            advances += map(font.widths.__getitem__, text)
            advances[-len(text)] += padding_left
            advances[-1] += padding_right
    return Line(runs, list(accumulate(advances, initial=0.0)), 0, len(advances))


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
        lines.append(Line(whole.runs, edges, start, end))
        start = end + 1 if text[end] in " \n" else end
    return Wrapped(lines, too_wide)


def _break_in_word(text: str, start: int, reach: int) -> int:
    """End a line after the word's last hyphen within reach, or else as soon as possible beyond it."""
    word = text[start : text.index("\n", start)].partition(" ")[0]
    ends = [*(start + found.start() for found in _AFTER_HYPHEN.finditer(word)), start + len(word)]
    return max((end for end in ends if end <= reach), default=ends[0])
