"""Games for tests to play, in few words. Seats are a, b, c, d; the board is the classic one."""

import json
from functools import cache
from itertools import product
from pathlib import Path

import pytest

from cardgen.games.referee.rulings import Illegal
from cardgen.games.riddles.board.reading import classic_board
from cardgen.games.riddles.rules.engine.position import Action
from cardgen.games.riddles.rules.engine.setup import Player, Setup
from cardgen.games.riddles.rules.engine.state import start
from cardgen.games.riddles.series import SERIES
from tests.support.decks import RIDDLE_HEADER, write_csv, write_deck

BOARD = cache(classic_board)
WORDS = ("ARBRE", "LAPIN", "TABLE", "CHIEN")
SEATS = "abcde"


def game(*sides, players=3, first=0, **options):
    """A side is "SQUARE LETTER …", where - is Départ before any move, or a dict of its fields."""
    seated = []
    for seat, side in enumerate([*sides, *["-"] * (players - len(sides))]):
        if isinstance(side, str):
            square, *letters = side.split()
            side = {"square": None if square == "-" else square, "letters": tuple(letters)}
        seated.append(Player(**{"name": SEATS[seat], "word": WORDS[seat % 4], **side}))
    return start(Setup(options.pop("board", BOARD()), seated, first=first, **options))


def action(text):
    """ "a roll 3", "b take A E", "a guess yes", "c read card=A1"."""
    if text == "time-up":
        return Action(text)
    player, event, *rest = text.split()
    fields = dict(word.split("=") for word in rest if "=" in word)
    plain = [word for word in rest if "=" not in word]
    if event == "take":
        fields["letters"] = tuple(plain)
    else:
        fields |= zip(_FIELDS.get(event, "").split(), plain, strict=False)
    return Action(
        event, SEATS.index(player), **{key: _READ.get(key, _same)(value) for key, value in fields.items()}
    )


def _same(value):
    return value


_FIELDS = {
    "roll": "die",
    "move": "to",
    "pick": "letter",
    "give-back": "letter",
    "swap": "opponent give get",
    "guess": "right",
    "help": "helper",
    "spell": "asked_by right",
    "challenge": "opponent",
    "draw": "series card",
}
_READ = {"die": int, "right": "yes".__eq__, **dict.fromkeys(("opponent", "helper", "asked_by"), SEATS.index)}


def play(state, actions):
    for text in filter(None, actions.split(", ")):
        state = state.apply(action(text))
    return state


def broken(state, actions):
    """The rule that the last action breaks."""
    before, _, last = actions.rpartition(", ")
    state = play(state, before)
    return refused(state.apply, action(last))


def refused(function, *arguments, **options):
    with pytest.raises(Illegal) as refusal:
        function(*arguments, **options)
    assert "{" not in str(refusal.value.reason)
    return refusal.value.rule


def hands(state):
    return [" ".join(hand) for hand in state.hands]


def write_log(lines, name="game.jsonl"):
    Path(name).write_text("".join(f"{json.dumps(line)}\n" for line in lines), encoding="utf-8")
    return Path(name)


def small_deck(
    words=("ARBRE", "LAPIN", "TABLE", "CHIEN", "BANCO", "JARDIN", "MOUTON", "CHATEAU"), series=SERIES, **more
):
    """Two cards a series. The answer of card A1, red side, die 3, is AAROUGED."""
    rows = [
        [
            f"{group}{card}",
            level,
            die,
            "",
            "",
            "n.m.",
            "Un mot.",
            f"{group[0]}{'AB'[card - 1]}{level}{'ABCDEFG'[die]}",
        ]
        for group, card, level, die in product(series, (1, 2), ("rouge", "bleu"), range(1, 7))
    ]
    deck = write_deck("deck", RIDDLE_HEADER, rows, **more)
    write_csv(deck / "mots-secrets.csv", ["mot", "ignorer"], [[word, ""] for word in words])
    return deck
