import json
from pathlib import Path

import pytest

from tests.support.decks import RIDDLE_HEADER, riddle_rows, write_deck
from tests.support.rule_ids import ROOT

SETUP, *EVENTS = (ROOT / "docs" / "examples" / "phonics-won.jsonl").read_text("utf-8").splitlines()


def check(run, lines, *options, encoding="utf-8"):
    Path("game.jsonl").write_bytes("\r\n".join(lines).encode(encoding))
    return run("rules", "check", "game.jsonl", *options)


def setup_with(**fields):
    return json.dumps(json.loads(SETUP) | fields)


@pytest.mark.parametrize(
    ("lines", "row", "words"),
    [
        ([], 1, "The first line is the setup"),
        ([EVENTS[0]], 1, "The first line is the setup"),
        ([setup_with(game="chess")], 1, "phonics"),
        ([setup_with(game=["phonics"])], 1, "The first line is the setup"),
        *(([setup_with(format=version)], 1, '"format" cannot be') for version in ("1", 0, True, 1.0)),
        ([setup_with(hands=[])], 1, "between braces"),
        ([setup_with(hands={"enfant": [3]})], 1, '"hands.enfant" cannot be 3. Write a card'),
        ([setup_with(same_graphemes=[["ou"]])], 1, "groups such as"),
        ([SETUP, "", "draw"], 3, "cannot be read"),
        ([SETUP, "{“event”: “draw”}"], 2, "straight quotes"),
        ([SETUP, "[1]"], 2, "cannot be read"),
        ([SETUP, "[" * 100_000], 2, "cannot be read"),
        ([SETUP, '{"event": "draw", "player": "\\ud800"}'], 2, "cannot be read"),
        ([SETUP, SETUP], 2, "one of: play, draw, keep, pass, shuffle"),
        ([SETUP, '{"event": ["draw"]}'], 2, 'needs "event"'),
        ([SETUP, '{"event": "draw"}'], 2, 'lacks "player"'),
        ([SETUP, '{"event": "draw", "player": NaN}'], 2, '"player" cannot be NaN'),
        ([SETUP, '{"event": "keep", "player": "enfant", "carte": 1}'], 2, 'no field "carte"'),
        ([SETUP, '{"event": "keep", "event": "pass"}'], 2, '"event" twice'),
        ([SETUP, EVENTS[1], "{"], 3, "cannot be read"),
    ],
)
def test_a_malformed_log_is_one_finding_on_its_line(run, lines, row, words):
    result = check(run, lines, "--format", "json")
    [finding] = json.loads(result.stdout)["findings"]
    assert (result.exit_code, finding["code"], finding["row"]) == (2, "malformed-log", row)
    assert words in finding["message"]
    assert result.stderr.startswith(f"game.jsonl:{row}: error malformed-log")


def test_logs_that_cannot_be_opened(run):
    newer = check(run, [setup_with(format=2)])
    assert newer.exit_code == 2 and "newer-format" in newer.stderr
    for path in ("absent.jsonl", "."):
        result = run("rules", "check", path)
        assert (result.exit_code, result.stdout) == (2, "")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_what_a_text_editor_saves(run, encoding):
    lines = [line.replace("enfant", "aîné") for line in (SETUP, "", *EVENTS, " ", "")]
    verdict = json.loads(check(run, lines, "--format", "json", encoding=encoding).stdout)
    del verdict["position"]
    assert verdict == {
        **{"game": "phonics", "legal": True, "events": 8, "result": "won", "winners": ["aîné"]},
        **{"illegal": None, "legal_events": [], "warnings": []},
    }


def test_an_unfinished_game_lists_events_that_can_be_appended(run):
    result = check(run, [SETUP, *EVENTS[:2]])
    offered = result.stdout.partition("It may go on with:\n")[2].splitlines()
    assert (result.exit_code, len(offered)) == (0, 2)
    for event in offered:
        assert check(run, [SETUP, *EVENTS[:2], event]).stdout.startswith("3 events, all legal.")


def test_only_the_first_illegal_event_is_named(run):
    result = check(run, [SETUP, "", EVENTS[1], EVENTS[3]])
    assert (result.exit_code, result.stdout.count("illegal")) == (1, 1)
    assert result.stdout.startswith("game.jsonl:3: illegal p-youngest-starts: enfant plays first.")
    assert "Legal instead:" in result.stdout


def test_an_event_after_the_end(run):
    result = check(run, [SETUP, *EVENTS, EVENTS[1]])
    assert result.exit_code == 1
    assert "illegal p-win" in result.stdout and "won by enfant" in result.stdout


def test_an_illegal_setup(run):
    lines = [setup_with(first="adulte"), *EVENTS]
    assert check(run, lines).exit_code == 1
    verdict = json.loads(check(run, lines, "--format", "json").stdout)
    assert (verdict["illegal"]["line"], verdict["position"], verdict["legal_events"]) == (1, None, [])


def test_a_deck_of_the_other_game(run):
    result = check(run, [SETUP], "--deck", write_deck("deck", RIDDLE_HEADER, riddle_rows()))
    assert result.exit_code == 2 and "wrong-game" in result.stderr
