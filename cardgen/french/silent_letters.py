"""Finds the letters that a teacher would grey: those that are not heard, and belong to no grapheme.

So the e of poule, the t of chat and the h of thé are silent. The u of qu and gu, the e of pigeon, a doubled
consonant and the endings er, ez and et are parts of graphemes, which a child must read whole.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from cardgen.french.alignment import Division, Unit, divisions, small_letters
from cardgen.french.graphemes import sound_of
from cardgen.french.lexicon import CONJUGATED, usages

# Each match is a grapheme whose letters all stay black, although the alignment hears only one of them.
_READ_WHOLE = re.compile(r"ge(?=[aâoôu])|cqu|xc(?=[eéèêi])|\b(?:[cdlmst]?es|est)\b")
_MUTE_E = re.compile(r"[aeiouyàâéèêîôû][b-df-hj-np-tv-xz]+(?:(?<=q)u)?(e)s?\b")
_AFTER_CIRCUMFLEX = re.compile(r"(?<=ê)t(?=s?\b)")  # The ê of forêt has its sound without the t.
_AUXILIARIES = ("être", "avoir")


def usual_division(word: str) -> Division | None:
    """Return how a word is read alone on a card, where vis is the screw and not a form of vivre."""
    found = divisions(word)
    if found and word.endswith("es"):
        # The alignment may hear the last s of roses in place of the first, which the singular rules out.
        for singular in divisions(word[:-1]):
            if sound_of(singular) == sound_of(found[0]):
                return (*singular, Unit("s", "", len(word) - 1))
    if len(found) > 1:
        for usage in usages(word):
            if usage.part != CONJUGATED or usage.lemma in _AUXILIARIES:
                heard = (each for each in found if sound_of(each) == usage.phonemes)
                # A capital may make the word a name, whose division comes first.
                return next(heard, found[0]) if word.islower() else found[0]
    return found[0] if found else None


@lru_cache(maxsize=30_000)
def silent_letters(word: str, marked: range = range(0)) -> frozenset[int] | None:
    """Return the indexes of a word's silent letters, or None if its pronunciation is unknown.

    A reading in which the `marked` letters are heard outranks the usual one, so a[s] is the ace.
    """
    usual = usual_division(word)
    if usual is None:
        return None
    readings = (usual, *divisions(word))
    heard = (each for each in readings if any(unit.sound and unit.start in marked for unit in each))
    # The s of a plural is silent, although the alignment may hear it in place of the s before it.
    division = usual if word.endswith("ses") else next(heard, usual)
    small = small_letters(word)
    kept = {index for found in _READ_WHOLE.finditer(small) for index in range(*found.span())}
    silent = set(_unheard(division, small))
    # The lexicon sounds the last e of a few words, such as érable.
    mute = {found.start(1) for found in _MUTE_E.finditer(small)}
    silent |= {unit.start for unit in division if unit.start in mute and unit.sound == "°"}
    silent |= {found.start() for found in _AFTER_CIRCUMFLEX.finditer(small)}
    return frozenset(silent - kept)


def _unheard(division: Division, small: str) -> Iterator[int]:
    for unit in division:
        if unit.sound:
            continue
        # The e of a syllable is read out in class, even where speech drops it, as in samedi.
        if unit.letters != "e" or not _is_inner_e(small, unit.start):
            yield from range(unit.start, unit.end)


def _is_inner_e(small: str, index: int) -> bool:
    follows_consonant = re.search(r"([b-df-hj-np-tv-xzç]|[gq]u)$", small[:index])
    return bool(follows_consonant and re.match(r"[b-df-hj-np-tv-xzç]+[aeiouyéèêâîôû]", small[index + 1 :]))
