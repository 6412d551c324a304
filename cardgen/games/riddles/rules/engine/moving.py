"""The rules for the opening rolls, a pawn's move, and what its square offers."""

from collections.abc import Collection

from cardgen.core.i18n import Phrase
from cardgen.games.referee.rulings import Illegal
from cardgen.games.riddles.board.graph import START, Board, Route
from cardgen.games.riddles.model import DICE
from cardgen.games.riddles.rules.engine.position import Action, Position


def free_moves(board: Board, origin: str, die: int, first: bool, taken: Collection[str]) -> dict[str, Route]:
    return {
        square: route
        for square, route in board.moves(origin, die, first).items()
        if square == START or square not in taken
    }


def destinations(position: Position, die: int) -> dict[str, Route]:
    mover, pawns = position.mover, position.pawns
    return free_moves(position.setup.board, pawns[mover], die, mover not in position.moved, pawns)


def die_of(action: Action) -> int:
    if action.die not in DICE:
        raise Illegal("v-die", Phrase("A die shows 1 to 6, not {die}.", die=action.die))
    return action.die


def roll_to_open(position: Position, action: Action) -> Position:
    if action.player not in position.awaited:
        rule = (
            "v-first-player" if any(seat == action.player for _, seat in position.rolls) else "vq-start-tie"
        )
        names = ", ".join(map(position.name, position.awaited))
        raise Illegal(rule, Phrase("The opening roll is still due from: {names}.", names=names))
    rolls = (*position.rolls, (die_of(action), action.player))
    if awaited := tuple(seat for seat in position.awaited if seat != action.player):
        return position._replace(awaited=awaited, rolls=rolls)
    best = tuple(sorted(seat for die, seat in rolls if die == max(rolls)[0]))
    if len(best) > 1:
        return position._replace(awaited=best, rolls=())
    return position._replace(phase="turn", mover=best[0], awaited=(), rolls=())


def roll(position: Position, action: Action) -> Position:
    if not destinations(position, die_of(action)):
        return position.next_turn("vq-no-destination")
    return position._replace(phase="move", die=action.die)


def move(position: Position, action: Action) -> Position:
    mover, pawns = position.mover, position.pawns
    if action.to not in destinations(position, position.die):
        raise _out_of_reach(position, action.to)
    square = position.setup.board.by_id[action.to]
    position = position._replace(
        phase="junction" if square.kind == "junction" else "square",
        pawns=(*pawns[:mover], action.to, *pawns[mover + 1 :]),
        moved=position.moved | {mover},
        series=square.group or "",
    )
    if square.kind == "start":
        return position.next_turn("vq-start-square")
    if square.group and not position.tray[square.group]:
        return position.next_turn("vq-empty-stock")
    if square.group and not position.setup.riddles:
        return _given_outright(position, square.group)
    return position


def _out_of_reach(position: Position, square: str) -> Illegal:
    board, origin, die = position.setup.board, position.pawns[position.mover], position.die
    facts = {"square": square, "origin": origin, "die": die}
    if square in board.moves(origin, die, position.mover not in position.moved):
        return Illegal("v-move-no-sharing", Phrase("A pawn already stands on {square}.", **facts))
    if square in board.moves(origin, die):
        return Illegal("v-move-first-direction", Phrase("A pawn’s first move follows the arrow of Départ."))
    if square == origin or any(square in board.moves(origin, pips) for pips in range(1, die)):
        return Illegal(
            "vq-exact-move",
            Phrase(
                "A pawn uses its whole roll, without turning round: {square} is too near for a {die}.",
                **facts,
            ),
        )
    elsewhere = square in board.by_id and board.by_id[square].circle != board.by_id[origin].circle
    if elsewhere and not any(square in board.moves(origin, pips) for pips in DICE):
        return Illegal(
            "v-move-change-circle",
            Phrase(
                "A pawn changes circle along a junction’s arrow, and none leads to {square} with a {die}.",
                **facts,
            ),
        )
    return Illegal("v-move-roll", Phrase("A {die} does not lead from {origin} to {square}.", **facts))


def _given_outright(position: Position, letter: str) -> Position:
    return position.passed_on([letter], None, position.mover).next_turn("v-variant-no-riddles").with_winners()


def pass_square(position: Position, _action: Action) -> Position:
    return position.next_turn("v-square-pass")


def check_in_tray(position: Position, letter: str, rule: str) -> None:
    if not position.tray.get(letter):
        raise Illegal(rule, Phrase("The tray has no card {letter} left.", letter=letter))


def check_held(position: Position, seat: int, letters: Collection[str], rule: str) -> None:
    wanted = list(letters)
    if any(position.hands[seat].count(letter) < wanted.count(letter) for letter in wanted):
        raise Illegal(
            rule,
            Phrase(
                "{player} does not hold {letters}.", player=position.name(seat), letters=" + ".join(wanted)
            ),
        )


def check_opponent(position: Position, seat: int, of: int, rule: str) -> None:
    if seat not in position.opponents(of):
        raise Illegal(rule, Phrase("This takes another player than {player}.", player=position.name(of)))


def pick(position: Position, action: Action) -> Position:
    check_in_tray(position, action.letter, "v-vocab-pick")
    if not position.setup.riddles:
        return _given_outright(position, action.letter)
    return position._replace(phase="picked", series=action.letter)


def offer_swap(position: Position, action: Action) -> Position:
    check_opponent(position, action.opponent, position.mover, "v-vocab-swap")
    check_held(position, position.mover, [action.give], "vq-swap-terms")
    check_held(position, action.opponent, [action.get], "vq-swap-terms")
    return position._replace(phase="offered", other=action.opponent, offer=(action.give, action.get))


def accept_swap(position: Position, _action: Action) -> Position:
    (give, get), mover, other = position.offer, position.mover, position.other
    swapped = position.passed_on([give], mover, other).passed_on([get], other, mover)
    return swapped.next_turn("vq-swap-terms").with_winners()


def refuse_swap(position: Position, _action: Action) -> Position:
    return position._replace(phase="refused", other=-1)
