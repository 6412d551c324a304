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


class Step(NamedTuple):
    make: Callable[[Position, Action], Position]
    # This names the attribute of Position that gives the seat to act. If it is empty, `make` checks the seat.
    role: str = ""
    rule: str = "v-turn-order"  # the rule that is broken if another player acts


_PASS = Step(moving.pass_square, "mover")
_PICK = Step(moving.pick, "mover")
_READ = Step(riddling.read, "reader", "v-riddle-reader")
_READ_CHALLENGE = Step(challenging.read, "other", "vq-challenge-reader")
_STUMPED = {"help": Step(riddling.ask_help, "mover", "v-help-ask"), "pass": Step(riddling.give_up, "mover")}

STEPS: dict[Phase, dict[str, Step]] = {
    "opening": {"roll": Step(moving.roll_to_open)},
    "turn": {
        "roll": Step(moving.roll, "mover"),
        "challenge": Step(challenging.declare, "mover", "v-challenge-declare"),
    },
    "move": {"move": Step(moving.move, "mover")},
    "square": {"read": _READ, "pass": _PASS},
    "junction": {"pick": _PICK, "pass": _PASS, "swap": Step(moving.offer_swap, "mover")},
    "offered": {
        "accept": Step(moving.accept_swap, "other", "vq-swap-terms"),
        "refuse": Step(moving.refuse_swap, "other", "vq-swap-terms"),
    },
    "refused": {"pick": _PICK, "pass": _PASS},
    "picked": {"read": _READ},
    "guessing": {
        "guess": Step(riddling.guess, "mover", "v-help-ask"),
        "time-up": Step(riddling.time_up),
        **_STUMPED,
    },
    "late": _STUMPED,
    "helping": {"guess": Step(riddling.helper_guess, "other", "vq-help-timing")},
    "giving-back": {"give-back": Step(riddling.give_back)},
    "taking": {"take": Step(riddling.take), "spell": Step(riddling.spell)},
    "challenged": {"draw": Step(challenging.draw, "other", "v-challenge-draw")},
    "drawn": {"roll": Step(challenging.roll, "mover", "v-challenge-roll")},
    "rolled": {"read": _READ_CHALLENGE},
    "heard": {
        "claim": Step(challenging.claim, "mover", "v-challenge-claim"),
        "pass": Step(challenging.decline, "mover", "v-challenge-decline"),
    },
    "claimed": {
        "believe": Step(challenging.believe, "other", "v-challenge-believed"),
        "doubt": Step(challenging.doubt, "other", "v-challenge-doubted"),
    },
    "doubted": {"guess": Step(challenging.prove, "mover", "v-challenge-doubted")},
    "over": {},
}


class RiddleState(Position):
    __slots__ = ()

    def _steps(self) -> dict[str, Step]:
        if self.phase == "drawn" and may_skip_roll(self):
            return {**STEPS["drawn"], "read": _READ_CHALLENGE}
        return STEPS[self.phase]

    def apply(self, action: Action) -> "RiddleState":
        """Return the state after an action.

        Raises Illegal if the rules forbid it, or Undecided for a guess that cannot be judged.
        """
        step = self._steps().get(action.event)
        if step is None or (action.event == "challenge" and not self.setup.riddles):
            raise misplaced(self, action)
        if step.role and action.player != getattr(self, step.role):
            raise self._out_of_turn(action, step)
        return cast(
            "RiddleState", step.make(self, action)
        )  # `make` copies the position, and a copy keeps its class.

    def _out_of_turn(self, action: Action, step: Step) -> Illegal:
        rule = step.rule
        if self.phase == "turn" and action.event == "roll":
            if not self.turns:
                rule = "v-first-player"
            elif action.player == self.reader and self.ended_by == "v-riddle-turn-ends":
                rule = self.ended_by
        return Illegal(
            rule, Phrase("This is for {player} to do.", player=self.name(getattr(self, step.role)))
        )

    def legal(self) -> list[Action]:
        """Return every legal action. Guesses are only right or wrong, and readings name no card or answer."""
        return [
            action
            for event, step in self._steps().items()
            for action in self._actions(Action(event, getattr(self, step.role) if step.role else -1))
        ]

    def _actions(self, plain: Action) -> Iterator[Action]:
        hands, opponents, like = self.hands, self.opponents(self.mover), plain._replace
        match plain.event:
            case "roll":
                seats = self.awaited or [self.mover]
                yield from (like(player=seat, die=die) for seat, die in product(seats, DICE))
            case "challenge":
                if self.setup.riddles and len(hands[self.mover]) >= challenging.STAKE:
                    yield from (like(opponent=seat) for seat in opponents if hands[seat])
            case "move":
                yield from (like(to=square) for square in moving.destinations(self, self.die))
            case "pick":
                yield from (like(letter=letter) for letter in self.in_tray())
            case "swap":
                for seat in opponents:
                    pairs = dict.fromkeys(product(hands[self.mover], hands[seat]))
                    yield from (like(opponent=seat, give=give, get=get) for give, get in pairs)
            case "read" if not self.setup.one_pile and self.series not in self.setup.stocked:
                yield from (like(series=series) for series in self.setup.stocked)
            case "guess":
                yield from (like(right=True), like(right=False))
            case "help":
                yield from (
                    like(helper=seat) for seat in opponents if self.setup.reader_helps or seat != self.reader
                )
            case "give-back":
                for seat in self.awaited:
                    yield from (like(player=seat, letter=letter) for letter in dict.fromkeys(hands[seat]))
            case "take":
                _rule, taker, cards, loser, letter = self.gains[0]
                source = [letter] if letter else self.in_tray() if loser is None else hands[loser]
                yield from (
                    like(player=taker, letters=some) for some in dict.fromkeys(combinations(source, cards))
                )
            case "spell":
                if self.speller >= 0:
                    for seat, right in product(self.opponents(self.speller), (True, False)):
                        yield like(player=self.speller, asked_by=seat, right=right)
            case "draw":
                for series in self.setup.stocked:
                    yield from (like(series=series, card=card) for card in challenging.drawable(self, series))
            case _:
                yield plain


def start(setup: Setup) -> RiddleState:
    check_setup(setup)
    sides, seats = setup.sides, range(len(setup.sides))
    pawns = tuple(side.square or START for side in sides)
    for square, count in Counter(pawns).items():
        if count > 1 and square != START:
            raise Illegal("v-move-no-sharing", Phrase("A pawn already stands on {square}.", square=square))
    cards = stock_size(len(sides), setup.variants)
    tray = stock(cards)
    for letter in (letter for side in sides for letter in side.letters):
        if not tray.get(letter):
            rule = {16: "v-variant-stock-2p", 32: "v-variant-stock-3p"}.get(cards, "v-letter-card-count")
            raise Illegal(rule, Phrase("The tray has no card {letter} left.", letter=letter))
        tray[letter] -= 1
    state = RiddleState(
        setup,
        phase="opening" if setup.first is None else "turn",
        mover=setup.first or 0,
        pawns=pawns,
        moved=frozenset(seat for seat in seats if sides[seat].square),
        hands=tuple(tuple(sorted(side.letters)) for side in sides),
        tray=tray,
        order=setup.series,
        awaited=tuple(seats) if setup.first is None else (),
    )
    return cast("RiddleState", state.with_winners())
