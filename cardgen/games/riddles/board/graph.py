"""The board as a graph, and the moves that it allows."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

CIRCLES = BLUE, ORANGE, RED = ("bleu", "orange", "rouge")  # They are listed from the outside in.
START = "depart"

SquareKind = Literal["letter", "junction", "start"]
# A route has one square for each pip. It omits the origin and ends at the destination.
Route = tuple[str, ...]


class Square(NamedTuple):
    circle: str
    # Places count clockwise. Départ is place 0 of the blue circle, and faces the last place of the other
    # circles.
    place: int
    kind: SquareKind
    group: str | None = None  # A letter square bears these letters.

    @property
    def id(self) -> str:
        return START if self.kind == "start" else f"{self.circle}-{self.place}"


class Link(NamedTuple):
    """An arrow from a junction to a square of the next circle."""

    origin: str
    target: str


@dataclass(frozen=True)
class Board:
    squares: tuple[Square, ...]  # Each circle's squares are in order of place.
    links: tuple[Link, ...]
    clockwise: bool  # The arrow of Départ points this way.
    _moves: dict[tuple[str, int, bool], Mapping[str, Route]] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )

    @cached_property
    def by_id(self) -> Mapping[str, Square]:
        return {square.id: square for square in self.squares}

    @cached_property
    def circles(self) -> Mapping[str, tuple[Square, ...]]:
        return {name: tuple(square for square in self.squares if square.circle == name) for name in CIRCLES}

    @cached_property
    def steps(self) -> Mapping[str, tuple[str, ...]]:
        """Map each square to its neighbours: clockwise, anticlockwise, then along its arrows."""
        return {
            square.id: (
                circle[(index + 1) % len(circle)].id,
                circle[index - 1].id,
                *(link.target for link in self.links if link.origin == square.id),
            )
            for circle in self.circles.values()
            for index, square in enumerate(circle)
        }

    def moves(self, origin: str, roll: int, first_move: bool = False) -> Mapping[str, Route]:
        """Map each square that a roll can reach, occupied or not, to one route that leads there."""
        try:
            return self._moves[origin, roll, first_move]
        except KeyError:
            routes: dict[str, Route] = {}
            for route in self._walks((origin,), roll, first_move):
                routes.setdefault(route[-1], route)
            self._moves[origin, roll, first_move] = routes
            return routes

    def _walks(self, walked: Route, pips: int, first_move: bool) -> Iterator[Route]:
        if pips <= 0:
            yield walked[1:]
            return
        onward = self.steps[walked[-1]]
        if first_move and walked == (START,):
            onward = (onward[0 if self.clockwise else 1],)
        for square in onward:
            if square not in walked:  # This also forbids turning round within a circle.
                yield from self._walks((*walked, square), pips - 1, first_move)

    def span(self, square: Square) -> tuple[float, float]:
        """Return the middle of a square and half its width, in degrees clockwise from Départ."""
        width = 360 / len(self.circles[square.circle])
        return square.place * width % 360, width / 2

    def crossing(self, square: Square, other: Square) -> float | None:
        """Return the angle at which an arrow can join two squares, or None unless they face each other."""
        if abs(CIRCLES.index(square.circle) - CIRCLES.index(other.circle)) != 1:
            return None
        (middle, half), (other_middle, other_half) = self.span(square), self.span(other)
        apart = (other_middle - middle + 180) % 360 - 180
        if abs(apart) > max(half, other_half) + 1e-9:
            return None
        return (middle + (max(-half, apart - other_half) + min(half, apart + other_half)) / 2) % 360
