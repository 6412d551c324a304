"""The two sides of a riddle card."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.findings import Finding, error
from cardgen.french.typography import typeset
from cardgen.i18n import Phrase
from cardgen.press.colour import BLACK, WHITE, deepened, ink_on, tint
from cardgen.press.faces import OVERRUN, Face, PrintedCard, Region, redrawn
from cardgen.press.fitting import TEXT_TOO_WIDE, check_glyphs, fit_line, size_to_fit, sizes_down, wrap
from cardgen.press.ornament import Edge, band, die_face, edge_of, outlined
from cardgen.press.shapes import (
    MM,
    Artwork,
    Box,
    Group,
    Path,
    Shape,
    Stamp,
    Text,
    aligned,
    circle,
    rectangle,
    star,
)
from cardgen.press.style import Style
from cardgen.riddles.model import BLUE, DICE, RED, SIDE_NAMES, Card, Riddle, RiddleDeck

LEADING = 1.1
# A draft shrinks text this far rather than lose it.
DRAFT_SIZE = 2.5
# More than an edition. Further cards trade time for memory.
CARDS_KEPT = 500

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


class SideDesign:
    """What all the cards of one level have in common."""

    def __init__(self, level: str, style: Style, region: str) -> None:
        self.level, self.style, self.region = level, style, region
        self.colour = style.colours["red" if level == RED else "blue"]
        self.accent = deepened(self.colour)
        self.on_colour = BLACK if style.little_ink else ink_on(self.colour)
        self.mm = mm = MM * style.scale
        self.left, self.right = style.safe + 0.8 * mm, style.width - style.safe - 0.5 * mm
        # The heading grows on a tall card, and the answers keep their room on a small one.
        self.head_mm = mm * style.stretch
        self.foot_mm = max(self.head_mm, 0.74 * MM)
        self.header = style.safe + 9.2 * self.head_mm
        self.foot = style.height - style.safe - 11.4 * self.foot_mm
        top, self.text_left = self.header + 1.3 * mm, self.left + 6.2 * mm
        self.body = Box(self.text_left, top, self.right - self.text_left, self.foot - 0.2 * mm - top)
        self.gap = 0.9 * mm  # the least between two riddles
        ground = self._lines() if style.little_ink else self._bands()
        self.background = Artwork([*ground, *self._emblem()], style.card.grown(OVERRUN))
        self.dice = {die: self._die(die) for die in DICE}
        rule = Box(0, -0.2, self.body.width, 0.25 if style.little_ink else 0.4)
        colour = BLACK if style.little_ink else tint(self.colour, 0.84)
        self.rule = Artwork([rectangle(rule, colour)], rule.grown(1))

    def _die(self, die: int) -> Artwork:
        square = Box(0, -2.3 * self.mm, 4.6 * self.mm, 4.6 * self.mm)
        body, *pips = die_face(die, square, self.colour, self.on_colour)
        if self.style.little_ink and isinstance(body, Path):
            body = outlined(body, 0.5)
        return Artwork([body, *pips], square.grown(1))

    def _head(self) -> Path:
        edge: Edge = "scallops" if self.level == RED else "straight"
        return band(self.style.width, -OVERRUN, self.header, edge, 0.9 * self.mm, self.colour)

    def _bands(self) -> Iterator[Shape]:
        style, mm = self.style, self.mm
        whole = style.card.grown(OVERRUN)
        # The tint stops just under the last band: further down, it would show through at the card's edges.
        last_band = style.height - style.safe + 0.2 * mm
        panel = whole._replace(y=self.foot, height=last_band + 0.1 * mm - self.foot)
        yield rectangle(panel, tint(self.colour, 0.93))
        yield self._head()
        if self.level == BLUE:
            yield rectangle(whole._replace(y=self.header + 0.45 * mm, height=0.35 * mm), self.colour)
        # The same colour at the head and the foot: on a sheet, each card is its neighbour's bleed.
        yield band(style.width, whole.bottom, last_band, "straight", 0, self.colour)

    def _lines(self) -> Iterator[Shape]:
        """Waves on the child's side, and straight double lines on the adult's."""
        head = edge_of(self._head(), 0.7)
        yield head
        if self.level == RED:
            yield edge_of(band(self.style.width, 0, self.foot, "scallops", 0.6 * self.mm, BLACK), 0.5)
        else:
            for y in (self.header + 0.7 * self.mm, self.foot, self.foot + 0.6 * self.mm):
                yield Group([edge_of(self._head(), 0.4)], y=y - self.header)

    def _emblem(self) -> Iterator[Shape]:
        style, mm, child = self.style, self.head_mm, self.level == RED
        centre, inside = (self.right - 2.1 * mm, style.safe + 2.7 * mm), self.colour
        if child:
            badge, sign = circle(centre, 2.1 * mm, self.on_colour), star(centre, 1.6 * mm, inside)
        else:
            badge = star(centre, 2.3 * mm, self.on_colour, points=4, waist=0.7)
            sign = star(centre, 1.5 * mm, inside, points=4, waist=0.35)
        if style.little_ink:  # one light and one dark, to tell them apart at a glance
            badge, sign = (outlined(badge, 0.6), sign) if child else (badge, sign._replace(fill=WHITE))
        yield from (badge, sign)
        word, size = "ENFANT" if child else "ADULTE", 10 * mm / MM
        baseline = style.safe + 3.95 * mm
        yield aligned(self.right - 5.4 * mm, baseline, word, style.text_bold, size, self.on_colour, "right")

    def face(self, card: Card) -> tuple[Face, list[Finding]]:
        riddles = card.side(self.level)
        shapes: list[Shape] = [Stamp(self.background)]
        regions: list[Region] = []
        findings = self._heading(card, shapes, regions)
        if riddles:
            # Spare riddles are errors of their own; a draft shows as many as it can.
            riddles = riddles[: len(DICE) + 2]
            findings += self._clues(card, riddles, shapes, regions)
            findings += self._answers(riddles, shapes, regions)
        return Face(shapes, regions), findings

    def face_on_demand(self, card: Card) -> Face:
        return redrawn(lambda: self.face(card)[0])

    def _heading(self, card: Card, shapes: list[Shape], regions: list[Region]) -> list[Finding]:
        style, mm, cells = self.style, self.head_mm, card.riddles[0].cells
        size = style.type_sizes["initial"] * style.stretch
        shapes.append(
            Text(self.left, style.safe + 7.4 * mm, card.initial, style.title_bold, size, self.on_colour)
        )
        label, room = card.printed_label, self.right - self.left - 12 * mm
        sizes = style.label_size(7 * style.stretch), style.label_size(6)
        size, findings = fit_line(label, style.text, room, *sizes, cells.at("card"))
        shapes.append(
            aligned(self.right, style.safe + 8 * mm, label, style.text, size, self.on_colour, "right")
        )
        regions.append(Region(Box(self.left, style.safe, self.right - self.left, 9 * mm), cells, ("card",)))
        return findings

    def _fit(self, clues: Sequence[Clue], size: float) -> Fitted:
        style, fitted = self.style, Fitted(size, [], [])
        for clue in clues:
            lines, too_wide = wrap(clue.text, style.text, size, self.body.width, self._indent(clue, size))
            fitted.lines.append(lines)
            if too_wide:
                fitted.too_wide.append((clue.riddle, too_wide))
        return fitted

    def _indent(self, clue: Clue, size: float) -> float:
        return (self.style.text_bold.widths[clue.lead] + 0.4) * size

    def _room(self, size: float) -> int:
        return int((self.body.height - len(DICE) * self.gap) / (size * LEADING))

    def _largest_fit(self, clues: Sequence[Clue], largest: float, smallest: float) -> tuple[Fitted, bool]:
        for size in sizes_down(largest, smallest):
            fitted = self._fit(clues, size)
            # A one-line riddle still needs the height of its die.
            needed = sum(max(len(lines), 1.4) for lines in fitted.lines)
            if needed <= self._room(size) and not fitted.too_wide:
                return fitted, True
        return fitted, False

    def _clues(
        self, card: Card, riddles: Sequence[Riddle], shapes: list[Shape], regions: list[Region]
    ) -> list[Finding]:
        style, findings = self.style, list[Finding]()
        clues = [Clue(riddle, _lead(riddle), typeset(riddle.definition, self.region)) for riddle in riddles]
        for riddle, lead, text in clues:
            if style.text.lacks(text) and "definition" not in riddle.faulty:
                findings += check_glyphs(text, style.text, riddle.cells.at("definition"))
            if style.text_bold.lacks(lead) and "category" not in riddle.faulty:
                findings += check_glyphs(lead, style.text_bold, riddle.cells.at("category"))
        fitted, fits = self._largest_fit(
            clues, style.type_sizes["definition"] * style.stretch, style.type_sizes["smallest_definition"]
        )
        if not fits:
            findings += self._overflow(card, clues, fitted)
            fitted, _fits = self._largest_fit(clues, fitted.size, DRAFT_SIZE)

        size, ink = fitted.size, style.colours["ink"]
        leading = size * LEADING
        heights = [max(len(lines), 1.4) * leading for lines in fitted.lines]
        padding = (self.body.height - sum(heights)) / max(len(clues), len(DICE))
        top = self.body.y
        for clue, lines, height in zip(clues, fitted.lines, heights, strict=True):
            row = Box(self.left, top, self.right - self.left, height + padding)
            middle = top + row.height / 2
            if top > self.body.y:
                shapes.append(Stamp(self.rule, self.text_left, top))
            if clue.riddle.die:
                shapes.append(Stamp(self.dice[clue.riddle.die], self.left, middle))
            x, y = self.text_left, middle - (len(lines) - 1) * leading / 2 + 0.3 * size
            shapes.append(Text(x, y, clue.lead, style.text_bold, size, self.accent))
            x += self._indent(clue, size)
            for line in lines:
                shapes.append(Text(x, y, line, style.text, size, ink))
                x, y = self.text_left, y + leading
            regions.append(Region(row, clue.riddle.cells, _CLUE_FIELDS))
            top = row.bottom
        return findings

    def _overflow(self, card: Card, clues: Sequence[Clue], fitted: Fitted) -> Iterator[Finding]:
        size = round(fitted.size, 1)
        for riddle, word in fitted.too_wide:
            yield TEXT_TOO_WIDE.at(riddle.cells.at("definition"), text=word, size=size)
        if not fitted.too_wide and len(clues) <= len(DICE):
            longest = max(clues, key=lambda clue: len(clue.text)).riddle
            needed = sum(map(len, fitted.lines))
            yield SIDE_TOO_FULL.at(
                longest.cells.at("definition"),
                side=Phrase(SIDE_NAMES[self.level]),
                card=card.label,
                needed=needed,
                room=min(self._room(fitted.size), needed - 1),
                size=size,
            )

    def _answers(
        self, riddles: Sequence[Riddle], shapes: list[Shape], regions: list[Region]
    ) -> list[Finding]:
        """Two columns of three. The second moves over for a long answer, before any shrinking."""
        style, mm, font = self.style, self.foot_mm, self.style.text
        riddles = riddles[: len(DICE)]
        texts = [typeset(riddle.answer, self.region) for riddle in riddles]
        widths = [font.widths[text] for text in texts]
        first, second = max(widths[:3]), max(widths[3:], default=0)
        number, gutter, across = 2.6 * self.mm, 2 * self.mm, self.right - self.left
        largest = style.type_sizes["answer"] * style.stretch
        size = size_to_fit(first + second, across - 2 * number - gutter, largest)
        start = min(max(across / 2, number + first * size + gutter), across - number - second * size)

        findings: list[Finding] = []
        for index, (riddle, text) in enumerate(zip(riddles, texts, strict=True)):
            x = self.left + (start if index >= 3 else 0)
            y = self.foot + (3.6 + 3.1 * (index % 3)) * mm
            shapes.append(Text(x, y, str(riddle.die or "?"), style.text_bold, size, self.accent))
            shapes.append(Text(x + number, y, text, font, size, style.colours["ink"]))
            box = Box(x - mm / 2, y - 2.4 * mm, number + widths[index] * size + 2.5 * mm, 3.1 * mm)
            regions.append(Region(box, riddle.cells, ("answer",)))
            if font.lacks(text) and "answer" not in riddle.faulty:
                findings += check_glyphs(text, font, riddle.cells.at("answer"))
        smallest = min(style.type_sizes["smallest_answer"], style.type_sizes["answer"])
        widest = riddles[widths.index(max(widths))]
        if size < smallest and "answer" not in widest.faulty:
            findings.append(
                TEXT_TOO_WIDE.at(widest.cells.at("answer"), text=widest.answer, size=round(smallest, 1))
            )
        return findings


_CLUE_FIELDS = ("level", "die", "initial", "length", "category", "definition")


def _lead(riddle: Riddle) -> str:
    return f"{riddle.length} lettre{'s' if riddle.length > 1 else ''}, {riddle.category}"


def draw_cards(deck: RiddleDeck, style: Style) -> tuple[list[PrintedCard], list[Finding]]:
    region = deck.typography
    red, blue = SideDesign(RED, style, region), SideDesign(BLUE, style, region)
    cards, findings = list[PrintedCard](), list[Finding]()
    for card in deck.cards:
        (front, on_front), (back, on_back) = red.face(card), blue.face(card)
        if len(cards) >= CARDS_KEPT:
            front, back = red.face_on_demand(card), blue.face_on_demand(card)
        cards.append(PrintedCard(card.printed_label, front, back))
        findings += (*on_front, *on_back)
    return cards, findings
