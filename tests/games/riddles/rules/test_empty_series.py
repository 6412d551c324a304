"""The rulebook's rule for a deck that is still being written: an empty series borrows a card."""

import json
from pathlib import Path

import pytest

from cardgen.games.riddles.series import SERIES
from cardgen.pipeline.refereeing import check_log
from tests.games.riddles.rules.support import action, broken, game, hands, play, refused, small_deck

ORDER = {"A": (), "B": ("B1", "B2"), "C": ()}
TO_A = "a roll 4, a move bleu-4"


def test_another_series_is_read_for_the_same_letter_card():
    state = play(game(series=ORDER), f"{TO_A}, c read series=B card=B1, a guess yes, a take A")
    assert (hands(state)[0], state.order) == ("A", {**ORDER, "B": ("B2", "B1")})


@pytest.mark.parametrize(
    ("actions", "rule"),
    [
        (f"{TO_A}, c read", "v-riddle-selection"),
        (f"{TO_A}, c read series=C", "v-riddle-selection"),
        (f"{TO_A}, c read series=B card=B2", "v-riddle-front-card"),
        (f"{TO_A}, c read series=B, a guess yes, a take B", "v-riddle-right"),
        ("a roll 5, a move bleu-5, a pick A, c read", "v-vocab-riddle"),
        ("a roll 3, a move bleu-3, c read series=B", "v-riddle-selection"),
        ("a challenge b, b draw A", "v-challenge-draw"),
    ],
)
def test_what_an_empty_series_does_not_allow(actions, rule):
    assert broken(game("- M S", "- E", series=ORDER), actions) == rule


def test_the_legal_actions_name_the_series_that_have_cards():
    state = game("- M S", "- E", series=dict.fromkeys(SERIES, ()) | {"B": ("B1",)})
    assert play(state, TO_A).legal() == [action("c read series=B"), action("a pass")]
    assert play(state, "a challenge b").legal() == [action("b draw B B1")]


def test_a_deck_tells_which_series_are_empty():
    state = game(answers={"B": {"B1": {("rouge", 4): "BALLE"}}})
    assert play(state, f"{TO_A}, c read series=B").answer == "BALLE"


def test_some_series_must_have_a_card():
    assert refused(game, series=dict.fromkeys(SERIES, ())) == "v-setup-tray"


def test_a_deck_of_two_series_is_simulated_and_its_logs_replay(run):
    options = ("--games", 8, "--variant", "reduced-stock", "--log-dir", "logs", "--format", "json")
    result = run("simulate", "--deck", small_deck(series="AB"), *options)
    assert (result.exit_code, result.stderr.count("warning missing-series")) == (0, 1)
    rows = json.loads(result.stdout)["tables"]["series"]["rows"]
    assert [(row["series"], row["cards"]) for row in rows if row["draws"]] == [("A", 2), ("B", 2)]
    for path in Path("logs").iterdir():
        for deck in (None, "deck"):
            verdict = check_log(path, deck)
            assert (verdict.foul, verdict.replay.outcome.result) == (None, "won")
