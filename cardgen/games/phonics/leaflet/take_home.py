"""Draws the sheet to take home: the deck's words in reading lines, and a few words to parents."""

from collections.abc import Iterator, Sequence
from itertools import cycle, zip_longest

from cardgen.games.base import DrawContext, Drawn
from cardgen.games.phonics.leaflet.word_list import WordRow, in_rows, words_by_grapheme
from cardgen.games.phonics.leaflet.wording import graphemes_read, has_grey_letters
from cardgen.games.phonics.model import PhonicsDeck, Word
from cardgen.games.phonics.word import Lettering, WrittenWord
from cardgen.render.colour import tint
from cardgen.render.pages import PagedDocument
from cardgen.render.pieces import Printout
from cardgen.render.rulebook.book import Rulebook
from cardgen.render.rulebook.flow import Strip, height_of
from cardgen.render.rulebook.prose import COLUMN, Prose
from cardgen.render.shapes import Box, Shape, aligned, rectangle
from cardgen.render.text.fitting import size_to_fit, sizes_down

_TYPE_SIZE = 10.5
_TITLE_HEIGHT = 72
_LARGEST_WORD, _SMALLEST_WORD = 26, 13  # A beginner cannot read smaller words with ease.
_LINE_WIDTH = COLUMN - 36  # The rest of the column holds the running count.
_WORD_GAP, _LINE_GAP, _WIDEST_LINE_GAP = 1.1, 0.4, 1.1  # These are in ems.
_SLACK = 0.001  # Rounding must not push the last line onto a second page.
_MOST_NAMED = 12  # A longer list of graphemes would take the words' room.
_BLANK = "_" * 7


def draw_take_home(deck: PhonicsDeck, context: DrawContext) -> Drawn:
    style, lettering = context.style, Lettering(deck, context.style)
    order = _reading_order(deck)
    words = list(map(lettering.write, order))
    if not words:
        return [], []
    colour = deck.settings.get("colour", style.colours["phonics"])
    book = Rulebook(Prose(style, _TYPE_SIZE, (colour, colour)), context.paper, deck.title, deck.typeset)
    head = [
        book.title_block("Je lis à la maison", deck.pattern, _TITLE_HEIGHT, deck.settings.at("title")),
        *_paragraph(book, "Prénom :", _BLANK * 4, gap=1.3),
        Strip(0.6 * _TYPE_SIZE),
    ]
    foot = [*_scores(book), *_to_parents(deck, book)]
    scripts, notes = [words], []
    room = book.room - height_of([*head, *foot])
    if lettering.script == "both" and _count(_fitted(scripts, room)[1]) < len(words):
        scripts = [list(each) for each in zip(*map(lettering.in_each_script, order), strict=True)]
        notes.append("Pour tenir sur la page, les lignes sont tour à tour en script et en cursive.")
    # The note on what is left off takes room too, and is measured with the longest numbers it could hold.
    for last_note in ("", _left_off(len(words), len(words))):
        room = book.room - height_of([*head, *_notes(book, *notes, last_note), *foot])
        size, rows = _fitted(scripts, room)
        if _count(rows) == len(words):
            break
    else:
        notes.append(_left_off(_count(rows), len(words)))
    foot = [*_notes(book, *notes), *foot]
    [page] = book.pages([[*head, *_lines(rows, size, room, book), *foot]])
    page = page._replace(shapes=page.shapes[:-1])  # A single page needs no number.
    # The cards already report a title that cannot be printed.
    return [Printout("take-home", PagedDocument(f"{book.title} · à la maison", [page], style.text))], []


def _reading_order(deck: PhonicsDeck) -> list[Word]:
    """Take each grapheme in turn, short words first, so that a child cannot guess from the word before."""
    piles = (sorted(words, key=lambda word: len(word.text)) for words in words_by_grapheme(deck).values())
    unique: dict[str, Word] = {}
    for turn in zip_longest(*piles):
        for word in filter(None, turn):
            unique.setdefault(word.text, word)
    return list(unique.values())


