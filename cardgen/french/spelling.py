"""Tells whether a word is French, and which words differ from it only by their accents."""

import re
from functools import cache, lru_cache

from cardgen.french import lexicon
from cardgen.french.typography import respell

RUN = re.compile(r"[^\W_]+")
WORD = re.compile(r"[^\W_]+(?:[-’][^\W_]+)*")

_ELIDED = re.compile(r"(?:[cçdjlmnst]|qu|jusqu|lorsqu|puisqu|quoiqu|quelqu|presqu|entr)’")
# A hyphen can attach these to any word: dit-il, donne-m’en, ce jour-là, lui-même.
_HYPHENATED_PRONOUNS = re.compile(
    r"(?:-(?:t-|[mtl]’)?(?:je|tu|ils?|elles?|on|[nv]ous|[mt]oi|l[eaà]|les|lui|leur|en|y|c[ei]|mêmes?))+$"
)
PREFIXES = frozenset(
    re.findall(
        r"\w+",
        "anti archi co demi ex extra hyper maxi méga mi micro mini multi néo post pré pseudo semi super "
        "ultra vice franco anglo gréco gallo afro éco re",
    )
)
_SPELT_1990 = str.maketrans("îûëïü", "iueiu")


def cries() -> frozenset[str]:
    """Return the interjections that the dictionaries lack, or have only as another part of speech."""
    return lexicon.word_set("cries")


@cache
def second_spellings() -> dict[str, str]:
    """Map a word to its other usual spelling of the same length: lis to lys, and lys to lis."""
    pairs = lexicon.word_list("variants")
    return {line[side]: line[1 - side] for line in pairs for side in (0, 1)}


def small_form(word: str) -> str:
    """Write a word as the dictionaries do: in lower case, with ’, œ and ordinary hyphens."""
    return respell(word).lower().replace("\N{NON-BREAKING HYPHEN}", "-")


def bare(word: str) -> str:
    """Strip elided words and hyphenated pronouns from a lower-case word: qu’a-t-il gives a."""
    while "’" in word and not lexicon.has_form(word) and (elided := _ELIDED.match(word)):
        word = word[elided.end() :]
    return _HYPHENATED_PRONOUNS.sub("", word) if "-" in word and not lexicon.has_form(word) else word


@lru_cache(maxsize=30_000)
def is_word(word: str) -> bool:
    """Check whether a single word, given in its `small_form`, is French."""
    if lexicon.has_form(word) or word in cries():
        return True
    if word.isalpha():
        return "œ" in word and lexicon.has_form(word.replace("œ", "oe"))
    if any(map(str.isdigit, word)):
        return True
    if (core := bare(word)) != word:
        return is_word(core)
    *firsts, last = word.split("-")
    if not firsts or (firsts[0] not in PREFIXES and lexicon.has_form(word.replace("-", ""))):
        return False  # Portefeuille takes no hyphen, so porte-feuille is wrong.
    parts_known = all(part in PREFIXES or is_word(part) for part in firsts) and is_word(last)
    return parts_known and not compound_meant(word)


def compound_meant(word: str) -> str | None:
    """Return the listed compound whose last word sounds the same: chauve-souri gives chauve-souris."""
    start, _hyphen, last = word.rpartition("-")
    for usage in lexicon.usages_from(f"{start}-{last[:1]}"):
        other = usage.form.removeprefix(f"{start}-")
        # A longer ending may be a plural or a feminine that the dictionaries lack.
        if not last.startswith(other) and not _sounds(last).isdisjoint(_sounds(other)):
            return usage.form
    return None


def _sounds(word: str) -> set[str]:
    return {usage.phonemes for usage in lexicon.usages(word)}


def is_known(word: str) -> bool:
    """Check whether a word is French, ignoring case, in the traditional spelling or that of 1990.

    A phrase is known if all its words are.
    """
    small = small_form(word)
    if small.isalpha():
        return is_word(small)
    words = WORD.findall(small)
    whole = (" ".join(words), "-".join(words))  # Ad hoc and tohu bohu are listed only as a whole.
    return all(map(is_word, words)) or (len(words) > 1 and any(map(lexicon.has_form, whole)))


def frequency(word: str) -> float:
    """Return how often this exact spelling is used, per million words."""
    return sum(usage.frequency for usage in lexicon.usages(word))


def twins(word: str) -> list[str]:
    """Return the words that differ from this one only by accents, in lower case, the commonest first."""
    small = small_form(word)
    forms = {entry.form.lower() for entry in lexicon.grammar_like(small)}
    forms.update(usage.form for usage in lexicon.usages_like(small))
    return sorted(forms - {small}, key=lambda form: (-frequency(form), form))


def only_spelling(word: str) -> str | None:
    """Restore the accents of a word typed without any, if only one word fits: ECOLE gives ÉCOLE."""
    if not word.isascii() or not word.isalpha() or is_known(word):
        return None
    fitting = twins(word)
    used = [twin for twin in fitting if frequency(twin)]
    return in_case_of(word, fitting[0]) if len(used or fitting) == 1 else None


def in_case_of(model: str, word: str) -> str:
    if model.isupper():
        return word.upper()
    return word.capitalize() if model[:1].isupper() else word


def commoner_twin(word: str) -> str | None:
    """Return the common word that a rare, unaccented one probably stands for: REBUS gives RÉBUS."""
    if not word.isascii() or (small := small_form(word)) in lexicon.everyday_words():
        return None
    if not small.isascii() or all(entry.form.isascii() for entry in lexicon.grammar_like(small)):
        return None
    if (own := frequency(small)) >= 1:
        return None
    others = twins(small)
    if not others or any(twin.translate(_SPELT_1990) == small for twin in others):
        return None
    return in_case_of(word, others[0]) if frequency(others[0]) > max(5 * own, 0.2) else None
