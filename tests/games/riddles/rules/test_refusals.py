"""A refusal cites the rule that the player has mistaken."""

import pytest

from cardgen.games.referee.rulings import Illegal
from tests.games.riddles.rules.support import broken, game, play

TO_A = "a roll 4, a move bleu-4"
PICKED = "a roll 5, a move bleu-5, a pick E"
WRONG_HELP = f"{TO_A}, c read, a help b, b guess no"


@pytest.mark.parametrize(
    ("actions", "rule"),
    [
        (f"{TO_A}, a help b", "v-riddle-clues-first"),
        (f"{PICKED}, a help b", "v-riddle-clues-first"),
        (f"{PICKED}, time-up", "v-riddle-clues-first"),
        (f"{WRONG_HELP}, b guess yes", "vq-help-timing"),
        (f"{WRONG_HELP}, a give-back M, b give-back E, a help c", "vq-help-timing"),
        (f"{TO_A}, c read answer=BALLON", "v-riddle-selection"),
        ("a challenge b, b draw A, a roll 1, b read answer=BALLON", "v-riddle-selection"),
    ],
)
def test_the_rule_cited(actions, rule):
    assert broken(game("- M S", "- E"), actions) == rule


def test_the_best_opening_roll_is_no_move():
    assert broken(game(first=None), "a roll 4, b roll 1, c roll 1, a move bleu-4") == "vq-opening-roll"
    assert broken(game(), "a move bleu-4") == "v-move-roll"


@pytest.mark.parametrize(
    ("series", "answer"), [("E", "école"), ("NO", "ŒUF"), ("A", "S'AMUSER"), ("S", "S’IL-VOUS-PLAÎT")]
)
def test_an_answer_of_its_series(series, answer):
    state = play(game(), f"a roll 5, a move bleu-5, a pick {series}, c read answer={answer}")
    assert state.answer == answer


@pytest.mark.parametrize(
    ("actions", "words"), [("a pass", "with a roll."), (f"{TO_A}, a take A", "taken at once")]
)
def test_what_is_said_without_riddles(actions, words):
    with pytest.raises(Illegal) as refusal:
        play(game(variants=["no-riddles"]), actions)
    assert words in str(refusal.value.reason)
