"""Gives the words that cardgen may propose: first a list of children's words, then the lexicon."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from cardgen.french import lexicon
from cardgen.french.lexicon import ADJECTIVE, ADVERB, INFINITIVE, INTERJECTION, NOUN, Usage

# The list has tiers 1 and 2. Frequency is a poor test of a child's word, so the lexicon comes last.
FIRST_WORDS, UNLISTED = 1, 3
KINDS = {NOUN: "n.", ADJECTIVE: "adj.", INFINITIVE: "v.", ADVERB: "adv.", INTERJECTION: "interj."}

_SECTION = re.compile(r"^\[(\d) (\S+)\]$([^\[]*)", re.MULTILINE)
_KNOWN_BY = 90  # At least this percentage of adults know an unlisted word.


class VocabularyWord(NamedTuple):
    word: str  # This is a lemma in lower case, without its pronoun.
    kind: str  # This is one of KINDS. The list also has "v.pr.", and "autres" for small words.
    tier: int
    frequency: float = 0  # This counts an unlisted word's uses per million words.


@cache
def early_words() -> tuple[VocabularyWord, ...]:
    """Return the listed children's words. A word appears once for each of its kinds."""
    text = (lexicon.DATA / "early-words.txt").read_text("utf-8")
    return tuple(
        VocabularyWord(word, kind, int(tier))
        for tier, kind, words in _SECTION.findall(text)
        for word in words.split()
    )


def unlisted_words(start: str = "", *, frequency: float, syllables: int) -> Iterator[VocabularyWord]:
    """Yield the well-known lemmas that the list lacks, at least this frequent and at most this long."""
    listed = {entry.word for entry in early_words()}
    for usage in lexicon.usages_from(start):
        common = usage.lemma_frequency >= frequency and usage.syllables <= syllables
        if common and usage.part in KINDS and usage.form not in listed and _is_plain_lemma(usage):
            yield VocabularyWord(usage.form, KINDS[usage.part], UNLISTED, usage.lemma_frequency)


def _is_plain_lemma(usage: Usage) -> bool:
    """Check that both dictionaries have a well-known lemma, and that it is its spelling's usual reading.

    For example, pour is seldom a noun.
    """
    word = usage.form
    if word != usage.lemma or len(word) < 3 or not word.isalpha() or usage.part == INTERJECTION:
        return False
    # The survey of the words that adults know left out adverbs.
    if usage.part != ADVERB and (usage.known_by or 0) < _KNOWN_BY:
        return False
    return lexicon.usages(word)[0] == usage and any(
        (entry.form, entry.part) == (word, usage.part) for entry in lexicon.grammar(word)
    )
