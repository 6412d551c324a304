import csv
import json
import os
import subprocess
import sys
from io import StringIO

import pytest

from tests.support.decks import PHONICS_HEADER, RIDDLE_HEADER, phonics_rows, riddle_rows, write_deck


def riddle_deck(category="n.m."):
    rows = riddle_rows()
    rows[0][5] = category
    return write_deck("jeu", RIDDLE_HEADER, rows)


def test_csv_is_one_long_table_in_any_language(run):
    deck = riddle_deck()
    english, french = (run("stats", "--deck", deck, "--format", "csv", "--lang", c) for c in ("en", "fr"))
    header, *rows = csv.reader(StringIO(english.stdout))
    assert header == ["table", "row", "column", "value"]
    assert ["series", "PQ", "red", "6"] in rows
    assert {row[0] for row in rows} == {"series", "remaining", "categories", "lengths"}
    assert (french.stdout, english.stderr) == (english.stdout, "")


def test_one_table_is_wide_and_formula_safe(run):
    result = run("stats", "--deck", riddle_deck("@SUM(A1)"), "--format", "csv", "--table", "categories")
    assert result.stdout.startswith("category,red,blue,riddles,percent\n")
    assert "\n'@SUM(A1),1,0,1,8.3\n" in result.stdout


def test_an_unknown_table_lists_the_known_ones(run):
    result = run("stats", "--deck", riddle_deck(), "--table", "pairs")
    assert result.exit_code == 2
    assert "series, remaining, categories, lengths" in result.stderr


def test_markup_stays_text(run):
    assert "[/b]:cat:" in run("stats", "--deck", riddle_deck("[/b]:cat:")).stdout


@pytest.mark.parametrize("columns", [20, 33, 50, 64, 80])
def test_a_narrow_terminal_loses_no_figure(run, monkeypatch, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    text = run("stats", "--deck", riddle_deck(), "--table", "series").stdout
    lines = text.splitlines()
    assert max(map(len, lines)) <= columns
    totals = [figure for line in lines if line.startswith("Total") for figure in line.split()[1:]]
    assert totals == ["1", "440", "6", "6", "12", "5280"]


def test_a_windows_1252_pipe_gets_plain_bars():
    command = [sys.executable, "-m", "cardgen", "stats", "--deck", riddle_deck(), "--lang", "fr"]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    text = subprocess.run(command, env=environment, capture_output=True, check=True).stdout.decode("cp1252")
    assert "###" in text
    assert not {"?", "\x1b"} & set(text)


def test_unread_cells_are_announced_and_broken_rules_are_not(run):
    rows = riddle_rows()
    broken = run("stats", "--deck", write_deck("short", RIDDLE_HEADER, rows[1:]))
    assert (broken.exit_code, broken.stderr) == (0, "")
    rows[3][1] = "vert"
    unread = run("stats", "--deck", write_deck("unread", RIDDLE_HEADER, rows), "--format", "json")
    assert unread.exit_code == 0
    assert "incomplete" in unread.stderr
    assert json.loads(unread.stdout)["complete"] is False


@pytest.mark.parametrize("header", [RIDDLE_HEADER, PHONICS_HEADER])
@pytest.mark.parametrize("form", ["text", "csv", "json"])
def test_an_empty_deck_has_stats(run, header, form):
    result = run("stats", "--deck", write_deck("vide", header, []), "--format", form)
    assert result.exit_code == 0
    assert result.stdout and "nan" not in result.stdout.lower()


def test_build_and_validate_do_not_import_pandas():
    riddle_deck()
    write_deck("sons", PHONICS_HEADER, phonics_rows())
    script = (
        "import sys; from cardgen.cli.root import cardgen\n"
        "for command in ('validate', 'build'):\n"
        "    cardgen([command, '--deck', 'jeu', '--deck', 'sons'], standalone_mode=False)\n"
        "print('pandas' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert done.stdout.split()[-1] == b"False"
