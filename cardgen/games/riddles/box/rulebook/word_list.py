"""Draws the rulebook's back page, with secret words to choose from or room to write one's own."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from cardgen.french.letters import dictionary_order
from cardgen.games.riddles.letter_cards import STOCKS, WORD_LENGTHS, can_spell
from cardgen.games.riddles.model import RiddleDeck
from cardgen.render.colour import tint
from cardgen.render.rulebook.book import Rulebook
from cardgen.render.rulebook.flow import Strip, height_of, paginate
from cardgen.render.rulebook.prose import COLUMN
from cardgen.render.shapes import Box, Text, rectangle

MARK = "*"
_MOST_COLUMNS = 7
_RULE_COLOUR = "#B0B0B0"
# These line spacings, in ems, are tried in turn until the words fit on one page.
_LEADINGS = (2.0, 1.7, 1.45, 1.3, 1.2, 1.1)
_TYPE_SHARES = (1, 0.87, 0.77)

Lists = dict[int, list[str]]  # The words are grouped by their length.


def word_pages(deck: RiddleDeck, book: Rulebook) -> list[list[Strip]]:
    """Set the secret words on one page if they can fit, and on several otherwise."""
    lists = _lists(deck, book)
    if not lists:
        lead = "Notez ici des mots de cinq, six ou sept lettres, pour vos prochaines parties."
        return [ruled_page("Vos mots secrets", book, lead, book.imprint)]
    # Smaller type makes room for an imprint, which is not worth another sheet.
    for share in _TYPE_SHARES if book.imprint else (1,):
        for leading in _LEADINGS:
            rows = list(_rows(lists, leading, share, book))
            if height_of([*rows, *book.imprint]) <= book.room:
                return [rows]
    return paginate(_rows(lists, 1.3, 1, book), book.room)


def ruled_page(title: str, book: Rulebook, lead: str = "", foot: Sequence[Strip] = ()) -> list[Strip]:
    """Rule a page, as far down as leaves room for the strips of its `foot`."""
    rows = [*book.prose.heading(title)[0], *(book.caption(lead) if lead else ())]
    step, colour = 2.3 * book.prose.size, book.style.palette.ink(_RULE_COLOUR)
    rule = Strip(step, [rectangle(Box(0, step - 0.3, COLUMN, 0.3), colour)])
    return rows + [rule] * int((book.room - height_of([*rows, *foot])) / step)


def _lists(deck: RiddleDeck, book: Rulebook) -> Lists:
    # A word of another length is already reported as an error, so it is only met in a draft.
    secrets = {s.word: s for s in reversed(deck.secret_words) if len(s.letters) in WORD_LENGTHS}
    for secret in secrets.values():
        book.check(secret.word, [book.style.text], secret.cells.at("word"))
    ordered = sorted(secrets.values(), key=lambda s: (len(s.letters), dictionary_order(s.word)))
    return {
        length: [s.word + ("" if can_spell(s.word, min(STOCKS)) else MARK) for s in group]
        for length, group in groupby(ordered, lambda s: len(s.letters))
    }


def _rows(lists: Lists, leading: float, share: float, book: Rulebook) -> Iterator[Strip]:
    prose = book.prose
    yield from prose.heading("Des idées de mots secrets")[0]
    if any(word.endswith(MARK) for words in lists.values() for word in words):
        legend = f"{MARK} Mot impossible avec 16 cartes lettres : il demande plusieurs fois la même carte."
        yield from (row._replace(gap=0.3 * prose.size, keep=True) for row in book.caption(legend))
    for length, words in lists.items():
        yield from prose.heading(f"Mots de {length} lettres", minor=True)[0]
        yield from _table(words, leading, share, book)


def _table(words: Sequence[str], leading: float, share: float, book: Rulebook) -> Iterator[Strip]:
    """Set words in columns that read downwards. A long list is cut into tables that each fit on a page."""
    prose, font = book.prose, book.style.text
    size = share * prose.size
    step = leading * size
    widest = max(font.width(word, size) for word in words)
    columns = max(1, min(int(_MOST_COLUMNS / share), int(COLUMN / (widest + 0.6 * size))))
    at_most = columns * int((book.room - 7 * prose.size) / step)
    for start in range(0, len(words), at_most):
        part = words[start : start + at_most]
        depth = -(-len(part) // columns)
        stripe, pale = Box(0, 0, COLUMN / columns, depth * step + 3), tint(prose.colours[1], 0.96)
        striped_columns = range(0, -(-len(part) // depth), 2)
        shapes = book.style.palette.decoration(
            rectangle(stripe._replace(x=i * stripe.width), pale, radius=3) for i in striped_columns
        )
        for index, word in enumerate(part):
            column, line = divmod(index, depth)
            x, y = column * COLUMN / columns + 0.35 * size, (line + 0.5) * step + 0.46 * size
            shapes.append(Text(x, y, word, font, size, prose.ink))
        yield Strip(depth * step + 3, shapes, gap=prose.size if start else 0.2 * prose.size)
