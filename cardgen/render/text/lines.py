"""Styled runs of text, and the measured line that they make.

A line is measured in ems, so one measurement serves every size that fitting tries. Callers learn where
its characters lie from `Line.span` and draw it with `Line.shapes`; they never add up widths themselves.
"""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.render.colour import BLACK, Colour
from cardgen.render.shapes import Shape, Text
from cardgen.render.text.fonts import Font


class Run(NamedTuple):
    """Characters that share one look. A run may start or end in the middle of a word."""

    text: str
    font: Font
    colour: Colour = BLACK
    # Padding is blank space on either side of the characters, in ems.
    padding_left: float = 0
    padding_right: float = 0
    # A line may break after an unbroken run, but not at the spaces within it.
    unbroken: bool = False


class Line(NamedTuple):
    """Runs that stand side by side on one baseline. `measure` makes one."""

    runs: Sequence[Run]
    starts: Sequence[float]  # This is where the first character of each run lies, in ems.

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)

    @property
    def width(self) -> float:
        """The width of the line in ems, with its padding."""
        return _end_of(self.runs[-1], self.starts[-1]) if self.runs else 0

    def span(self, start: int, end: int) -> tuple[float, float]:
        """Return the left and right edges of `text[start:end]` in ems, without the padding around it."""
        edges: list[float] = []
        for run, left in zip(self.runs, self.starts, strict=True):
            first, last = max(start, 0), min(end, len(run.text))
            if first < last:
                edges += (left + run.font.widths[run.text[:index]] for index in (first, last))
            start, end = start - len(run.text), end - len(run.text)
        if not edges:
            raise ValueError("The span holds no character of the line.")
        return edges[0], edges[-1]

    def shapes(self, x: float, y: float, size: float) -> list[Shape]:
        """Draw the line from x, on the baseline y."""
        return [
            Text(x + start * size, y, run.text, run.font, size, run.colour)
            for run, start in zip(self.runs, self.starts, strict=True)
            if run.text
        ]


def measure(runs: Sequence[Run]) -> Line:
    """Set runs side by side. An empty run draws nothing, but keeps its padding."""
    starts: list[float] = []
    for index, run in enumerate(runs):
        left = _end_of(runs[index - 1], starts[-1]) if index else 0
        starts.append(left + run.padding_left)
    return Line(runs, starts)


def _end_of(run: Run, start: float) -> float:
    return start + run.font.widths[run.text] + run.padding_right
