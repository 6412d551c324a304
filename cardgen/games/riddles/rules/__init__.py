"""The riddle game in play: its rules, its logs, and simulated players."""

from cardgen.games.referee.interface import Rules
from cardgen.games.riddles.model import RiddleDeck
from cardgen.games.riddles.rules.engine.setup import VARIANTS
from cardgen.games.riddles.rules.replay import RiddleReplay
from cardgen.games.riddles.rules.simulator import RiddleSimulator, cautions, own_variants, remarks

RULES: Rules[RiddleDeck] = Rules(
    replay=RiddleReplay,
    simulator=RiddleSimulator,
    variants=VARIANTS,
    usual_players=lambda _deck: 3,
    usual_skill=0.7,
    max_turns=500,
    cautions=cautions,
    own_variants=own_variants,
    remarks=remarks,
)
