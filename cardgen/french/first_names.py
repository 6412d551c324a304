"""Recognises a first name that is typed without its capital, or all in capitals."""

from functools import cache

from cardgen.french import lexicon


@cache
def _listed() -> frozenset[str]:
    pronounced = (entry.split("=")[0] for entry in lexicon.word_set("names"))
    return frozenset(lexicon.key_of(name.lower()) for name in (*pronounced, *lexicon.word_set("first-names")))


def may_be_name(word: str) -> bool:
    """Check whether a word is a known name, whatever its case and accents. Rose is one, and a flower too."""
    small = word.lower()
    if lexicon.key_of(small) in _listed():
        return True
    return any(entry.form.istitle() for entry in lexicon.grammar_like(small))


def is_only_a_name(word: str) -> bool:
    """Check whether a word is a known name, and no common word even if it were given accents."""
    small = word.lower()
    if lexicon.usages_like(small):
        return False
    return may_be_name(word) and not any(entry.form.islower() for entry in lexicon.grammar_like(small))
