"""Finds where a word really holds a grapheme: its letters must be whole units, and have its sound."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

from cardgen.french.alignment import Division, Unit, align, divisions, small_letters, usual_sounds

Sounds = Mapping[str, Sequence[str]]
Span = tuple[int, int]

_GRAPHEMES_BY_SOUNDS = {
    "u": "ou",
    "§": "on om",
    "@": "an am en em",
    "5": "in im ain ein",
    "o O": "au eau",
    "E e": "ai ei er ez et",
    "2 9": "eu œu",
    "1": "un",
    "wa": "oi",
    "w5": "oin",
    "j5 ij5": "ien",
    "ij j": "ill ille",
    "aj": "ail aill aille",
    "Ej": "eil eill eille",
    "9j": "euil euill euille ueil œil",
    "uj": "ouil ouill ouille",
    "El": "elle",
    "Et": "ette",
    "Es": "esse",
    "ER": "erre",
    "En": "enne",
    "S": "ch",
    "N nj": "gn",
    "f": "ph",
    "k": "qu",
    "g": "gu",
    "sj§": "tion",
}
SOUNDS: Sounds = {
    grapheme: tuple(sounds.split())
    for sounds, graphemes in _GRAPHEMES_BY_SOUNDS.items()
    for grapheme in graphemes.split()
}

# This is a common order, though schools differ.
TEACHING_ORDER = (
    *("ou", "eu", "ch", "un", "an", "en", "on", "in", "oi", "oin"),
    *("au", "eau", "gn", "ai", "ei", "ph", "ain", "ien", "ill"),
)

# These usually end a word. Inside one, their last e may be heard only before a suffix: tellement counts, and
# ennemi does not.
_ENDINGS = ("elle", "ette", "esse", "erre", "enne")
_SUFFIX = re.compile(r"(?:ment|rie|tée?|r(?:a|ai|ait|aient|i?on|ont|i?ez))?s?\b")

# Open and closed vowels, and un and in, vary with the region, and Lexique is not consistent about them.
_ALIKE = str.maketrans({"E": "e", "O": "o", "9": "2", "°": "2", "1": "5", "N": "nj"})
_TO_IPA = {
    **{"@": "ɑ̃", "§": "ɔ̃", "5": "ɛ̃", "1": "œ̃", "E": "ɛ", "O": "ɔ", "2": "ø", "9": "œ", "°": "ə"},
    **{"8": "ɥ", "S": "ʃ", "Z": "ʒ", "N": "ɲ", "G": "ŋ", "R": "ʁ"},
}
_FROM_IPA = {
    **{letter: letter for letter in "aeiouyjwpbtdkgfvszmnl"},
    **{symbol: phoneme for phoneme, symbol in _TO_IPA.items()},
    **{"ã": "@", "õ": "§", "ẽ": "5", "ɑ": "a", "r": "R", "ʀ": "R", "ɡ": "g"},
}


def merged(sound: str) -> str:
    """Write a sound so that its regional variants, such as the open and closed o, are equal."""
    return sound.translate(_ALIKE)


def to_ipa(sound: str) -> str:
    return "".join(_TO_IPA.get(phoneme, phoneme) for phoneme in sound)


def from_ipa(text: str) -> str | None:
    """Convert IPA to Lexique's alphabet. Return None if the text holds anything but French phonemes."""
    symbols = re.findall(".\N{COMBINING TILDE}?", text, re.DOTALL)
    return "".join(map(_FROM_IPA.__getitem__, symbols)) if set(symbols) <= _FROM_IPA.keys() else None


def sounds_of(grapheme: str, sounds: Sounds = SOUNDS) -> Sequence[str]:
    """Return the sounds that a grapheme stands for.

    A sequence such as tr or our has none listed, because it sounds as its units do.
    """
    return sounds.get(grapheme) or usual_sounds(grapheme)


