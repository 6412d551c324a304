"""The front and the back of each riddle card."""

from collections.abc import Callable
from functools import cache, partial
from itertools import count

from cardgen.findings import Finding
from cardgen.press.faces import Face, PrintedCard, redrawn
from cardgen.press.style import Style
from cardgen.riddles.model import LEVELS, RED, Card, RiddleDeck
from cardgen.riddles.plain_back import plain_back, printed_title
from cardgen.riddles.side import Side
from cardgen.riddles.side_design import SideDesign
from cardgen.riddles.single_faces import SingleFace

# More than an edition has. Further faces trade time for memory.
FACES_KEPT = 1000

Drawing = Callable[[], Side | SingleFace]


def draw_cards(deck: RiddleDeck, style: Style) -> tuple[list[PrintedCard], list[Finding]]:
    design_for, title = cache(partial(SideDesign, style=style)), printed_title(deck, style)

    def drawings(card: Card) -> list[Drawing | None]:
        """How to draw each of its two faces. None stands for the plain back."""
        if deck.per_card == 1:
            level = card.riddles[0].stated_level
            design = design_for(level or RED, badge=bool(level))
            return [
                partial(SingleFace, card, design, deck.typography, title, back=back) for back in (False, True)
            ]
        return [
            partial(
                Side,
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
    kept = count(1)
    for card in deck.cards:
        faces = []
        for draw in drawings(card):
            if draw:
                drawn = draw()
                findings += drawn.findings
                faces.append(drawn.face() if next(kept) <= FACES_KEPT else _on_demand(draw))
                continue
            if plain is None:
                plain, in_title = plain_back(deck, style)
                findings += in_title
            faces.append(plain)
        cards.append(PrintedCard(card.printed_label, *faces))
    return cards, findings


def _on_demand(draw: Drawing) -> Face:
    return redrawn(lambda: draw().face())
