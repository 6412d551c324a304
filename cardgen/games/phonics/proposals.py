"""Proposes words for a grapheme, in the order in which a teacher would choose them."""

import heapq
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import chain, islice, zip_longest
from random import Random
from typing import Literal, NamedTuple

from cardgen.core.findings import Finding
from cardgen.core.settings import Settings
from cardgen.french.alignment import Unit, divisions, usual_sounds
from cardgen.french.decency import suits_children
from cardgen.french.families import sources
from cardgen.french.graphemes import SOUNDS, Sounds, merged, occurrences, places, places_among
from cardgen.french.lexicon import word_set
from cardgen.french.notation import Grapheme, GraphemeGroup, parse_group
from cardgen.french.regular_reading import sure_places
from cardgen.french.vocabulary import FIRST_WORDS, UNLISTED, VocabularyWord, early_words, unlisted_words
from cardgen.games.phonics.card_words import card_words
from cardgen.games.phonics.faces import DeckDesign
from cardgen.games.phonics.made_up_syllables import syllables_with
from cardgen.games.phonics.model import PhonicsDeck, Word, WordCard, deck_sounds
from cardgen.render.style import Style

# Costs are counted in letters. These are the cost of each tier, and the most that chance may add.
_LETTERS_A_TIER, _CHANCE = 4, 3.5
# A teacher's own long word may be printed smaller, but none is proposed below this size, in points.
_SMALLEST_PROPOSED = 24

# A first choice is a regular word that children know. A doubtful word is late, irregular or not listed.
Origin = Literal["own", "first choice", "relative", "doubtful", "syllable"]


@dataclass(frozen=True)
class Lesson:
    graphemes: Sequence[str]  # These are the deck's, each as deck.toml writes it: ou, o/au/eau or s=z.
    can_read: Callable[[str], bool] | None = None  # None means that the child can read anything.
    own_sounds: Sounds | None = None  # An existing deck may give its graphemes other sounds.

    @cached_property
    def sounds(self) -> Sounds:
        return self.own_sounds or deck_sounds(Settings("", {"graphemes": list(self.graphemes)}))

    @cached_property
    def letters(self) -> list[str]:
        return list(dict.fromkeys(each.letters for name in self.graphemes for each in parse_group(name)))

    def marks(self, text: str) -> list[Word]:
        """Return each way to mark a grapheme of the lesson. An unknown word has only the sure ones."""
        present = [letters for letters in self.letters if letters in text.lower()]
        if divisions(text):
            spans = places_among(text, present, self.sounds)
        else:
            spans = sorted(span for letters in present for span in sure_places(text, letters))
        return [word for span in spans if self.group_of(word := Word(text, *span))]

    def group_of(self, word: Word) -> str | None:
        """Return which of the lesson's graphemes a word's mark is."""
        span = word.start, word.end
        for name in sorted(self.graphemes, key=lambda name: "=" not in name):
            for each in parse_group(name):
                if each.letters == word.grapheme and (not each.sounds or each.is_at(word.text, span)):
                    return name
        return None


def lesson_in(deck: PhonicsDeck, grapheme: str) -> Lesson:
    """Return the lesson of a deck, with one more grapheme that it may lack."""
    names = [grapheme, *sorted(deck.names)]
    return Lesson(names, own_sounds={**Lesson(names).sounds, **_own_sounds(deck, grapheme)})


def _own_sounds(deck: PhonicsDeck, grapheme: str) -> dict[str, Sequence[str]]:
    """Return the sounds that a deck gives its graphemes, unless `grapheme` names a sound itself."""
    named = {each.letters for each in parse_group(grapheme) if each.sounds}
    return {letters: sounds for letters, sounds in deck.sounds.items() if letters not in named}


class Proposal(NamedTuple):
    word: Word
    origin: Origin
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

    def _proposed(self, words: Iterable[Word], origin: Origin) -> Iterator[Proposal]:
        for word in words:
            if word.text not in self._taken and suits_children(word.text) and self._prints_large(word):
                self.take(word.text)
                yield Proposal(word, origin, () if divisions(word.text) else ("unchecked-word",))


def _faults_on_a_card(word: Word, design: DeckDesign) -> list[Finding]:
    _shapes, _regions, findings = card_words(WordCard(1, (word, word), 1), design.lettering, design.word_area)
    return findings


def propose_words(
    grapheme: str, lesson: Lesson, style: Style, count: int, chance: Random, used: Iterable[str] = ()
) -> list[Proposal]:
    """Propose up to `count` words that are not `used`. Related words come only if others run out."""
    return Proposer(lesson, style, chance, used).others(grapheme, count)


@cache
def first_words() -> list[VocabularyWord]:
    """Return the children's words that a six-year-old knows. Few of the later verbs and adverbs are."""
    late = word_set("late-words")
    return [
        entry
        for entry in early_words()
        if entry.word not in late and (entry.tier == FIRST_WORDS or entry.kind in ("n.", "adj."))
    ]


@cache
def _common_nouns() -> list[VocabularyWord]:
    return [entry for entry in unlisted_words(frequency=5, syllables=3) if entry.kind == "n."]


