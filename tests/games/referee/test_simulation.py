import json
from collections import Counter
from pathlib import Path

import pytest

from cardgen.games.referee.interface import Played
from cardgen.games.referee.rulings import Outcome
from cardgen.games.referee.simulation import Tally, percentile, wilson_interval
from tests.support.decks import PHONICS_HEADER, phonics_rows, write_deck


@pytest.fixture
def simulate(run):
    deck = write_deck("deck", PHONICS_HEADER, phonics_rows(24))
    return lambda *options: run("simulate", "--deck", deck, "--games", 12, *options)


@pytest.mark.parametrize(
    ("successes", "trials", "interval"),
    [(50, 100, (0.4038, 0.5962)), (81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1))],
)
def test_wilson_interval(successes, trials, interval):
    assert wilson_interval(successes, trials) == pytest.approx(interval, abs=1e-4)


def test_percentiles():
    assert [percentile(Counter(range(1, 101)), rank) for rank in (0, 50, 95, 100)] == [1, 50, 95, 100]
    assert [percentile(Counter({30: 1, 7: 19}), rank) for rank in (50, 95, 96)] == [7, 7, 30]


def test_a_tally():
    tally = Tally(3)
    for game in (
        (10, Outcome("won", (0, 1))),
        (20, Outcome("won", (1,))),
        (3, Outcome("blocked")),
        (99, None),
    ):
        tally.add(Played(*game))
    results, length, seats = (table.frame for table in tally.tables())
    assert results["games"].to_dict() == {"won": 2, "blocked": 1, "unfinished": 1}
    assert length["turns"].to_dict() == {"shortest": 10, "median": 10, "p95": 20, "longest": 20}
    assert seats["percent"].tolist() == [25, 50, 0]


def test_the_seed_fixes_the_report(simulate):
    first, again, other = (simulate("--seed", seed, "--format", "csv").stdout for seed in (1, 1, 2))
    assert first == again != other
    assert "results,won,games,12" in first


def test_the_table_is_reported(simulate):
    report = json.loads(simulate("--skill", "0,2", "--skill", 1, "--skill", 0, "--format", "json").stdout)
    assert (report["players"], report["skills"], report["kind"]) == (3, [0.2, 1, 0], "phonics")
    assert list(report["tables"]) == ["results", "length", "seats", "draws", "words", "graphemes"]
    assert sum(row["games"] for row in report["tables"]["seats"]["rows"]) == 12


@pytest.mark.parametrize("output", ["text", "csv", "json"])
def test_a_report_where_no_game_is_won(simulate, output):
    result = simulate("--max-turns", 1, "--format", output)
    assert result.exit_code == 0
    assert "nan" not in result.stdout.lower()
    assert output != "csv" or "results,unfinished,games,12" in result.stdout


def test_a_game_is_the_same_in_a_longer_run(simulate):
    simulate("--log-dir", "long/logs")
    simulate("--log-dir", "short", "--games", 3)
    assert sorted(path.name for path in Path("short").iterdir()) == [f"game-000{n}.jsonl" for n in (1, 2, 3)]
    assert Path("short/game-0003.jsonl").read_bytes() == Path("long/logs/game-0003.jsonl").read_bytes()


def test_logs_are_never_replaced(simulate):
    simulate("--log-dir", "logs")
    before = Path("logs/game-0001.jsonl").read_bytes()
    result = simulate("--log-dir", "logs", "--seed", 5)
    assert result.exit_code == 2 and "already-exists" in result.stderr
    assert Path("logs/game-0001.jsonl").read_bytes() == before


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--log-dir", "deck/deck.toml"], "cannot-write"),
        (["--log-dir", "x" * 300], "cannot-write"),
        (["--variant", "hand-6"], "hand-5, hand-8"),
        (["--players", 3, "--skill", 1, "--skill", 0], "3 players and 2 skills"),
        *((["--skill", skill], "from 0 to 1") for skill in ("2", "nan", "bon")),
        (["--games", 0], "--games"),
    ],
)
def test_wrong_calls(simulate, options, words):
    result = simulate(*options)
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr


def test_a_deck_with_an_unread_cell_is_not_played(run):
    result = run(
        "simulate", "--deck", write_deck("deck", PHONICS_HEADER, [*phonics_rows(), ["four", "l[oi]"]])
    )
    assert result.exit_code == 2 and "no-grapheme" in result.stderr
