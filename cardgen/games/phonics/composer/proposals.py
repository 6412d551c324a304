"""Hands out words for a lesson's graphemes, so that none is repeated and few are related."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import chain, islice
from random import Random
from typing import Literal, NamedTuple

from cardgen.core.findings import Finding
from cardgen.core.settings import Settings
from cardgen.french.alignment import divisions
from cardgen.french.decency import suits_children
from cardgen.french.families import sources
from cardgen.french.vocabulary import VocabularyWord, early_words, unlisted_words
from cardgen.games.phonics.card_words import card_words
from cardgen.games.phonics.composer.lesson import Lesson
from cardgen.games.phonics.composer.ranking import first_words, ranked, syllables
from cardgen.games.phonics.faces import DeckDesign
from cardgen.games.phonics.model import PhonicsDeck, Word, WordCard
from cardgen.render.style import Style

# A teacher's own long word may be printed smaller, but none is proposed below this size, in points.
_SMALLEST_PROPOSED = 24

# A first choice is a regular word that children know. A doubtful word is late, irregular or not listed.
WordOrigin = Literal["own", "first choice", "relative", "doubtful", "syllable"]


class Proposal(NamedTuple):
    word: Word
    origin: WordOrigin
    waivers: tuple[str, ...] = ()  # These are the codes of warnings that the word is known to cause.


class Proposer:
    """Hands out the words of a lesson, each once, and remembers their families."""

    def __init__(self, lesson: Lesson, style: Style, chance: Random, used: Iterable[str] = ()) -> None:
        self.lesson, self._chance = lesson, chance
        deck = PhonicsDeck("", Settings(""), ())
        smallest = max(style.type_sizes["smallest_word"], _SMALLEST_PROPOSED)
        large = replace(style, type_sizes={**style.type_sizes, "smallest_word": smallest})
        self._design, self._large_design = DeckDesign(deck, style), DeckDesign(deck, large)
        self._taken: set[str] = set()
        self._families: set[str] = set()
        for text in used:
            self.take(text)

    def take(self, text: str) -> None:
        self._taken.add(text.lower())
        self._families |= sources(text.lower())

    def fitting_faults(self, word: Word) -> list[Finding]:
        return _faults_on_a_card(word, self._design)

    def first_choices(self, grapheme: str, count: int) -> list[Proposal]:
        """Propose regular words that children know, no two of one family."""
        words = filter(self._is_new_family, ranked(first_words(), grapheme, self.lesson, self._chance))
        return list(islice(self._proposed(words, "first choice"), count))

    def others(self, grapheme: str, count: int, *, with_syllables: bool = False) -> list[Proposal]:
        """Propose what is left when the first choices have run out."""

        def words(entries: Callable[[], Iterable[VocabularyWord]]) -> Iterator[Word]:
            yield from ranked(entries(), grapheme, self.lesson, self._chance)

        proposals = chain(
            self._proposed(filter(self._is_new_family, words(first_words)), "first choice"),
            self._proposed(syllables(grapheme, self.lesson) if with_syllables else (), "syllable"),
            self._proposed(filter(self._is_new_family, words(early_words)), "doubtful"),
            self._proposed(words(early_words), "relative"),
            self._proposed(filter(self._is_new_family, words(_common_nouns)), "doubtful"),
            self._proposed(words(_common_nouns), "relative"),
        )
        return list(islice(proposals, count))

    def _prints_large(self, word: Word) -> bool:
        return not _faults_on_a_card(word, self._large_design)

    def _is_new_family(self, word: Word) -> bool:
        return self._families.isdisjoint(sources(word.text))

    def _proposed(self, words: Iterable[Word], origin: WordOrigin) -> Iterator[Proposal]:
        for word in words:
            if word.text not in self._taken and suits_children(word.text) and self._prints_large(word):
                self.take(word.text)
                yield Proposal(word, origin, () if divisions(word.text) else ("unchecked-word",))


def _faults_on_a_card(word: Word, design: DeckDesign) -> list[Finding]:
    _shapes, _regions, findings = card_words(WordCard(1, (word, word), 1), design.lettering, design.word_area)
    return findings


@cache
def _common_nouns() -> list[VocabularyWord]:
    return [entry for entry in unlisted_words(frequency=5, syllables=3) if entry.kind == "n."]


def propose_words(
    grapheme: str, lesson: Lesson, style: Style, count: int, chance: Random, used: Iterable[str] = ()
) -> list[Proposal]:
    """Propose up to `count` words that are not `used`. Related words come only if others run out."""
    return Proposer(lesson, style, chance, used).others(grapheme, count)
