"""Describes the box of a phonics deck, or of each of its class sets."""

from cardgen.games.base import DrawContext, Drawn
from cardgen.games.phonics.class_sets import class_sets
from cardgen.games.phonics.model import PhonicsDeck
from cardgen.render.ornament import MOTIFS
from cardgen.render.packaging.artwork import Look
from cardgen.render.packaging.boxes import Pack, card_thickness, draw_boxes
from cardgen.render.packaging.sizing import Pile, Section


def draw_box(deck: PhonicsDeck, context: DrawContext) -> Drawn:
    style, sets = context.style, class_sets(deck)
    title = deck.typeset(" ".join(deck.title.split()))
    look = Look(style, title, deck.settings.get("colour", style.colours["phonics"]), MOTIFS[deck.pattern])
    count = len(context.cards) // max(len(sets), 1)
    chance = deck.chance_cards
    also = [f"dont {chance} carte{'s' if chance > 1 else ''} chance"] if chance else []
    pack = Pack(look, "Un jeu de lecture", [Section("", count)], also=also)
    packs = [
        pack._replace(look=look._replace(colour=each.colour, motif=each.symbol), name=f"jeu {each.name}")
        for each in sets
    ]
    pile = Pile(style.width, style.height, card_thickness(deck.settings, context.layout))
    return draw_boxes(packs or [pack], pile, context.paper, deck.settings.at("size"))
