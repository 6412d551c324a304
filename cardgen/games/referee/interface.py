"""Defines what a game must provide to the referee and the simulator."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from cardgen.core.figures import TitledTable
from cardgen.core.findings import Finding, Location
from cardgen.core.i18n import Phrase
from cardgen.games.referee.rulings import Outcome

DeckT = TypeVar("DeckT")

# A line of a log is a parsed JSON object.
LogLine = Mapping[str, Any]


class Replay(Protocol):
    """A game that is being read from its log."""

    @property
    def players(self) -> Sequence[str]: ...

    @property
    def outcome(self) -> Outcome | None: ...

    def play(self, event: LogLine, where: Location) -> None:
        """Play one event.

        Raises Illegal if the rules forbid it, or CardgenError if it names something that the setup lacks.
        """

    def warnings(self) -> Sequence[Finding]:
        """Return the doubts about the log so far, which do not change its verdict."""

    def legal(self) -> Sequence[LogLine]:
        """Return the events that may come next. One example stands for those that are too many to list."""

    def position(self) -> Mapping[str, Any]:
        """Return the current position as JSON data."""

    def described(self) -> Sequence[Phrase]:
        """Describe the current position in a few sentences."""


class Seating(NamedTuple):
    """The players, variants and turn limit of a simulation."""

    skills: Sequence[float]  # Each seat has a skill from 0 to 1.
    variants: frozenset[str]
    max_turns: int


class Played(NamedTuple):
    turns: int
    outcome: Outcome | None  # This is None if the game reached the turn limit, or was sure to.


class Simulator(Protocol):
    """Plays games with one deck, and keeps counts that take no more memory as the games add up."""

    def play(self, random: Random, log: list[LogLine] | None) -> Played:
        """Play one game. If `log` is given, add the setup and every event to it; the game is the same."""

    def tables(self) -> list[TitledTable]:
        """Return the tables that are specific to this game."""


@dataclass(frozen=True)
class Rules(Generic[DeckT]):
    # Starts a replay from a setup that the schema accepts. It raises the same errors as `Replay.play`.
    replay: Callable[[LogLine, Location, DeckT | None], Replay]
    # Makes a simulator. It raises CardgenError if the deck cannot be played with this seating.
    simulator: Callable[[DeckT, Seating], Simulator]
    variants: Sequence[str]
    usual_players: Callable[[DeckT], int]
    usual_skill: float
    max_turns: int
    # Returns warnings about a seating that is playable all the same.
    cautions: Callable[[DeckT, Seating], Sequence[Finding]] = lambda _deck, _seating: ()
    # Returns the variants without which a deck cannot be played.
    own_variants: Callable[[DeckT], Sequence[str]] = lambda _deck: ()
    # Returns a few sentences that say what was chosen for the user.
    remarks: Callable[[DeckT, Seating], Iterable[Phrase]] = lambda _deck, _seating: ()
