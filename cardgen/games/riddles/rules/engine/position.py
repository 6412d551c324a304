"""The state of a game at one moment, and the actions that change it."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from cardgen.games.referee.rulings import Outcome
from cardgen.games.riddles.rules.engine.setup import Setup

# The phase says which action the game is waiting for.
Phase = Literal[
    "opening",
    "turn",
    "move",
    "square",
    "junction",
    "offered",
    "refused",
    "picked",
    "guessing",
    "late",
    "helping",
    "giving-back",
    "taking",
    "challenged",
    "drawn",
    "rolled",
    "heard",
    "claimed",
    "doubted",
    "over",
]
Hand = tuple[str, ...]  # A hand's letter cards are kept sorted.


class Action(NamedTuple):
    """An event of a log, with seat numbers in place of the players' names."""

    event: str
    player: int = -1  # This is -1 for "time-up", which no player does.
    die: int = 0
    to: str = ""
    letter: str = ""
    letters: Hand = ()
    opponent: int = -1
    helper: int = -1
    asked_by: int = -1
    give: str = ""
    get: str = ""
    series: str = ""
    card: str = ""
    level: str = ""
    answer: str = ""
    word: str = ""
    right: bool | None = None


class Gain(NamedTuple):
    """Letter cards that have been won, and are still to be taken."""

    rule: str
    taker: int
    cards: int = 1
    loser: int | None = None  # This is None when the cards come from the tray.
    letter: str = ""  # This is set when the taker has no choice of card.


class Position(NamedTuple):
    """The state of a game. Neither a position nor its mappings are ever changed in place."""

    setup: Setup
    phase: Phase
    mover: int  # It is this seat's turn.
    pawns: tuple[str, ...]
    moved: frozenset[int]  # These seats have moved, so they need not follow the arrow of Départ.
    hands: tuple[Hand, ...]
    tray: Mapping[str, int]
    order: Mapping[str, tuple[str, ...]]  # This lists the cards of each series, the front one first.
    turns: int = 0  # This many turns have ended.
    outcome: Outcome | None = None
    ended_by: str = ""  # This rule ended the last turn.
    awaited: tuple[int, ...] = ()  # These seats owe an opening roll, or a card.
    rolls: tuple[tuple[int, int], ...] = ()  # Each opening roll is a die and a seat.
    # The remaining fields concern the current turn only.
    die: int = 0
    series: str = ""  # This is the letter card at stake, or the series drawn for a challenge.
    card: str = ""
    answer: str = ""
    other: int = -1  # This is the helper, or the opponent in a swap or a challenge.
    offer: tuple[str, str] = ("", "")  # The mover gives the first card, and gets the second.
    gains: tuple[Gain, ...] = ()
    speller: int = -1  # This seat may still be asked to spell.

    @property
    def reader(self) -> int:
        return (self.mover - 1) % len(self.hands)

    def name(self, seat: int) -> str:
        return self.setup.players[seat].name

    def opponents(self, seat: int) -> list[int]:
        return [other for other in range(len(self.hands)) if other != seat]

    def in_tray(self) -> list[str]:
        return [letter for letter, count in self.tray.items() if count]

    def missing(self, seat: int) -> list[str]:
        """Return the letter cards that a player still needs, with a card repeated if it is needed twice."""
        hand = self.hands[seat]
        return [
            letter
            for letter, count in self.setup.needs[seat].items()
            for _ in range(count - hand.count(letter))
        ]

    def passed_on(self, letters: Iterable[str], giver: int | None, taker: int | None) -> "Position":
        """Return the position after letter cards move from `giver` to `taker`. None stands for the tray."""
        hands, tray = list(self.hands), dict(self.tray)
        for letter in letters:
            if giver is None:
                tray[letter] -= 1
            else:
                index = hands[giver].index(letter)
                hands[giver] = hands[giver][:index] + hands[giver][index + 1 :]
            if taker is None:
                tray[letter] += 1
            else:
                hands[taker] = tuple(sorted((*hands[taker], letter)))
        return self._replace(hands=tuple(hands), tray=tray)

    def recycled(self, series: str, card: str) -> Mapping[str, tuple[str, ...]]:
        """Return the order of the cards after this one is put at the back of its series."""
        if not card:
            return self.order
        cards = self.order[series]
        index = cards.index(card)
        return {**self.order, series: (*cards[:index], *cards[index + 1 :], card)}

    def next_turn(self, rule: str) -> "Position":
        mover = (self.mover + 1) % len(self.hands)
        table = (self.pawns, self.moved, self.hands, self.tray, self.order)
        return type(self)(self.setup, "turn", mover, *table, turns=self.turns + 1, ended_by=rule)

    def with_winners(self) -> "Position":
        """End the game if anyone has won. All players are checked at once, so two may win together."""
        winners = tuple(
            seat
            for seat, player in enumerate(self.setup.players)
            if len(self.hands[seat]) >= len(self.setup.needs[seat])
            and player.valid
            and not self.missing(seat)
        )
        return self._replace(phase="over", outcome=Outcome("won", winners)) if winners else self
