"""Draws the box of a riddle deck, which also holds the letter cards and the dividers."""

from collections import Counter

from cardgen.games.base import DrawContext, Drawn
from cardgen.games.riddles.box.board import board_texts
from cardgen.games.riddles.box.extras import TAB_HEIGHT
from cardgen.games.riddles.letter_cards import FULL_SETS
from cardgen.games.riddles.model import RiddleDeck
from cardgen.games.riddles.series import SERIES
from cardgen.render.ornament import MOTIFS
from cardgen.render.packaging.artwork import Look
from cardgen.render.packaging.boxes import Pack, card_thickness, draw_boxes
from cardgen.render.packaging.sizing import Pile, Section
from cardgen.render.style import Style


def deck_look(deck: RiddleDeck, style: Style) -> Look:
    title, _junction_label = board_texts(deck, style)
    return Look(style, title, style.colours["red"], MOTIFS["sparkles"])


def draw_box(deck: RiddleDeck, context: DrawContext) -> Drawn:
    style, letters = context.style, FULL_SETS * len(SERIES)
    if deck.mixed:
        sections, separators, tab = [Section("", len(deck.cards), others=1)], "1 couvre-pioche", 0.0
    else:
        counts = Counter(card.series for card in deck.cards)
        sections = [Section(name, counts.pop(name, 0), others=1) for name in SERIES]
        sections.append(Section("", counts.total()))  # A draft may have cards that are in no series.
        separators, tab = f"{len(SERIES)} intercalaires", TAB_HEIGHT
    sections.append(Section("", 0, others=letters))
    also = [f"{letters} cartes lettres", separators]
    pack = Pack(deck_look(deck, style), "Un jeu d’énigmes", sections, also=also)
    pile = Pile(style.width, style.height + tab, card_thickness(deck.settings, context.layout))
    return draw_boxes([pack], pile, context.paper, deck.settings.at("size"))
