"""The one-pile variant, in which every riddle comes from the top card of a single pile."""

from cardgen.core.i18n import Phrase
from cardgen.games.referee.rulings import Illegal
from cardgen.games.riddles.rules.engine.position import Action, Position
from cardgen.games.riddles.rules.engine.setup import PILE


def top_card(position: Position, action: Action) -> str:
    """Return the label of the card that is read. It is empty if the setup does not list the pile."""
    if action.series:
        raise Illegal("vq-pile-one", Phrase("This game has one pile, and no series to name."))
    card = position.order[PILE][0] if PILE in position.order else ""
    if action.card and action.card != card:
        raise Illegal("vq-pile-top-card", Phrase("The top card of the pile is {card}.", card=card))
    return card


def may_skip_roll(position: Position) -> bool:
    """Check whether a challenge may skip its roll, as it may with one pile and one riddle on each card.

    Unless the deck shows otherwise, each card is assumed to have one riddle.
    """
    return position.setup.one_pile and not position.setup.several_a_card
