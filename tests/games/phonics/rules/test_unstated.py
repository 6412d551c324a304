"""A log is judged as it is written, with a warning where the lexicon disagrees."""

import json
from pathlib import Path

import pytest

LOGS = Path(__file__).parents[3] / "release/files/logs"


@pytest.mark.parametrize(("log", "status"), [("unmarked-play.jsonl", 1), ("unmarked-draw.jsonl", 0)])
def test_the_lexicon_warns_and_the_verdict_stays(run, log, status):
    result = run("rules", "check", LOGS / log)
    assert result.exit_code == status
    assert "warning unstated-grapheme: The lexicon finds “on” in “mouton”" in result.stdout
    assert '"holds", or give --deck' in result.stdout
    assert "does not hold" not in result.stdout
    [warning] = json.loads(run("rules", "check", LOGS / log, "--format", "json").stdout)["warnings"]
    assert warning["row"] == 2


def test_a_log_that_states_what_words_hold_has_no_warning(run):
    assert "warning" not in run("rules", "check", LOGS / "simulated-pairs.jsonl").stdout
