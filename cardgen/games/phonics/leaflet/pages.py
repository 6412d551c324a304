"""Draws the leaflet: its title, the rules with a worked example, and the list of words."""

from collections import defaultdict

from cardgen.french.typography import NO_BREAK
from cardgen.games.base import DrawContext, Drawn
from cardgen.games.phonics.leaflet.example import example_figure
from cardgen.games.phonics.leaflet.word_list import word_list, words_by_grapheme
from cardgen.games.phonics.model import PhonicsDeck
from cardgen.render.pdf.painter import Document
from cardgen.render.pieces import Printout
from cardgen.render.rulebook.book import Rulebook
from cardgen.render.rulebook.flow import paginate
from cardgen.render.rulebook.prose import Prose

_TYPE_SIZE = 10.5
_TITLE_HEIGHT = 96


def draw_leaflet(deck: PhonicsDeck, context: DrawContext) -> Drawn:
    style, settings = context.style, deck.settings
    colour = settings.get("colour", style.colours["phonics"])
    prose = Prose(style, _TYPE_SIZE, (colour, colour))
    book = Rulebook(prose, context.paper, deck.title, deck.typeset)
    chances, equals = deck.chance_cards, _equal_graphemes(deck)
    graphemes = [f"« {grapheme} »" for grapheme in words_by_grapheme(deck)]
    values = {
        "cartes mots": _cards(deck.word_cards, "de mots"),
        "cartes chance": _cards(chances, "chance"),
        "main": str(deck.hand),
        "graphies": f"{'les graphies' if len(graphemes) > 1 else 'la graphie'} {_listed(graphemes)}",
        "graphies égales": " ; ".join(equals),
    }
    conditions = {
        "si chance": chances > 0,
        "si plusieurs chances": chances > 1,
        "si sans chance": not chances,
        "si main de 5": deck.hand == 5,
        "si graphies égales": bool(equals),
    }
    figures = {"figure exemple": lambda: example_figure(deck, context.cards, book)}
    subtitle = "Un jeu de lecture pour un adulte et un ou plusieurs enfants"
    rows = [
        book.title_block(subtitle, deck.pattern, _TITLE_HEIGHT, settings.at("title")),
        *book.text(context.rules, values, conditions, figures),
        *word_list(deck, book),
    ]
    pages = book.pages(paginate(rows, book.room))
    document = Document(f"{book.title} · règle du jeu", pages, style.text, "long")
    return [Printout("rulebook", document)], book.findings


def _cards(count: int, kind: str) -> str:
    return f"{count}{NO_BREAK}carte{'s' if count > 1 else ''} {kind}"


def _listed(items: list[str]) -> str:
    return " et ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def _equal_graphemes(deck: PhonicsDeck) -> list[str]:
    groups: dict[str, list[str]] = defaultdict(list)
    for grapheme in sorted(deck.graphemes):
        groups[deck.matching(grapheme)].append(f"« {grapheme} »")
    return [_listed(group) for group in groups.values() if len(group) > 1]
