"""Reads a word that no dictionary has, such as a first name or a syllable, by the usual rules of spelling."""

import re

from cardgen.french.alignment import Division, Unit, small_letters, usual_sounds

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
