"""Simulated players. They see the table and their own word, and never the card's answer."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from cardgen.games.riddles.board.graph import Board
from cardgen.games.riddles.letter_cards import WORD_LENGTHS
from cardgen.games.riddles.model import DICE
from cardgen.games.riddles.rules.engine.challenging import STAKE, drawable
from cardgen.games.riddles.rules.engine.moving import destinations
from cardgen.games.riddles.rules.engine.pile import may_skip_roll
from cardgen.games.riddles.rules.engine.position import Action
from cardgen.games.riddles.rules.engine.state import RiddleState

# These are the chances that a player does each thing, when it makes sense at all.
ASKS_FOR_HELP = 0.5
CHECKS_SPELLING = 0.1
SWAPS_FOR_NOTHING = 0.5
BLUFFS_WITH_SPARES, BLUFFS_WITHOUT = 0.6, 0.15
LEAST_DOUBT = 0.25
# A player who holds this many cards may be only one card away from winning.
NEARLY_WINNING = min(WORD_LENGTHS) - 1

_JUNCTION = "junction"


class Players:
    def __init__(self, board: Board, skills: Sequence[float]) -> None:
        self.skills = skills
        self.offers = {square.id: square.group or square.kind for square in board.squares}
        # For each square, this lists the kinds of square that each roll of the die can reach.
        self.offers_by_roll: Mapping[str, list[frozenset[str]]] = {
            square: [frozenset(self.offers[end] for end in board.moves(square, die)) for die in DICE]
            for square in board.by_id
        }

    def choose(self, state: RiddleState, random: Random) -> Action:
        mover, other = state.mover, state.other
        match state.phase:
            case "turn":
                return _challenge(state) or Action("roll", mover, random.choice(DICE))
            case "move":
                return Action("move", mover, to=self._destination(state, random))
            case "square":
                wanted = state.series in state.missing(mover) or len(_spares(state, mover)) < STAKE
                return _reading(state, random) if wanted else Action("pass", mover)
            case "junction" | "refused":
                return _at_junction(state, random)
            case "offered":
                return Action("accept" if _accepts(state, random) else "refuse", other)
            case "picked":
                return _reading(state, random)
            case "guessing":
                return Action("guess", mover, right=True) if self._knows(mover, random) else Action("time-up")
            case "late":
                return self._after_time_up(state, random)
            case "helping":
                return Action("guess", other, right=self._knows(other, random))
            case "giving-back":
                seat = state.awaited[0]
                return Action(
                    "give-back", seat, letter=random.choice(_spares(state, seat) or state.hands[seat])
                )
            case "taking":
                return self._spelling(state, random) or _take(state, random)
            case "challenged":
                series = random.choice(state.setup.stocked)
                return Action("draw", other, series=series, card=random.choice(drawable(state, series)))
            case "drawn" if may_skip_roll(state):
                return Action("read", other)
            case "drawn":
                return Action("roll", mover, random.choice(DICE))
            case "rolled":
                return Action("read", other)
            case "heard":
                return Action("claim" if random.random() < self._claims(state) else "pass", mover)
            case "claimed":
                doubts = random.random() < max(LEAST_DOUBT, 1 - self._honesty(state))
                return Action("doubt" if doubts else "believe", other)
            case "doubted":
                return Action("guess", mover, right=random.random() < self._honesty(state))
            case _:
                return random.choice(state.legal())

    def _knows(self, seat: int, random: Random) -> bool:
        return random.random() < self.skills[seat]

    def _claims(self, state: RiddleState) -> float:
        """Return the chance that a challenger claims to know the answer, truthfully or as a bluff."""
        skill = self.skills[state.mover]
        covered = len(_spares(state, state.mover)) >= STAKE
        return skill + (1 - skill) * (BLUFFS_WITH_SPARES if covered else BLUFFS_WITHOUT)

    def _honesty(self, state: RiddleState) -> float:
        """Return the chance that a challenger's claim is true."""
        return self.skills[state.mover] / self._claims(state)

    def _destination(self, state: RiddleState, random: Random) -> str:
        """Choose a square that offers a wanted card, or else the one from which most rolls lead to one."""
        wanted = {_JUNCTION, *(letter for letter in state.missing(state.mover) if state.tray[letter])}

        def worth(square: str) -> tuple[bool, bool, int, float]:
            offer = self.offers[square]
            onward = sum(not wanted.isdisjoint(offers) for offers in self.offers_by_roll[square])
            return (
                offer in wanted,
                offer == _JUNCTION or state.tray.get(offer, 0) > 0,
                onward,
                random.random(),
            )

        return max(destinations(state, state.die), key=worth)

    def _after_time_up(self, state: RiddleState, random: Random) -> Action:
        mover = state.mover
        helpers = [
            seat
            for seat in state.opponents(mover)
            if len(state.hands[seat]) < NEARLY_WINNING and (state.setup.reader_helps or seat != state.reader)
        ]
        if helpers and state.series in state.missing(mover) and random.random() < ASKS_FOR_HELP:
            helper = max(
                helpers, key=lambda seat: (self.skills[seat], -len(state.hands[seat]), random.random())
            )
            if self.skills[helper] >= 0.5 or _spares(state, mover) or not state.hands[mover]:
                return Action("help", mover, helper=helper)
        return Action("pass", mover)

    def _spelling(self, state: RiddleState, random: Random) -> Action | None:
        if state.speller < 0 or random.random() >= CHECKS_SPELLING:
            return None
        right = random.random() < (1 + self.skills[state.speller]) / 2
        return Action(
            "spell", state.speller, asked_by=random.choice(state.opponents(state.speller)), right=right
        )


