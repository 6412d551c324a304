"""The settings of a phonics deck show what its class has been taught, and which graphemes count as one."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardgen.core.fileset import File, FileSet
from cardgen.core.settings import Settings
from cardgen.french.letters import dictionary_order
from cardgen.french.notation import group_label, is_notation, letters_in_name, parse_group
from cardgen.games.phonics.model import PhonicsDeck
from cardgen.games.phonics.progression.files import progression_file, read_progression
from cardgen.games.phonics.progression.taught import Taught, Week
from cardgen.games.phonics.progression.weeks import usual_progression
from cardgen.pipeline.loading import LoadedDeck


class ClassLevel(NamedTuple):
    file: File | None  # This is the teacher's own progression.
    weeks: Sequence[Week]  # They are those of her progression, or else of the usual one.
    # Each word of the deck is here once. There is none if the settings do not say what was taught.
    words: Sequence[str]
    unreadable: Sequence[str]
    taught: Taught | None
    letters_are_assumed: bool  # Her list of graphemes comes on top of the whole alphabet.


def class_level(files: FileSet, settings: Settings, loaded: LoadedDeck | None) -> ClassLevel:
    """Say what the class can read. A deck that could not be loaded still has its weeks."""
    file = progression_file(files, settings)
    weeks = (read_progression(file)[0] if file else usual_progression()).weeks
    deck = _phonics_deck(loaded)
    words, unreadable = [], []
    if deck and deck.taught:
        words = list(dict.fromkeys(word.text for word in deck.words()))
        unreadable = [word for word in words if not deck.taught.can_read(word)]
    known = tuple(settings.get("known", ()))
    is_on_top = tuple(Taught.from_known(known).graphemes) != known
    return ClassLevel(file, weeks, words, unreadable, deck.taught if deck else None, is_on_top)


def _phonics_deck(loaded: LoadedDeck | None) -> PhonicsDeck | None:
    return loaded.reading.deck if loaded and isinstance(loaded.reading.deck, PhonicsDeck) else None


def spellings(weeks: Iterable[Week]) -> list[str]:
    """List the graphemes of some weeks one by one, with each group spread out."""
    entries = (entry for week in weeks for entry in week.graphemes)
    return list(dict.fromkeys(grapheme.name for entry in entries for grapheme in parse_group(entry)))


def likely_week(weeks: Sequence[Week], loaded: LoadedDeck | None) -> int:
    """Return the first week by which the progression has taught all that it has of the deck's graphemes."""
    deck = _phonics_deck(loaded)
    first: dict[str, int] = {}
    for week in weeks:
        for name in spellings([week]):
            first.setdefault(letters_in_name(name), week.number)
    own = [first[letters] for letters in (deck.graphemes if deck else ()) if letters in first]
    return max(own, default=weeks[0].number if weeks else 1)


def label_of(entry: str) -> str:
    """Name a grapheme or a group as it is printed: s=z is “s de rose”."""
    return group_label(parse_group(entry)) if is_notation(entry) else entry


def own_graphemes(loaded: LoadedDeck | None) -> tuple[list[str], Sequence[Sequence[str]]]:
    """Return the deck's graphemes, and the groups of them that its spreadsheet makes count as one."""
    deck = _phonics_deck(loaded)
    return (sorted(deck.names, key=dictionary_order), deck.alike) if deck else ([], ())
