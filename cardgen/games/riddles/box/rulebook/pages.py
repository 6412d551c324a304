"""Draws the rulebook, both as plain pages and as a folded booklet."""

import math

from cardgen.french.typography import NO_BREAK
from cardgen.games.base import DrawContext, Drawn
from cardgen.games.riddles.board.drawing import draw_board
from cardgen.games.riddles.board.reading import board_of
from cardgen.games.riddles.box.board import board_texts
from cardgen.games.riddles.box.rulebook.anatomy import card_figure
from cardgen.games.riddles.box.rulebook.movement import movement_figure
from cardgen.games.riddles.box.rulebook.word_list import ruled_page, word_pages
from cardgen.games.riddles.model import DICE, LEVELS, RED, RiddleDeck
from cardgen.render.imposition.booklet import PAGES_A_SHEET, folded
from cardgen.render.pages import PagedDocument
from cardgen.render.pieces import Printout
from cardgen.render.rulebook.book import Rulebook
from cardgen.render.rulebook.flow import PAGE_BREAK, Strip, paginate
from cardgen.render.rulebook.prose import Prose

TYPE_SIZE = 13  # The booklet reduces this to just over 9 pt.
_TITLE_HEIGHT = 120


def draw_rulebook(deck: RiddleDeck, context: DrawContext) -> Drawn:
    style, settings = context.style, deck.settings
    title, junction_label = board_texts(deck, style)
    prose = Prose(style, TYPE_SIZE, (style.colours["blue"], style.colours["red"]))
    book = Rulebook(prose, context.paper, title, deck.typeset)
    book.check(junction_label, [style.text_bold, style.text, style.title_bold], settings.at("junction_label"))

    def movement() -> list[Strip]:
        board, in_file = board_of(deck)
        picture, in_texts = draw_board(board, style, title, junction_label, settings)
        book.findings += (*in_file, *in_texts)
        return movement_figure(board, picture, junction_label, book)

    count, plural = len(deck.cards), "s" if len(deck.cards) > 1 else ""
    values = {"carrefour": junction_label, "cartes énigmes": f"{count}{NO_BREAK}carte{plural} énigme{plural}"}
    conditions = {**deck_conditions(deck), "si couleur": style.palette.choose(colour=True, lines=False)}
    figures = {
        "figure carte": lambda: card_figure(deck, book),
        "figure déplacement": movement,
    }
    subtitle = book.subtitle(settings, "Règle du jeu · de 2 à 4 joueurs ou équipes")
    rows = [
        book.title_block(subtitle, "stars", _TITLE_HEIGHT, settings.at("title")),
        *book.text(context.rules, values, conditions, figures),
    ]
    rules, words = paginate(rows, book.room), book.with_imprint(word_pages(deck, book))
    if not book.edited:
        # The usual page breaks suit the usual fonts, and are not worth another sheet in a wider one.
        tight = paginate((row for row in rows if row is not PAGE_BREAK), book.room)
        rules = min(rules, tight, key=lambda pages: math.ceil((len(pages) + len(words)) / PAGES_A_SHEET))
    spare = [ruled_page("Notes", book)] * (-(len(rules) + len(words)) % PAGES_A_SHEET)
    pages = book.pages([*rules, *spare, *words])
    document = PagedDocument(f"{title} · règle du jeu", pages, style.text, "long")
    booklet = folded(document, context.flip)
    return [Printout("rulebook", document), Printout("rulebook-booklet", booklet)], book.findings


def deck_conditions(deck: RiddleDeck) -> dict[str, bool]:
    """Answer what the text may ask about the deck, so that it explains the game as this deck plays it."""
    sides = (card.side(level) for card in deck.cards for level in ((RED,) if deck.one_level else LEVELS))
    may_be_short = deck.per_card > 1 and (deck.mixed or deck.one_level)
    return {
        "si liste de mots": bool(deck.secret_words),
        "si séries": not deck.mixed,
        "si pioche": deck.mixed,
        "si séries vides": not deck.mixed and bool(deck.empty_series()),
        "si deux niveaux": not deck.one_level,
        "si un niveau": deck.one_level,
        "si plusieurs énigmes": deck.per_card > 1,
        "si une énigme": deck.per_card == 1,
        "si cartes incomplètes": may_be_short and any(len(side) < len(DICE) for side in sides),
        "si nombres": any(sign.isdigit() for riddle in deck.riddles() for sign in riddle.answer),
    }
