"""A riddle deck as plain data."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardgen.findings import Cells
from cardgen.french.letters import letters_of
from cardgen.i18n import N_
from cardgen.riddles.series import SERIES, SERIES_OF
from cardgen.settings import Settings

RED, BLUE = LEVELS = ("rouge", "bleu")
SIDE_NAMES = {RED: N_("red"), BLUE: N_("blue")}
DICE = (1, 2, 3, 4, 5, 6)
FULL_CARD = len(LEVELS) * len(DICE)

_PRONOUN = re.compile(r"SE |S’ ?(?! ?ILS?\b)")
_ARTICLE = re.compile("(?:UNE?|LES?|LA|DES|DU|DE LA) |(?:DE )?L’ ?")


class Riddle(NamedTuple):
    level: str | None  # None where the cell is faulty
    die: int | None
    category: str  # as printed
    definition: str
    answer: str  # in capitals, with its pronoun
    headword: str  # the answer without its pronoun
    letters: str  # of the headword, unaccented
    stated_length: int | None
    stated_initial: str | None
    cells: Cells
    faulty: Collection[str] = ()  # fields that have a finding already
    stated_category: str | None = None

    @property
    def length(self) -> int:
        return len(self.letters)

    @property
    def initial(self) -> str:
        return self.letters[:1]

    @property
    def slot(self) -> tuple[str | None, int | None]:
        """Its place on a card."""
        return self.level, self.die


def is_pronominal(answer: str) -> bool:
    return _PRONOUN.match(answer) is not None


def is_common_noun(category: str) -> bool:
    """A proper noun may own its article, as LE HAVRE does."""
    return category.startswith(("n.", "pl.")) and not re.match(r"n\. ?pr", category)


def headword(answer: str, category: str) -> str:
    """The part of an answer that is counted and filed."""
    prefix = (_ARTICLE if is_common_noun(category) else _PRONOUN).match(answer)
    return answer[prefix.end() :] if prefix else answer


class SecretWord(NamedTuple):
    word: str
    cells: Cells

    @property
    def letters(self) -> str:
        return letters_of(self.word)


@dataclass(frozen=True)
class Card:
    label: str
    initial: str  # that of most of its answers
    riddles: Sequence[Riddle]  # in row order

    @property
    def series(self) -> str:
        return SERIES_OF.get(self.initial, self.initial)

    @property
    def number(self) -> str:
        """The label, less the series where it starts with it."""
        numbered = re.fullmatch(rf"{re.escape(self.series)}[ _.-]*(\d+)", self.label, re.IGNORECASE)
        return numbered[1] if numbered else self.label

    @property
    def printed_label(self) -> str:
        return f"{self.series} · {self.number}"

    @property
    def is_whole(self) -> bool:
        return len({riddle.slot for riddle in self.riddles if all(riddle.slot)}) == FULL_CARD

    def side(self, level: str) -> list[Riddle]:
        on_side = (riddle for riddle in self.riddles if riddle.level == level)
        return sorted(on_side, key=lambda riddle: riddle.die or len(DICE) + 1)


@dataclass(frozen=True)
class RiddleDeck:
    name: str
    settings: Settings
    cards: Sequence[Card]
    leftovers: Sequence[Riddle] = ()  # on no card
    secret_words: Sequence[SecretWord] = ()
    mixed: bool = False  # whether cards mix initials, and so make one pile rather than 16 series
    one_level: bool = False  # whether cards have riddles on one side alone, all with the level RED
    per_card: int = len(DICE)  # the riddles on one side of a card

    @property
    def typography(self) -> str:
        return str(self.settings.get("typography", "france"))

    def riddles(self) -> Iterator[Riddle]:
        for card in self.cards:
            yield from card.riddles
        yield from self.leftovers

    def filed_riddles(self) -> Iterator[tuple[Riddle, str]]:
        """Each with the initial of its card, or its own if it is on none."""
        for card in self.cards:
            for riddle in card.riddles:
                yield riddle, card.initial
        for riddle in self.leftovers:
            yield riddle, riddle.initial

    def empty_series(self) -> list[str]:
        stocked = {card.series for card in self.cards}
        return [series for series in SERIES if series not in stocked]
