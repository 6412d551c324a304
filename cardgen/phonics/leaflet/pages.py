"""The leaflet, from its title to its list of words."""

from collections import defaultdict
from pathlib import Path

from cardgen.french.typography import NO_BREAK
from cardgen.game import Drawn, Workshop
from cardgen.phonics.leaflet.example import example_figure
from cardgen.phonics.leaflet.word_list import word_list, words_by_grapheme
from cardgen.phonics.model import PhonicsDeck
from cardgen.press.painting.pdf import Document
from cardgen.press.pieces import Printout
from cardgen.press.rulebooks.flow import paginate
from cardgen.press.rulebooks.handbook import Handbook
from cardgen.press.rulebooks.markup import TEXT_NAME
from cardgen.press.rulebooks.prose import Prose

USUAL_TEXT = Path(__file__).parent.parent / "starter" / TEXT_NAME


def draw_leaflet(deck: PhonicsDeck, workshop: Workshop) -> Drawn:
    style, settings = workshop.style, deck.settings
    colour = settings.get("colour", style.colours["phonics"])
    prose = Prose(style, 10.5, (colour, colour))
    book = Handbook(prose, workshop.paper, deck.title, deck.typeset)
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
    figures = {"figure exemple": lambda: example_figure(deck, workshop.cards, book)}
    subtitle = "Un jeu de lecture pour un adulte et un ou plusieurs enfants"
    rows = [
        book.title_block(subtitle, deck.pattern, 96, settings.at("title")),
        *book.text(workshop.folder, USUAL_TEXT, values, conditions, figures),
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
