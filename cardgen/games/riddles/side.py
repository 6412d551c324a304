"""Draws one side of a riddle card, by fitting its text on the design of its level."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil
from typing import NamedTuple

from cardgen.core.findings import Cells, Finding, error
from cardgen.core.i18n import N_, Phrase
from cardgen.french.typography import NO_BREAK, typeset
from cardgen.games.riddles.answer_panel import AnswerPanel
from cardgen.games.riddles.clues import Clue, SetClue
from cardgen.games.riddles.measurements import (
    CAPITAL_DROP,
    INITIAL_DESCENT,
    LINE_DROP,
    ClueSizes,
    HeadingSizes,
)
from cardgen.games.riddles.model import DICE, SIDE_NAMES, Riddle, RiddleCard
from cardgen.games.riddles.side_design import ANSWER_ROWS, SideDesign
from cardgen.render.faces import Region, box_around
from cardgen.render.shapes import Box, Shape, Stamp, Text, aligned
from cardgen.render.text.fitting import TEXT_TOO_WIDE, check_glyphs, fit_line, sizes_down

LEADING = 1.1
# A draft shrinks text this far rather than lose it.
DRAFT_SIZE = 2.5
# Smaller type cannot be read in print.
SMALLEST_SIZE = 6
# A one-line riddle still needs the height of its die.
_LEAST_LINES = 1.4
# A side with few riddles may set them this much larger.
_SPARSE_GROWTH = 1.25
# Spare riddles are errors of their own, but a draft shows this many on a side.
MOST_RIDDLES = len(DICE) + 2
CLUE_FIELDS = ("definition", "level", "die", "initial", "length", "category")

SIDE_TOO_FULL = error(
    "text-overflow",
    "The {side} side of card {card} needs {needed} lines, and holds {room} at {size:g} pt. "
    "Shorten its definitions, starting with this one, the longest.",
)
CARD_TOO_FULL = error(
    "text-overflow",
    "Card {card} needs {needed} lines, and holds {room} at {size:g} pt. "
    "Shorten this definition, the longest, or choose larger cards, or one riddle a card (--per-card 1).",
    in_app=N_(
        "Card {card} needs {needed} lines, and holds {room}. Shorten this definition, the longest, or "
        "choose larger cards, or one riddle a card."
    ),
)


class Fitted(NamedTuple):
    size: float
    texts: list[SetClue]  # There is one for each clue.


class _DrawnClue(NamedTuple):
    cells: Cells
    top: float
    height: float
    dice: list[Stamp]
    hints: list[Shape]  # These are the riddle's own initial and its lead, where it has them.
    lines: list[Shape]

    def regions(self, design: SideDesign) -> Iterator[Region]:
        row = Box(design.left, self.top, design.right - design.left, self.height)
        yield Region("clue", row, self.cells, CLUE_FIELDS)
        for die in self.dice:
            box = die.artwork.bounds
            yield Region("die", box._replace(x=die.x + box.x, y=die.y + box.y), self.cells)
        for name, shapes in (("hint", self.hints), ("line", self.lines)):
            yield from (Region(name, box_around(s), self.cells) for s in shapes if isinstance(s, Text))


def ways_to_set(text: str) -> list[str]:
    """Verses go on lines of their own if there is room, or else between slashes, or else run on."""
    return [text.replace("\n", mark) for mark in ("\n", f"{NO_BREAK}/ ", " ")] if "\n" in text else [text]


class DrawnSide:
    """Draws one side of a card. `design_for` gives its design, with room for so many `answer_rows`."""

    def __init__(
        self, card: RiddleCard, design_for: Callable[..., SideDesign], typography: str, title: str
    ) -> None:
        design = design_for()
        self.card, self.style, self.typography = card, design.style, typography
        riddles, dice = card.side(design.level)[:MOST_RIDDLES], card.dice(design.level)
        panel = None
        if riddles:
            panel = AnswerPanel(
                riddles[: len(DICE)], dice[: len(DICE)], design, typography, may_grow=card.may_be_part_filled
            )
            if panel.rows > ANSWER_ROWS:
                design = design_for(answer_rows=panel.rows)
        self.design, self.panel = design, panel
        # The riddles of a part-filled card share the whole side. On any other card, a gap shows.
        self.places = len(riddles) if card.may_be_part_filled else len(DICE)
        self.shapes: list[Shape] = [Stamp(design.background)]
        self.findings: list[Finding] = []
        self._drawn_clues: list[_DrawnClue] = []
        self._clues: list[Clue] = []
        self._title, self._label = self._title_heading(title) if card.mixed else self._initial_heading()
        mark, in_mark = design.mark(self._label, after_initial=not card.mixed)
        self.shapes += self._title, self._label, *mark
        self.findings += in_mark
        if panel:
            self._clues = [self._clue(riddle, faces) for riddle, faces in zip(riddles, dice, strict=False)]
            self._draw_clues(self._clues, self._fit_or_report(self._clues))
            self.shapes += panel.draw(design)
            self.findings += panel.findings

    def regions(self) -> Iterator[Region]:
        """Yield the named parts of the side, from the top down."""
        design, cells = self.design, self.card.riddles[0].cells
        yield Region("heading", design.heading_box, cells, ("card",))
        yield Region(
            "title" if self.card.mixed else "initial", box_around(self._title, INITIAL_DESCENT), cells
        )
        if design.badge:
            yield Region("level", design.level_box(), cells)
        yield Region("label", box_around(self._label), cells)
        for clue in self._drawn_clues:
            yield from clue.regions(design)
        if self.panel:
            yield from self.panel.regions(design)

    def lines_used(self) -> tuple[int, int]:
        """Return the lines that the clues need in the smallest type, and those that the side holds."""
        size = self.style.type_sizes["smallest_definition"]
        size = min(size, SMALLEST_SIZE) if self.card.may_be_part_filled else size
        clues = [clue._replace(text=ways_to_set(clue.text)[-1]) for clue in self._clues]
        fitted = Fitted(size, [SetClue(clue, self.design, size) for clue in clues])
        needed, room = ceil(sum(self._heights(clues, fitted))), self._room(size)
        # The height of several dice is still free for text.
        written = ceil(sum(max(len(text.lines), _LEAST_LINES) for text in fitted.texts))
        return needed if needed > room else written, room

    def _title_heading(self, title: str) -> tuple[Text, Text]:
        self._fit_label(HeadingSizes.label_width * self.design.mm, HeadingSizes.label_type)
        return self.design.heading(title, self.card.printed_label)

    def _initial_heading(self) -> tuple[Text, Text]:
        card, design, style, sizes = self.card, self.design, self.style, HeadingSizes
        mm, ink = design.head_mm, design.on_colour
        size, baseline = style.type_sizes["initial"] * style.stretch, style.safe + sizes.initial_baseline * mm
        initial = Text(design.left, baseline, card.initial, style.title_bold, size, ink)
        room = design.heading_box.width - sizes.initial_width * mm
        size, baseline = (
            self._fit_label(room, sizes.label_type * style.stretch),
            style.safe + sizes.label_baseline * mm,
        )
        return initial, aligned(design.right, baseline, card.printed_label, style.text, size, ink, "right")

    def _fit_label(self, room: float, largest: float) -> float:
        """Return the size at which the card's label fits, and report a label that cannot."""
        style, where = self.style, self.card.riddles[0].cells.at("card")
        sizes = style.label_size(largest), style.label_size(HeadingSizes.smallest_label_type)
        size, findings = fit_line(self.card.printed_label, style.text, room, *sizes, where)
        self.findings += findings
        return size

    def _clue(self, riddle: Riddle, dice: Sequence[int]) -> Clue:
        style, lead, text = self.style, riddle.lead, typeset(riddle.definition, self.typography)
        run_on = text.replace("\n", " ")
        if style.text.lacks(run_on) and "definition" not in riddle.faulty:
            self.findings += check_glyphs(run_on, style.text, riddle.cells.at("definition"))
        if style.text_bold.lacks(lead) and "category" not in riddle.faulty:
            self.findings += check_glyphs(lead, style.text_bold, riddle.cells.at("category"))
        return Clue(riddle, dice, lead, text)

    def _fit_or_report(self, clues: Sequence[Clue]) -> Fitted:
        sizes = self.style.type_sizes
        largest, smallest = sizes["definition"] * self.style.stretch, sizes["smallest_definition"]
        ways = [ways_to_set(clue.text) for clue in clues]
        attempts = [(way, smallest) for way in range(max(map(len, ways)))]
        if self.card.may_be_part_filled:
            largest *= _SPARSE_GROWTH if len(clues) <= len(DICE) / 2 else 1
            # Nobody wrote these riddles to fit a card, so type gives way first, and further.
            attempts = [(way, min(smallest, SMALLEST_SIZE)) for way, _size in attempts]
        for way, least in attempts:
            clues = [
                c._replace(text=texts[way]) if len(texts) > 1 else c
                for c, texts in zip(clues, ways, strict=True)
            ]
            fitted, fits = self._largest_fit(clues, largest, least)
            if fits:
                return fitted
        self.findings += self._overflow(clues, fitted)
        return self._largest_fit(clues, fitted.size, DRAFT_SIZE)[0]

    def _heights(self, clues: Sequence[Clue], fitted: Fitted) -> list[float]:
        """Return each clue's height in lines. A clue is at least as tall as its dice."""
        step = ClueSizes.die_step * self.design.mm / (fitted.size * LEADING)
        return [
            max(len(text.lines), len(clue.dice) * step if len(clue.dice) > 1 else _LEAST_LINES)
            for clue, text in zip(clues, fitted.texts, strict=True)
        ]

    def _room(self, size: float) -> int:
        return int(
            (self.design.body.height - min(self.places, len(DICE)) * self.design.gap) / (size * LEADING)
        )

    def _largest_fit(self, clues: Sequence[Clue], largest: float, smallest: float) -> tuple[Fitted, bool]:
        for size in sizes_down(largest, smallest):
            fitted = Fitted(size, [SetClue(clue, self.design, size) for clue in clues])
            needed = sum(self._heights(clues, fitted))
            if needed <= self._room(size) and not any(text.too_wide for text in fitted.texts):
                return fitted, True
        return fitted, False

    def _overflow(self, clues: Sequence[Clue], fitted: Fitted) -> Iterator[Finding]:
        size = round(fitted.size, 1)
        for clue, text in zip(clues, fitted.texts, strict=True):
            if text.too_wide:
                field = "category" if text.too_wide in clue.lead else "definition"
                yield TEXT_TOO_WIDE.at(clue.riddle.cells.at(field), text=text.too_wide, size=size)
        if not any(text.too_wide for text in fitted.texts) and len(clues) <= len(DICE):
            longest = max(clues, key=lambda clue: len(clue.text)).riddle
            if "definition" in longest.faulty and self.card.may_be_part_filled:
                return
            needed = sum(len(text.lines) for text in fitted.texts)
            yield (CARD_TOO_FULL if self.card.one_level else SIDE_TOO_FULL).at(
                longest.cells.at("definition"),
                side=Phrase(SIDE_NAMES[self.design.level]),
                card=self.card.label,
                needed=needed,
                room=min(self._room(fitted.size), needed - 1),
                size=size,
            )

    def _initial(self, letter: str, middle: float) -> Text:
        design, font, size = self.design, self.style.title_bold, ClueSizes.initial_type * self.style.scale
        x = design.left + ClueSizes.initial_centre * design.mm
        return aligned(x, middle + CAPITAL_DROP * size, letter, font, size, design.accent, "centre")

    def _draw_clues(self, clues: Sequence[Clue], fitted: Fitted) -> None:
        design, shapes = self.design, self.shapes
        size = fitted.size
        leading = size * LEADING
        heights = [lines * leading for lines in self._heights(clues, fitted)]
        padding = (design.body.height - sum(heights)) / max(len(clues), self.places)
        top = design.body.y
        for clue, text, height in zip(clues, fitted.texts, heights, strict=True):
            height += padding
            middle = top + height / 2
            if top > design.body.y:
                shapes.append(Stamp(design.rule, design.text_left, top))
            dice: list[Stamp] = []
            hints: list[Shape] = []
            for index, die in enumerate(clue.dice):
                shift = (index - (len(clue.dice) - 1) / 2) * ClueSizes.die_step * design.mm
                dice.append(Stamp(design.dice[die], design.left, middle + shift))
            if self.card.mixed and clue.riddle.initial:
                hints.append(self._initial(clue.riddle.initial, middle))
            lines = text.shapes(middle - (len(text.lines) - 1) * leading / 2 + LINE_DROP * size, leading)
            if clue.lead:
                hints.append(lines.pop(0))
            shapes += *dice, *hints, *lines
            self._drawn_clues.append(_DrawnClue(clue.riddle.cells, top, height, dice, hints, lines))
            top += height
