"""Reads a word that no dictionary has, such as a first name or a syllable, by the usual rules of spelling."""

import re

from cardgen.french.alignment import Division, Unit, small_letters, usual_sounds
from cardgen.french.graphemes import Span, occurrences, sound_of, units_at

_VOWEL = "[aàâäeéèêëiîïoôöuùûüyœ]"
_CONSONANT = "[bcçdfgjklmnpqrstvwxz]"
_FRONT = "[eéèêëiîïy]"
_NASAL = f"(?!{_VOWEL}|[nmh])"
# The first rule that matches gives the next unit. None stands for the first sound taught for its letters.
_RULES: list[tuple[str, str | None]] = [
    (f"(?<=[ié])en{_NASAL}", "5"),
    (f"(?:oin|[ae]in|[aeiouy]n){_NASAL}|[aeiouy]m(?=[bp])", None),
    ("eau|au|o[uù]|o[iî]|œu|eu|a[iî]|ei", None),
    (rf"(?<={_VOWEL})(?:ill|il\b)", "j"),
    (f"ill|s?ch|sh|ph|gn|qu|ck|gu(?={_FRONT})", None),
    (r"(?<=\w\w)e[rzt]\b", "e"),
    (f"c(?={_FRONT})", "s"),
    (f"g(?={_FRONT})", "Z"),
    (f"(?<={_VOWEL})s(?={_VOWEL})", "z"),
    (rf"e(?=x|{_CONSONANT}\b|(?![bcdfgptv][lr]|[cp]h|gn){_CONSONANT}{{2}})", "E"),
    (f"y(?={_VOWEL})", "j"),
    (rf"(?!cc{_FRONT})(?P<doubled>{_CONSONANT})(?P=doubled)|[^\W_]", None),
]
_COMPILED = [(re.compile(pattern), sound) for pattern, sound in _RULES]
# This matches the last letters of a word where they may be silent, as in Ilyes, Margot and Souleymane.
_SILENT_ENDING = re.compile(r"e?[dghpstxz]*\b")
# Names differ on these letters: compare Rayan with Gaëtan, Kenzo with Laurent, and Esther with Olivier.
_UNSURE_IN_NAMES = re.compile(rf"en{_NASAL}|(?:[aeiouy]n|e[rzt])\b")


def may_be_silent(word: str, span: Span) -> bool:
    """Check whether these letters are part of an ending that is often silent. The e of “fe” is not."""
    letters, (start, end) = small_letters(word), span
    ending = _SILENT_ENDING.match(letters, start)
    is_after_vowel = re.search(rf"{_VOWEL}\w*$", letters[:start].replace("qu", ""))
    return bool(ending and end <= ending.end() and is_after_vowel)


def sure_places(word: str, grapheme: str) -> list[Span]:
    """Return the spans where a word of unknown pronunciation surely holds a grapheme."""
    reading = regular_reading(word)
    unsure = {each.end() for each in _UNSURE_IN_NAMES.finditer(small_letters(word)) if word[:1].isupper()}

    def is_sure(span: Span) -> bool:
        units = units_at(reading, span)
        is_split = len(units) > 1 and usual_sounds(grapheme)  # The a and n of Souleymane are not "an".
        return bool(sound_of(units)) and not (is_split or span[1] in unsure or may_be_silent(word, span))

    return list(filter(is_sure, occurrences(word, grapheme)))


def regular_reading(word: str) -> Division:
    letters, start = small_letters(word), 0
    units: list[Unit] = []
    while start < len(letters):
        for pattern, sound in _COMPILED:
            if found := pattern.match(letters, start):
                units.append(Unit(found[0], sound or _first_sound(found[0]), start))
                start = found.end()
                break
        else:
            start += 1
    # A last e is silent, except in a single syllable such as “fe”.
    if units and units[-1].letters == "e" and re.search(_VOWEL, letters[: units[-1].start].replace("qu", "")):
        units[-1] = units[-1]._replace(sound="")
    return tuple(units)


def _first_sound(letters: str) -> str:
    return (usual_sounds(letters) or usual_sounds(letters[0]) or ("?",))[0]
