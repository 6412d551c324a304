"""Keeps a word's mark and grey letters while it is typed, and changes them when a letter is clicked."""

import re
import unicodedata
from functools import cached_property

from cardgen.french.alignment import divisions
from cardgen.french.graphemes import SOUNDS, Span, occurrences, places, places_among
from cardgen.french.notation import is_notation
from cardgen.french.silent_letters import silent_letters
from cardgen.french.typography import respell
from cardgen.games.forms import EditedDeck
from cardgen.games.phonics.composer.lesson import Lesson
from cardgen.games.phonics.grey import split_grey
from cardgen.games.phonics.model import PhonicsDeck, Word, marked_word, with_grey

_MARK = re.compile(r"\[([^\W\d_]{1,8})\]")
_LONGEST_WORD = 60  # No grapheme is looked for in a longer text.


def read_word(cell: str, grapheme: str = "") -> Word:
    """Read a cell, however faulty. `grapheme` is the cell that may name its mark."""
    text, grey = split_grey(unicodedata.normalize("NFC", cell))
    if word := marked_word(text):
        return word._replace(grey=grey)
    bare = re.sub(r"[\[\]()]", "", text)
    named = grapheme.strip("[] ").lower()
    spans = (places(bare, named) or list(occurrences(bare, named))) if named.isalpha() else []
    return Word(bare, *(spans[0] if len(spans) == 1 else (0, 0)), grey=grey)


def cell_of(word: Word) -> str:
    return with_grey(word) if word.text.strip() else word.text


class Marker:
    """Finds a deck's graphemes in words."""

    def __init__(self, deck: EditedDeck) -> None:
        self._deck = deck
        self._declared = PhonicsDeck("", deck.settings, ())

    @cached_property
    def _lesson(self) -> Lesson:
        """A deck that lists no grapheme has those that its words mark."""
        names = self._declared.listed
        if not names:
            cells = (cell for table in self._deck.tables for _id, row in table.rows for cell in row)
            names = sorted({mark.lower() for cell in cells for mark in _MARK.findall(cell)})
        return Lesson(list(filter(is_notation, names)), own_sounds=self._declared.sounds)

    def _own(self, text: str) -> list[Span]:
        return [(mark.start, mark.end) for mark in self._lesson.marks(text)]

    def offered(self, text: str) -> list[Span]:
        """Return the places of the deck's graphemes, or else of the usual ones if it lists none."""
        if len(text) > _LONGEST_WORD or len(text.lower()) != len(text):
            return []
        start, small = len(text) - len(text.lstrip()), text.strip().lower()
        spans = self._own(small)
        if not spans and not self._declared.listed:
            spans = places_among(small, [each for each in SOUNDS if len(each) > 1 and each in small])
        return [(start + first, start + last) for first, last in spans]

    def greyed(self, word: Word) -> frozenset[int]:
        if word.grey is not None or not self._deck.settings.get("silent_letters"):
            return word.grey or frozenset()
        return silent_letters(word.text[:_LONGEST_WORD], range(word.start, word.end)) or frozenset()

    def typed(self, old: Word, text: str) -> Word:
        """Return the word with a new text. It is marked if its mark still holds, or if only one can."""
        given = read_word(respell(unicodedata.normalize("NFC", text)))
        if given.grapheme or given.text == old.text:
            return given if given.grapheme else old
        word = _carried(old, given.text)
        word = word._replace(grey=given.grey or word.grey)
        offered, small = self.offered(word.text), word.text.lower()
        if word.grapheme and (word.start, word.end) not in offered:
            # The lexicon cannot judge the mark of an unknown word, which is most often an unfinished one.
            is_heard = (word.start, word.end) in places(small, word.grapheme, self._declared.sounds)
            if not is_heard and (offered or divisions(small)):
                word = word._replace(start=0, end=0)
        return marked(word, offered[0]) if not word.grapheme and len(offered) == 1 else word

    def clicked(self, word: Word, index: int) -> Word:
        """A letter beside the mark joins it, one at its edge leaves it, and any other starts a new mark."""
        start, end = word.start, word.end
        if start <= index < end:
            return marked(word, (start + 1, end) if index == start else (start, index))
        around = next((span for span in self.offered(word.text) if span[0] <= index < span[1]), None)
        if word.grapheme and index in (start - 1, end) and not (around and _is_apart(around, word)):
            return marked(word, (min(start, index), max(end, index + 1)))
        return marked(word, around or (index, index + 1))

    def with_grey_toggled(self, word: Word, index: int) -> Word:
        if not word.text[index : index + 1].isalpha():
            return word
        grey = self.greyed(word) ^ {index}
        return word._replace(grey=grey if grey or self._deck.settings.get("silent_letters") else None)


def marked(word: Word, span: Span) -> Word:
    start, end = span
    if start >= end:
        return word._replace(start=0, end=0)
    return word._replace(start=start, end=end) if start >= 0 and word.text[start:end].isalpha() else word


def _is_apart(span: Span, word: Word) -> bool:
    return span[1] <= word.start or word.end <= span[0]


def _shared_start(one: str, another: str) -> int:
    differing = (index for index, (a, b) in enumerate(zip(one, another, strict=False)) if a != b)
    return next(differing, min(len(one), len(another)))


def _carried(old: Word, text: str) -> Word:
    """Keep the mark and the grey of the letters that an edit has not touched."""
    before = _shared_start(old.text, text)
    after = _shared_start(old.text[before:][::-1], text[before:][::-1])
    if before + after < min(len(old.text), len(text)) and 2 * (before + after) <= len(old.text):
        return Word(text, 0, 0)  # This is another word.
    moved = {index: index for index in range(before)}
    moved |= {len(old.text) - back: len(text) - back for back in range(1, after + 1)}
    kept = [moved[index] for index in range(old.start, old.end) if index in moved]
    is_whole = kept and len(kept) == old.end - old.start == kept[-1] + 1 - kept[0]
    grey = frozenset(moved[index] for index in old.grey or () if index in moved)
    return Word(text, *((kept[0], kept[-1] + 1) if is_whole else (0, 0)), grey=grey or None)
