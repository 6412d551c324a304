"""A phonics deck as plain data."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from cardgen.core.findings import Cells, Location
from cardgen.core.pictures import Bitmap, PictureCell
from cardgen.core.settings import Settings
from cardgen.french.graphemes import SOUNDS, Sounds, merged, sounds_meant, sounds_of
from cardgen.french.notation import (
    Grapheme,
    GraphemeGroup,
    NotationError,
    letters_in_name,
    parse_grapheme,
    parse_group,
)
from cardgen.french.typography import respell, typeset
from cardgen.games.phonics.progression.taught import Taught

_NOWHERE = Cells("", None, 0, {}, {})  # This stands for the cells of a word that is in no spreadsheet.

_MARKED = re.compile(r"([^\[\]]*)\[([^\W\d_]+)\]([^\[\]]*)")


def written_sounds(settings: Settings) -> Iterator[tuple[str, str]]:
    """Yield each grapheme of the [graphemes] section, with each sound that is written for it."""
    listed = settings.get("graphemes")
    if not isinstance(listed, dict):
        return
    for grapheme, texts in listed.items():
        yield from (
            (grapheme, text) for text in ([texts] if isinstance(texts, str) else texts) if text.strip()
        )


def _read_groups(texts: Iterable[str]) -> list[GraphemeGroup]:
    """Read groups of graphemes. One that cannot be read is left out, and the checks report it."""
    groups = []
    for text in texts:
        with suppress(NotationError):
            groups.append(parse_group(text))
    return groups


def _declared(settings: Settings) -> list[GraphemeGroup]:
    """Return the groups of `graphemes`, then those of `same_graphemes`, whose letters keep every sound."""
    same = (
        tuple(grapheme for name in names for grapheme in sum(_read_groups([name]), ()) or [Grapheme(name)])
        for names in settings.get("same_graphemes", ())
    )
    return [*_read_groups(settings.get("graphemes", ())), *same]


def deck_sounds(settings: Settings) -> Sounds:
    """Return the sounds of each grapheme: those that deck.toml gives, or else the usual ones."""
    own: dict[str, tuple[str, ...]] = {}
    for grapheme, text in written_sounds(settings):
        if meant := sounds_meant(grapheme, text):
            own[grapheme] = (*own.get(grapheme, ()), *meant)
    declared = [grapheme for group in _declared(settings) for grapheme in group]
    listed = {grapheme for group in _read_groups(settings.get("graphemes", ())) for grapheme in group}
    for letters in dict.fromkeys(grapheme.letters for grapheme in declared if grapheme.sounds):
        named = sorted({sound for each in declared if each.letters == letters for sound in each.sounds})
        # The usual sounds stay, unless the deck lists these letters only with a sound.
        forms = [grapheme for grapheme in listed if grapheme.letters == letters]
        is_narrowed = forms and all(grapheme.sounds for grapheme in forms)
        usual = () if is_narrowed else own.get(letters) or sounds_of(letters)
        own[letters] = (*usual, *(sound for sound in named if sound not in map(merged, usual)))
    return {**SOUNDS, **own}


class Word(NamedTuple):
    text: str
    # text[start:end] is the marked grapheme. It is empty if the cell is faulty.
    start: int
    end: int
    cells: Cells = _NOWHERE
    field: str = ""
    faulty: bool = False
    grey: frozenset[int] | None = None  # These are the indexes of the letters that the teacher greyed.
    image: PictureCell | None = None

    @property
    def picture(self) -> Bitmap | None:
        return self.image.bitmap if self.image else None

    @property
    def grapheme(self) -> str:
        return self.text[self.start : self.end].lower()

    @property
    def parts(self) -> tuple[str, str, str]:
        return self.text[: self.start], self.text[self.start : self.end], self.text[self.end :]

    @property
    def marked(self) -> str:
        return "{}[{}]{}".format(*self.parts) if self.grapheme else self.text

    @property
    def location(self) -> Location:
        return self.cells.at(self.field)


def marked_word(text: str, cells: Cells = _NOWHERE, field: str = "") -> Word | None:
    """Parse a word such as p[ou]le. Return None unless it has one pair of brackets, around letters."""
    if marked := _MARKED.fullmatch(text):
        return Word("".join(marked.groups()), marked.start(2) - 1, marked.end(2) - 1, cells, field)
    return None


def without_brackets(text: str) -> str:
    return text.replace("[", "").replace("]", "")


def with_grey(word: Word) -> str:
    """Write a word as it is typed, with its mark and its grey letters, as in [ch]a(t)."""
    if word.grey is None:
        return word.marked
    if not word.grey:
        return f"{word.marked}()"
    letters = [f"({letter})" if index in word.grey else letter for index, letter in enumerate(word.text)]
    if word.grapheme:
        letters[word.start] = f"[{letters[word.start]}"
        letters[word.end - 1] += "]"
    return "".join(letters).replace(")(", "")


class WordCard(NamedTuple):
    number: int  # This is its place in the deck, from 1. Its copies share it.
    words: tuple[Word, Word]
    quantity: int
    # Warnings with these codes are not shown, because cardgen's own pairing or marking causes them.
    excused: frozenset[str] = frozenset()
    from_list: bool = False  # Its two words were paired by cardgen.


@dataclass(frozen=True)
class PhonicsDeck:
    name: str
    settings: Settings
    rows: Sequence[WordCard]  # These are all the cards, including those whose quantity is 0.
    # The spreadsheet declares that the graphemes of each group match each other.
    alike: Sequence[Sequence[str]] = ()
    taught: Taught | None = None  # This is what the class can read, if the settings say.

    @cached_property
    def cards(self) -> list[WordCard]:
        return [card for card in self.rows if card.quantity]

    @property
    def title(self) -> str:
        return str(self.settings.get("title", self.name))

    @property
    def chance_cards(self) -> int:
        return int(self.settings.get("chance_cards", 4))

    @property
    def players(self) -> int:
        return int(self.settings.get("players", 2))

    @property
    def hand(self) -> int:
        return int(self.settings.get("hand", 5))

    @property
    def pattern(self) -> str:
        return str(self.settings.get("pattern", "stars"))

    @property
    def word_cards(self) -> int:
        """Return the number of word cards, counting every copy."""
        return sum(card.quantity for card in self.cards)

    def typeset(self, text: str) -> str:
        return typeset(respell(text), self.settings.get("typography", "france"))

    def words(self) -> Iterator[Word]:
        """Yield the printed words whose cells have no fault."""
        return (word for card in self.cards for word in card.words if not word.faulty)

    @cached_property
    def sounds(self) -> Sounds:
        return deck_sounds(self.settings)

    @cached_property
    def _named(self) -> dict[Grapheme, str]:
        """Return the name of each declared grapheme. Of s=z and s=rose, the first written names both."""
        names: dict[Grapheme, str] = {}
        for group in _declared(self.settings):
            for grapheme in group:
                names.setdefault(grapheme, grapheme.name)
        return names

    @cached_property
    def _by_sound(self) -> list[Grapheme]:
        return [grapheme for grapheme in self._named if grapheme.sounds]

    @cached_property
    def listed(self) -> list[str]:
        """Return the names of the graphemes that deck.toml lists, with each group spread out."""
        groups = _read_groups(self.settings.get("graphemes", ()))
        return list(dict.fromkeys(self._named[grapheme] for group in groups for grapheme in group))

    @cached_property
    def names(self) -> frozenset[str]:
        """Return the name of every grapheme that is listed, marked, or declared equal to one of those."""
        named = {*self.listed, *map(self.name_of, self.words())}
        leaders = set(map(self.matching, named))
        return frozenset(named | {member for member, leader in self._leaders.items() if leader in leaders})

    @cached_property
    def graphemes(self) -> frozenset[str]:
        """Return the letters of each of `names`."""
        return frozenset(map(letters_in_name, self.names))

    @property
    def same_graphemes(self) -> list[list[str]]:
        """Return each group of names that count as one."""
        declared = ([self._named[grapheme] for grapheme in group] for group in _declared(self.settings))
        return [*(group for group in declared if len(group) > 1), *map(list, self.alike)]

    @cached_property
    def _leaders(self) -> dict[str, str]:
        """Map each grapheme of a group to the one whose name stands for the whole group."""
        leaders: dict[str, str] = {}
        for group in self.same_graphemes:
            # Groups that share a grapheme are one group.
            joined = {leaders.get(member, member) for member in group}
            members = [*group, *(member for member, leader in leaders.items() if leader in joined)]
            leaders |= dict.fromkeys(members, leaders.get(group[0], group[0]))
        return leaders

    def matching(self, grapheme: str) -> str:
        """Return the name that a grapheme shares with all those that the deck declares equal to it."""
        if "=" in grapheme:  # The deck may write this sound in another way.
            with suppress(NotationError):
                grapheme = self._named.get(parse_grapheme(grapheme), grapheme)
        return self._leaders.get(grapheme, grapheme)

    def shown(self, name: str) -> str:
        """Return a grapheme's name, or its whole group if deck.toml lists it in one, as in o/au/eau."""
        groups = (text for text in self.settings.get("graphemes", ()) if "/" in text)
        leaders = ((text, group[0].name) for text in groups for group in _read_groups([text]))
        return next((text for text, first in leaders if self.matching(first) == self.matching(name)), name)

    def series_of(self, card: WordCard) -> tuple[str, ...]:
        """Return the names by which a card can be chosen: its letters, then their sounds and groups."""
        letters, names = [word.grapheme for word in card.words], list(map(self.name_of, card.words))
        others = dict.fromkeys((*names, *map(self.shown, names)))
        return (*letters, *(name for name in others if name not in letters))

    def name_of(self, word: Word) -> str:
        """Return the name of a word's marked grapheme: s=z if the deck tells that sound apart, or else s."""
        span = word.start, word.end
        return next((each.name for each in self._by_sound if each.is_at(word.text, span)), word.grapheme)

    def identity(self, word: Word) -> str:
        """Return the name that a word's mark shares with all the marks that match it."""
        return self.matching(self.name_of(word))

    def members(self, name: str) -> list[str]:
        """Return the names that count as one with this name, itself included, in the order declared."""
        declared = dict.fromkeys(member for group in self.same_graphemes for member in group)
        return [each for each in declared if self.matching(each) == self.matching(name)] or [name]

    def label(self, name: str, *, quoted: bool = False) -> str:
        """Return the French to print for a grapheme, as in “s de rose”."""
        declared = {text: grapheme for grapheme, text in self._named.items()}
        return declared.get(name, Grapheme(name)).label(quoted=quoted)
