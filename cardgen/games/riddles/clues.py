"""Sets one clue in lines: its bold lead, then its definition."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.games.riddles.model import Riddle
from cardgen.games.riddles.side_design import SideDesign
from cardgen.render.shapes import Shape, Text
from cardgen.render.text.fitting import wrap_words
from cardgen.render.text.fonts import ShapedFont
from cardgen.render.text.lines import Line, Run, measure, wrap_runs

# This much space follows a clue's bold lead, in ems.
_AFTER_LEAD = 0.4


class Clue(NamedTuple):
    riddle: Riddle
    dice: Sequence[int]  # These faces of the die lead to it.
    lead: str  # An example is “8 lettres, n.m.”.
    text: str


class SetClue:
    """A clue wrapped at one size. Ordinary prose gives plain strings, and any other text measured lines."""

    def __init__(self, clue: Clue, design: SideDesign, size: float) -> None:
        self.clue, self.design, self.size = clue, design, size
        style, width = design.style, design.body.width
        self.indent = style.text_bold.widths[clue.lead] + _AFTER_LEAD if clue.lead else 0
        self.lines: Sequence[str | Line] = ()
        self.too_wide: str | None = None  # This is the first word that is wider than a line.
        if not isinstance(style.text_bold, ShapedFont):
            self.lines = wrap_words(clue.text, style.text, width / size, self.indent) or ()
        if not self.lines:
            self.lines, self.too_wide = wrap_runs(measure(self._runs()), size, width)

    def _runs(self) -> list[Run]:
        style, lead = self.design.style, self.clue.lead
        definition = Run(self.clue.text, style.text, style.colours["ink"])
        if not lead:
            return [definition]
        space = Run(" ", style.text, padding_right=_AFTER_LEAD - style.text.widths[" "])
        return [Run(lead, style.text_bold, self.design.accent), space, definition]

    def shapes(self, y: float, leading: float) -> list[Shape]:
        """Draw the lines from the baseline y down. The lead, if there is one, is the first shape."""
        design, size, style = self.design, self.size, self.design.style
        shapes: list[Shape] = []
        for line in self.lines:
            x = design.text_left
            if isinstance(line, Line):
                shapes += line.shapes(x, y, size)
            else:
                if self.clue.lead and not shapes:
                    shapes.append(Text(x, y, self.clue.lead, style.text_bold, size, design.accent))
                    x += self.indent * size
                shapes.append(Text(x, y, line, style.text, size, style.colours["ink"]))
            y += leading
        return shapes
