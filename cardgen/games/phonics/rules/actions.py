"""The actions that can happen in a game. Seats are numbered from 0, clockwise."""

from dataclasses import dataclass

from cardgen.games.phonics.rules.cards import CardWord, PlayingCard


@dataclass(frozen=True, slots=True)
class Lay:
    seat: int
    card: PlayingCard
    word: CardWord | None = None  # This word is read out. It is checked if it is given.


@dataclass(frozen=True, slots=True)
class Draw:
    seat: int
    card: PlayingCard | None = None  # This card is drawn. It is checked if it is given.


@dataclass(frozen=True, slots=True)
class Keep:
    """The player keeps the card just drawn, although it fits."""

    seat: int


@dataclass(frozen=True, slots=True)
class Pass:
    seat: int


@dataclass(frozen=True, slots=True)
class Shuffle:
    pile: tuple[PlayingCard, ...]  # This is the new pile, with its top card first.


PhonicsAction = Lay | Draw | Keep | Pass | Shuffle
