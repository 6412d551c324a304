"""Proposes answers that a deck does not have yet."""

import math
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from cardgen.french import lexicon
from cardgen.french.decency import suits_children
from cardgen.french.families import sources
from cardgen.french.grammar import categories_of
from cardgen.french.letters import dictionary_order, letters_of
from cardgen.french.rarity import is_rare
from cardgen.french.spelling import commoner_twin, second_spellings
from cardgen.french.vocabulary import FIRST_WORDS, UNLISTED, VocabularyWord, early_words, unlisted_words
from cardgen.games.riddles.model import RED

# Each kind of word gets this percentage of the answers, until it runs out.
_SHARES = {"n.": 54, "v.": 16, "adj.": 16, "v.pr.": 6, "adv.": 5, "interj.": 3}
# Frequencies are per million words. A blue answer is neither everyday nor obscure.
_RED_FREQUENCIES = (math.inf, 10, 3, 1)
_RAREST, _BLUE_FREQUENCY, _EVERYDAY = 0.4, 1.5, 40
_LONGEST = 13


class Answer(NamedTuple):
    headword: str  # It is in capitals.
    category: str
    listed: bool  # This is true if the list of children's words has it.

    @property
    def text(self) -> str:
        if self.category != "v.pr.":
            return self.headword
        return ("S’" if self.initial in "AEIOUH" else "SE ") + self.headword

    @property
    def initial(self) -> str:
        return letters_of(self.headword)[0]

    @property
    def length(self) -> int:
        return len(letters_of(self.headword))


def propose_answers(
    letters: str, level: str, count: int, chance: Random, used: Collection[str]
) -> list[Answer]:
    """Propose up to `count` answers with these initials, unrelated to each other and to `used` words."""
    families = {source for word in used for source in sources(word.lower())}
    spellings = set(map(letters_of, used))
    answers: list[Answer] = []
    for band in _bands(letters, level):
        for entry in _interleaved(band, chance):
            word = entry.word
            if len(answers) == count:
                break
            if (
                letters_of(word) in spellings
                or not suits_children(word)
                or not (category := _category(entry))
            ):
                continue
            if not _is_doubtful(word, level) and families.isdisjoint(sources(word)):
                answers.append(Answer(word.upper(), category, entry.tier != UNLISTED))
                families |= sources(word)
                spellings.add(letters_of(word))
    return sorted(answers, key=lambda answer: dictionary_order(answer.headword))


def _is_doubtful(word: str, level: str) -> bool:
    """Check whether proofreading would warn about a word."""
    two_spellings = word in second_spellings() or bool(commoner_twin(word.upper()))
    return two_spellings or (level == RED and is_rare(word))


def _bands(letters: str, level: str) -> list[list[VocabularyWord]]:
    """Return the candidate words for a level in groups, the most suitable group first."""
    initials = set(letters)
    listed = [e for e in early_words() if letters_of(e.word)[0] in initials and e.kind in _SHARES]
    others = [
        _with_pronoun(entry)
        for letter in letters
        for entry in unlisted_words(letter, frequency=_RAREST, syllables=3 if level == RED else 4)
        if len(entry.word) <= _LONGEST
    ]
    if level == RED:
        steps = pairwise(_RED_FREQUENCIES)
        return [listed, *([e for e in others if low <= e.frequency < high] for high, low in steps)]
    later = [entry for entry in listed if entry.tier != FIRST_WORDS]
    # The lexicon's own interjections are mostly oaths and grunts.
    cries = [entry for entry in later if entry.kind == "interj."]
    return [
        [entry for entry in others if _BLUE_FREQUENCY <= entry.frequency < _EVERYDAY] + cries,
        [entry for entry in others if entry.frequency < _BLUE_FREQUENCY],
        later + [entry for entry in others if entry.frequency >= _EVERYDAY],
    ]


def _with_pronoun(entry: VocabularyWord) -> VocabularyWord:
    needs_one = entry.kind == "v." and "v." not in categories_of(entry.word)
    return entry._replace(kind="v.pr.") if needs_one else entry


def _interleaved(entries: Sequence[VocabularyWord], chance: Random) -> Iterator[VocabularyWord]:
    """Shuffle words so that the first few, however many, mix initials evenly and kinds by their share."""
    seen: Counter[tuple[str, str]] = Counter()
    turns = []
    for entry in chance.sample(entries, len(entries)):
        group = letters_of(entry.word)[0], entry.kind
        turns.append(((seen[group] + chance.random()) / _SHARES[entry.kind], entry))
        seen[group] += 1
    return (entry for _turn, entry in sorted(turns))


def _category(entry: VocabularyWord) -> str | None:
    """Return a word's category, or None if it is not a lemma or the dictionaries leave a doubt."""
    word, kind = entry.word, entry.kind
    if kind == "v.pr." and word.startswith("h") and entry.tier == UNLISTED:
        return None  # Neither dictionary tells se hâter from s’habiller.
    codes = categories_of(word)
    if kind not in ("n.", "adj."):
        return kind if kind in codes else None
    part = lexicon.NOUN if kind == "n." else lexicon.ADJECTIVE
    usages = [usage for usage in lexicon.usages(word) if usage.part == part and usage.lemma == word]
    fitting = [code for code in codes if code in ((kind,) if kind == "adj." else ("n.m.", "n.f."))]
    if not usages or not fitting:
        return None
    if len(fitting) == 1:
        return fitting[0]
    return f"n.{usages[0].gender}." if usages[0].gender else "n."
