"""Converts a board to and from the JSON that a log holds."""

from typing import Any

from cardgen.core.settings import Settings
from cardgen.games.referee.interface import LogLine
from cardgen.games.referee.rulings import Illegal
from cardgen.games.riddles.board.graph import CIRCLES, Board
from cardgen.games.riddles.board.reading import checked_board


def board_from(written: LogLine) -> Board:
    circles = {
        name: {str(place): square for place, square in enumerate(written[name], 1)} for name in CIRCLES
    }
    board, faults = checked_board(Settings("", {**written, **circles}))
    if faults:
        raise Illegal("vq-board-layout", faults[0].phrase)
    return board


def board_json(board: Board) -> dict[str, Any]:
    return {
        "arrow": "clockwise" if board.clockwise else "anticlockwise",
        **{
            name: [
                square.group or [link.target for link in board.links if link.origin == square.id]
                for square in squares
                if square.kind != "start"
            ]
            for name, squares in board.circles.items()
        },
    }
