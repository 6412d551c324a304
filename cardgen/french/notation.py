"""Reads graphemes as teachers name them: o/au/eau is one group, and s=z or s=rose is the s of rose."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from cardgen.french.alignment import divisions, small_letters
from cardgen.french.graphemes import SOUNDS, Sounds, Span, merged, places, sounds_meant, sounds_of, to_ipa

_WRITTEN = re.compile(r"([^\W\d_]+)(?:=([^=/,;\s]+))?")
_SILENT = ("muet", "muette")
_VOWEL = "[aàâeéèêëiîïoôuûy]"

# These are the words by which classes recall each sound of the letters that have several.
_KEY_WORDS = {
    "c": {"k": "café", "s": "citron"},
    "g": {"g": "gare", "Z": "girafe"},
    "s": {"s": "sac", "z": "rose"},
    "t": {"t": "tapis", "s": "potion", "": "chat"},
    "x": {"ks": "taxi", "gz": "examen", "s": "six"},
    "e": {"2": "cheval", "e": "mer", "": "lune"},
    "i": {"i": "lit", "j": "piano"},
    "y": {"i": "stylo", "j": "yaourt"},
    "w": {"w": "kiwi", "v": "wagon"},
    "ch": {"S": "chat", "k": "chorale"},
    "en": {"@": "dent", "5": "examen"},
    "er": {"e": "panier", "eR": "mer"},
    "ill": {"j": "fille", "ij": "fille", "il": "ville"},
}


class NotationError(ValueError):
    """The text names no grapheme, or gives a grapheme a sound that it never has."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.text = text


@dataclass(frozen=True)
class Grapheme:
    """Letters, perhaps with one of their sounds. s=z and s=rose are equal, though their names differ."""

    letters: str
    sounds: frozenset[str] = frozenset()  # It is empty if any usual sound will do.
    written_sound: str = field(default="", compare=False)

    @property
    def name(self) -> str:
        """Return the notation, which `parse_grapheme` reads back."""
        return f"{self.letters}={self.written_sound}" if self.sounds else self.letters

    def __str__(self) -> str:
        return self.name

    def places(self, word: str, sounds: Sounds = SOUNDS) -> list[Span]:
        """Return the spans where a word holds this grapheme. A word of unknown pronunciation has none."""
        return places(word, self.letters, {self.letters: tuple(self.sounds)} if self.sounds else sounds)

    def is_at(self, word: str, span: Span) -> bool:
        """Check whether these letters of a word are this grapheme. Its spelling decides an unknown word."""
        if small_letters(word)[slice(*span)] != self.letters:
            return False
        if divisions(word):
            return span in self.places(word)
        return not self.sounds or merged(_sound_by_spelling(word, span)) in self.sounds

    def label(self, *, quoted: bool = False) -> str:
        """Return the French name to print, such as “s de rose”, or “« s » de « rose »” in a sentence."""
        form = "«\N{NO-BREAK SPACE}{}\N{NO-BREAK SPACE}»" if quoted else "{}"
        letters = form.format(self.letters)
        if not self.sounds:
            return letters
        if self.sounds == {""}:
            return f"{letters} muet"
        known = _KEY_WORDS.get(self.letters, {})
        example = re.sub(r"[\[\]]", "", self.written_sound)
        if len(example) <= len(self.letters) or self.letters not in example or not divisions(example):
            example = next((known[sound] for sound in sorted(self.sounds) if sound in known), "")
        if not example:
            return f"{letters} qui fait [{to_ipa(min(self.sounds))}]"
        of = "d’" if re.match("[aâeéêiîou]", example) else "de "
        return f"{letters} {of}{form.format(example)}"


GraphemeGroup = tuple[Grapheme, ...]  # These graphemes count as one.


def letters_in_name(name: str) -> str:
    """Return the letters of a grapheme's name: s for s=z."""
    return name.partition("=")[0]


@lru_cache(maxsize=2_000)
def parse_grapheme(text: str) -> Grapheme:
    """Read ou, s=z or s=rose. Raise NotationError for anything else."""
    written = _WRITTEN.fullmatch(_tidy(text))
    if not written:
        raise NotationError(text)
    letters, sound = written[1].lower(), written[2]
    if not sound:
        return Grapheme(letters)
    if not (meant := _sounds_named(letters, sound)):
        raise NotationError(text)
    return Grapheme(letters, frozenset(map(merged, meant)), sound)


