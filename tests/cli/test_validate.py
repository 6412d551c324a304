import json
from pathlib import Path

import pytest

from tests.support.decks import (
    PHONICS_HEADER,
    RIDDLE_HEADER,
    phonics_rows,
    riddle_rows,
    write_csv,
    write_deck,
)


@pytest.fixture(autouse=True)
def decks(empty_folder):
    rows = riddle_rows()
    write_deck("sound", RIDDLE_HEADER, rows)
    rows[0][4] = 9
    write_deck("faulty", RIDDLE_HEADER, rows)
    write_deck("doubtful", PHONICS_HEADER, [*phonics_rows(), ["p[ou]le", "li[on]"]])


@pytest.mark.parametrize(
    ("deck", "status", "strict_status"),
    [("sound", 0, 0), ("doubtful", 0, 1), ("faulty", 1, 1), ("absent", 2, 2)],
)
def test_exit_status(run, deck, status, strict_status):
    assert run("validate", "--deck", deck).exit_code == status
    assert run("validate", "--deck", deck, "--strict").exit_code == strict_status


def test_findings_are_results_and_the_summary_is_chatter(run):
    result = run("validate", "--deck", "faulty")
    (line,) = result.stdout.splitlines()
    assert line.startswith(f"{Path('faulty/cartes.csv')}:E2: error length-mismatch: PAPILLON has 8 letters")
    assert result.stderr == "faulty: 1 card, 1 error, 0 warnings.\n"
    assert not Path("output").exists()


def test_json_shape(run):
    (finding,) = json.loads(run("validate", "--deck", "faulty", "--format", "json").stdout)["findings"]
    assert "PAPILLON" in finding.pop("message")
    assert finding == {
        "code": "length-mismatch",
        "severity": "error",
        "file": str(Path("faulty/cartes.csv")),
        "sheet": None,
        "row": 2,
        "cell": "E2",
    }
    assert json.loads(run("validate", "--deck", "sound", "--format", "json").stdout) == {"findings": []}


def codes(result):
    return [finding["code"] for finding in json.loads(result.stdout)["findings"]]


def test_json_is_still_json_for_an_unknown_deck(run):
    assert codes(run("validate", "--deck", "absent", "--format", "json")) == ["unknown-deck"]


def test_an_unreadable_deck_does_not_hide_the_findings_of_another(run):
    write_deck("broken", RIDDLE_HEADER, riddle_rows(), "title = ")
    result = run("validate", "--deck", "broken", "--deck", "faulty", "--format", "json")
    assert (result.exit_code, codes(result)) == (2, ["length-mismatch", "settings-syntax"])


def test_a_wrong_layout_is_one_fault_for_any_number_of_decks(run):
    result = run("validate", "--all", "--layout", "absent", "--format", "json")
    assert (result.exit_code, codes(result)) == (2, ["unknown-layout"])


def test_text_cuts_a_flood_short_and_json_does_not(run):
    write_csv(
        "flood.csv", PHONICS_HEADER, [[f"pa{'p' * (i % 6)}a{'l' * (i // 6)}", "l[ou]p"] for i in range(60)]
    )
    text = run("validate", "--deck", "flood.csv").stdout
    assert text.count("error no-grapheme") == 50
    assert "10 more of no-grapheme" in text
    assert codes(run("validate", "--deck", "flood.csv", "--format", "json")).count("no-grapheme") == 60


def test_an_unknown_deck_does_not_hide_the_findings_of_another(run):
    decks = ["--deck", "absent", "--deck", "faulty", "--deck", "missing"]
    result = run("validate", *decks, "--format", "json")
    assert (result.exit_code, codes(result)) == (2, ["length-mismatch", "unknown-deck", "unknown-deck"])
    assert run("build", *decks).stderr.count("unknown-deck") == 2