def _extent(row: WordRow) -> tuple[float, float]:
    return max(word.ascent for _x, word in row), max(word.descent for _x, word in row)


def _count(rows: Sequence[WordRow]) -> int:
    return sum(map(len, rows))


def _fitted(scripts: Sequence[Sequence[WrittenWord]], room: float) -> tuple[float, list[WordRow]]:
    """Return the largest size at which all the words fit, or else the smallest and the lines that do.

    `scripts` holds all the words in each of the ways of writing them, which take turns from line to line.
    """
    widest = max(word.width for words in scripts for word in words)
    for wanted in sizes_down(_LARGEST_WORD, _SMALLEST_WORD):
        size, rows, used = size_to_fit(widest, _LINE_WIDTH, wanted), list[WordRow](), 0.0
        for words in cycle(scripts):
            if not (waiting := words[_count(rows) :]):
                return size, rows
            row = in_rows(waiting, size, _LINE_WIDTH, _WORD_GAP * size)[0]
            used += (sum(_extent(row)) + _LINE_GAP) * size
            if rows and used > room:
                break
            rows.append(row)
    return size, rows


def _lines(rows: Sequence[WordRow], size: float, room: float, book: Rulebook) -> Iterator[Strip]:
    spare = (room - sum(sum(_extent(row)) for row in rows) * size) / len(rows) - _SLACK
    gap = min(spare, _WIDEST_LINE_GAP * size)
    prose, count = book.prose, 0
    pale = book.style.palette.ink(tint(prose.colours[0], 0.78))
    for row in rows:
        ascent, descent = _extent(row)
        baseline, height = gap / 2 + ascent * size, gap + (ascent + descent) * size
        count += len(row)
        shapes: list[Shape] = [shape for x, word in row for shape in word.shapes(x, baseline, size)]
        shapes.append(aligned(COLUMN, baseline, str(count), book.style.text_bold, 12, prose.main, "right"))
        yield Strip(height, [*shapes, rectangle(Box(0, height, COLUMN, 0.3), pale)])


def _paragraph(book: Rulebook, lead: str, text: str, gap: float = 0.35) -> list[Strip]:
    first, *others = book.caption(text, lead=lead)
    return [first._replace(gap=gap * _TYPE_SIZE), *others]


def _left_off(shown: int, total: int) -> str:
    return f"Cette page donne {shown} des {total} mots du jeu. Les autres sont sur les cartes."


def _notes(book: Rulebook, *notes: str) -> list[Strip]:
    return _paragraph(book, "", " ".join(notes).strip(), gap=0.6) if any(notes) else []


def _scores(book: Rulebook) -> list[Strip]:
    days = " · ".join(f"jour {day} {_BLANK}" for day in range(1, 5))
    return _paragraph(book, "Mots lus en une minute :", days, gap=1.5)


def _to_parents(deck: PhonicsDeck, book: Rulebook) -> Iterator[Strip]:
    yield from book.prose.heading("Chers parents")[0]
    graphemes = f", avec {graphemes_read(deck)}" if len(words_by_grapheme(deck)) <= _MOST_NAMED else ""
    grey = " Les lettres grises ne se prononcent pas." if has_grey_letters(deck) else ""
    advice = {
        "": f"Voici les mots de notre jeu{graphemes}. Votre enfant aura plaisir à vous les lire !",
        "Cinq minutes suffisent.": "Au calme, écoutez-le lire quelques lignes, en suivant du doigt.",
        "S’il hésite,": "laissez-lui le temps. Faites-lui dire le son des lettres marquées, puis chaque "
        f"syllabe. Au besoin, lisez le mot avec lui, et parlez de ce qu’il veut dire.{grey}",
        "Félicitez chaque progrès.": "Le nombre au bout de la ligne est le total des mots lus. "
        "Lire juste compte plus que lire vite. Merci de votre aide !",
    }
    for lead, text in advice.items():
        yield from _paragraph(book, lead, text)
