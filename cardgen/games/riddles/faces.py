"""Draws the front and the back of each riddle card."""

from collections.abc import Callable, Hashable, Sequence
from functools import cache, cached_property, partial
from typing import NamedTuple

from cardgen.core.findings import Cells, Finding
from cardgen.core.memo import results_of, reused
from cardgen.games.riddles.entries import card_entry
from cardgen.games.riddles.model import LEVELS, RED, RiddleCard, RiddleDeck, content_of
from cardgen.games.riddles.plain_back import NO_BACK, plain_back, printed_title
from cardgen.games.riddles.side import MOST_RIDDLES, DrawnSide
from cardgen.games.riddles.side_design import SideDesign
from cardgen.games.riddles.single_faces import SingleFace
from cardgen.render.faces import Face, OnDemand, PrintedCard
from cardgen.render.shapes import Shape
from cardgen.render.style import Style

# A deck with more riddles than this, which is twice an edition, keeps no shapes. It is drawn again to print.
MOST_RIDDLES_KEPT = 10_560

Drawing = Callable[[], DrawnSide | SingleFace]


class _DrawnRiddleCard(NamedTuple):
    card: RiddleCard
    printed: PrintedCard
    findings: Sequence[Finding]


class _CardDesign:
    """Draws any card of a deck. The `deck` gives only its name and its settings."""

    def __init__(self, deck: RiddleDeck, style: Style) -> None:
        self.deck, self.style, self.title = deck, style, printed_title(deck, style)
        self.design_for = cache(partial(SideDesign, style=style))

    @cached_property
    def plain_back(self) -> tuple[Face, list[Finding]]:
        return plain_back(self.deck, self.style)

    def drawn(self, card: RiddleCard, *, keep_shapes: bool) -> _DrawnRiddleCard:
        faces, findings = list[Face](), list[Finding]()
        for draw in self.drawings(card):
            if draw:
                side = draw()
                face, faults = _face(draw, side.shapes if keep_shapes else None), side.findings
            else:
                face, faults = self.plain_back
            faces.append(face)
            findings += faults
        return _DrawnRiddleCard(card, self._printed(card, faces), findings)

    def moved(self, earlier: _DrawnRiddleCard, card: RiddleCard) -> _DrawnRiddleCard:
        """Give a drawn card the rows on which its riddles now stand."""
        pairs = zip(self.drawings(card), earlier.printed.faces, strict=True)
        faces = [_face(draw, face.shapes) if draw else face for draw, face in pairs]
        return earlier._replace(card=card, printed=self._printed(card, faces))

    def _printed(self, card: RiddleCard, faces: Sequence[Face]) -> PrintedCard:
        (front, back), entry = faces, card_entry(card, self.deck)
        words = tuple(riddle.printed_answer for riddle in card.riddles)
        texts = tuple(riddle.definition for riddle in card.riddles)
        return PrintedCard(card.printed_label, entry, _rows(card), front, back, words, texts)

    def drawings(self, card: RiddleCard) -> list[Drawing | None]:
        """Return a way to draw each of the card's two faces. None stands for the plain back."""
        deck = self.deck
        if deck.per_card == 1:
            level = card.riddles[0].stated_level
            design = self.design_for(level or RED, badge=bool(level))
            return [
                partial(SingleFace, card, design, deck.typography, self.title, deck.picture_side, back=back)
                for back in (False, True)
            ]
        return [
            partial(
                DrawnSide,
                card,
                partial(self.design_for, level, badge=not card.one_level, initials=card.mixed),
                deck.typography,
                self.title,
            )
            if card.side(level) or not card.may_be_part_filled
            else None
            for level in LEVELS
        ]


def draw_cards(deck: RiddleDeck, style: Style) -> tuple[list[PrintedCard], list[Finding]]:
    """Draw every card. After an edit, a card that has not changed is the same object as before."""
    bare = RiddleDeck(deck.name, deck.settings, (), per_card=deck.per_card)
    design = reused(partial(_CardDesign, bare, style), "riddle design", (bare, style))
    results = results_of("riddle cards", design)
    cards, findings = list[PrintedCard](), list[Finding]()
    keep_shapes = len(deck.filed) <= MOST_RIDDLES_KEPT
    for card in deck.cards:
        key = _content(card) if results else None
        drawn: _DrawnRiddleCard | None = results.earlier.get(key) if results else None
        if drawn and drawn.card != card:
            # Findings and pictures name their cells, so they cannot follow a card to other rows.
            is_tied = drawn.findings or any(riddle.image for riddle in (*drawn.card.riddles, *card.riddles))
            drawn = None if is_tied else design.moved(drawn, card)
        drawn = drawn or design.drawn(card, keep_shapes=keep_shapes)
        if results:
            results.kept[key] = drawn
        cards.append(drawn.printed)
        findings += drawn.findings
    if cards and style.identity.back_picture and all(all(design.drawings(card)) for card in deck.cards):
        findings.append(NO_BACK.at(style.identity.places["back_picture"]))
    return cards, findings


def _content(card: RiddleCard) -> Hashable:
    dice = [riddle.die for riddle in card.riddles]
    return card.label, card.initial, card.mixed, card.one_level, *dice, *map(content_of, card.riddles)


def _rows(card: RiddleCard) -> tuple[Cells, ...]:
    """The first row names the card, even where its own riddle is too faulty to be shown."""
    first = card.riddles[0]
    shown = (riddle for level in LEVELS for riddle in card.side(level)[:MOST_RIDDLES])
    return first.cells, *(riddle.cells for riddle in shown if riddle is not first)


def _face(draw: Drawing, shapes: Sequence[Shape] | None) -> Face:
    """Regions are never kept, since only a few cards at a time need them."""
    kept = OnDemand(lambda: draw().shapes) if shapes is None else shapes
    return Face(kept, OnDemand(lambda: list(draw().regions())))
