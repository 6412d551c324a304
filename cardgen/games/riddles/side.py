"""One side of a riddle card: its text, fitted on the design of its level."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from cardgen.core.findings import Finding, error
from cardgen.core.i18n import Phrase
from cardgen.french.typography import NO_BREAK, typeset
from cardgen.games.riddles.answer_panel import AnswerPanel
from cardgen.games.riddles.model import DICE, SIDE_NAMES, Riddle, RiddleCard
from cardgen.games.riddles.side_design import ANSWER_ROWS, SideDesign
from cardgen.render.faces import Face, Region
from cardgen.render.shapes import Box, Shape, Stamp, Text, aligned
from cardgen.render.text.fitting import TEXT_TOO_WIDE, check_glyphs, fit_line, sizes_down
from cardgen.render.text.lines import Run
from cardgen.render.text.paragraphs import Paragraph, Wrapped

LEADING = 1.1
# A draft shrinks text this far rather than lose it.
DRAFT_SIZE = 2.5
# The least that can be read in print.
SMALLEST_SIZE = 6
# A one-line riddle still needs the height of its die.
_LEAST_LINES = 1.4
# From one die to the next, in millimetres, where a riddle has several.
_DIE_STEP = 5.3
# Spare riddles are errors of their own, but a draft shows this many on a side.
MOST_RIDDLES = len(DICE) + 2
# This much space follows a clue's bold lead, in ems.
_AFTER_LEAD = 0.4
CLUE_FIELDS = ("level", "die", "initial", "length", "category", "definition")

SIDE_TOO_FULL = error(
    "text-overflow",
    "The {side} side of card {card} needs {needed} lines, and holds {room} at {size:g} pt. "
    "Shorten its definitions, starting with this one, the longest.",
)
CARD_TOO_FULL = error(
    "text-overflow",
    "Card {card} needs {needed} lines, and holds {room} at {size:g} pt. "
    "Shorten this definition, the longest, or choose larger cards, or one riddle a card (--per-card 1).",
)


class Clue(NamedTuple):
    riddle: Riddle
    dice: Sequence[int]  # the faces that lead to it
    lead: str  # "8 lettres, n.m."
    text: str


class Fitted(NamedTuple):
    size: float
    texts: list[Wrapped]  # There is one for each clue.


def ways_to_set(text: str) -> list[str]:
    """Verses go on lines of their own if there is room, or else between slashes, or else run on."""
    return [text.replace("\n", mark) for mark in ("\n", f"{NO_BREAK}/ ", " ")] if "\n" in text else [text]


class DrawnSide:
    """One side of one card, drawn. `design_for` gives its design, with room for so many `answer_rows`."""

    def __init__(
        self, card: RiddleCard, design_for: Callable[..., SideDesign], typography: str, title: str
    ) -> None:
        design = design_for()
        self.card, self.style, self.typography = card, design.style, typography
        riddles, dice = card.side(design.level)[:MOST_RIDDLES], card.dice(design.level)
        panel = None
        if riddles:
            numbers = ["·".join(map(str, faces)) or "?" for faces in dice[: len(DICE)]]
            panel = AnswerPanel(
                riddles[: len(DICE)], numbers, design, typography, may_grow=card.may_be_part_filled
            )
            if panel.rows > ANSWER_ROWS:
                design = design_for(answer_rows=panel.rows)
        self.design = design
        # The riddles of a part-filled card share the whole side. On any other card, a gap shows.
        self.places = len(riddles) if card.may_be_part_filled else len(DICE)
        self.shapes: list[Shape] = [Stamp(design.background)]
        self.regions: list[Region] = []
        self.findings: list[Finding] = []
        if card.mixed:
            self._draw_title(title)
        else:
            self._draw_heading()
        if panel:
            clues = [self._clue(riddle, faces) for riddle, faces in zip(riddles, dice, strict=False)]
            self._draw_clues(clues, self._fit_or_report(clues))
            shapes, regions = panel.draw(design)
            self.shapes += shapes
            self.regions += regions
            self.findings += panel.findings

    def face(self) -> Face:
        return Face(self.shapes, self.regions)

    def _draw_title(self, title: str) -> None:
        design, style, label, cells = (
            self.design,
            self.style,
            self.card.printed_label,
            self.card.riddles[0].cells,
        )
        self.shapes += design.heading(title, label)
        sizes = style.label_size(7), style.label_size(6)
        self.findings += fit_line(label, style.text, 24 * design.mm, *sizes, cells.at("card"))[1]
        box = Box(design.left, style.safe, design.right - design.left, 9 * design.head_mm)
        self.regions.append(Region(box, cells, ("card",)))

    def _draw_heading(self) -> None:
        card, design, style = self.card, self.design, self.style
        mm, ink, cells = design.head_mm, design.on_colour, card.riddles[0].cells
        size = style.type_sizes["initial"] * style.stretch
        self.shapes.append(
            Text(design.left, style.safe + 7.4 * mm, card.initial, style.title_bold, size, ink)
        )
        label, across = card.printed_label, design.right - design.left
        sizes = style.label_size(7 * style.stretch), style.label_size(6)
        size, findings = fit_line(label, style.text, across - 12 * mm, *sizes, cells.at("card"))
        self.shapes.append(aligned(design.right, style.safe + 8 * mm, label, style.text, size, ink, "right"))
        self.regions.append(Region(Box(design.left, style.safe, across, 9 * mm), cells, ("card",)))
        self.findings += findings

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
            largest *= 1.25 if len(clues) <= len(DICE) / 2 else 1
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

    def _paragraph(self, clue: Clue) -> Paragraph:
        style = self.style
        runs = [Run(clue.text, style.text, style.colours["ink"])]
        if clue.lead:
            lead = Run(
                clue.lead, style.text_bold, self.design.accent, padding_right=_AFTER_LEAD, unbroken=True
            )
            runs.insert(0, lead)
        return Paragraph(runs)

    def _heights(self, clues: Sequence[Clue], fitted: Fitted) -> list[float]:
        """In lines. A clue is at least as tall as its dice."""
        step = _DIE_STEP * self.design.mm / (fitted.size * LEADING)
        return [
            max(len(text.spans), len(clue.dice) * step if len(clue.dice) > 1 else _LEAST_LINES)
            for clue, text in zip(clues, fitted.texts, strict=True)
        ]

    def _room(self, size: float) -> int:
        return int(
            (self.design.body.height - min(self.places, len(DICE)) * self.design.gap) / (size * LEADING)
        )

    def _largest_fit(self, clues: Sequence[Clue], largest: float, smallest: float) -> tuple[Fitted, bool]:
        paragraphs, width = [self._paragraph(clue) for clue in clues], self.design.body.width
        for size in sizes_down(largest, smallest):
            fitted = Fitted(size, [paragraph.wrap(size, width) for paragraph in paragraphs])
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
            needed = sum(len(text.spans) for text in fitted.texts)
            yield (CARD_TOO_FULL if self.card.one_level else SIDE_TOO_FULL).at(
                longest.cells.at("definition"),
                side=Phrase(SIDE_NAMES[self.design.level]),
                card=self.card.label,
                needed=needed,
                room=min(self._room(fitted.size), needed - 1),
                size=size,
            )

    def _initial(self, letter: str, middle: float) -> Text:
        design, font, size = self.design, self.style.title_bold, 13 * self.style.scale
        return aligned(
            design.left + 7.5 * design.mm, middle + 0.35 * size, letter, font, size, design.accent, "centre"
        )

    def _draw_clues(self, clues: Sequence[Clue], fitted: Fitted) -> None:
        design, shapes = self.design, self.shapes
        size = fitted.size
        leading = size * LEADING
        heights = [lines * leading for lines in self._heights(clues, fitted)]
        padding = (design.body.height - sum(heights)) / max(len(clues), self.places)
        top = design.body.y
        for clue, text, height in zip(clues, fitted.texts, heights, strict=True):
            row = Box(design.left, top, design.right - design.left, height + padding)
            middle = top + row.height / 2
            if top > design.body.y:
                shapes.append(Stamp(design.rule, design.text_left, top))
            for index, die in enumerate(clue.dice):
                shift = (index - (len(clue.dice) - 1) / 2) * _DIE_STEP * design.mm
                shapes.append(Stamp(design.dice[die], design.left, middle + shift))
            if self.card.mixed and clue.riddle.initial:
                shapes.append(self._initial(clue.riddle.initial, middle))
            y = middle - (len(text.spans) - 1) * leading / 2 + 0.3 * size
            for line in text.lines():
                shapes += line.shapes(design.text_left, y, size)
                y += leading
            self.regions.append(Region(row, clue.riddle.cells, CLUE_FIELDS))
            top = row.bottom
