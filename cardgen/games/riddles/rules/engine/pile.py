"""The one-pile variant, in which every riddle comes from the top card of a single pile."""

from cardgen.core.i18n import Phrase
from cardgen.games.referee.rulings import Illegal
from cardgen.games.riddles.rules.engine.position import Action, Position
from cardgen.games.riddles.rules.engine.setup import PILE


def top_card(position: Position, action: Action) -> str:
    """The label of the card that is read, which is empty if the setup does not list the pile."""
    if action.series:
        raise Illegal("vq-pile-one", Phrase("This game has one pile, and no series to name."))
    card = position.order[PILE][0] if PILE in position.order else ""
    if action.card and action.card != card:
        raise Illegal("vq-pile-top-card", Phrase("The top card of the pile is {card}.", card=card))
    return card


def may_skip_roll(position: Position) -> bool:
    """A challenge needs no roll when each card has one riddle, which only the deck can deny."""
    return position.setup.one_pile and not position.setup.several_a_card