def ranked(entries: Iterable[VocabularyWord], name: str, lesson: Lesson, chance: Random) -> Iterator[Word]:
    """Yield the words that suit a grapheme, the best first. The spellings of a group take turns."""
    regular_only = entries is first_words()  # A first choice must follow the usual rules of reading.
    return _in_turn(_ranked(entries, each, lesson, chance, regular_only) for each in _members(name, lesson))


def syllables(name: str, lesson: Lesson) -> Iterator[Word]:
    """Yield the made-up syllables that suit a grapheme, the simplest first."""

    def suiting(grapheme: Grapheme) -> Iterator[Word]:
        return filter(None, (_marked(text, grapheme, lesson) for text in syllables_with(grapheme.letters)))

    return _in_turn(map(suiting, _members(name, lesson)))


def _in_turn(series: Iterable[Iterator[Word]]) -> Iterator[Word]:
    return filter(None, chain.from_iterable(zip_longest(*series)))


def _members(name: str, lesson: Lesson) -> GraphemeGroup:
    """Give a bare letter its first sound, unless the deck gives it others: e is the e of cheval."""
    return tuple(
        Grapheme(each.letters, frozenset([merged(each_sounds[0])]))
        if not each.sounds
        and each.letters not in lesson.sounds
        and (each_sounds := usual_sounds(each.letters))
        else each
        for each in parse_group(name)
    )


def _ranked(
    entries: Iterable[VocabularyWord], grapheme: Grapheme, lesson: Lesson, chance: Random, regular_only: bool
) -> Iterator[Word]:
    costs: dict[str, float] = {}
    for entry in entries:
        # A pronominal verb is incomplete without its pronoun, and interjections are oddly spelt.
        if grapheme.letters in entry.word and entry.kind not in ("v.pr.", "interj."):
            costs.setdefault(entry.word, _cost(entry) + chance.uniform(0, _CHANCE))
    # Dividing a word is slow and only adds to its cost, so a word is divided when it reaches the front.
    queue: list[tuple[float, str, Word | None]] = [(cost, text, None) for text, cost in costs.items()]
    heapq.heapify(queue)
    while queue:
        cost, text, word = heapq.heappop(queue)
        if word:
            yield word
            continue
        word = _marked(text, grapheme, lesson)
        if word and divisions(text) and (not regular_only or is_regular(text)):
            heapq.heappush(queue, (cost + _reading_cost(word, lesson), text, word))


def _marked(text: str, grapheme: Grapheme, lesson: Lesson) -> Word | None:
    """Mark a word, or return None if it does not suit the lesson.

    The word must hold the grapheme once, hold no other grapheme of the deck, and be readable by the child.
    """
    if lesson.can_read and not lesson.can_read(text):
        return None
    marks = lesson.marks(text)
    if [mark.grapheme for mark in marks] != [grapheme.letters]:
        return None
    word = marks[0]
    start, end = word.start, word.end
    if grapheme.sounds and not grapheme.is_at(text, (start, end)):
        return None
    # The ou of grenouille and the on of potion are taught as parts of longer graphemes. But ail is taught
    # with aille.
    letters = grapheme.letters
    for longer in (each for each in SOUNDS if letters in each and each in text):
        if not (longer.startswith(letters) and "il" in letters):
            around = (span for span in places(text, longer) if span != (start, end))
            if any(first <= start and end <= last for first, last in around):
                return None
    return word


def is_regular(text: str) -> bool:
    """Check whether the usual rules are enough to read a word. They are not for femme, oignon or compte."""
    division = divisions(text)[0]
    last_heard = max((unit.start for unit in division if unit.sound), default=0)
    return all(
        _has_usual_sound(unit) if unit.sound else unit.letters in ("e", "h") or unit.start > last_heard
        for unit in division
    )


def _has_usual_sound(unit: Unit) -> bool:
    # The vowels i, u and ou glide into a next vowel, as in nuit and oui, and y after a vowel is two letters.
    glides = {"i": ("j",), "u": ("8",), "ou": ("w",), "a": ("E", "e"), "o": ("wa",)}
    return unit.sound in (*usual_sounds(unit.letters), *glides.get(unit.letters, ()))


def _cost(entry: VocabularyWord) -> float:
    """Score a word, in letters. It costs more for being long, late or abstract."""
    cost: float = len(entry.word) + _LETTERS_A_TIER * entry.tier
    cost += {"n.": 0, "adj.": 2, "v.": 2}.get(entry.kind, 6) + 2 * (not entry.word.isalpha())
    cost += 4 * (entry.word in word_set("abstract"))
    return cost - min(entry.frequency, 40) / 10 if entry.tier == UNLISTED else cost


def _reading_cost(word: Word, lesson: Lesson) -> float:
    """Score what a word asks of a child besides its mark, and the letters that may mislead her."""
    cost = 0.0
    for unit in divisions(word.text)[0]:
        if word.start <= unit.start < word.end:
            continue
        if unit.letters in SOUNDS:
            cost += 0.75
        elif not unit.sound:
            cost += 0 if unit.end == len(word.text) and unit.letters in "edpstx" else 1.5
        elif merged(unit.sound) not in map(merged, usual_sounds(unit.letters)[:1]):
            cost += 1.5
    # A child who looks for on will find it in couronne.
    same_letters = (span for letters in lesson.letters for span in occurrences(word.text, letters))
    return cost + 6 * any(end <= word.start or word.end <= start for start, end in same_letters)
