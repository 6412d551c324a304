"""Guesses which French word was meant by a misspelt one."""

import re
from collections.abc import Iterator
from functools import lru_cache
from string import ascii_lowercase

from cardgen.french import lexicon
from cardgen.french.decency import offensive_words
from cardgen.french.spelling import (
    PREFIXES,
    WORD,
    bare,
    commoner_twin,
    compound_meant,
    in_case_of,
    is_known,
    is_word,
    small_form,
    twins,
)

# The spellings of each group can sound the same, so people who spell by ear confuse them.
_LIKE_SOUNDS = (
    *(("f", "ph"), ("o", "au", "eau"), ("k", "c", "qu", "ch"), ("ss", "c", "t"), ("in", "ain", "ein")),
    *(("i", "y"), ("an", "en"), ("s", "z", "c"), ("j", "g", "ge"), ("y", "ill")),
)
_SOUND_PATTERNS = [(re.compile("|".join(spellings)), spellings) for spellings in _LIKE_SOUNDS]
_DOUBLED_OR_NOT = re.compile(r"([cflmnprst])\1?")
_LONGEST_WORD = 30


def sounding_like(key: str) -> Iterator[str]:
    """Yield the spellings that sound like a key, each with one change: f for ph, or ll for l."""
    for found in _DOUBLED_OR_NOT.finditer(key):
        single = len(found[0]) == 1
        yield key[: found.start()] + found[1] * (2 if single else 1) + key[found.end() :]
    for pattern, spellings in _SOUND_PATTERNS:
        for found in pattern.finditer(key):
            before, after = key[: found.start()], key[found.end() :]
            yield from (before + other + after for other in spellings if other != found[0])


@lru_cache(maxsize=30_000)
def _letters_after(start: str) -> str:
    return "".join(letter for letter in f"{ascii_lowercase}-'" if lexicon.starts_a_key(start + letter))


def _typos(key: str) -> Iterator[str]:
    """Yield the spellings that differ by one letter dropped, added, changed or swapped with the next."""
    for cut in range(len(key) + 1):
        start, rest = key[:cut], key[cut:]
        if not lexicon.starts_a_key(start):
            return
        yield start + rest[1:]
        yield start + rest[1:2] + rest[:1] + rest[2:]
        for letter in _letters_after(start):
            yield from (start + letter + rest, start + letter + rest[1:])


def decent_twins(word: str) -> list[str]:
    """Return the inoffensive words that differ from this one only by their accents.

    Those that keep the typed accents come first: etonné gives étonné before the commoner étonne.
    """

    def changes(twin: str) -> tuple[bool, int]:
        changed = [typed for typed, letter in zip(word, twin, strict=False) if typed != letter]
        return not "".join(changed).isascii(), len(changed)

    return sorted((twin for twin in twins(word) if not offensive_words(twin)), key=changes)


def decent_commoner_twin(word: str) -> str | None:
    """Return the result of `commoner_twin`, unless it is a vulgar word."""
    twin = commoner_twin(word)
    return twin if twin and not offensive_words(twin) else None


def _nearest(word: str) -> str | None:
    if same_letters := decent_twins(word):
        return same_letters[0]
    key = lexicon.key_of(word)
    if not 2 < len(key) <= _LONGEST_WORD:
        return None
    by_ear = {key.replace("-", ""), *sounding_like(key)}
    # Spelling by ear is a likelier fault than a slip of the finger, and the first letter is seldom wrong.
    odds = {other: 10.0 if other[:1] == key[0] else 1.0 for other in _typos(key)} if len(key) > 3 else {}
    odds |= {twice: 30 for once in by_ear for twice in sounding_like(once)}
    odds |= dict.fromkeys(by_ear, 1000)
    used = (other for other in odds if lexicon.has_key(other))
    scored = [
        (odds[other] * (usage.frequency + 0.1), usage.form)
        for other in used
        for usage in lexicon.usages_like(other)
    ]
    return next((form for _odds, form in sorted(scored, reverse=True) if not offensive_words(form)), None)


def _corrected(word: str) -> str | None:
    if is_word(word):
        return word
    if nearest := decent_twins(word)[:1]:
        return nearest[0]
    if (core := bare(word)) != word:
        corrected = _corrected(core)
        return corrected and word.replace(core, corrected, 1)
    if "-" in word and (compound := compound_meant(word)):
        return compound
    if (whole := _nearest(word)) or "-" not in word:
        return whole
    parts = [part if part in PREFIXES else _corrected(part) for part in word.split("-")]
    return "-".join(filter(None, parts)) if all(parts) else None


@lru_cache(maxsize=5_000)
def likely_spelling(word: str) -> str | None:
    """Return the likely spelling of an unknown word or phrase, in the same case.

    Return None if it is already right, or resembles no word.
    """
    if is_known(word):
        return None
    small = small_form(word)
    corrected = WORD.sub(lambda found: _corrected(found[0]) or found[0], small)
    return in_case_of(word, corrected) if is_known(corrected) and not offensive_words(corrected) else None
