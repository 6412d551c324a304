"""Tells whether a child can be expected to know a word.

Frequency alone will not do: books and films seldom speak of a trottinette. So a word is rare only when it is
little used and many adults do not know it either.
"""

from cardgen.french import families, lexicon
from cardgen.french.spelling import cries

# This maps the percentage of adults who know a word to the frequency, per million, below which it is rare.
_RARE_BELOW = {0: 5.0, 10: 5.0, 20: 5.0, 30: 5.0, 40: 3.0, 50: 1.5, 60: 0.7, 70: 0.1, None: 0.1}


def _is_familiar(word: str) -> bool:
    for usage in lexicon.usages(word):
        if usage.lemma_frequency >= _RARE_BELOW.get(usage.known_by, 0) or usage.part == lexicon.INTERJECTION:
            return True
    return word in lexicon.word_set("childrens")


def is_rare(word: str) -> bool:
    """Check whether a known word is rare.

    Phrases, compounds, names and interjections have no figures, and never count as rare.
    """
    small = word.lower()
    if not small.isalpha() or small in lexicon.everyday_words() or _is_familiar(small) or small in cries():
        return False
    entries = lexicon.grammar(small)
    if any(entry.part in (lexicon.PROPER_NOUN, lexicon.INTERJECTION) for entry in entries):
        return False
    lemmas = {entry.lemma for entry in entries} | {usage.lemma for usage in lexicon.usages(small)}
    if not any(usage.known_by for usage in lexicon.usages(small)):
        # The survey of adults lacks this word. It may be a 1990 spelling, or derive from a familiar word.
        lemmas.update(usage.form for usage in lexicon.usages_like(small))
        lemmas.update(families.sources(small))
    return not any(map(_is_familiar, lemmas))