@lru_cache(maxsize=2_000)
def parse_group(text: str) -> GraphemeGroup:
    """Read o/au/eau, or one grapheme. Letters keep only the sound that they share: c/k/qu has c=k."""
    members = [parse_grapheme(part) for part in text.split("/")]
    heard = [sounds for member in members if (sounds := _heard(member))]
    shared = frozenset.intersection(*heard) if heard else frozenset()
    return tuple(dict.fromkeys(_narrowed(member, shared, members) for member in members))


def grapheme_heard(word: str, span: Span) -> Grapheme | None:
    """Return these letters of a word with their sound, if classes tell that sound from their others."""
    letters = small_letters(word)[slice(*span)]
    named = (parse_grapheme(f"{letters}={example}") for example in _KEY_WORDS.get(letters, {}).values())
    return next((grapheme for grapheme in named if span in grapheme.places(word)), None)


def group_name(group: Iterable[Grapheme]) -> str:
    """Return the notation of a group, which `parse_group` reads back."""
    return "/".join(grapheme.name for grapheme in group)


def group_label(group: Iterable[Grapheme], *, quoted: bool = False) -> str:
    """Return the French name to print for a group, such as “o, au, eau” or “z, s de rose”."""
    return ", ".join(grapheme.label(quoted=quoted) for grapheme in group)


def spoken_name(name: str) -> str:
    """Name a grapheme or a group in a message, as a teacher says it: j/g=j gives “j/g de girafe”."""
    return "/".join(parse_grapheme(each).label() if is_notation(each) else each for each in name.split("/"))


def spoken_names(names: Iterable[str]) -> str:
    return ", ".join(map(spoken_name, names))


def is_notation(text: str) -> bool:
    """Check whether `parse_group` can read a text."""
    try:
        parse_group(text)
    except NotationError:
        return False
    return True


def _tidy(text: str) -> str:
    return re.sub(r"\s*([=/])\s*", r"\1", unicodedata.normalize("NFC", text).strip())


def _sounds_named(letters: str, text: str) -> tuple[str, ...]:
    if text.lower() in _SILENT:
        return ("",)
    usual = tuple(sounds_of(letters))
    # To a teacher, e=e is the e of cheval, and not the /e/ of IPA.
    meant = usual[:1] if text.lower() == letters else sounds_meant(letters, text.lower())
    if text.lower() in SOUNDS:  # The in of en=in is a spelling, and not IPA.
        meant = tuple(sound for sound in meant if sound in SOUNDS[text.lower()]) or meant
    # The ill of paille and of fille are taught as one sound.
    return usual if meant and letters in SOUNDS and set(meant) <= set(usual) else meant


def _heard(grapheme: Grapheme) -> frozenset[str]:
    # The ij of crier is an i to a child.
    return (grapheme.sounds or frozenset(map(merged, sounds_of(grapheme.letters)))) - {"ij"}


def _narrowed(member: Grapheme, shared: frozenset[str], group: Iterable[Grapheme]) -> Grapheme:
    if member.sounds or member.letters in SOUNDS or not shared or _heard(member) <= shared:
        return member
    spellings = [other.written_sound or other.letters for other in group]
    phonemes = [to_ipa(sound) for sound in sorted(shared)]
    for text in sorted((*phonemes, *spellings), key=lambda text: not text.isascii()):
        meant = frozenset(map(merged, _sounds_named(member.letters, text)))
        if meant and meant <= shared:
            return Grapheme(member.letters, meant, text)
    return member


def _sound_by_spelling(word: str, span: Span) -> str:
    """Return the sound that a child would give these letters in a syllable or a name."""
    small, (start, end) = small_letters(word), span
    letters, before, after = small[start:end], small[:start], small[end:]
    if letters in ("c", "g") and re.match("[eéèêëiîïy]", after):
        return "s" if letters == "c" else "Z"
    if letters == "s" and re.match(_VOWEL, before[-1:]) and re.match(_VOWEL, after):
        return "z"
    if letters == "e" and re.match(r"[bcdflrs]$|x|(?![bcdfgptv][lr]|[cpt]h|gn)[bcdfglmnprstv]{2}", after):
        return "E"
    if letters in ("i", "y") and re.match("[aéèoy]|e.", after):
        return "j"
    return next(iter(sounds_of(letters)), "")
