"""Runs a game: call `start`, then use the state's `legal`, `apply` and `outcome`."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import combinations, product
from typing import NamedTuple, cast

from cardgen.core.i18n import Phrase
from cardgen.games.referee.rulings import Illegal
from cardgen.games.riddles.board.graph import START
from cardgen.games.riddles.letter_cards import stock
from cardgen.games.riddles.model import DICE
from cardgen.games.riddles.rules.engine import challenging, moving, riddling
from cardgen.games.riddles.rules.engine.pile import may_skip_roll
from cardgen.games.riddles.rules.engine.position import Action, Phase, Position
from cardgen.games.riddles.rules.engine.refusals import misplaced
from cardgen.games.riddles.rules.engine.setup import Setup, check_setup, stock_size


class Transition(NamedTuple):
    """This says what an event does to the game in one phase, and who may cause it."""

    make: Callable[[Position, Action], Position]
    # This names the attribute of Position that gives the seat to act. If it is empty, `make` checks the seat.
    role: str = ""
    rule: str = "v-turn-order"  # This rule is broken if another player acts.


_PASS = Transition(moving.pass_square, "mover")
_PICK = Transition(moving.pick, "mover")
_READ = Transition(riddling.read, "reader", "v-riddle-reader")
_READ_CHALLENGE = Transition(challenging.read, "other", "vq-challenge-reader")
_WITHOUT_AN_ANSWER = {
    "help": Transition(riddling.ask_help, "mover", "v-help-ask"),
    "pass": Transition(riddling.give_up, "mover"),
}

TRANSITIONS: dict[Phase, dict[str, Transition]] = {
    "opening": {"roll": Transition(moving.roll_to_open)},
    "turn": {
        "roll": Transition(moving.roll, "mover"),
        "challenge": Transition(challenging.declare, "mover", "v-challenge-declare"),
    },
    "move": {"move": Transition(moving.move, "mover")},
    "square": {"read": _READ, "pass": _PASS},
    "junction": {"pick": _PICK, "pass": _PASS, "swap": Transition(moving.offer_swap, "mover")},
    "offered": {
        "accept": Transition(moving.accept_swap, "other", "vq-swap-terms"),
        "refuse": Transition(moving.refuse_swap, "other", "vq-swap-terms"),
    },
    "refused": {"pick": _PICK, "pass": _PASS},
    "picked": {"read": _READ},
    "guessing": {
        "guess": Transition(riddling.guess, "mover", "v-help-ask"),
        "time-up": Transition(riddling.time_up),
        **_WITHOUT_AN_ANSWER,
    },
    "late": _WITHOUT_AN_ANSWER,
    "helping": {"guess": Transition(riddling.helper_guess, "other", "vq-help-timing")},
    "giving-back": {"give-back": Transition(riddling.give_back)},
    "taking": {"take": Transition(riddling.take), "spell": Transition(riddling.spell)},
    "challenged": {"draw": Transition(challenging.draw, "other", "v-challenge-draw")},
    "drawn": {"roll": Transition(challenging.roll, "mover", "v-challenge-roll")},
    "rolled": {"read": _READ_CHALLENGE},
    "heard": {
        "claim": Transition(challenging.claim, "mover", "v-challenge-claim"),
        "pass": Transition(challenging.decline, "mover", "v-challenge-decline"),
    },
    "claimed": {
        "believe": Transition(challenging.believe, "other", "v-challenge-believed"),
        "doubt": Transition(challenging.doubt, "other", "v-challenge-doubted"),
    },
    "doubted": {"guess": Transition(challenging.prove, "mover", "v-challenge-doubted")},
    "over": {},
}


class RiddleState(Position):
    """This is a position that knows the rules, and so can list its legal actions and apply one."""

    __slots__ = ()

    def _transitions(self) -> dict[str, Transition]:
        if self.phase == "drawn" and may_skip_roll(self):
            return {**TRANSITIONS["drawn"], "read": _READ_CHALLENGE}
        return TRANSITIONS[self.phase]

    def apply(self, action: Action) -> "RiddleState":
        """Return the state after an action.

        Raises Illegal if the rules forbid it, or Undecided for a guess that cannot be judged.
        """
        transition = self._transitions().get(action.event)
        if transition is None or (action.event == "challenge" and not self.setup.riddles):
            raise misplaced(self, action)
        if transition.role and action.player != getattr(self, transition.role):
            raise self._out_of_turn(action, transition)
        # `make` copies the position, and a copy keeps its class.
        return cast("RiddleState", transition.make(self, action))

    def _out_of_turn(self, action: Action, transition: Transition) -> Illegal:
        rule = transition.rule
        if self.phase == "turn" and action.event == "roll":
            if not self.turns:
                rule = "v-first-player"
            elif action.player == self.reader and self.ended_by == "v-riddle-turn-ends":
                rule = self.ended_by
        return Illegal(
            rule, Phrase("This is for {player} to do.", player=self.name(getattr(self, transition.role)))
        )

    def legal(self) -> list[Action]:
        """Return every legal action. Guesses are only right or wrong, and readings name no card or answer."""
        return [
            action
            for event, transition in self._transitions().items()
            for action in self._actions(
                Action(event, getattr(self, transition.role) if transition.role else -1)
            )
        ]

    def _actions(self, action: Action) -> Iterator[Action]:
        hands, opponents, variant = self.hands, self.opponents(self.mover), action._replace
        match action.event:
            case "roll":
                seats = self.awaited or [self.mover]
                yield from (variant(player=seat, die=die) for seat, die in product(seats, DICE))
            case "challenge":
                if self.setup.riddles and len(hands[self.mover]) >= challenging.STAKE:
                    yield from (variant(opponent=seat) for seat in opponents if hands[seat])
            case "move":
                yield from (variant(to=square) for square in moving.destinations(self, self.die))
            case "pick":
                yield from (variant(letter=letter) for letter in self.in_tray())
            case "swap":
                for seat in opponents:
                    pairs = dict.fromkeys(product(hands[self.mover], hands[seat]))
                    yield from (variant(opponent=seat, give=give, get=get) for give, get in pairs)
            case "read" if not self.setup.one_pile and self.series not in self.setup.stocked:
                yield from (variant(series=series) for series in self.setup.stocked)
            case "guess":
                yield from (variant(right=True), variant(right=False))
            case "help":
                yield from (
                    variant(helper=seat)
                    for seat in opponents
                    if self.setup.reader_helps or seat != self.reader
                )
            case "give-back":
                for seat in self.awaited:
                    yield from (variant(player=seat, letter=letter) for letter in dict.fromkeys(hands[seat]))
            case "take":
                _rule, taker, cards, loser, letter = self.gains[0]
                source = [letter] if letter else self.in_tray() if loser is None else hands[loser]
                yield from (
                    variant(player=taker, letters=some) for some in dict.fromkeys(combinations(source, cards))
                )
            case "spell":
                if self.speller >= 0:
                    for seat, right in product(self.opponents(self.speller), (True, False)):
                        yield variant(player=self.speller, asked_by=seat, right=right)
            case "draw":
                for series in self.setup.stocked:
                    yield from (
                        variant(series=series, card=card) for card in challenging.drawable(self, series)
                    )
            case _:
                yield action


def start(setup: Setup) -> RiddleState:
    check_setup(setup)
    players, seats = setup.players, range(len(setup.players))
    pawns = tuple(player.square or START for player in players)
    for square, count in Counter(pawns).items():
        if count > 1 and square != START:
            raise Illegal("v-move-no-sharing", Phrase("A pawn already stands on {square}.", square=square))
    cards = stock_size(len(players), setup.variants)
    tray = stock(cards)
    for letter in (letter for player in players for letter in player.letters):
        if not tray.get(letter):
            rule = {16: "v-variant-stock-2p", 32: "v-variant-stock-3p"}.get(cards, "v-letter-card-count")
            raise Illegal(rule, Phrase("The tray has no card {letter} left.", letter=letter))
        tray[letter] -= 1
    state = RiddleState(
        setup,
        phase="opening" if setup.first is None else "turn",
        mover=setup.first or 0,
        pawns=pawns,
        moved=frozenset(seat for seat in seats if players[seat].square),
        hands=tuple(tuple(sorted(player.letters)) for player in players),
        tray=tray,
        order=setup.series,
        awaited=tuple(seats) if setup.first is None else (),
    )
    return cast("RiddleState", state.with_winners())
