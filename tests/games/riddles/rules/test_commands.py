import hashlib
import json
import re
from pathlib import Path

import pytest

from cardgen.core.schema import load_schema, validator_for
from cardgen.games.riddles.board.reading import classic_board
from cardgen.games.riddles.rules.boards import board_from, board_json
from cardgen.games.riddles.series import SERIES
from tests.games.riddles.board.support import write_board
from tests.games.riddles.rules.support import small_deck, write_log
from tests.support.rule_ids import ROOT, assert_rules_are_proved

SETUP = {
    "format": 1,
    "game": "riddles",
    "first": "vert",
    "players": [{"name": "vert", "word": "ARBRE"}, {"name": "jaune", "word": "LAPIN"}],
}
TO_A = [{"event": "roll", "player": "vert", "die": 4}, {"event": "move", "player": "vert", "to": "bleu-4"}]
READ = {"event": "read", "player": "jaune"}


def as_json(run, *arguments):
    result = run(*arguments, "--format", "json")
    return result.exit_code, json.loads(result.stdout)


def test_every_rule_is_proved_or_left_to_the_table():
    assert_rules_are_proved("riddle-rules.md", "v", 164)


def test_the_classic_board_never_changes():
    """Logs that name no board are played on it, for good. A new design takes a new name."""
    written = json.dumps(board_json(classic_board())).encode()
    assert hashlib.sha256(written).hexdigest()[:16] == "d0705a1680867f1e"
    assert board_from(board_json(classic_board())) == classic_board()


@pytest.mark.parametrize(
    ("name", "status", "words"),
    [
        ("won", 0, "won by vert"),
        ("illegal", 1, ":5: illegal v-move-first-direction"),
        ("challenge", 0, "Missing: B."),
    ],
)
def test_the_examples_whatever_an_editors_board(run, name, status, words):
    write_board(name="classic")
    path = ROOT / f"docs/examples/riddles-{name}.jsonl"
    result = run("rules", "check", path)
    assert (result.exit_code, words in result.stdout) == (status, True)
    for line in path.read_text("utf-8").splitlines():
        validator_for(load_schema("riddles-log")).validate(json.loads(line))


def test_a_foul_comes_with_what_was_legal(run):
    status, verdict = as_json(run, "rules", "check", write_log([SETUP, TO_A[0], {**TO_A[1], "to": "bleu-3"}]))
    assert (status, verdict["illegal"]["line"], verdict["legal_events"]) == (1, 3, [TO_A[1]])


@pytest.mark.parametrize(
    "lines",
    [
        [{**SETUP, "first": "gris"}],
        [{**SETUP, "players": SETUP["players"][:1] * 2}],
        [{**SETUP, "players": ["vert", "jaune"]}],
        [{**SETUP, "variants": ["short"]}],
        [{**SETUP, "series": {"G": ["G1"]}}],
        [{**SETUP, "series": {"A": ["A1", "A1"]}}],
        [{**SETUP, "board": {"bleu": [3], "orange": [], "rouge": []}}],
        [SETUP, {**TO_A[0], "player": "gris"}],
        [SETUP, {**TO_A[0], "die": "4"}],
        [SETUP, {"event": ["roll"]}],
        [SETUP, TO_A[0], {**TO_A[1], "to": "bleu-99"}],
        [SETUP, *TO_A, {**READ, "card": "A1"}],
        [SETUP, *TO_A, READ, {"event": "guess", "player": "vert", "word": "âne"}],
    ],
)
def test_a_malformed_log(run, lines):
    status, report = as_json(run, "rules", "check", write_log(lines))
    assert (status, [(found["code"], found["row"]) for found in report["findings"]]) == (
        2,
        [("malformed-log", len(lines))],
    )


def test_a_faulty_board_in_a_log(run):
    log = write_log([{**SETUP, "board": {"bleu": ["A"] * 9, "orange": ["A"] * 9, "rouge": ["A"] * 9}}])
    assert as_json(run, "rules", "check", log)[1]["illegal"]["rule"] == "vq-board-layout"


@pytest.mark.parametrize(
    ("series", "read", "rule"),
    [
        ({"A": ["A2", "A1"]}, {"card": "A2", "answer": "ABROUGEE"}, None),
        ({"A": ["A2", "A1"]}, {"answer": "AAROUGEE"}, "v-riddle-selection"),
        ({}, {"answer": "AAROUGEE"}, None),
        ({}, {"answer": "AABLEUE"}, "v-riddle-selection"),
        ({"A": ["A1"]}, {}, "v-setup-tray"),
    ],
)
def test_a_log_against_the_real_deck(run, series, read, rule):
    log = write_log([{**SETUP, "series": series}, *TO_A, {**READ, **read}])
    assert run("rules", "check", log).exit_code == 0
    foul = as_json(run, "rules", "check", log, "--deck", small_deck())[1]["illegal"]
    assert (foul and foul["rule"]) == rule


