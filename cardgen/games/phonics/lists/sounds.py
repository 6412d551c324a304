"""Finds where a word of a list holds the sound that its heading names."""

import re
from collections.abc import Iterable, Sequence

from cardgen.french.alignment import divisions
from cardgen.french.graphemes import SOUNDS, Sounds, Span, from_ipa, occurrences, places, sounds_of

# Unlike `merged`, this keeps é and è apart, because a list may have a column for each.
_OPEN_AND_CLOSED = str.maketrans({"O": "o", "9": "2", "1": "5"})


def places_of_sound(word: str, named: Sequence[str], sounds: Sounds = SOUNDS) -> list[Span]:
    """Find the named letters in a word, or else their sound in another spelling: pompier has "on"."""
    if not divisions(word):
        return likely_places(word, named)
    spans = [span for each in named for span in places(word, each, sounds)]
    if spans:
        return sorted(spans, key=lambda span: (span[0] - span[1], span))
    usual = {sound for each in named for sound in sounds_of(each, sounds)}
    phonetic = {sound for each in named if each not in SOUNDS and (sound := from_ipa(each))}
    return _spelling(word, usual, sounds) or _spelling(word, phonetic, sounds)


def places_of_phonemes(word: str, named: Sequence[str], sounds: Sounds = SOUNDS) -> list[Span]:
    """Find the named sounds in a word, reading them as IPA: [u] is then the ou of poule."""
    return _spelling(word, {sound for each in named if (sound := from_ipa(each))}, sounds)


def has_sound(word: str, named: Sequence[str]) -> bool:
    return bool(places_of_sound(word, named) or places_of_phonemes(word, named))


def _spelling(word: str, heard: Iterable[str], sounds: Sounds) -> list[Span]:
    wanted = {sound.translate(_OPEN_AND_CLOSED) for sound in heard}
    spans = [
        (unit.start, unit.end)
        for division in divisions(word)
        for unit in division
        if unit.sound.translate(_OPEN_AND_CLOSED) in wanted
    ]
    spans = [span for span in spans if span in places(word, word[slice(*span)], sounds)]
    # Some sounds take several units, as those of ien and ette do.
    runs = (each for each, its in sounds.items() if not wanted.isdisjoint(its))
    return spans or [span for each in runs for span in places(word, each, sounds)]


def likely_places(word: str, graphemes: Iterable[str]) -> list[Span]:
    """Judge a word that the lexicon lacks by the usual rules of spelling."""
    small = word.lower()
    found = []
    for grapheme in graphemes:
        for start, end in occurrences(word, grapheme):
            before, after = small[max(start - 1, 0) : start], small[end:]
            is_nasal = re.search("[aeiou][nm]$", grapheme)
            is_undone = is_nasal and re.match("[aeiouyéèêëïnmh]", after)
            is_inside = before + grapheme in SOUNDS and before
            is_cut = after and grapheme + after[0] in SOUNDS and not re.match("[nm][aeiouyéèênm]", after)
            is_no_ending = grapheme in ("er", "ez", "et") and after
            if not (is_undone or is_inside or is_cut or is_no_ending):
                found.append((start, end))
    return sorted(found)
