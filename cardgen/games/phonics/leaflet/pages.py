"""Draws the leaflet: its title, the rules with a worked example, and the list of words."""

from collections.abc import Iterator
from functools import partial

from cardgen.games.base import DrawContext, Drawn
from cardgen.games.phonics.leaflet.example import example_figure
from cardgen.games.phonics.leaflet.word_list import ARRANGEMENTS, USUAL_ARRANGEMENT, Arrangement, WordList
from cardgen.games.phonics.leaflet.wording import placeholders
from cardgen.games.phonics.model import PhonicsDeck
from cardgen.render.pages import PagedDocument
from cardgen.render.pieces import Printout
from cardgen.render.rulebook.book import Rulebook
from cardgen.render.rulebook.flow import Strip, paginate
from cardgen.render.rulebook.prose import Prose

_TYPE_SIZES = (10.5, 10, 9.5, 9)
_TITLE_HEIGHT = 84
_PAGES = 2


def draw_leaflet(deck: PhonicsDeck, context: DrawContext) -> Drawn:
    words = WordList(deck, context.style)
    book, rules, arrangement = _on_one_sheet(deck, context, words)
    pages = book.pages(book.with_imprint(paginate([*rules, *words.strips(book, arrangement)], book.room)))
    document = PagedDocument(f"{book.title} · règle du jeu", pages, context.style.text, "long")
    return [Printout("rulebook", document)], book.findings


def _on_one_sheet(
    deck: PhonicsDeck, context: DrawContext, words: WordList
) -> tuple[Rulebook, list[Strip], Arrangement]:
    """Choose the largest type that keeps to one sheet. If none does, the usual one takes more pages."""
    for book, rules in _rules(deck, context):
        for arrangement in ARRANGEMENTS:
            rows = [*rules, *words.strips(book, arrangement, blank=True), *book.imprint]
            if len(paginate(rows, book.room)) <= _PAGES:
                return book, rules, arrangement
    return *next(_rules(deck, context)), USUAL_ARRANGEMENT


def _rules(deck: PhonicsDeck, context: DrawContext) -> Iterator[tuple[Rulebook, list[Strip]]]:
    """Set the title and the rules in each size of type, from the largest."""
    values, conditions = placeholders(deck)
    colour = deck.settings.get("colour", context.style.colours["phonics"])
    for size in _TYPE_SIZES:
        book = Rulebook(Prose(context.style, size, (colour, colour)), context.paper, deck.title, deck.typeset)
        subtitle = book.subtitle(deck.settings, "Un jeu de lecture, avec ou sans adulte")
        title = book.title_block(subtitle, deck.pattern, _TITLE_HEIGHT, deck.settings.at("title"))
        figures = {"figure exemple": partial(example_figure, deck, context.cards, book)}
        yield book, [title, *book.text(context.rules, values, conditions, figures)]