def test_moves(run):
    status, answer = as_json(
        run, "rules", "moves", "--from", "bleu-5", "--roll", 1, "--occupied", "bleu-4,depart"
    )
    assert [(move["square"], move["group"]) for move in answer["moves"]] == [
        ("bleu-6", "C"),
        ("orange-4", None),
    ]
    assert (status, answer["blocked"]) == (0, ["bleu-4"])
    stuck = run("rules", "moves", "--from", "Départ", "--roll", 2, "--first", "--occupied", "bleu-2")
    assert (stuck.exit_code, "vq-no-destination" in stuck.stdout) == (1, True)
    assert run("rules", "moves", "--from", "vert-1", "--roll", 2).exit_code == 2
    assert run("rules", "moves", "--from", "bleu-1", "--roll", 2, "--first").exit_code == 2


@pytest.mark.parametrize(
    ("arguments", "status", "missing"),
    [
        ("école --cards e,c,o,l,e,s", 0, []),
        ("BANCO --cards A,B,C,NO", 1, ["NO"]),
        ("BANCO --stock 16", 1, ["NO"]),
        ("BANCO --stock 32", 0, []),
        ("NONNE", 1, ["NO"]),
        ("PIN-UP", 1, []),
    ],
)
def test_word(run, arguments, status, missing):
    code, answer = as_json(run, "rules", "word", *arguments.split())
    assert (code, answer["spells"], answer["missing"]) == (status, status == 0, missing)


@pytest.mark.parametrize("options", ["--cards A,AB", "--cards A --stock 16"])
def test_word_with_wrong_options(run, options):
    assert run("rules", "word", "BANCO", *options.split()).exit_code == 2


def test_a_simulation_reports_series_and_words(run):
    command = ("simulate", "--deck", small_deck(), "--games", 60, "--skill", 0.2, "--skill", 0.9)
    status, report = as_json(run, *command)
    assert (status, report) == as_json(run, *command)
    rows = {name: table["rows"] for name, table in report["tables"].items()}
    assert rows["seats"][1]["games"] > 2 * rows["seats"][0]["games"]
    draws = {row["series"]: row["draws"] for row in rows["series"]}
    assert tuple(draws) == SERIES and draws["A"] > 3 * draws["VWXYZ"]
    assert rows["hardest_words"][0]["percent"] < rows["easiest_words"][0]["percent"]


def test_simulated_players_use_every_rule_and_the_decks_board(run):
    write_board()
    deck = small_deck(settings='board = "mine"')
    run("simulate", "--deck", deck, "--games", 40, "--variant", "reduced-stock", "--log-dir", "logs")
    lines = [
        json.loads(line) for path in Path("logs").iterdir() for line in path.read_text("utf-8").splitlines()
    ]
    events = {
        name
        for name, part in load_schema("riddles-log")["$defs"].items()
        if "event" in part.get("properties", ())
    }
    assert {line["event"] for line in lines if "event" in line} == events
    Path("layouts/boards/mine.toml").unlink()
    assert "board" in lines[0] and run("rules", "check", "logs/game-0001.jsonl").exit_code == 0


def test_cards_of_one_series_that_share_a_number_are_told_apart_by_their_initial(run):
    deck = small_deck(series="GH")
    cards = deck / "cartes.csv"
    cards.write_text(re.sub("^[GH]", "", cards.read_text("utf-8"), flags=re.M), "utf-8")
    assert run("validate", "--deck", deck).exit_code == 0
    assert run("simulate", "--deck", deck, "--games", 1, "--log-dir", "logs").exit_code == 0
    [log] = Path("logs").iterdir()
    setup = json.loads(log.read_text("utf-8").splitlines()[0])
    assert sorted(setup["series"]["GH"]) == ["G1", "G2", "H1", "H2"]
    assert run("rules", "check", log, "--deck", deck).exit_code == 0


def test_a_deadlock_is_foretold_and_counted(run):
    variants = ("--variant", "no-riddles", "--variant", "reduced-stock", "--players", 2, "--max-turns", 40)
    result = run("simulate", "--deck", small_deck(series="A"), "--games", 20, *variants, "--format", "json")
    assert "possible-deadlock" in result.stderr
    assert json.loads(result.stdout)["tables"]["results"]["rows"][2]["games"] > 0


@pytest.mark.parametrize(
    ("deck", "options", "code"),
    [
        ({"words": ["ARBRE"]}, "--variant words-7", "no-secret-words"),
        ({"words": ["ARBRE"]}, "--variant reduced-stock --players 2", "no-secret-words"),
        ({"words": []}, "", "no-secret-words: Simulated players need"),
        ({"series": ""}, "", "unplayable-deck"),
        ({}, "--players 5", "invalid-table"),
        ({}, "--players 4 --variant reduced-stock", "invalid-table"),
    ],
)
def test_a_table_that_cannot_be_played(run, deck, options, code):
    result = run("simulate", "--deck", small_deck(**deck), *options.split())
    assert (result.exit_code, result.stderr.count(f"error {code}")) == (2, 1)
