"""Ranks the words that suit a grapheme, in the order in which a teacher would choose them."""

import heapq
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, zip_longest
from random import Random

from cardgen.french.alignment import Unit, divisions, usual_sounds
from cardgen.french.graphemes import SOUNDS, merged, occurrences, places
from cardgen.french.lexicon import word_set
from cardgen.french.notation import Grapheme, GraphemeGroup, parse_group
from cardgen.french.vocabulary import FIRST_WORDS, UNLISTED, VocabularyWord, early_words
from cardgen.games.phonics.composer.lesson import Lesson
from cardgen.games.phonics.composer.made_up_syllables import syllables_with
from cardgen.games.phonics.model import Word

# Costs are counted in letters. These are the cost of each tier, and the most that chance may add.
_LETTERS_A_TIER, _CHANCE = 4, 3.5


@cache
def first_words() -> list[VocabularyWord]:
    """Return the children's words that a six-year-old knows. Few of the later verbs and adverbs are."""
    late = word_set("late-words")
    return [
        entry
        for entry in early_words()
        if entry.word not in late and (entry.tier == FIRST_WORDS or entry.kind in ("n.", "adj."))
    ]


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
