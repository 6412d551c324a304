"""What the referee and the simulator need of a game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from cardgen.core.figures import TitledTable
from cardgen.core.findings import Finding, Location
from cardgen.core.i18n import Phrase
from cardgen.games.referee.rulings import Outcome

DeckT = TypeVar("DeckT")

# A line of a log, as JSON gives it.
Line = Mapping[str, Any]


class Replay(Protocol):
    """A game that is being read from its log."""

    @property
    def players(self) -> Sequence[str]: ...

    @property
    def outcome(self) -> Outcome | None: ...

    def play(self, event: Line, where: Location) -> None:
        """Raises Illegal, or CardgenError if the event names what the setup does not have."""

    def legal(self) -> Sequence[Line]:
        """The events that may come next. One example stands for those that are too many to list."""

    def position(self) -> Mapping[str, Any]:
        """The state of the table, as JSON."""

    def described(self) -> Sequence[Phrase]:
        """The state of the table, in a few sentences."""


class Seating(NamedTuple):
    """Who plays, and how."""

    skills: Sequence[float]  # of each seat, from 0 to 1
    variants: frozenset[str]
    max_turns: int


class Played(NamedTuple):
    turns: int
    outcome: Outcome | None  # None at the turn cap, or once the game is sure to reach it


class Simulator(Protocol):
    """Plays games of one deck, and keeps counts whose size does not grow with their number."""

    def play(self, random: Random, log: list[Line] | None) -> Played:
        """One game, the same with or without a `log`, to which it adds the setup and every event."""

    def tables(self) -> list[TitledTable]:
        """What only this game has to report."""


@dataclass(frozen=True)
class Rules(Generic[DeckT]):
    # From a setup that its schema accepts. Raises as `Replay.play` does.
    replay: Callable[[Line, Location, DeckT | None], Replay]
    # Raises CardgenError if the deck cannot be played at such a table.
    simulator: Callable[[DeckT, Seating], Simulator]
    variants: Sequence[str]
    usual_players: Callable[[DeckT], int]
    usual_skill: float
    max_turns: int
    # Warnings about a table at which the deck can be played all the same.
    cautions: Callable[[DeckT, Seating], Sequence[Finding]] = lambda _deck, _table: ()
    # The variants without which a deck cannot be played.
    own_variants: Callable[[DeckT], Sequence[str]] = lambda _deck: ()
    # What was chosen for the user, in a few sentences.
    remarks: Callable[[DeckT, Seating], Iterable[Phrase]] = lambda _deck, _table: ()
