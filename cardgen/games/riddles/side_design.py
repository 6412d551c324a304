"""The measurements and the artwork that all the riddle cards of one level share."""

from collections.abc import Iterator

from cardgen.games.riddles.model import BLUE, DICE, RED
from cardgen.render.colour import BLACK, WHITE, deepened, ink_on, tint
from cardgen.render.faces import OVERRUN
from cardgen.render.ornament import Edge, band, die_face, edge_of, outlined
from cardgen.render.shapes import MM, Artwork, Box, Group, Path, Shape, Text, aligned, circle, rectangle, star
from cardgen.render.style import Style
from cardgen.render.text.fitting import size_to_fit

ANSWER_ROWS = 3
USUAL_TITLE = "Devinettes"


class SideDesign:
    def __init__(
        self,
        level: str,
        style: Style,
        *,
        badge: bool = True,
        initials: bool = False,
        answer_rows: int = ANSWER_ROWS,
    ) -> None:
        """`badge` names the level in the heading. `initials` leaves room for one beside each die."""
        self.level, self.style, self.badge = level, style, badge
        self.colour = style.colours["red" if level == RED else "blue"]
        self.accent = deepened(self.colour)
        self.on_colour = BLACK if style.little_ink else ink_on(self.colour)
        self.mm = mm = MM * style.scale
        self.left, self.right = style.safe + 0.8 * mm, style.width - style.safe - 0.5 * mm
        # The heading grows on a tall card, and the answers keep their room on a small one.
        self.head_mm = mm * style.stretch
        self.foot_mm = max(self.head_mm, 0.74 * MM)
        self.header = style.safe + 9.2 * self.head_mm
        self.foot = style.height - style.safe - (11.4 + 3.1 * (answer_rows - ANSWER_ROWS)) * self.foot_mm
        top, self.text_left = self.header + 1.3 * mm, self.left + (10.6 if initials else 6.2) * mm
        self.body = Box(self.text_left, top, self.right - self.text_left, self.foot - 0.2 * mm - top)
        self.gap = 0.9 * mm  # the least between two riddles
        ground = self._lines() if style.little_ink else self._bands()
        self.background = Artwork([*ground, *(self._emblem() if badge else ())], style.card.grown(OVERRUN))
        self.dice = {die: self._die(die) for die in DICE}
        rule = Box(0, -0.2, self.body.width, 0.25 if style.little_ink else 0.4)
        colour = BLACK if style.little_ink else tint(self.colour, 0.84)
        self.rule = Artwork([rectangle(rule, colour)], rule.grown(1))

    def heading(self, title: str, label: str) -> list[Shape]:
        """For a card that has no initial of its own. A title too long for it is left to the card's back."""
        style, mm, font = self.style, self.head_mm, self.style.title_bold
        label_size = style.label_size((7 if self.badge else 10) * style.stretch)
        label_size = size_to_fit(style.text.widths[label], 24 * self.mm, label_size)
        taken = max(style.text.width(label, label_size), 19 * mm if self.badge else 0)
        room, largest = self.right - self.left - taken - 2 * mm, 15 * mm / MM
        if font.lacks(title) or size_to_fit(font.widths[title], room, largest) < largest / 2:
            title = USUAL_TITLE
        size = size_to_fit(font.widths[title], room, largest)
        baseline = style.safe + 4.4 * mm + 0.35 * size
        label_baseline = style.safe + 8 * mm if self.badge else baseline
        return [
            Text(self.left, baseline, title, font, size, self.on_colour),
            aligned(self.right, label_baseline, label, style.text, label_size, self.on_colour, "right"),
        ]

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
