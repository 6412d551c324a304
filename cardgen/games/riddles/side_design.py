"""Lays out the areas and the artwork that all the riddle cards of one level share."""

from collections.abc import Iterator
from functools import cached_property

from cardgen.core.findings import Finding
from cardgen.games.riddles.measurements import (
    CAPITAL_DROP,
    ClueSizes,
    EmblemSizes,
    FootSizes,
    HeadingSizes,
    MarginSizes,
)
from cardgen.games.riddles.model import BLUE, DICE, RED
from cardgen.render.colour import deepened, tint
from cardgen.render.faces import OVERRUN, box_around
from cardgen.render.imprint import fit_mark
from cardgen.render.ornament import BandEdge, band, die_face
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
        self.on_colour = style.palette.ink_on(self.colour)
        self.mm = mm = MM * style.scale
        self.left = style.safe + MarginSizes.left * mm
        self.right = style.width - style.safe - MarginSizes.right * mm
        # The heading grows on a tall card, and the answers keep their room on a small one.
        self.head_mm = mm * style.stretch
        self.foot_mm = max(self.head_mm, FootSizes.least_scale * MM)
        self.header = style.safe + HeadingSizes.depth * self.head_mm
        self.heading_box = Box(
            self.left, style.safe, self.right - self.left, HeadingSizes.text_depth * self.head_mm
        )
        foot_height = FootSizes.height + FootSizes.row * (answer_rows - ANSWER_ROWS)
        self.foot = style.height - style.safe - foot_height * self.foot_mm
        self.text_left = self.left + (ClueSizes.indent_with_initial if initials else ClueSizes.indent) * mm
        top, bottom = self.header + ClueSizes.space_above * mm, self.foot - ClueSizes.space_below * mm
        self.body = Box(self.text_left, top, self.right - self.text_left, bottom - top)
        self.gap = ClueSizes.least_gap * mm
        ground = style.palette.choose(colour=self._bands, lines=self._lines)()
        emblem = [*self._emblem(), self._level_word()] if badge else []
        self.background = Artwork([*ground, *emblem], style.card.grown(OVERRUN))
        self.dice = {die: self._die(die, ClueSizes.die * mm) for die in DICE}
        rule = Box(0, -0.2, self.body.width, style.palette.choose(colour=0.4, lines=0.25))
        self.rule = Artwork([rectangle(rule, style.palette.ink(tint(self.colour, 0.84)))], rule.grown(1))

    @cached_property
    def small_dice(self) -> dict[int, Artwork]:
        return {die: self._die(die, FootSizes.die * self.foot_mm) for die in DICE}

    def heading(self, title: str, label: str) -> tuple[Text, Text]:
        """Write the title and the label of a card that has no initial of its own.

        A title that is too long for the heading is left to the card's back.
        """
        style, mm, font, sizes = self.style, self.head_mm, self.style.title_bold, HeadingSizes
        label_size = style.label_size(
            (sizes.label_type if self.badge else sizes.lone_label_type) * style.stretch
        )
        label_size = size_to_fit(style.text.widths[label], sizes.label_width * self.mm, label_size)
        taken = max(style.text.width(label, label_size), EmblemSizes.width * mm if self.badge else 0)
        room, largest = self.right - self.left - taken - sizes.title_gap * mm, sizes.title_type * mm / MM
        if font.lacks(title) or size_to_fit(font.widths[title], room, largest) < largest / 2:
            title = USUAL_TITLE
        size = size_to_fit(font.widths[title], room, largest)
        baseline = style.safe + sizes.title_middle * mm + CAPITAL_DROP * size
        label_baseline = style.safe + sizes.label_baseline * mm if self.badge else baseline
        if style.identity.mark:
            size = min(size, sizes.marked_title_type * mm / MM)
            baseline = style.safe + sizes.marked_title_baseline * mm
            label_baseline = label_baseline if self.badge else baseline
        return (
            Text(self.left, baseline, title, font, size, self.on_colour),
            aligned(self.right, label_baseline, label, style.text, label_size, self.on_colour, "right"),
        )

    def mark(self, label: Text, *, after_initial: bool = False) -> tuple[list[Text], list[Finding]]:
        """Write the edition's mark in the heading, where it takes no room from the riddles."""
        style, sizes = self.style, HeadingSizes
        if not style.identity.mark:
            return [], []
        left = self.left + (sizes.mark_indent * self.head_mm if after_initial else 0)
        # Usual labels all leave the same room, so that the mark is alike on every card.
        beside_label = (
            min(label.x, self.right - sizes.usual_label_ems * label.size) - sizes.title_gap * self.mm
        )
        text, size, findings = fit_mark(
            style, (beside_label if self.badge or after_initial else self.right) - left
        )
        baseline = style.safe + sizes.label_baseline * self.head_mm
        return [Text(left, baseline, text, style.text, size, self.on_colour)] if text else [], findings

    def level_box(self) -> Box:
        """Return the box around the level's name and the emblem beside it."""
        word = box_around(self._level_word())
        return word._replace(width=self.right - word.x).grown(1)

    def _die(self, die: int, side: float) -> Artwork:
        square = Box(0, -side / 2, side, side)
        body, *pips = die_face(die, square, self.colour, self.on_colour)
        assert isinstance(body, Path)
        return Artwork([self.style.palette.filled(body, 0.5), *pips], square.grown(1))

    def _head(self) -> Path:
        edge: BandEdge = "scallops" if self.level == RED else "straight"
        return band(
            self.style.width, -OVERRUN, self.header, edge, HeadingSizes.scallop * self.mm, self.colour
        )

    def _bands(self) -> Iterator[Shape]:
        style, mm = self.style, self.mm
        whole = style.card.grown(OVERRUN)
        # The tint stops just under the last band: further down, it would show through at the card's edges.
        last_band = style.height - style.safe + FootSizes.band_drop * mm
        panel = whole._replace(y=self.foot, height=last_band + FootSizes.tint_overlap * mm - self.foot)
        yield rectangle(panel, tint(self.colour, 0.93))
        yield self._head()
        if self.level == BLUE:
            y = self.header + HeadingSizes.underline_drop * mm
            yield rectangle(whole._replace(y=y, height=HeadingSizes.underline * mm), self.colour)
        # The head and the foot have one colour, because on a sheet each card is its neighbour's bleed.
        yield band(style.width, whole.bottom, last_band, "straight", 0, self.colour)

    def _lines(self) -> Iterator[Shape]:
        """Draw waves on the child's side, and straight double lines on the adult's."""
        style, mm = self.style, self.mm
        yield style.palette.band(self._head(), 0.7)
        if self.level == RED:
            waves = band(style.width, 0, self.foot, "scallops", FootSizes.scallop * mm, self.colour)
            yield style.palette.band(waves, 0.5)
            return
        under_head = self.header + HeadingSizes.second_line_drop * mm
        for y in (under_head, self.foot, self.foot + FootSizes.second_line_drop * mm):
            yield Group([style.palette.band(self._head(), 0.4)], y=y - self.header)

    def _emblem(self) -> Iterator[Shape]:
        """In black lines, the child's emblem is light and the adult's is dark, so they look unlike."""
        mm, sizes, palette = self.head_mm, EmblemSizes, self.style.palette
        centre = self.right - sizes.from_right * mm, self.style.safe + sizes.from_top * mm
        if self.level == RED:
            yield palette.filled(circle(centre, sizes.child_radius * mm, self.on_colour), 0.6)
            yield star(centre, sizes.child_star_radius * mm, self.colour)
        else:
            yield star(centre, sizes.adult_radius * mm, self.on_colour, points=4, waist=0.7)
            yield star(
                centre, sizes.adult_star_radius * mm, palette.ground(self.colour), points=4, waist=0.35
            )

    def _level_word(self) -> Text:
        style, mm, sizes = self.style, self.head_mm, EmblemSizes
        word, size = "ENFANT" if self.level == RED else "ADULTE", sizes.word_type * mm / MM
        x, baseline = self.right - sizes.word_from_right * mm, style.safe + sizes.word_baseline * mm
        return aligned(x, baseline, word, style.text_bold, size, self.on_colour, "right")
