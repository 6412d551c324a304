"""The rules of a challenge, from its declaration to the cards that it wins or costs."""

from cardgen.core.i18n import Phrase
from cardgen.games.referee.rulings import Illegal
from cardgen.games.riddles.rules.engine.moving import check_opponent, die_of
from cardgen.games.riddles.rules.engine.position import Action, Gain, Position
from cardgen.games.riddles.rules.engine.riddling import is_right, printed_answer, read_from_pile

STAKE = 2


def declare(position: Position, action: Action) -> Position:
    check_opponent(position, action.opponent, position.mover, "v-challenge-declare")
    if len(position.hands[position.mover]) < STAKE:
        raise Illegal("v-challenge-min-cards", Phrase("A challenger holds at least two letter cards."))
    if not position.hands[action.opponent]:
        raise Illegal(
            "vq-challenge-poor-target",
            Phrase("{player} has no card to lose.", player=position.name(action.opponent)),
        )
    # With one pile there is no card to draw: the top one is read.
    return position._replace(
        phase="drawn" if position.setup.one_pile else "challenged", other=action.opponent
    )


def drawable(position: Position, series: str) -> tuple[str, ...]:
    """Return the cards that can be drawn from a series, or one unnamed card if the setup lists none."""
    return position.order.get(series, ("",))


def draw(position: Position, action: Action) -> Position:
    if action.series not in position.setup.stocked:
        raise Illegal("v-challenge-draw", Phrase("The series {series} has no card.", series=action.series))
    if action.card not in drawable(position, action.series):
        raise Illegal(
            "vq-challenge-letter", Phrase("Name one card of the series {series}.", series=action.series)
        )
    order = position.recycled(action.series, action.card)
    return position._replace(phase="drawn", series=action.series, card=action.card, order=order)


def roll(position: Position, action: Action) -> Position:
    return position._replace(phase="rolled", die=die_of(action))


def read(position: Position, action: Action) -> Position:
    if position.setup.one_pile:
        return read_from_pile(position, action, "vq-challenge-level", "v-challenge-roll")._replace(
            phase="heard"
        )
    if action.series not in ("", position.series) or action.card not in ("", position.card):
        raise Illegal("v-challenge-draw", Phrase("The riddle is on the card that was drawn."))
    answer = printed_answer(
        position, action, position.series, position.card, "vq-challenge-level", "v-challenge-roll"
    )
    return position._replace(phase="heard", answer=answer)


def decline(position: Position, _action: Action) -> Position:
    return position.next_turn("v-challenge-decline")


def claim(position: Position, _action: Action) -> Position:
    return position._replace(phase="claimed")


def believe(position: Position, _action: Action) -> Position:
    gain = Gain("v-challenge-believed", position.mover, 1, position.other)
    return position._replace(phase="taking", gains=(gain,))


def doubt(position: Position, _action: Action) -> Position:
    return position._replace(phase="doubted")


def prove(position: Position, action: Action) -> Position:
    mover, other = position.mover, position.other
    if not is_right(position, action):
        return position._replace(phase="taking", gains=(Gain("v-challenge-wrong", other, STAKE, mover),))
    held = len(position.hands[other])
    gain = Gain(
        "v-challenge-right" if held >= STAKE else "vq-challenge-poor-target", mover, min(STAKE, held), other
    )
    return position._replace(phase="taking", gains=(gain,), speller=mover)
