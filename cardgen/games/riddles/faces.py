"""The front and the back of each riddle card."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from cardgen.core.findings import Cells, Finding
from cardgen.games.riddles.entries import card_entry
from cardgen.games.riddles.model import LEVELS, RED, RiddleCard, RiddleDeck
from cardgen.games.riddles.plain_back import NO_BACK, plain_back, printed_title
from cardgen.games.riddles.side import MOST_RIDDLES, DrawnSide
from cardgen.games.riddles.side_design import SideDesign
from cardgen.games.riddles.single_faces import SingleFace
from cardgen.render.faces import Face, OnDemand, PrintedCard
from cardgen.render.shapes import Shape
from cardgen.render.style import Style

# This many shapes, more than an edition has, stay in memory. Other faces are drawn again to print.
SHAPES_KEPT = 80_000

Drawing = Callable[[], DrawnSide | SingleFace]


def draw_cards(deck: RiddleDeck, style: Style) -> tuple[list[PrintedCard], list[Finding]]:
    design_for, title = cache(partial(SideDesign, style=style)), printed_title(deck, style)

    def drawings(card: RiddleCard) -> list[Drawing | None]:
        """Return a way to draw each of the card's two faces. None stands for the plain back."""
        if deck.per_card == 1:
            level = card.riddles[0].stated_level
            design = design_for(level or RED, badge=bool(level))
            return [
                partial(SingleFace, card, design, deck.typography, title, deck.picture_side, back=back)
                for back in (False, True)
            ]
        return [
            partial(
                DrawnSide,
                card,
                partial(design_for, level, badge=not card.one_level, initials=card.mixed),
                deck.typography,
                title,
            )
            if card.side(level) or not card.may_be_part_filled
            else None
            for level in LEVELS
        ]

    cards, findings = list[PrintedCard](), list[Finding]()
    plain: Face | None = None
    shapes_drawn = 0
    for card in deck.cards:
        faces = []
        for draw in drawings(card):
            if draw:
                drawn = draw()
                findings += drawn.findings
                shapes_drawn += len(drawn.shapes)
                faces.append(_face(draw, drawn.shapes if shapes_drawn <= SHAPES_KEPT else None))
                continue
            if plain is None:
                plain, in_title = plain_back(deck, style)
                findings += in_title
            faces.append(plain)
        cards.append(_printed(card, deck, *faces))
    if cards and plain is None and style.identity.back_picture:
        findings.append(NO_BACK.at(style.identity.places["back_picture"]))
    return cards, findings


def _printed(card: RiddleCard, deck: RiddleDeck, front: Face, back: Face) -> PrintedCard:
    words = tuple(riddle.printed_answer for riddle in card.riddles)
    texts = tuple(riddle.definition for riddle in card.riddles)
    return PrintedCard(card.printed_label, card_entry(card, deck), _rows(card), front, back, words, texts)


def _rows(card: RiddleCard) -> tuple[Cells, ...]:
    """The first row names the card, even where its own riddle is too faulty to be shown."""
    first = card.riddles[0]
    shown = (riddle for level in LEVELS for riddle in card.side(level)[:MOST_RIDDLES])
    return first.cells, *(riddle.cells for riddle in shown if riddle is not first)


def _face(draw: Drawing, shapes: Sequence[Shape] | None) -> Face:
    """Regions are never kept, since only a few cards at a time need them."""
    return Face(shapes or OnDemand(lambda: draw().shapes), OnDemand(lambda: list(draw().regions())))