def units_at(division: Division, span: Span) -> Division:
    """Return the units that a span covers, or none if the span cuts through a unit."""
    start, end = span
    units = tuple(unit for unit in division if unit.start < end and start < unit.end)
    if not units:
        return ()
    first, last, several = units[0], units[-1], len(units) > 1
    # Teachers do split a doubled letter, in let[tr]e and gren[ouil]le.
    starts_well = first.start == start or (several and first.letters == first.letters[0] * 2)
    ends_well = last.end == end or (several and last.letters == "ill" and last.end == end + 1)
    return units if starts_well and ends_well else ()


def sound_of(units: Sequence[Unit]) -> str:
    return "".join(unit.sound for unit in units)


def _has_sound(units: Division, expected: Sequence[str], word: str) -> bool:
    heard = sound_of(units)
    if not expected:
        return bool(heard)
    start, end = units[0].start, units[-1].end
    mid_word = word[start:end].lower() in _ENDINGS and not _SUFFIX.match(word.lower(), end)
    ways = {heard, heard.removesuffix("°")} if len(units) > 1 and not mid_word else {heard}
    return any(merged(way) == merged(sound) for way in ways for sound in expected)


def occurrences(word: str, letters: str) -> Iterator[Span]:
    """Yield every span where the word has these letters, whatever their case or sound."""
    word, letters = small_letters(word), small_letters(letters)
    return ((start, start + len(letters)) for start in range(len(word)) if word.startswith(letters, start))


def places(word: str, grapheme: str, sounds: Sounds = SOUNDS) -> list[Span]:
    """Return the spans where any pronunciation of the word has the grapheme with its sound.

    An unknown word has none.
    """
    return list(_places(word, grapheme, tuple(sounds_of(small_letters(grapheme), sounds))))


@lru_cache(maxsize=30_000)
def _places(word: str, grapheme: str, expected: tuple[str, ...]) -> tuple[Span, ...]:
    return tuple(
        span
        for span in occurrences(word, grapheme)
        if any(
            _has_sound(units, expected, word) for each in divisions(word) if (units := units_at(each, span))
        )
    )


def places_among(word: str, graphemes: Iterable[str], sounds: Sounds = SOUNDS) -> list[Span]:
    """Return the spans, from left to right, where the word holds any of the graphemes taught together.

    A grapheme that has a sound of its own is read whole: if tion is taught, potion has no on, and if ail is
    taught, paille has no ill. A plain sequence of units, such as our, hides no other grapheme.
    """
    found = {span: grapheme for grapheme in graphemes for span in places(word, grapheme, sounds)}
    wholes = [span for span, grapheme in found.items() if grapheme in sounds]
    return sorted(span for span in found if not any(_hides(whole, span) for whole in wholes))


def _hides(whole: Span, other: Span) -> bool:
    start, end = whole
    return start < other[0] < end or (start == other[0] and other[1] < end)


def sounds_meant(grapheme: str, text: str) -> tuple[str, ...]:
    """Return the sounds that a teacher means by an example word, by IPA or by a spelling such as "an".

    The result is empty if the text is none of these, or names a sound that the grapheme never has.
    """
    text = text.strip()
    bare = re.sub(r"^[/\[](.*)[/\]]$", r"\1", text)
    if len(bare) > len(grapheme) and (heard := _heard_in(text, grapheme)):
        usual = SOUNDS.get(grapheme, ())
        return tuple(usual if heard <= set(usual) else heard)  # The example fille covers paille too.
    phonemes = from_ipa(bare)
    if phonemes and phonemes in sounds_of(grapheme):
        return (phonemes,)
    readings = (phonemes, *sounds_of(bare.lower()))
    return tuple(dict.fromkeys(sound for sound in readings if sound and align(grapheme, sound)))


def _heard_in(example: str, grapheme: str) -> set[str]:
    """Return the grapheme's sound in an example word, where brackets may show which letters are meant.

    Without brackets, the result is empty unless every occurrence sounds alike.
    """
    word = re.sub(r"[\[\]]", "", example)
    spans = [span for span in occurrences(word, grapheme) if example.find("[") in (-1, span[0])]
    covered = (units_at(division, span) for division in divisions(word)[:1] for span in spans)
    heard = {sound_of(units) for units in covered if units}
    return heard if len(set(map(merged, heard))) == 1 else set()