def stalled(state: RiddleState) -> bool:
    """Check whether these players can never finish. Without riddles, nobody gives up a needed card."""
    if state.setup.riddles:
        return False
    seats = range(len(state.hands))
    loose = Counter(state.tray)
    in_tray = loose.total()
    for seat in seats:
        loose.update(_spares(state, seat))

    def may_win(seat: int) -> bool:
        missing = state.missing(seat)
        # A swap costs a spare card, so a hand only grows by taking from the tray.
        return len(missing) <= in_tray + len(_spares(state, seat)) and Counter(missing) <= loose

    return not any(map(may_win, seats))


def _reading(state: RiddleState, random: Random) -> Action:
    stocked = state.setup.stocked
    if state.setup.one_pile or state.series in stocked:
        return Action("read", state.reader)
    return Action("read", state.reader, series=random.choice(stocked))


def _spares(state: RiddleState, seat: int) -> list[str]:
    hand, needs = state.hands[seat], state.setup.needs[seat]
    return [
        letter for letter in dict.fromkeys(hand) for _ in range(hand.count(letter) - needs.get(letter, 0))
    ]


def _challenge(state: RiddleState) -> Action | None:
    """Return a challenge if one is worthwhile.

    It is when an opponent holds two needed cards that the tray lacks, or one if the tray has no needed card.
    """
    mover = state.mover
    if len(state.hands[mover]) < STAKE or not state.setup.riddles:
        return None
    missing = state.missing(mover)
    if not (gone := [letter for letter in missing if not state.tray[letter]]):
        return None
    held = {seat: sum(letter in state.hands[seat] for letter in gone) for seat in state.opponents(mover)}
    target = max(
        held, key=lambda seat: (held[seat], len(state.hands[seat]), (seat - mover) % len(state.hands))
    )
    worthwhile = held[target] >= (1 if len(gone) == len(missing) else STAKE)
    return Action("challenge", mover, opponent=target) if worthwhile else None


def _best_in_tray(state: RiddleState, seat: int, random: Random) -> str:
    """Choose the needed letter card that is closest to running out, or any card if none is needed."""
    needed = [letter for letter in state.missing(seat) if state.tray[letter]]
    return min(needed, key=state.tray.__getitem__) if needed else random.choice(state.in_tray())


def _at_junction(state: RiddleState, random: Random) -> Action:
    mover, missing = state.mover, state.missing(state.mover)
    # A refused swap costs nothing, so try one first, unless the tray gives a needed card without a riddle.
    free = not state.setup.riddles and any(state.tray[letter] for letter in missing)
    if state.phase == "junction" and not free and (spares := _spares(state, mover)):
        offers = [
            (seat, letter)
            for seat in state.opponents(mover)
            for letter in missing
            if letter in state.hands[seat]
        ]
        if offers:
            seat, letter = random.choice([offer for offer in offers if not state.tray[offer[1]]] or offers)
            return Action("swap", mover, opponent=seat, give=random.choice(spares), get=letter)
    if not any(state.tray.values()):
        return Action("pass", mover)
    return Action("pick", mover, letter=_best_in_tray(state, mover, random))


def _accepts(state: RiddleState, random: Random) -> bool:
    (offered, asked), seat = state.offer, state.other
    if asked not in _spares(state, seat):
        return False
    return offered in state.missing(seat) or random.random() < SWAPS_FOR_NOTHING


def _take(state: RiddleState, random: Random) -> Action:
    _rule, taker, cards, loser, letter = state.gains[0]
    if loser is None:
        return Action("take", taker, letters=(letter or _best_in_tray(state, taker, random),))
    hand, missing, taken = list(state.hands[loser]), state.missing(taker), []
    for _ in range(cards):
        best = max(hand, key=lambda held: (held in missing, -state.tray[held], random.random()))
        hand.remove(best)
        taken.append(best)
        if best in missing:
            missing.remove(best)
    return Action("take", taker, letters=tuple(sorted(taken)))
