"""The command line, the app and `editing` find the games here. Importing this module loads no game."""

from cardgen.games.registry import KINDS, game_of

__all__ = ["KINDS", "game_of"]
