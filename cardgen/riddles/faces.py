"""The two sides of a riddle card: its text, fitted on the design of each level."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.findings import Finding, error
from cardgen.french.typography import typeset
from cardgen.i18n import Phrase
from cardgen.press.faces import Face, PrintedCard, Region, redrawn
from cardgen.press.fitting import TEXT_TOO_WIDE, check_glyphs, fit_line, size_to_fit, sizes_down, wrap
from cardgen.press.shapes import Box, Shape, Stamp, Text, aligned
from cardgen.press.style import Style
from cardgen.riddles.model import DICE, LEVELS, SIDE_NAMES, Card, Riddle, RiddleDeck
from cardgen.riddles.side_design import SideDesign

LEADING = 1.1
# A draft shrinks text this far rather than lose it.
DRAFT_SIZE = 2.5
# More than an edition. Further cards trade time for memory.
CARDS_KEPT = 500
# A one-line riddle still needs the height of its die.
_LEAST_LINES = 1.4
_CLUE_FIELDS = ("level", "die", "initial", "length", "category", "definition")

SIDE_TOO_FULL = error(
    "text-overflow",
    "The {side} side of card {card} needs {needed} lines, and holds {room} at {size:g} pt. "
    "Shorten its definitions, starting with this one, the longest.",
)


class Clue(NamedTuple):
    riddle: Riddle
    lead: str  # "8 lettres, n.m."
    text: str


class Fitted(NamedTuple):
    size: float
    lines: list[list[str]]  # of each clue
    too_wide: list[tuple[Riddle, str]]


def draw_cards(deck: RiddleDeck, style: Style) -> tuple[list[PrintedCard], list[Finding]]:
    designs, typography = [SideDesign(level, style) for level in LEVELS], deck.typography
    cards, findings = list[PrintedCard](), list[Finding]()
    for card in deck.cards:
        sides = [_Side(card, design, typography) for design in designs]
        front, back = (side.face() if len(cards) < CARDS_KEPT else side.face_on_demand() for side in sides)
        cards.append(PrintedCard(card.printed_label, front, back))
        findings += (finding for side in sides for finding in side.findings)
    return cards, findings


class _Side:
    """One side of one card, drawn."""

    def __init__(self, card: Card, design: SideDesign, typography: str) -> None:
        self.card, self.design, self.style, self.typography = card, design, design.style, typography
        self.shapes: list[Shape] = [Stamp(design.background)]
        self.regions: list[Region] = []
        self.findings: list[Finding] = []
        self._draw_heading()
        if riddles := card.side(design.level):
            # Spare riddles are errors of their own; a draft shows as many as it can.
            clues = [self._clue(riddle) for riddle in riddles[: len(DICE) + 2]]
            self._draw_clues(clues, self._fit_or_report(clues))
            self._draw_answers(riddles[: len(DICE)])

    def face(self) -> Face:
        return Face(self.shapes, self.regions)

    def face_on_demand(self) -> Face:
        card, design, typography = self.card, self.design, self.typography  # so that no shape is kept
        return redrawn(lambda: _Side(card, design, typography).face())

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

    def _clue(self, riddle: Riddle) -> Clue:
        style, text = self.style, typeset(riddle.definition, self.typography)
        lead = f"{riddle.length} lettre{'s' if riddle.length > 1 else ''}, {riddle.category}"
        if style.text.lacks(text) and "definition" not in riddle.faulty:
            self.findings += check_glyphs(text, style.text, riddle.cells.at("definition"))
        if style.text_bold.lacks(lead) and "category" not in riddle.faulty:
            self.findings += check_glyphs(lead, style.text_bold, riddle.cells.at("category"))
        return Clue(riddle, lead, text)

    def _fit_or_report(self, clues: Sequence[Clue]) -> Fitted:
        sizes = self.style.type_sizes
        largest = sizes["definition"] * self.style.stretch
        fitted, fits = self._largest_fit(clues, largest, sizes["smallest_definition"])
        if fits:
            return fitted
        self.findings += self._overflow(clues, fitted)
        return self._largest_fit(clues, fitted.size, DRAFT_SIZE)[0]

    def _fit(self, clues: Sequence[Clue], size: float) -> Fitted:
        style, fitted = self.style, Fitted(size, [], [])
        for clue in clues:
            lines, too_wide = wrap(
                clue.text, style.text, size, self.design.body.width, self._indent(clue, size)
            )
            fitted.lines.append(lines)
            if too_wide:
                fitted.too_wide.append((clue.riddle, too_wide))
        return fitted

    def _indent(self, clue: Clue, size: float) -> float:
        return (self.style.text_bold.widths[clue.lead] + 0.4) * size

    def _room(self, size: float) -> int:
        return int((self.design.body.height - len(DICE) * self.design.gap) / (size * LEADING))

    def _largest_fit(self, clues: Sequence[Clue], largest: float, smallest: float) -> tuple[Fitted, bool]:
        for size in sizes_down(largest, smallest):
            fitted = self._fit(clues, size)
            needed = sum(max(len(lines), _LEAST_LINES) for lines in fitted.lines)
            if needed <= self._room(size) and not fitted.too_wide:
                return fitted, True
        return fitted, False

    def _overflow(self, clues: Sequence[Clue], fitted: Fitted) -> Iterator[Finding]:
        size = round(fitted.size, 1)
        for riddle, word in fitted.too_wide:
            yield TEXT_TOO_WIDE.at(riddle.cells.at("definition"), text=word, size=size)
        if not fitted.too_wide and len(clues) <= len(DICE):
            longest = max(clues, key=lambda clue: len(clue.text)).riddle
            needed = sum(map(len, fitted.lines))
            yield SIDE_TOO_FULL.at(
                longest.cells.at("definition"),
                side=Phrase(SIDE_NAMES[self.design.level]),
                card=self.card.label,
                needed=needed,
                room=min(self._room(fitted.size), needed - 1),
                size=size,
            )

    def _draw_clues(self, clues: Sequence[Clue], fitted: Fitted) -> None:
        design, style, shapes = self.design, self.style, self.shapes
        size, ink = fitted.size, style.colours["ink"]
        leading = size * LEADING
        heights = [max(len(lines), _LEAST_LINES) * leading for lines in fitted.lines]
        padding = (design.body.height - sum(heights)) / max(len(clues), len(DICE))
        top = design.body.y
        for clue, lines, height in zip(clues, fitted.lines, heights, strict=True):
            row = Box(design.left, top, design.right - design.left, height + padding)
            middle = top + row.height / 2
            if top > design.body.y:
                shapes.append(Stamp(design.rule, design.text_left, top))
            if clue.riddle.die:
                shapes.append(Stamp(design.dice[clue.riddle.die], design.left, middle))
            x, y = design.text_left, middle - (len(lines) - 1) * leading / 2 + 0.3 * size
            shapes.append(Text(x, y, clue.lead, style.text_bold, size, design.accent))
            x += self._indent(clue, size)
            for line in lines:
                shapes.append(Text(x, y, line, style.text, size, ink))
                x, y = design.text_left, y + leading
            self.regions.append(Region(row, clue.riddle.cells, _CLUE_FIELDS))
            top = row.bottom

    def _draw_answers(self, riddles: Sequence[Riddle]) -> None:
        """Two columns of three. The second moves over for a long answer, before any shrinking."""
        design, style, shapes = self.design, self.style, self.shapes
        mm, font = design.foot_mm, style.text
        texts = [typeset(riddle.answer, self.typography) for riddle in riddles]
        widths = [font.widths[text] for text in texts]
        first, second = max(widths[:3]), max(widths[3:], default=0)
        number, gutter, across = 2.6 * design.mm, 2 * design.mm, design.right - design.left
        largest = style.type_sizes["answer"] * style.stretch
        size = size_to_fit(first + second, across - 2 * number - gutter, largest)
        start = min(max(across / 2, number + first * size + gutter), across - number - second * size)

        for index, (riddle, text) in enumerate(zip(riddles, texts, strict=True)):
            x = design.left + (start if index >= 3 else 0)
            y = design.foot + (3.6 + 3.1 * (index % 3)) * mm
            shapes.append(Text(x, y, str(riddle.die or "?"), style.text_bold, size, design.accent))
            shapes.append(Text(x + number, y, text, font, size, style.colours["ink"]))
            box = Box(x - mm / 2, y - 2.4 * mm, number + widths[index] * size + 2.5 * mm, 3.1 * mm)
            self.regions.append(Region(box, riddle.cells, ("answer",)))
            if font.lacks(text) and "answer" not in riddle.faulty:
                self.findings += check_glyphs(text, font, riddle.cells.at("answer"))
        smallest = min(style.type_sizes["smallest_answer"], style.type_sizes["answer"])
        widest = riddles[widths.index(max(widths))]
        if size < smallest and "answer" not in widest.faulty:
            self.findings.append(
                TEXT_TOO_WIDE.at(widest.cells.at("answer"), text=widest.answer, size=round(smallest, 1))
            )
