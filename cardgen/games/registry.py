"""The games, by the `kind` that a deck gives."""

from typing import Any

from cardgen.games.base import Game
from cardgen.games.phonics.game import PHONICS
from cardgen.games.riddles.game import RIDDLES

GAMES: dict[str, Game[Any]] = {"riddles": RIDDLES, "phonics": PHONICS}
