"""Converts between the lines of a log and the engine's setup and actions."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import product
from typing import Any

from cardgen.core.findings import CardgenError, Location, error
from cardgen.games.referee.interface import LogLine
from cardgen.games.referee.logs import FORMAT
from cardgen.games.riddles.board.reading import classic_board
from cardgen.games.riddles.model import DICE, LEVELS, RED, RiddleDeck
from cardgen.games.riddles.rules.boards import board_from, board_json
from cardgen.games.riddles.rules.engine.position import Action
from cardgen.games.riddles.rules.engine.setup import ONE_PILE, PILE, Answers, Player, Setup

UNKNOWN_PLAYER = error("malformed-log", "The setup has no player “{name}”. Its players are: {known}.")
SAME_NAME = error("malformed-log", "Two players are called “{name}”. Give each a name of their own.")
UNKNOWN_SQUARE = error(
    "malformed-log", "The board has no square “{name}”. Write an id such as bleu-5, or depart."
)
UNKNOWN_CARD = error(
    "malformed-log", 'The setup has no riddle card “{name}”. List the cards of its series under "series".'
)
NOT_IN_PILE = error(
    "malformed-log", 'The setup has no riddle card “{name}”. List all the cards under "pile".'
)

_SEATS = ("player", "opponent", "helper", "asked_by")
_DEFAULTS = Action("")


def card_names(deck: RiddleDeck, one_pile: bool = False) -> list[tuple[str, str]]:
    """Return each card's series (or PILE), and the name that a log gives to the card.

    The name is its label. Where numbers restart at each initial, the two cards 1 of GH are G1 and H1.
    """
    filed = [(PILE if one_pile else card.series, card.label) for card in deck.cards]
    uses = Counter(filed)
    return [
        (series, label if uses[series, label] == 1 else card.initial + label)
        for card, (series, label) in zip(deck.cards, filed, strict=True)
    ]


def deck_answers(deck: RiddleDeck, one_pile: bool = False) -> Answers:
    answers: dict[str, dict[str, dict[tuple[str, int], str]]] = {}
    for card, (series, name) in zip(deck.cards, card_names(deck, one_pile), strict=True):
        answers.setdefault(series, {})[name] = {
            (level, die): riddle.answer
            for level, die in product(LEVELS, DICE)
            if (riddle := card.riddle_for(level, die))
        }
    return answers


def read_setup(line: LogLine, where: Location, deck: RiddleDeck | None) -> Setup:
    names = [player["name"] for player in line["players"]]
    if twice := [name for name in names if names.count(name) > 1]:
        raise CardgenError(SAME_NAME.at(where, name=twice[0]))
    first = _seat(line["first"], names, where) if "first" in line else None
    board = board_from(line["board"]) if "board" in line else classic_board()
    players = [
        Player(**{**player, "letters": tuple(player.get("letters", ()))}) for player in line["players"]
    ]
    for player in players:
        _check_square(player.square, board.by_id, where)
    variants = frozenset(line.get("variants", ()))
    order = {**line.get("series", {}), **({PILE: line["pile"]} if "pile" in line else {})}
    return Setup(
        board,
        players,
        variants,
        first,
        line.get("reader_helps", True),
        {series: tuple(cards) for series, cards in order.items()},
        line.get("dictionary"),
        deck_answers(deck, ONE_PILE in variants) if deck else None,
        mixed_deck=bool(deck and deck.mixed),
    )


def setup_line(setup: Setup, classic: bool) -> LogLine:
    """Return the first line of the log of a game that is played from its start."""
    line = {
        "format": FORMAT,
        "game": "riddles",
        "players": [
            {"name": player.name, "word": player.word}
            | ({} if player.level == RED else {"level": player.level})
            for player in setup.players
        ],
        "first": None if setup.first is None else setup.players[setup.first].name,
        "variants": sorted(setup.variants),
        "series": {series: list(cards) for series, cards in setup.series.items() if series != PILE},
        "pile": list(setup.series.get(PILE, ())),
        "board": None if classic else board_json(setup.board),
    }
    return {key: value for key, value in line.items() if value}


def read_action(event: LogLine, where: Location, setup: Setup) -> Action:
    names = [player.name for player in setup.players]
    seats = {key: _seat(event[key], names, where) for key in _SEATS if key in event}
    _check_square(event.get("to"), setup.board.by_id, where)
    if "card" in event and not any(event["card"] in cards for cards in setup.series.values()):
        raise CardgenError((NOT_IN_PILE if setup.one_pile else UNKNOWN_CARD).at(where, name=event["card"]))
    return Action(**{**event, **seats, "letters": tuple(sorted(event.get("letters", ())))})


def event_line(action: Action, setup: Setup) -> dict[str, Any]:
    return {
        key: setup.players[value].name if key in _SEATS else list(value) if key == "letters" else value
        for (key, value), default in zip(action._asdict().items(), _DEFAULTS, strict=True)
        if value != default
    }


def _seat(name: str, names: Sequence[str], where: Location) -> int:
    if name not in names:
        raise CardgenError(UNKNOWN_PLAYER.at(where, name=name, known=", ".join(names)))
    return names.index(name)


def _check_square(square: str | None, squares: Collection[str], where: Location) -> None:
    if square is not None and square not in squares:
        raise CardgenError(UNKNOWN_SQUARE.at(where, name=square))
