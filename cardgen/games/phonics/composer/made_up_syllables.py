"""Makes up syllables such as li, or and fra, which a class reads while it knows too few letters for words."""

import re
from functools import cache
from itertools import product

from cardgen.french.alignment import divisions
from cardgen.french.decency import suits_children

_VOWELS = ("a", "i", "o", "u", "é", "e", "è", "ou", "oi", "on", "an", "in", "eu")
_CONSONANTS = (*"lrmsfvjnptbdz", "ch")
_BLENDS = ("fl", "fr", "vr", "pl", "pr", "tr", "bl", "br", "dr")
_LAST_SOUNDS = "lrf"  # These letters are heard at the end of a syllable, unlike the t of chat.
# Read aloud, these sound like rude words.
_RUDE = re.compile("(?:c|k|qu)(?:u|on|ul)|p[éè]|ni(?:k|qu)|ch[iy]|tur|pu|fu[ck]|t[éè]b|pa?in")


@cache
def syllables_with(letters: str) -> tuple[str, ...]:
    """Return the syllables that are spelt with a grapheme, the simplest first.

    Graphemes that only end words, such as ez and ette, have none.
    """
    if re.fullmatch("[aeiouéèêœ]+|[aeiou]+[nm]", letters):
        vowels, consonants = [letters], list(_CONSONANTS)
    elif re.fullmatch("[bcçdfgjklmnprstvz]|[cp]h|gn|[qg]u|[bcdfgptv][lr]", letters):
        vowels, consonants = list(_VOWELS), [letters]
    else:
        return ()
    # Before a consonant, e, é and the nasal vowels would be read otherwise.
    closing = [vowel for vowel in vowels if vowel in ("a", "i", "o", "u", "ou")]
    shapes = (
        product(consonants, vowels),
        product(closing, _LAST_SOUNDS),
        product(_BLENDS, vowels),
        product(consonants, closing, _LAST_SOUNDS),
        product(_CONSONANTS, closing, _LAST_SOUNDS),
    )
    texts = dict.fromkeys("".join(parts) for shape in shapes for parts in shape)
    return tuple(text for text in texts if letters in text and _is_plain(text))


def _is_plain(text: str) -> bool:
    """Refuse a syllable that is rude, misspelt, or also a word with a silent letter."""
    if _RUDE.fullmatch(text) or re.match("ç[eéèi]|gu[aou]|quu|quou", text):
        return False
    return suits_children(text) and all(unit.sound for each in divisions(text) for unit in each)
