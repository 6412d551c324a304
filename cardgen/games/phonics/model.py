"""A phonics deck as plain data."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from cardgen.core.findings import Cells, Location
from cardgen.core.settings import Settings
from cardgen.french.graphemes import SOUNDS, Sounds, sounds_meant
from cardgen.french.typography import respell, typeset

_NOWHERE = Cells("", None, 0, {}, {})  # the cells of a word that comes from no spreadsheet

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


def deck_sounds(settings: Settings) -> Sounds:
    """Return the sounds of each grapheme: those that deck.toml gives, or else the usual ones."""
    own: dict[str, tuple[str, ...]] = {}
    for grapheme, text in written_sounds(settings):
        if meant := sounds_meant(grapheme, text):
            own[grapheme] = (*own.get(grapheme, ()), *meant)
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


class WordCard(NamedTuple):
    number: int  # its place in the deck, from 1, shared by its copies
    words: tuple[Word, Word]
    quantity: int
    # These are the codes of warnings that are not shown, because cardgen's own pairing or marking causes
    # them.
    excused: frozenset[str] = frozenset()
    from_list: bool = False  # Its two words were paired by cardgen.


@dataclass(frozen=True)
class PhonicsDeck:
    name: str
    settings: Settings
    rows: Sequence[WordCard]  # all the cards, including those whose quantity is 0
    # The spreadsheet declares that the graphemes of each group match each other.
    alike: Sequence[Sequence[str]] = ()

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
    def graphemes(self) -> frozenset[str]:
        """Return every spelling that is listed, marked, or declared equal to one of those."""
        named = {*self.settings.get("graphemes", ()), *(word.grapheme for word in self.words())}
        leaders = set(map(self.matching, named))
        return frozenset(named | {member for member, leader in self._leaders.items() if leader in leaders})

    @property
    def same_graphemes(self) -> list[list[str]]:
        return [list(group) for group in (*self.settings.get("same_graphemes", ()), *self.alike)]

    @cached_property
    def _leaders(self) -> dict[str, str]:
        leaders: dict[str, str] = {}
        for group in self.same_graphemes:
            # Groups that share a grapheme are one group.
            joined = {leaders.get(member, member) for member in group}
            members = [*group, *(member for member, leader in leaders.items() if leader in joined)]
            leaders |= dict.fromkeys(members, leaders.get(group[0], group[0]))
        return leaders

    def matching(self, grapheme: str) -> str:
        """Return the name that a grapheme shares with all those that the deck declares equal to it."""
        return self._leaders.get(grapheme, grapheme)
