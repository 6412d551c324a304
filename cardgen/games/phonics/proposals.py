"""Proposes words for a grapheme, in the order in which a teacher would choose them."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from random import Random
from typing import NamedTuple

from cardgen.core.settings import Settings
from cardgen.french.alignment import Division, Unit, divisions
from cardgen.french.decency import suits_children
from cardgen.french.families import related
from cardgen.french.graphemes import SOUNDS, Sounds, Span, occurrences, places, places_among
from cardgen.french.lexicon import word_set
from cardgen.french.vocabulary import UNLISTED, VocabularyWord, early_words, unlisted_words
from cardgen.games.phonics.faces import DeckDesign
from cardgen.games.phonics.model import PhonicsDeck, Word, WordCard
from cardgen.render.style import Style

# These are the sounds of each letter before any rule is taught, in Lexique's alphabet: c is not yet s, nor e
# è.
_PLAIN_SOUNDS = {
    **{letter: (letter,) for letter in "bdfgklmnpstvz"},
    **{"c": ("k",), "j": ("Z",), "q": ("k",), "r": ("R",), "x": ("ks",)},
    **dict.fromkeys("aàâ", ("a",)),
    **dict.fromkeys("éèê", ("e", "E")),
    **dict.fromkeys("oô", ("o", "O")),
    **dict.fromkeys("uû", ("y", "8")),
    **{"e": ("°", "2", "9"), "i": ("i", "j", "ij"), "î": ("i",), "y": ("i",)},
}
_SILENT_ENDINGS = "edpstx"
# These letters have one sound, so listing them as known can only say how far the class is in the alphabet.
_ONE_SOUND_VOWELS, _ONE_SOUND_CONSONANTS = frozenset("aiou"), frozenset("bdfjlmnprv")
_TAUGHT_WITH = str.maketrans("àâêîôû", "aaèiou")
# Costs are counted in letters. These are the cost of each tier, and the most that chance may add.
_LETTERS_A_TIER, _CHANCE = 4, 3.5


@dataclass(frozen=True)
class Lesson:
    graphemes: Sequence[str]  # the graphemes of the deck
    # These are the other graphemes that were taught. None means that the child can read anything.
    known: Collection[str] | None = None
    sounds: Sounds = field(default_factory=lambda: SOUNDS)

    @property
    def alphabet(self) -> Collection[str]:
        """Return the single letters that the child can read, or nothing if `known` is no such list."""
        known = _PLAIN_SOUNDS.keys() & (self.known or ())
        return known if known & _ONE_SOUND_VOWELS and known & _ONE_SOUND_CONSONANTS else ()


class Proposal(NamedTuple):
    word: Word
    listed: bool  # whether it is in the list of children's words


def propose_words(
    grapheme: str, lesson: Lesson, style: Style, count: int, chance: Random, used: Iterable[str] = ()
) -> list[Proposal]:
    """Propose up to `count` words that are not `used`. Related words come only if others run out."""
    taken = [word.lower() for word in used]
    design = DeckDesign(PhonicsDeck("", Settings(""), ()), style)
    proposals: list[Proposal] = []
    for source in (early_words, _common_nouns):
        relatives = []
        for word in _ranked(source, grapheme, lesson, chance):
            if len(proposals) == count:
                return proposals
            if word.text in taken or not suits_children(word.text) or not _fits(word, design):
                continue
            proposal = Proposal(word, listed=source is early_words)
            if any(related(word.text, other) for other in taken):
                relatives.append(proposal)
            else:
                proposals.append(proposal)
                taken.append(word.text)
        proposals += relatives[: count - len(proposals)]
        if len(proposals) == count:
            break
    return proposals


@cache
def _common_nouns() -> list[VocabularyWord]:
    return [entry for entry in unlisted_words(frequency=5, syllables=3) if entry.kind == "n."]


def _fits(word: Word, design: DeckDesign) -> bool:
    _face, findings = design.word_card(WordCard(1, (word, word), 1))
    return not findings


def _ranked(
    source: Callable[[], Iterable[VocabularyWord]], grapheme: str, lesson: Lesson, chance: Random
) -> list[Word]:
    costs: dict[str, tuple[float, Word]] = {}
    for entry in source():
        # A pronominal verb is incomplete without its pronoun, and interjections are oddly spelt.
        if grapheme not in entry.word or entry.word in costs or entry.kind in ("v.pr.", "interj."):
            continue
        if span := _mark(entry.word, grapheme, lesson):
            word = Word(entry.word, *span)
            costs[entry.word] = _cost(entry, word, lesson) + chance.uniform(0, _CHANCE), word
    return [word for _rank, word in sorted(costs.values(), key=lambda pair: pair[0])]


def _mark(word: str, grapheme: str, lesson: Lesson) -> Span | None:
    """Return the span to mark, or None if the word does not suit the lesson.

    The word must hold the grapheme once, hold no other grapheme of the deck, and be readable by the child.
    """
    spans = places(word, grapheme, lesson.sounds)
    if len(spans) != 1 or places_among(word, [grapheme, *lesson.graphemes], lesson.sounds) != spans:
        return None
    start, end = spans[0]
    # The ou of grenouille and the on of potion are taught as parts of longer graphemes. But ail is taught
    # with aille.
    for longer in SOUNDS:
        if grapheme in longer and not (longer.startswith(grapheme) and "il" in grapheme):
            around = (span for span in places(word, longer) if span != (start, end))
            if any(first <= start and end <= last for first, last in around):
                return None
    return (start, end) if is_decodable(word, lesson) else None


def is_decodable(word: str, lesson: Lesson) -> bool:
    """Check whether a word can be read with plain letters and what was taught.

    A word whose pronunciation is unknown cannot, unless the child reads anything.
    """
    if lesson.known is None:
        return True
    alphabet = lesson.alphabet
    letters = [*alphabet, *lesson.graphemes] if alphabet else _PLAIN_SOUNDS
    taught = [*lesson.graphemes, *(each for each in lesson.known if each not in alphabet)]
    covered = [span for each in taught for span in places(word, each, lesson.sounds)]
    readings = divisions(word)
    return bool(readings) and not any(_untaught(readings[0], covered, letters))


def _untaught(division: Division, covered: Sequence[Span], letters: Collection[str]) -> Iterator[Unit]:
    for unit in division:
        # The ail of paille ends inside its ill.
        taught = any(
            start <= unit.start and unit.end <= end + (unit.letters == "ill") for start, end in covered
        )
        silent_ending = unit is division[-1] and not unit.sound and unit.letters in _SILENT_ENDINGS
        plain = _is_plain(unit) and unit.letters[0].translate(_TAUGHT_WITH) in letters
        if not (taught or silent_ending or plain):
            yield unit


def _is_plain(unit: Unit) -> bool:
    """Check whether a unit is a single or doubled letter with its plain sound."""
    return len(set(unit.letters)) == 1 and unit.sound in _PLAIN_SOUNDS.get(unit.letters[0], ())


def _cost(entry: VocabularyWord, word: Word, lesson: Lesson) -> float:
    """Score a word, in letters. It costs more for being long, late, abstract, irregular or misleading."""
    cost: float = len(word.text) + _LETTERS_A_TIER * entry.tier
    cost += {"n.": 0, "adj.": 2, "v.": 2}.get(entry.kind, 6) + 2 * (not word.text.isalpha())
    cost += 4 * (word.text in word_set("abstract"))
    if entry.tier == UNLISTED:
        cost -= min(entry.frequency, 40) / 10
    for unit in _untaught(divisions(word.text)[0], [(word.start, word.end)], _PLAIN_SOUNDS):
        cost += 0.75 if unit.letters in SOUNDS else 1.5
    # A child who looks for on will find it in couronne.
    same_letters = (span for grapheme in lesson.graphemes for span in occurrences(word.text, grapheme))
    return cost + 6 * any(end <= word.start or word.end <= start for start, end in same_letters)
