"""What can happen at the table. Seats count from 0, clockwise."""

from dataclasses import dataclass

from cardgen.games.phonics.rules.cards import CardWord, PlayingCard


@dataclass(frozen=True, slots=True)
class Lay:
    seat: int
    card: PlayingCard
    word: CardWord | None = None  # that is read out; checked when it is given


@dataclass(frozen=True, slots=True)
class Draw:
    seat: int
    card: PlayingCard | None = None  # checked when it is given


@dataclass(frozen=True, slots=True)
class Keep:
    """The card just drawn fits, and is not laid."""

    seat: int


@dataclass(frozen=True, slots=True)
class Pass:
    seat: int


@dataclass(frozen=True, slots=True)
class Shuffle:
    pile: tuple[PlayingCard, ...]  # from the top


Action = Lay | Draw | Keep | Pass | Shuffle
