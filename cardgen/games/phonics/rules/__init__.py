"""The phonics game's rules, their referee and their simulated players."""

from cardgen.games.phonics.model import PhonicsDeck
from cardgen.games.phonics.rules.replay import PhonicsReplay
from cardgen.games.phonics.rules.simulator import HANDS, PhonicsSimulator
from cardgen.games.referee.interface import Rules

RULES: Rules[PhonicsDeck] = Rules(
    replay=PhonicsReplay,
    simulator=PhonicsSimulator,
    variants=tuple(HANDS),
    usual_players=lambda deck: deck.players,
    usual_skill=0.5,
    max_turns=500,
)
