"""Divides a word into written syllables, as French schools do.

A mute e after a consonant makes a syllable (pou-le), and one after a vowel does not (bou-gie). A doubled
consonant is always split (bal-lon, fil-le). Of other consonants, only the last starts the next syllable
(cas-que, comp-ter), but ch, ph, th, gn, qu, gu and groups such as bl and tr count as one (ta-ble). Two vowels
are split only if both are heard as vowels (a-vion, but cli-ent and po-è-te).
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from cardgen.french.alignment import Division, small_letters
from cardgen.french.silent_letters import usual_division

_VOWELS = "aàâäãáeéèêëiîïíoôöóuùûüúyÿœæ"
_VOWEL_SOUNDS = frozenset("aeEiouyO29°@§51")
_PART = re.compile(r"[^\W\d_]+(?:’[^\W\d_]+)*")
# The u of qu and gu, and a y between two vowels, are read as parts of consonants.
_NOT_A_VOWEL = re.compile(
    rf"(?<=q)u(?=[’{_VOWELS}])|(?<=g)u(?=[eéèêiîyaâo])|(?<=[{_VOWELS}])y(?=[{_VOWELS}])"
)
_VOWEL_RUN = re.compile(f"[{_VOWELS}]+")
# This matches the consonants that start a syllable, at the end of those that stand between two vowels.
_ONSET = re.compile(r"(?:(?:[cpt]h|[bcfgkp])[lr]|[dtv]r|s?ch|[kprst]h|gn|ck|[gq]u|.)(?:’h?)?$")
# In a word whose pronunciation is unknown, each match is taken for one vowel.
_ONE_VOWEL = re.compile(
    r"(?:(?<=g)e(?=[aâoô])|(?<![bcdfgptv][lr])(?:ou|[iuy])(?=[aâeéèêoô])|[ïy](?=[aeéèou]))?"
    r"(?:[oœ]?e?u(?=i)i|e?au|eoi|o[eu]u?|œu?|o[iîùûoy]|[ae][iîy]|e[uûe]|u[iî]|.)(?:i(?=l))?(?:e(?=s?$))?"
)


@lru_cache(maxsize=30_000)
def syllable_starts(word: str) -> tuple[int, ...]:
    """Return the index of the first letter of each syllable, the first syllable included.

    A space or a hyphen ends a syllable. An unknown word is divided by its spelling alone.
    """
    small, division = small_letters(word), usual_division(word)
    masked = _NOT_A_VOWEL.sub("_", small)
    starts = []
    for part in _PART.finditer(small):
        starts.append(part.start())
        previous = None
        for run in _VOWEL_RUN.finditer(masked, *part.span()):
            if previous and (onset := _ONSET.search(small, previous.end(), run.start())):
                starts.append(onset.start())
            starts += (
                _heard_apart(division, *run.span()) if division else _spelt_apart(masked, run, part.end())
            )
            previous = run
    return tuple(starts)


def _heard_apart(division: Division, start: int, end: int) -> list[int]:
    """Return where syllables start within a run of vowels, which is after each heard vowel but the last."""
    units = (unit for unit in division if start <= unit.start < end)
    return [unit.end for unit in units if not _VOWEL_SOUNDS.isdisjoint(unit.sound)][:-1]


def _spelt_apart(masked: str, run: re.Match[str], word_end: int) -> Iterator[int]:
    index = run.start()
    while (vowel := _ONE_VOWEL.match(masked, index, word_end)) and vowel.end() < run.end():
        index = vowel.end()
        yield index
