"""Draws the leaflet's list of the deck's words, grouped by grapheme."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.french.letters import dictionary_order
from cardgen.games.phonics.model import PhonicsDeck, Word
from cardgen.games.phonics.word import Lettering, WrittenWord
from cardgen.render.rulebook.book import Rulebook
from cardgen.render.rulebook.flow import Strip
from cardgen.render.rulebook.prose import COLUMN
from cardgen.render.shapes import Box, Shape, Text, rectangle
from cardgen.render.style import Style
from cardgen.render.text.fitting import size_to_fit

_LABEL_SIZE = 14
_LABEL_WIDTHS = 34, 70  # These are the least and the greatest width of the column that names the grapheme.
_GUTTER = 8

WordRow = list[tuple[float, WrittenWord]]  # Each word has its distance from the start of the row.


class Arrangement(NamedTuple):
    size: float
    in_columns: bool  # Words that follow one another take less room than columns do.


USUAL_ARRANGEMENT = Arrangement(11.5, in_columns=True)
ARRANGEMENTS = (
    *(Arrangement(size, in_columns=True) for size in (14, 11.5, 10.5)),
    *(Arrangement(size, in_columns=False) for size in (11.5, 10.5, 9.5, 9, 8.5, 8)),
)


def words_by_grapheme(deck: PhonicsDeck) -> dict[str, list[Word]]:
    """Group the words by the name of their grapheme, and list a word once even if it is on several cards.

    The graphemes come in the order of deck.toml, then in that of the cards.
    """
    groups: dict[str, dict[str, Word]] = {name: {} for name in deck.listed}
    for word in deck.words():
        groups.setdefault(deck.name_of(word), {}).setdefault(word.text, word)
    return {
        name: sorted(words.values(), key=lambda word: dictionary_order(word.text))
        for name, words in groups.items()
        if words
    }


def in_rows(
    words: Sequence[WrittenWord], size: float, room: float, gap: float, pitch: float = 0
) -> list[WordRow]:
    """Fill rows with words that are `gap` apart, or in columns that are `pitch` apart if that is given."""
    rows: list[WordRow] = []
    x = 0.0
    for word in words:
        if not rows or x + word.width * size > room + 0.01:
            rows.append([])
            x = 0
        rows[-1].append((x, word))
        x += pitch or word.width * size + gap
    return rows


class WordList:
    """Holds the words as the deck writes them, so that several arrangements can be tried."""

    def __init__(self, deck: PhonicsDeck, style: Style) -> None:
        lettering, self.deck = Lettering(deck, style), deck
        self.groups = {
            name: [lettering.write(word) for word in words] for name, words in words_by_grapheme(deck).items()
        }

    def strips(self, book: Rulebook, arrangement: Arrangement, *, blank: bool = False) -> Iterator[Strip]:
        """Yield the list. A `blank` one has the same heights, and serves to count pages quickly."""
        if not self.groups:
            return
        yield from book.prose.heading("Les mots du jeu")[0]
        font, colour = book.style.title_bold, book.prose.main
        every = [word for words in self.groups.values() for word in words]
        labels = {name: self.deck.label(name) for name in self.groups}
        longest = max(font.widths[label] for label in labels.values()) * _LABEL_SIZE
        left = min(max(longest, _LABEL_WIDTHS[0]), _LABEL_WIDTHS[1]) + _GUTTER
        room, widest = COLUMN - left, max(word.width for word in every)
        size = size_to_fit(widest, room - _GUTTER, arrangement.size)
        pitch = room / max(1, int(room / (widest * size + _GUTTER))) if arrangement.in_columns else 0
        baseline = (max(word.ascent for word in every) + 0.12) * size
        height = baseline + (max(word.descent for word in every) + 0.13) * size
        previous = None
        for name, words in self.groups.items():
            label_size = size_to_fit(font.widths[labels[name]], left - _GUTTER, min(_LABEL_SIZE, 1.25 * size))
            shapes: list[Shape] = [Text(0, baseline, labels[name], font, label_size, colour)]
            # No rule comes between graphemes that count as one.
            if previous not in (None, self.deck.matching(name)):
                shapes.append(rectangle(Box(0, -0.35 * size, COLUMN, 0.3), colour))
            previous = self.deck.matching(name)
            rows = in_rows(words, size, room, 1.1 * size, pitch)
            for index, row in enumerate(rows):
                if not blank:
                    shapes += (shape for x, word in row for shape in word.shapes(left + x, baseline, size))
                # A short list stays on one page.
                keep = index + 1 < len(rows) and index < 4
                yield Strip(height, shapes, gap=0 if index else 0.6 * size, keep=keep)
                shapes = []
