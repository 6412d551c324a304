"""Whether a word is French, and which words differ from it only by their accents."""

import re
from functools import cache, lru_cache

from cardgen.french import lexicon
from cardgen.french.typography import respell

RUN = re.compile(r"[^\W_]+")
WORD = re.compile(r"[^\W_]+(?:[-’][^\W_]+)*")

_ELIDED = re.compile(r"(?:[cçdjlmnst]|qu|jusqu|lorsqu|puisqu|quoiqu|quelqu|presqu|entr)’")
# What a hyphen ties to any word: dit-il, donne-m’en, ce jour-là, lui-même.
_TIED = re.compile(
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
    """Interjections that the dictionaries lack, or have only as another part of speech."""
    return lexicon.word_set("cries")


@cache
def second_spellings() -> dict[str, str]:
    """Lys for lis, and lis for lys: the other usual spelling that has as many letters."""
    pairs = lexicon.word_list("variants")
    return {line[side]: line[1 - side] for line in pairs for side in (0, 1)}


def small_form(word: str) -> str:
    """As the dictionaries write it."""
    return respell(word).lower().replace("\N{NON-BREAKING HYPHEN}", "-")


def bare(word: str) -> str:
    """A word in small letters, less what is elided before it or tied after it: qu’a-t-il is a."""
    while "’" in word and not lexicon.has_form(word) and (elided := _ELIDED.match(word)):
        word = word[elided.end() :]
    return _TIED.sub("", word) if "-" in word and not lexicon.has_form(word) else word


@lru_cache(maxsize=30_000)
def is_word(word: str) -> bool:
    """Of one word, in its `small_form`."""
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
        return False  # porte-feuille is one word
    parts_known = all(part in PREFIXES or is_word(part) for part in firsts) and is_word(last)
    return parts_known and not compound_meant(word)


def compound_meant(word: str) -> str | None:
    """Chauve-souris for chauve-souri: the dictionary's compound, where its last word sounds the same."""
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
    """In any case, in the traditional spelling or that of 1990. A phrase is known if its words are."""
    small = small_form(word)
    if small.isalpha():
        return is_word(small)
    words = WORD.findall(small)
    whole = (" ".join(words), "-".join(words))  # ad hoc, tohu bohu
    return all(map(is_word, words)) or (len(words) > 1 and any(map(lexicon.has_form, whole)))


def frequency(word: str) -> float:
    """Of this very spelling, per million words."""
    return sum(usage.frequency for usage in lexicon.usages(word))


def twins(word: str) -> list[str]:
    """The other words that have these letters but for the accents, in small letters, the commonest first."""
    small = small_form(word)
    forms = {entry.form.lower() for entry in lexicon.grammar_like(small)}
    forms.update(usage.form for usage in lexicon.usages_like(small))
    return sorted(forms - {small}, key=lambda form: (-frequency(form), form))


def only_spelling(word: str) -> str | None:
    """ÉCOLE for ECOLE: the one word that has these letters, where it was typed without accents."""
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
    """RÉBUS for REBUS: a word so rare that it is more likely a common one that has lost its accents."""
    if all(entry.form.isascii() for entry in lexicon.grammar_like(word.lower())):
        return None
    small = small_form(word)
    if not small.isascii() or (own := frequency(small)) >= 1:
        return None
    others = twins(small)
    if not others or any(twin.translate(_SPELT_1990) == small for twin in others):
        return None
    return in_case_of(word, others[0]) if frequency(others[0]) > max(5 * own, 0.2) else None
