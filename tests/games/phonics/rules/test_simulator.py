import json
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest

from cardgen.core.schema import load_schema, validator_for
from cardgen.games.phonics.rules import RULES
from cardgen.games.referee.interface import Seating
from cardgen.games.referee.simulation import play_games
from cardgen.pipeline.refereeing import check_log, playable
from tests.support.decks import PHONICS_HEADER, phonics_rows, write_deck

SIX = ("ou", "on", "oi", "ch", "an", "in")


def deck_of(pairs, settings=""):
    return write_deck("deck", PHONICS_HEADER, [[f"z[{a}]", f"zz[{b}]"] for a, b in pairs], settings)


def report(run, deck, *options):
    result = run("simulate", "--deck", deck, "--format", "json", *options)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)["tables"]


def logs():
    paths = sorted(Path("logs").iterdir())
    return [list(map(json.loads, path.read_text("utf-8").splitlines())) for path in paths]


@pytest.mark.parametrize(
    ("seats", "variants", "rarest"), [(2, (), "draw"), (3, (), "shuffle"), (2, ["hand-8"], "shuffle")]
)
def test_every_simulated_game_replays_as_legal(seats, variants, rarest):
    rows = [*phonics_rows(), ["m[ou]ton", "le l[in]"], ["g[oû]t", "f[eu]"], ["b[an]c", "j[au]ne"]]
    folder = write_deck("deck", PHONICS_HEADER, rows, 'chance_cards = 2\nsame_graphemes = [["ou", "oû"]]')
    deck, table = playable(folder).reading.deck, Seating([0.5] * seats, frozenset(variants), 60)
    games = list(play_games(RULES.simulator(deck, table), 25, 1, Path("logs")))
    assert games == list(play_games(RULES.simulator(deck, table), 25, 1))
    for number, (played, path) in enumerate(zip(games, sorted(Path("logs").iterdir()), strict=True)):
        verdict = check_log(path, folder if number % 5 == 0 else None)
        assert (verdict.foul, verdict.replay.state.turns, verdict.replay.outcome) == (None, *played)
    assert logs()[0][0]["holds"] == {"m[ou]ton": ["on"]}
    assert rarest in {event["event"] for log in logs() for event in log[1:]}
    assert all(map(validator_for(load_schema("phonics-log")).is_valid, logs()[0]))


@pytest.mark.parametrize(
    ("settings", "options", "hand", "chances"),
    [
        ("", [], 5, 4),
        ("hand = 8\nchance_cards = 1", [], 8, 1),
        ("hand = 8", ["--variant", "hand-5"], 5, 4),
        ("", ["--variant", "hand-8"], 8, 4),
    ],
)
def test_the_whole_deck_is_shuffled_and_dealt(run, settings, options, hand, chances):
    """p-shuffle, p-card-kinds, p-chance-plural, pq-deck-composition"""
    deck = write_deck("deck", PHONICS_HEADER, phonics_rows(24), settings)
    report(run, deck, "--games", 8, "--log-dir", "logs", *options)
    orders = set()
    for setup, *_events in logs():
        first, second = setup["hands"].values()
        orders.add(order := (*first, *second, setup["top"], *setup["pile"]))
        assert len(first) == len(second) == hand
        assert Counter(order) == Counter([*map(" / ".join, phonics_rows(24)), *["chance"] * chances])
    assert len(orders) == 8


def test_words_read_when_every_card_fits(run):
    """p-read-top: two words on top and one on the card laid, in each of five turns and four."""
    tables = report(run, deck_of([("ou", "on")] * 12, "chance_cards = 0"), "--games", 10)
    assert [(row["per_game"], row["per_turn"]) for row in tables["words"]["rows"]] == [(15, 3), (12, 3)]
    assert [row["per_game"] for row in tables["draws"]["rows"]] == [0, 0]
    assert tables["graphemes"]["rows"][0] == {
        **{"grapheme": "on", "cards": 12, "stuck": 0, "blocking": 0, "wait": 1},
        "left": round(100 / 12, 1),
    }


def test_forced_draws_are_those_of_the_logs(run):
    tables = report(run, deck_of(combinations(SIX, 2)), "--games", 10, "--log-dir", "logs")
    draws = Counter(event["player"] for log in logs() for event in log[1:] if event["event"] == "draw")
    assert [row["per_game"] for row in tables["draws"]["rows"]] == [
        draws["seat-1"] / 10,
        draws["seat-2"] / 10,
    ]
    assert draws


def test_a_dead_end_is_named(run):
    even = list(combinations(SIX, 2)) * 3
    assert report(run, deck_of(even))["graphemes"]["notes"][-1].startswith("No dead end")
    deck = deck_of([*even, ("eu", "ou"), ("eu", "on")])
    graphemes = report(run, deck)["graphemes"]
    assert graphemes["rows"][0]["grapheme"] == "eu"
    assert graphemes["notes"][-1].startswith("Dead ends: eu.")
    assert "too few games" in report(run, deck, "--games", 3)["graphemes"]["notes"][-1]


def test_skill_wins_games(run):
    deck = deck_of(list(combinations(SIX, 2)) * 3)
    weak, strong = (
        report(run, deck, "--skill", one, "--skill", 1 - one)["seats"]["rows"][0] for one in (0, 1)
    )
    assert weak["high"] < strong["low"]


def test_a_deck_where_nothing_fits_is_blocked(run):
    deck = deck_of([(letter, letter * 2) for letter in "abcdefghijkl"], "chance_cards = 0")
    tables = report(run, deck, "--games", 5, "--log-dir", "logs")
    assert [row["games"] for row in tables["results"]["rows"]] == [0, 5, 0]
    assert [row["per_game"] for row in tables["draws"]["rows"]] == [1, 0]
    assert "it is blocked" in run("rules", "check", "logs/game-0001.jsonl").stdout


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--players", 4], "takes 21 cards, and the deck has 16"),  # pq-player-count
        (["--variant", "hand-8"], "takes 17 cards"),
        (["--variant", "hand-8", "--variant", "hand-5"], "one size of hand"),
    ],
)
def test_tables_that_cannot_be_dealt(run, options, words):
    result = run("simulate", "--deck", write_deck("deck", PHONICS_HEADER, phonics_rows()), *options)
    assert result.exit_code == 2
    assert "invalid-table" in result.stderr and words in result.stderr
