"""Sets the answers at the foot of a side."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.core.findings import Finding
from cardgen.french.typography import typeset
from cardgen.games.riddles.measurements import FootSizes
from cardgen.games.riddles.model import Riddle
from cardgen.games.riddles.side_design import ANSWER_ROWS, SideDesign
from cardgen.render.faces import Region
from cardgen.render.shapes import Box, Point, Shape, Stamp, Text
from cardgen.render.text.fitting import TEXT_TOO_WIDE, check_glyphs, size_to_fit, wrap

# With more rows than this, the clues would have no room left.
_MOST_ROWS = 15


class _Answer(NamedTuple):
    riddle: Riddle
    dice: Sequence[int]
    lines: list[str]
    x: float  # This is measured from the left margin.
    row: int


class AnswerPanel:
    """Sets the answers in two columns of three. The second moves over for a long answer before type shrinks.

    Where the panel `may_grow`, answers that are still too long go in one column, on more rows.
    """

    def __init__(
        self,
        riddles: Sequence[Riddle],
        dice: Sequence[Sequence[int]],
        design: SideDesign,
        typography: str,
        *,
        may_grow: bool,
    ) -> None:
        style, font = design.style, design.style.text
        self.findings: list[Finding] = []
        texts = [typeset(riddle.printed_answer, typography) for riddle in riddles]
        for riddle, text in zip(riddles, texts, strict=True):
            if font.lacks(text) and "answer" not in riddle.faulty:
                self.findings += check_glyphs(text, font, riddle.cells.at("answer"))
        widths = [font.widths[text] for text in texts]
        first, second = max(widths[:ANSWER_ROWS]), max(widths[ANSWER_ROWS:], default=0)
        largest = style.type_sizes["answer"] * style.stretch
        smallest = min(style.type_sizes["smallest_answer"], style.type_sizes["answer"])
        number, gutter = FootSizes.number_width * design.mm, FootSizes.gutter * design.mm
        across = design.right - design.left
        # In “4  3”, nobody could tell the die from the answer. Only a list has answers in figures.
        self.draws_dice = may_grow and any(text.lstrip("-−+")[:1].isdigit() for text in texts)
        if self.draws_dice:
            number = (FootSizes.die_step * max(map(len, dice)) + FootSizes.after_dice) * design.foot_mm
        elif len(widest_dice := max(dice, key=len)) > 1:
            number += style.text_bold.widths[_numbers(widest_dice)[1:]] * largest
        self.number = number
        self.size = size = size_to_fit(first + second, across - 2 * number - gutter, largest)
        start = min(max(across / 2, number + first * size + gutter), across - number - second * size)
        self.rows = ANSWER_ROWS
        self.answers = [
            _Answer(
                riddle, dice[index], [texts[index]], start if index >= ANSWER_ROWS else 0, index % ANSWER_ROWS
            )
            for index, riddle in enumerate(riddles)
        ]
        if size >= smallest:
            return
        if may_grow and any(self._stack(each, across - number, design) for each in (largest, smallest)):
            return
        widest = riddles[widths.index(max(widths))]
        if "answer" not in widest.faulty:
            where = widest.cells.at("answer")
            self.findings.append(TEXT_TOO_WIDE.at(where, text=widest.printed_answer, size=round(smallest, 1)))

    def _stack(self, size: float, width: float, design: SideDesign) -> bool:
        """Put the answers in one column, if they fit there at this size."""
        stacked, row = [], 0
        for answer in self.answers:
            lines, too_wide = wrap(answer.lines[0], design.style.text, size, width)
            stacked.append(answer._replace(lines=lines, x=0, row=row))
            row += len(lines)
            if too_wide or row > _MOST_ROWS:
                return False
        self.answers, self.size, self.rows = stacked, size, max(row, ANSWER_ROWS)
        return True

    def draw(self, design: SideDesign) -> Iterator[Shape]:
        """`design` must have room for `self.rows` rows."""
        style, size, ink = design.style, self.size, design.style.colours["ink"]
        for answer in self.answers:
            x, y = _origin(answer, design)
            if self.draws_dice:
                step, middle = FootSizes.die_step * design.foot_mm, y - FootSizes.die_rise * design.foot_mm
                for index, die in enumerate(answer.dice):
                    yield Stamp(design.small_dice[die], x + index * step, middle)
            else:
                yield Text(x, y, _numbers(answer.dice), style.text_bold, size, design.accent)
            for index, line in enumerate(answer.lines):
                yield Text(
                    x + self.number, y + FootSizes.row * index * design.foot_mm, line, style.text, size, ink
                )

    def regions(self, design: SideDesign) -> Iterator[Region]:
        mm, sizes = design.foot_mm, FootSizes
        for answer in self.answers:
            x, y = _origin(answer, design)
            text_width = max(design.style.text.widths[line] for line in answer.lines) * self.size
            width = self.number + text_width + sizes.frame_extra_width * mm
            height = sizes.row * len(answer.lines) * mm
            box = Box(x - sizes.frame_left * mm, y - sizes.frame_ascent * mm, width, height)
            yield Region("answer", box, answer.riddle.cells, ("answer",))


def _numbers(dice: Sequence[int]) -> str:
    return "·".join(map(str, dice)) or "?"


def _origin(answer: _Answer, design: SideDesign) -> Point:
    """Return the start of the answer's first baseline."""
    drop = FootSizes.first_baseline + FootSizes.row * answer.row
    return design.left + answer.x, design.foot + drop * design.foot_mm
