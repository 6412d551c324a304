"""Tells what a word needs that a class has not been taught, by sound as well as by letters."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import NamedTuple

from cardgen.french.alignment import Division, Unit, divisions, small_letters
from cardgen.french.graphemes import Span, merged, occurrences, places, sound_of, sounds_of, units_at
from cardgen.french.notation import Grapheme, NotationError, parse_group
from cardgen.french.regular_reading import regular_reading

# These are the sounds of each letter before any rule is taught, in Lexique's alphabet.
_PLAIN_SOUNDS = {
    **{letter: (letter,) for letter in "bdfgklmnpstvz"},
    **{"c": ("k",), "j": ("Z",), "q": ("k",), "r": ("R",), "x": ("ks",)},
    **dict.fromkeys("aàâ", ("a",)),
    **dict.fromkeys("éèê", ("e", "E")),
    **dict.fromkeys("oô", ("o", "O")),
    **dict.fromkeys("uû", ("y", "8")),
    **{"e": ("°", "2", "9"), "i": ("i", "j", "ij"), "î": ("i",), "y": ("i",)},
}
_SECOND_SOUNDS = {"c": "c=s", "e": "e=è", "g": "g=j", "s": "s=z", "t": "t=s", "x": "x=gz", "y": "y=yoyo"}
_USUAL_SILENT_ENDINGS = frozenset("edpstx")
# These letters have one sound, so listing them as known can only say how far the class is in the alphabet.
_ONE_SOUND_VOWELS, _ONE_SOUND_CONSONANTS = frozenset("aiou"), frozenset("bdfjlmnprv")
_TAUGHT_WITH = str.maketrans("àâêîôû", "aaèiou")


class Need(NamedTuple):
    """These letters of a word, with this sound, are not taught yet."""

    letters: str
    sound: str  # This is empty for a silent letter.
    start: int
    end: int
    week: int | None = None  # The progression teaches it in this week, if ever.

    @property
    def has_other_sound(self) -> bool:
        """Tell whether the letters alone would suggest another sound, as the s of rose does."""
        usual = _PLAIN_SOUNDS.get(self.letters) or sounds_of(self.letters)
        return bool(usual) and self.sound.removesuffix("°") not in ("", *usual)


@dataclass(frozen=True)
class Week:
    number: int
    graphemes: Sequence[str] = ()  # Each is written as ou, as o/au/eau or as s=z.
    silent: Sequence[str] = ()  # These letters may be silent at the end of a word.
    by_heart: Sequence[str] = ()


@dataclass(frozen=True)
class Taught:
    """This is what a class can read. A letter has its plain sound only, until s=z or c=s adds another."""

    graphemes: Sequence[str]
    by_heart: Sequence[str] = ()
    # None allows one last e, s, t, d, p or x, for a teacher who does not list the silent letters.
    silent: Collection[str] | None = None
    new: Sequence[str] = ()  # These of the graphemes are this week's.
    week: int | None = None
    later: Sequence[Week] = ()

    @classmethod
    def from_known(cls, known: Iterable[str], graphemes: Iterable[str] = ()) -> "Taught":
        """Take a plain list as taught, with a deck's own `graphemes`.

        A list that spells out the alphabet so far gives all the letters that can be read. Any other list
        comes on top of the whole alphabet, so a letter in it stands for all its usual sounds.
        """
        listed, own = tuple(known), tuple(graphemes)
        letters = {each.letters for each in _spellings(listed)}
        if letters & _ONE_SOUND_VOWELS and letters & _ONE_SOUND_CONSONANTS:
            return cls((*listed, *own), new=own)
        second_sounds = (_SECOND_SOUNDS[entry] for entry in listed if entry in _SECOND_SOUNDS)
        return cls((*_PLAIN_SOUNDS, *listed, *second_sounds, *own), new=own)

    def with_graphemes(self, more: Iterable[str]) -> "Taught":
        return replace(self, graphemes=(*self.graphemes, *more))

    def includes(self, entry: str) -> bool:
        """Tell whether a grapheme is among those taught, however it is written: c=k is the plain c."""
        return set(_spellings_of(entry)) <= set(self._spellings)

    def lacking(self, entries: Iterable[str]) -> list[str]:
        """Return those of the graphemes that are not taught yet."""
        return [entry for entry in entries if not self.includes(entry)]

    def can_read(self, word: str) -> bool:
        return next(self._unread(word, _reading(word)), None) is None

    def needs(self, word: str) -> list[Need]:
        """List what the word needs, from left to right. An unknown word is read by the rules of spelling."""
        division = _reading(word)
        found = dict.fromkeys(self._need(word, division, unit) for unit in self._unread(word, division))
        return [need for need in found if not any(_inside(need, other) for other in found)]

    @cached_property
    def _spellings(self) -> list["_Spelling"]:
        return _spellings(self.graphemes)

    @cached_property
    def _letter_sounds(self) -> set[tuple[str, str]]:
        return {(each.letters, sound) for each in self._spellings for sound in each.sounds}

    @cached_property
    def _postponed(self) -> list["_Spelling"]:
        """List the later lessons, such as tr, ss or ê, whose words might seem readable before them."""
        now = {each.letters for each in self._spellings}
        later = (each for week in self.later for each in _spellings(week.graphemes))
        return [each for each in later if each.letters not in now and not each.is_base_letter]

    def _unread(self, word: str, division: Division) -> Iterator[Unit]:
        covered = [*_spans(word, division, self._spellings), *_whole_words(word, self.by_heart)]
        postponed = _spans(word, division, self._postponed)
        for unit in division:
            if _covers(covered, unit):
                continue
            if not (self._is_plain(unit) or _is_silent_ending(word, division, unit, self.silent)):
                yield unit
        # A lesson on tr is needed even though t and r are known.
        for start, end in postponed:
            if not any(first <= start and end <= last for first, last in covered):
                yield from (unit for unit in division if unit.start == start)

    def _is_plain(self, unit: Unit) -> bool:
        """Check whether a unit is taught, be it doubled or with a circumflex."""
        letters = unit.letters[0] if len(set(unit.letters)) == 1 else unit.letters
        # The î of boîte changes nothing to its oi.
        spellings = {letters, letters.translate(_TAUGHT_WITH)}
        return any((each, merged(unit.sound)) in self._letter_sounds for each in spellings)

    def _need(self, word: str, division: Division, unit: Unit) -> Need:
        """Name the first lesson that makes a unit readable, or else the unit itself."""
        held = _spans(word, division, self._postponed)
        is_postponed = _covers(held, unit)
        for week in self.later:
            lesson = Taught(week.graphemes)
            spans = [span for span in _spans(word, division, lesson._spellings) if _covers([span], unit)]
            if spans := [span for span in spans if span in held or not is_postponed]:
                start, end = max(spans, key=lambda span: span[1] - span[0])
                sound = sound_of(units_at(division, (start, end)))
                return Need(small_letters(word)[start:end], sound, start, end, week.number)
            silent = _is_silent_ending(word, division, unit, week.silent)
            if silent or (lesson._is_plain(unit) and not is_postponed):
                return Need(unit.letters, unit.sound, unit.start, unit.end, week.number)
        return Need(unit.letters, unit.sound, unit.start, unit.end)

    def week_by_heart(self, word: str) -> int | None:
        """Return the later week in which the whole word is learnt by heart, if there is one."""
        return next((week.number for week in self.later if small_letters(word) in week.by_heart), None)


class _Spelling(NamedTuple):
    letters: str
    sounds: tuple[str, ...]  # A run of letters such as tr has none listed.

    @property
    def is_base_letter(self) -> bool:
        return self.letters in _PLAIN_SOUNDS and self.letters == self.letters.translate(_TAUGHT_WITH)


def _spellings(entries: Iterable[str]) -> list[_Spelling]:
    return [spelling for entry in entries for spelling in _spellings_of(entry)]


@cache
def _spellings_of(entry: str) -> tuple[_Spelling, ...]:
    try:
        return tuple(_Spelling(each.letters, _sounds(each)) for each in parse_group(entry))
    except NotationError:
        return ()  # Whoever read the entry has reported it.


def _sounds(grapheme: Grapheme) -> tuple[str, ...]:
    letters = grapheme.letters
    # The ou of oui and of jouet is read as any other, and only spoken faster.
    usual = ("u", "w") if letters == "ou" else _PLAIN_SOUNDS.get(letters) or sounds_of(letters)
    plain = tuple(map(merged, usual))
    is_plain = letters in _PLAIN_SOUNDS and grapheme.sounds <= set(plain)
    return plain if is_plain or not grapheme.sounds else tuple(grapheme.sounds)


def _reading(word: str) -> Division:
    return next(iter(divisions(word)), None) or regular_reading(word)


def _spans(word: str, division: Division, spellings: Iterable[_Spelling]) -> list[Span]:
    """Find where the word holds any of the spellings with its sound."""
    small = small_letters(word)
    spans: list[Span] = []
    for letters, sounds in spellings:
        if letters not in small:
            continue
        if len(letters) == 1:
            spans += (
                (u.start, u.end) for u in division if u.letters == letters and merged(u.sound) in sounds
            )
        elif divisions(word):
            spans += places(word, letters, {letters: sounds})
        else:
            heard = ((span, sound_of(units_at(division, span))) for span in occurrences(word, letters))
            spans += (span for span, sound in heard if sound and (merged(sound) in sounds or not sounds))
    return spans


def _whole_words(word: str, by_heart: Iterable[str]) -> Iterator[Span]:
    small = small_letters(word)
    for known in by_heart:
        if known in small:
            after = "" if known.endswith("’") else r"(?!\w)"
            yield from (found.span() for found in re.finditer(rf"(?<!\w){re.escape(known)}{after}", small))


def _covers(spans: Iterable[Span], unit: Unit) -> bool:
    # The ail of paille ends inside its ill.
    return any(start <= unit.start and unit.end <= end + (unit.letters == "ill") for start, end in spans)


def _is_silent_ending(word: str, division: Division, unit: Unit, allowed: Collection[str] | None) -> bool:
    if unit.sound:
        return False
    if allowed is None:
        return unit.letters in _USUAL_SILENT_ENDINGS and not word[unit.end : unit.end + 1].isalpha()
    end = unit.end
    for after in division:
        if after.start == end and not after.sound:
            end = after.end
    # A silent e is read alike inside a word, unless it is there to soften a g.
    is_inner_e = unit.letters == "e" and word[unit.start - 1] not in "gG"
    return unit.letters in allowed and (is_inner_e or not word[end : end + 1].isalpha())


def _inside(need: Need, other: Need) -> bool:
    """Tell whether a longer lesson, which comes no sooner, holds this need."""
    holds = other.start <= need.start and need.end <= other.end and len(other.letters) > len(need.letters)
    return holds and other.week is not None and (need.week is None or need.week <= other.week)
