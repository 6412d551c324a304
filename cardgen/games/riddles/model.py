"""A riddle deck as plain data."""

import re
from collections.abc import Collection, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import cycle
from operator import attrgetter
from typing import NamedTuple

from cardgen.core.findings import Cells, Finding
from cardgen.core.i18n import N_
from cardgen.core.pictures import Bitmap, PictureCell
from cardgen.core.settings import Settings
from cardgen.french.answers import TypedAnswer
from cardgen.french.categories import is_proper_noun
from cardgen.french.letters import letters_of
from cardgen.french.typography import respell, typeset
from cardgen.games.riddles.board.graph import Board
from cardgen.games.riddles.series import SERIES, SERIES_OF

RED, BLUE = LEVELS = ("rouge", "bleu")
SIDE_NAMES = {RED: N_("red"), BLUE: N_("blue")}
DICE = (1, 2, 3, 4, 5, 6)
FULL_CARD = len(LEVELS) * len(DICE)

_PRONOUN = re.compile(r"SE |S’ ?(?! ?ILS?\b)")
_ARTICLE = re.compile("(?:UNE?|LES?|LA|DES|DU|DE LA) |(?:DE )?L’ ?")
_COUNTABLE = re.compile(r"[^\W\d_]+(?:[’-][^\W\d_]+)*(?: [^\W\d_]+(?:[’-][^\W\d_]+)*){0,3}")
_CARD_NUMBER = re.compile(r"[ _.-]*(\d+)")
_WHOLE_NUMBER = re.compile(r"[0-9]+|[0-9]{1,3}(?: [0-9]{3})+")
_NUMBER = re.compile(r"[-−]?[0-9][0-9 ]*(?:[.,][0-9]+)?")


class Riddle(NamedTuple):
    level: str | None  # This is None if the cell is faulty.
    die: int | None
    category: str  # This is the category that is printed.
    definition: str
    answer: str  # It is in capitals, with its pronoun.
    headword: str  # This is the answer without its pronoun.
    letters: str  # These are the headword's letters, without accents.
    stated_length: int | None
    stated_initial: str | None
    cells: Cells
    faulty: Collection[str] = ()  # These fields already have a finding.
    stated_category: str | None = None
    waivers: str = ""  # This is the text of its `ignorer` cell.
    stated_level: str | None = None  # A list gives this level, or a card of one riddle shows it.
    # The riddles of a plain list may have any answer. `letters` is empty unless it starts with a letter.
    is_listed: bool = False
    typed_answer: str = ""  # This is the answer as a plain list has it, with its article.
    cased_answer: str = ""  # This is printed instead of `answer` where capitals would spoil it.
    as_read: TypedAnswer | None = None  # This was worked out from `typed_answer`.
    image: PictureCell | None = None

    @property
    def picture(self) -> Bitmap | None:
        return self.image.bitmap if self.image else None

    @property
    def printed_answer(self) -> str:
        return self.cased_answer or self.answer

    @property
    def has_own_row(self) -> bool:
        """Check whether the riddle is alone on its row. Two levels may also be written side by side."""
        return self.is_listed or "level" in self.cells.columns

    @property
    def is_counted(self) -> bool:
        """Check whether the answer's letters can be counted, unlike “vélo ou bicyclette” or “Apollo 11”."""
        if not self.is_listed:
            return True
        return bool(self.letters and _COUNTABLE.fullmatch(self.headword) and " OU " not in self.headword)

    @property
    def lead(self) -> str:
        """Return the hint that is printed before the clue, such as “8 lettres, n.m.”. It may be empty."""
        if not self.is_listed:
            return f"{_counted(self.length, 'lettre')}, {self.category}"
        size = ""
        if self.is_counted:
            size = _counted(self.length, "lettre")
        elif _WHOLE_NUMBER.fullmatch(self.answer):
            size = _counted(len(self.answer.replace(" ", "")), "chiffre")
        elif _NUMBER.fullmatch(self.answer):
            size = "nombre"
        return ", ".join(filter(None, (size, self.category)))

    @property
    def length(self) -> int:
        return len(self.letters)

    @property
    def initial(self) -> str:
        return self.letters[:1]

    @property
    def slot(self) -> tuple[str | None, int | None]:
        """Return the riddle's place on a card: its level and its die."""
        return self.level, self.die


# This gives what a riddle says, whatever its row and its die. The checks of a single riddle judge only that.
content_of = attrgetter(*(name for name in Riddle._fields if name not in ("cells", "die", "image")))


def other_level(level: str) -> str:
    return BLUE if level == RED else RED


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' if count > 1 else ''}"


def is_pronominal(answer: str) -> bool:
    return _PRONOUN.match(answer) is not None


def is_common_noun(category: str) -> bool:
    """Check whether a category is that of a common noun. Only proper nouns keep an article: LE HAVRE."""
    return category.startswith(("n.", "pl.")) and not is_proper_noun(category)


def headword(answer: str, category: str) -> str:
    """Return an answer without its article or pronoun. This is the part that is counted and filed."""
    prefix = (_ARTICLE if is_common_noun(category) else _PRONOUN).match(answer)
    return answer[prefix.end() :] if prefix else answer


