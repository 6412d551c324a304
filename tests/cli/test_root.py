import json
import os
import subprocess
import sys

import pytest

from cardgen.cli.root import cardgen
from tests.support.decks import RIDDLE_HEADER, riddle_rows, write_deck


@pytest.mark.parametrize(
    ("variables", "before", "after", "french"),
    [
        ({"LANG": "fr_CA.UTF-8"}, [], [], True),
        ({"LANG": "de_DE.UTF-8"}, [], [], False),
        ({"LANG": "fr_FR.UTF-8", "LC_ALL": "C"}, [], [], False),
        ({"LANG": "fr_FR.UTF-8"}, ["--lang", "en"], [], False),
        ({"LANG": "C"}, ["--lang", "fr"], [], True),
        ({"LANG": "C"}, [], ["--lang=fr"], True),
    ],
)
def test_language_follows_the_option_then_the_locale(run, monkeypatch, variables, before, after, french):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    message = run(*before, "validate", "--deck", "absent", *after).stderr
    assert "unknown-deck" in message
    assert ("no such deck" not in message) == french
    assert ("dossier" in message) == french


@pytest.mark.parametrize("command", [[], *([name] for name in cardgen.commands)])
def test_help_is_in_both_languages(run, command):
    english, french = (run("--lang", code, *command, "--help").stdout for code in ("en", "fr"))
    for words in ("Usage:", "Show this help.", "The language of messages"):
        assert words in english
        assert words not in french


def test_version(run):
    assert run("--version").stdout.startswith("cardgen 0.")


def python(*arguments, **variables):
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)} | variables
    return subprocess.run([sys.executable, *arguments], env=environment, capture_output=True, check=False)


def test_help_needs_no_heavy_library():
    loaded = python("-c", "import sys, cardgen.cli.root; print(*sys.modules)").stdout.decode().split()
    assert "click" in loaded
    assert not {"reportlab", "jsonschema", "openpyxl"} & set(loaded)


def test_a_console_without_accents_gives_no_traceback():
    result = python("-m", "cardgen", "validate", "--deck", "énigme", PYTHONIOENCODING="cp437")
    assert result.returncode == 2
    assert b"unknown-deck" in result.stderr
    assert python("-m", "cardgen", "--help", PYTHONIOENCODING="cp437").returncode == 0


@pytest.mark.parametrize("option", ["--bleed", "--sets", "--week"])
def test_a_value_that_is_no_number_is_refused_in_french(run, option):
    result = run("--lang", "fr", "build", "--deck", "graphies-ou", option, "x")
    assert (result.exit_code, "nombre" in result.stderr) == (2, True)
    assert "float" not in result.stderr and "integer" not in result.stderr


def test_a_warning_can_be_waived_although_its_check_is_not_loaded():
    settings = 'ignorer = ["no-box", "misplaced-picture", "assumed-header"]'
    deck = write_deck("deck", RIDDLE_HEADER, riddle_rows(), settings)
    report = json.loads(python("-m", "cardgen", "validate", "--deck", str(deck), "--format", "json").stdout)
    assert report["findings"] == []
