"""The riddle game in play: its rules, its logs, and simulated players."""

from cardgen.play.interface import Play
from cardgen.riddles.model import RiddleDeck
from cardgen.riddles.play.engine.setup import VARIANTS
from cardgen.riddles.play.replay import RiddleReplay
from cardgen.riddles.play.simulator import RiddleSimulator, cautions, own_variants, remarks

PLAY: Play[RiddleDeck] = Play(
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