class SecretWord(NamedTuple):
    word: str
    cells: Cells

    @property
    def letters(self) -> str:
        return letters_of(self.word)


@dataclass(frozen=True)
class RiddleCard:
    label: str
    initial: str  # This is the initial of most of its answers. It is empty on a mixed card.
    riddles: Sequence[Riddle]  # They are in row order.
    mixed: bool = False  # On a mixed card, each riddle shows its own initial.
    one_level: bool = False  # Such a card has a plain back, and all its riddles are RED.

    @property
    def may_be_part_filled(self) -> bool:
        return self.mixed or self.one_level

    @property
    def series(self) -> str:
        return SERIES_OF.get(self.initial, self.initial)

    @cached_property
    def number(self) -> str:
        """Return the card's label without the name of its series: B12 gives 12."""
        is_in_series = self.label[: len(self.series)].upper() == self.series
        numbered = is_in_series and _CARD_NUMBER.fullmatch(self.label, len(self.series))
        return numbered[1] if numbered else self.label

    @property
    def printed_label(self) -> str:
        return self.label if self.mixed else f"{self.series} · {self.number}"

    @property
    def is_whole(self) -> bool:
        """Check whether every face of the die leads to a riddle, at both levels."""
        if self.may_be_part_filled:
            return bool(self.riddles) and all(all(riddle.slot) for riddle in self.riddles)
        return len({riddle.slot for riddle in self.riddles if all(riddle.slot)}) == FULL_CARD

    @cached_property
    def _sides(self) -> dict[str, list[Riddle]]:
        by_die = sorted(self.riddles, key=lambda riddle: riddle.die or len(DICE) + 1)
        return {level: [riddle for riddle in by_die if riddle.level == level] for level in LEVELS}

    def side(self, level: str) -> list[Riddle]:
        return list(self._sides[level])

    def dice(self, level: str) -> list[list[int]]:
        """Return the faces of the die that lead to each riddle of `side(level)`.

        On a part-filled side, the spare faces go to the riddles in turn: of four, the first has 1 and 5.
        """
        faces = [[riddle.die] if riddle.die else [] for riddle in self.side(level)]
        if self.may_be_part_filled and 0 < len(faces) < len(DICE):
            spare = [die for die in DICE if [die] not in faces]
            for own, die in zip(cycle(faces), spare):
                own.append(die)
        return [sorted(own) for own in faces]

    def riddle_for(self, level: str, die: int) -> Riddle | None:
        """Return the riddle for a roll. A card with a plain back gives the same one at both levels."""
        if self.may_be_part_filled and not self.side(level):
            level = other_level(level)
        pairs = zip(self.side(level), self.dice(level), strict=True)
        return next((riddle for riddle, faces in pairs if die in faces), None)


class WrittenRiddles(NamedTuple):
    """A deck's riddles as they are written, before any dealing."""

    placed: Sequence[tuple[str | None, Riddle]] = ()  # These come with their card's label.
    pool: Sequence[Riddle] = ()  # These have a level but no card.
    listed: Sequence[Riddle] = ()  # These come from plain lists.


@dataclass(frozen=True)
class RiddleDeck:
    name: str
    settings: Settings
    cards: Sequence[RiddleCard]
    leftovers: Sequence[Riddle] = ()  # These riddles are on no card.
    secret_words: Sequence[SecretWord] = ()
    mixed: bool = False  # Cards that mix initials make one pile rather than 16 series.
    one_level: bool = False  # The cards then have riddles on one side only, all of them RED.
    per_card: int = len(DICE)  # One side of a card holds this many riddles.
    written: WrittenRiddles = field(default_factory=WrittenRiddles)
    board: Board | None = None  # There is none when its file cannot be read.
    board_faults: Sequence[Finding] = ()

    @property
    def typography(self) -> str:
        return str(self.settings.get("typography", "france"))

    @property
    def picture_side(self) -> str:
        """A picture usually shows the answer, so by default it goes on the answer's side."""
        return str(self.settings.get("picture_side", "answer"))

    def typeset(self, text: str) -> str:
        return typeset(respell(text), self.typography)

    def riddles(self) -> Iterator[Riddle]:
        for card in self.cards:
            yield from card.riddles
        yield from self.leftovers

    @cached_property
    def filed(self) -> list[tuple[Riddle, str]]:
        """List each riddle with its card's initial, or with its own if it is on a mixed card or on none."""
        on_cards = [
            (r, r.initial if card.mixed else card.initial) for card in self.cards for r in card.riddles
        ]
        return [*on_cards, *((riddle, riddle.initial) for riddle in self.leftovers)]

    @cached_property
    def contents(self) -> dict[Hashable, list[int]]:
        """Map what a riddle says, with the initial that it is filed under, to its places in `filed`."""
        places: dict[Hashable, list[int]] = {}
        for place, (riddle, initial) in enumerate(self.filed):
            places.setdefault((content_of(riddle), initial), []).append(place)
        return places

    def empty_series(self) -> list[str]:
        stocked = {card.series for card in self.cards}
        return [series for series in SERIES if series not in stocked]
