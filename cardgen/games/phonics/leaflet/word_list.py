"""Draws the leaflet's list of the deck's words, grouped by grapheme."""

from collections.abc import Iterator

from cardgen.french.letters import dictionary_order
from cardgen.games.phonics.model import PhonicsDeck, Word
from cardgen.games.phonics.word import word_shapes, word_width
from cardgen.render.rulebook.book import Rulebook
from cardgen.render.rulebook.flow import Strip
from cardgen.render.rulebook.prose import COLUMN
from cardgen.render.shapes import Box, Group, Shape, Text, rectangle
from cardgen.render.text.fitting import size_to_fit

_SIZE = 11.5
_LABEL = 42  # This is the width of the left column, which names the grapheme.
_GUTTER = 8


def words_by_grapheme(deck: PhonicsDeck) -> dict[str, list[Word]]:
    """Group the words by grapheme, and list a word once even if it is on several cards.

    The graphemes come in the order of deck.toml, then in that of the cards.
    """
    groups: dict[str, dict[str, Word]] = {grapheme: {} for grapheme in deck.settings.get("graphemes", ())}
    for word in deck.words():
        groups.setdefault(word.grapheme, {}).setdefault(word.text, word)
    return {
        grapheme: sorted(words.values(), key=lambda word: dictionary_order(word.text))
        for grapheme, words in groups.items()
        if words
    }


def word_list(deck: PhonicsDeck, book: Rulebook) -> Iterator[Strip]:
    groups, style = words_by_grapheme(deck), book.style
    if not groups:
        return
    yield from book.prose.heading("Les mots du jeu")[0]
    room = COLUMN - _LABEL
    widest = max(word_width(word, style) for words in groups.values() for word in words)
    size = size_to_fit(widest, room - _GUTTER, _SIZE)
    columns = max(1, int(room / (widest * size + _GUTTER)))
    for place, (grapheme, words) in enumerate(groups.items()):
        for start in range(0, len(words), columns):
            shapes: list[Shape] = []
            if not start:
                label = size_to_fit(style.title_bold.widths[grapheme], _LABEL - _GUTTER, 1.25 * _SIZE)
                shapes.append(Text(0, _SIZE, grapheme, style.title_bold, label, book.prose.main))
                if place:
                    shapes.append(rectangle(Box(0, -0.35 * _SIZE, COLUMN, 0.3), book.prose.main))
            for column, word in enumerate(words[start : start + columns]):
                shapes += word_shapes(word, _LABEL + column * room / columns, _SIZE, size, style)
            # A short list stays on one page.
            keep = start + columns < len(words) and start < 4 * columns
            yield Strip(1.55 * _SIZE, [Group(shapes)], gap=0 if start else 0.6 * _SIZE, keep=keep)
