"""The games, by the `kind` that a deck gives."""

from typing import Any

from cardgen.game import Game
from cardgen.phonics.game import PHONICS
from cardgen.riddles.game import RIDDLES

GAMES: dict[str, Game[Any]] = {"riddles": RIDDLES, "phonics": PHONICS}
