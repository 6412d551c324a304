"""Styled runs, wrapped into lines."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.render.text.lines import Line, Run, measure

_AFTER_HYPHEN = re.compile(r"(?<=\w-)(?=\w)")

# A word has a start and an end in its paragraph's text, then its width and that of the gap after it, in ems.
_Word = tuple[int, int, float, float]


class Wrapped(NamedTuple):
    """A paragraph at one size. Fitting counts its `spans`, and asks for `lines` at the size that it keeps."""

    paragraph: "Paragraph"
    spans: Sequence[tuple[int, int]]  # Each line has a start and an end in the paragraph's text.
    too_wide: str | None  # This is the first word that is wider than a line.

    def lines(self) -> list[Line]:
        return [self.paragraph.line(start, end) for start, end in self.spans]


class Paragraph:
    """Runs whose words are measured once, so that they can be wrapped at one size after another."""

    def __init__(self, runs: Sequence[Run]) -> None:
        self.runs = runs
        self._words = _words(runs)

    def wrap(self, size: float, width: float) -> Wrapped:
        """Break the text into lines that are no wider than `width`.

        Lines break at line breaks and ordinary spaces, so French no-break spaces hold. A compound word
        breaks after a hyphen only if no line can hold it whole.
        """
        room = width / size
        spans: list[tuple[int, int]] = []
        too_wide = None
        line_start = line_end = 0
        used = 0.0
        for start, end, advance, gap in self._words:
            if used + advance > room:
                if used:
                    spans.append((line_start, line_end))
                    line_start, used = start, 0
                if advance > room:
                    parts = self._split_at_hyphens(start, end, room)
                    lines = [self.line(*part) for part in parts]
                    too_wide = too_wide or next((line.text for line in lines if line.width > room), None)
                    spans += parts[:-1]
                    line_start, advance = parts[-1][0], lines[-1].width
            line_end = end
            used += advance + gap
        spans.append((line_start, line_end))
        return Wrapped(self, spans, too_wide)

    def line(self, start: int, end: int) -> Line:
        """Measure a part of the text. A run that is cut loses its padding on the side of the cut."""
        kept = []
        for run in self.runs:
            length = len(run.text)
            if start <= 0 and end >= length:
                kept.append(run)
            elif start < length and end > 0:
                text = run.text[max(start, 0) : end]
                left = run.padding_left if start <= 0 else 0
                right = run.padding_right if end >= length else 0
                kept.append(Run(text, run.font, run.colour, left, right, run.unbroken))
            start, end = start - length, end - length
        return measure(kept)

    def _split_at_hyphens(self, start: int, end: int, room: float) -> list[tuple[int, int]]:
        cuts = [start + found.start() for found in _AFTER_HYPHEN.finditer(self.line(start, end).text)]
        parts = []
        for cut, next_cut in zip(cuts, [*cuts[1:], end], strict=False):
            if self.line(start, next_cut).width > room:
                parts.append((start, cut))
                start = cut
        return [*parts, (start, end)]


def _words(runs: Sequence[Run]) -> list[_Word]:
    """Find what stands between the places where a line may break. A word may cross several runs."""
    words: list[_Word] = []
    start = end = 0
    width = 0.0
    for run in runs:
        widths = run.font.widths
        width += run.padding_left
        if run.unbroken:
            end += len(run.text)
            words.append((start, end, width + widths[run.text], run.padding_right))
            start, width = end, 0
            continue
        space = widths[" "]
        for index, verse in enumerate(run.text.split("\n")):
            if index:
                # No line can hold an endless gap, so the next word starts a new one.
                words.append((start, end, width, math.inf))
                start = end = end + 1
                width = 0
            *finished, last = verse.split(" ")
            for piece in finished:
                end += len(piece)
                words.append((start, end, width + widths[piece], space))
                start = end = end + 1
                width = 0
            end += len(last)
            width += widths[last]
        width += run.padding_right
    words.append((start, end, width, 0))
    return words
