"""The phonics game's rules, their referee and their simulated players."""

from cardgen.phonics.model import PhonicsDeck
from cardgen.phonics.play.replay import PhonicsReplay
from cardgen.phonics.play.simulator import HANDS, PhonicsSimulator
from cardgen.play.interface import Play

PLAY: Play[PhonicsDeck] = Play(
    replay=PhonicsReplay,
    simulator=PhonicsSimulator,
    variants=tuple(HANDS),
    usual_players=lambda deck: deck.players,
    usual_skill=0.5,
    max_turns=500,
)
