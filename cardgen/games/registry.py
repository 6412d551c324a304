"""The registry names the games. A game is imported only when it is first needed, so help stays instant."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cardgen.games.base import Game

# Each kind is the name of a package here, whose game.py defines GAME.
# A plain list that several games could read goes to the first of them.
KINDS = ("riddles", "phonics")


def game_of(kind: str) -> "Game[Any]":
    game: Game[Any] = import_module(f"cardgen.games.{kind}.game").GAME
    return game
