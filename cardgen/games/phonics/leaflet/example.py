"""Chooses and draws the leaflet's worked example, from the deck's own cards."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.french.notation import letters_in_name
from cardgen.french.typography import enumerated
from cardgen.games.phonics.model import PhonicsDeck, Word, WordCard
from cardgen.games.phonics.proofreading import held_graphemes
from cardgen.render.faces import PrintedCard
from cardgen.render.rulebook.book import Rulebook, specimen
from cardgen.render.rulebook.flow import Strip
from cardgen.render.rulebook.prose import COLUMN
from cardgen.render.shapes import Path, Shape, Stroke, Text, circle, line

_CARD_WIDTH, _CARD_HEIGHT, _GUTTER = 100, 132, 14


class Example(NamedTuple):
    """Holds the top card of the discard pile, a card that can be played on it, and one that cannot."""

    top: WordCard
    fitting: tuple[WordCard, Word] | None
    unfitting: WordCard | None


def choose_example(deck: PhonicsDeck) -> Example | None:
    """Choose the first card that has both a match and a non-match, or else the one that comes nearest."""
    cards = [card for card in deck.cards if not any(word.faulty for word in card.words)]
    best, shown = None, 0
    for top in cards:
        example = _example_on(top, [card for card in cards if card is not top], deck)
        if (count := 2 * bool(example.fitting) + bool(example.unfitting)) > shown:
            best, shown = example, count
        if example.fitting and example.unfitting:
            break
    return best


def _example_on(top: WordCard, others: Sequence[WordCard], deck: PhonicsDeck) -> Example:
    wanted = {deck.identity(word) for word in top.words}
    spellings = [letters_in_name(name) for name in deck.names if deck.matching(name) in wanted]
    read = {word.text for word in top.words}
    fitting = (
        (card, word)
        for card in others
        for word in card.words
        if deck.identity(word) in wanted and word.text not in read
    )
    unfitting = (card for card in others if not _hold(card, wanted, deck))
    # A card that lacks even the letters is plainer to a child, and is wrong however it is pronounced.
    plain = (c for c in others if not any(s in word.text.lower() for s in spellings for word in c.words))
    return Example(top, next(fitting, None), next(plain, None) or next(unfitting, None))


def _hold(card: WordCard, graphemes: set[str], deck: PhonicsDeck) -> bool:
    return any(held_graphemes(word, deck) & graphemes for word in card.words)


def example_figure(deck: PhonicsDeck, cards: Sequence[PrintedCard], book: Rulebook) -> list[Strip]:
    example = choose_example(deck)
    if example is None:
        return []
    style, size = book.style, book.prose.size
    faces = {card.label: card.front for card in reversed(cards)}  # The first class set is shown.
    scale = min(_CARD_WIDTH / style.width, _CARD_HEIGHT / style.height)
    columns = list(_columns(example, deck))
    width = (COLUMN - _GUTTER * (len(columns) - 1)) / len(columns)
    shapes: list[Shape] = []
    height = 0.0
    for index, (card, fits, lead, text) in enumerate(columns):
        left = index * (width + _GUTTER)
        x, y = left + (width - style.width * scale) / 2, style.height * scale + 0.4 * size
        shapes += specimen(faces[str(card.number)], style, x, 0, scale)
        if fits is not None:
            shapes += _verdict(fits, x + style.width * scale + 3, style.height * scale / 2, book)
        for row in (*book.caption("", left, width, lead), *book.caption(text, left, width)):
            runs = [run for run in row.shapes if isinstance(run, Text)]
            spare = left + width - runs[-1].x - runs[-1].font.width(runs[-1].string, size)
            shapes += (run._replace(x=run.x + spare / 2, y=run.y + y) for run in runs)
            y += row.height
        height = max(height, y)
    return [Strip(height, shapes, gap=size)]


def _columns(example: Example, deck: PhonicsDeck) -> Iterator[tuple[WordCard, bool | None, str, str]]:
    names = dict.fromkeys(name for word in example.top.words for name in deck.members(deck.name_of(word)))
    graphemes = [deck.label(name, quoted=True) for name in names]
    yield example.top, None, "Sur la défausse", f"Il faut un mot avec {enumerated(graphemes, 'ou')}."
    if example.fitting:
        card, word = example.fitting
        yield card, True, "Cette carte convient", f"Il y a « {word.grapheme} » dans « {word.text} »."
    if example.unfitting:
        lacking = f"ni {' ni '.join(graphemes)}" if len(graphemes) > 1 else f"pas de {graphemes[0]}"
        yield example.unfitting, False, "Cette carte ne convient pas", f"Il n’y a {lacking}."


def _verdict(fits: bool, x: float, y: float, book: Rulebook) -> list[Shape]:
    """Draw a tick or a cross in a ring, beside a card."""
    colour = book.prose.main if fits else book.prose.ink
    x, stroke = x + 12, Stroke(colour, 1.8)
    ring = circle((x, y), 10, stroke=Stroke(colour, 1))
    if fits:
        return [ring, Path((x - 5, y), (((x - 1.5, y + 4),), ((x + 5, y - 4),)), None, stroke, closed=False)]
    return [ring, *(line((x - 4, y - rise), (x + 4, y + rise), stroke) for rise in (4, -4))]
