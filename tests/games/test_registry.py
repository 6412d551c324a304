"""A game takes one package and one registration. The example of CONTRIBUTING.md is added to a copy."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

import cardgen
from tests.support.decks import PHONICS_HEADER, phonics_rows, write_deck

ROOT = Path(__file__).parents[2]
PAGES = """
from cardgen.web.flask_host import create_host
from cardgen.web.state import AppState
client = create_host(AppState()).test_client()
assert client.post("/api/cover?lang=en", json={"key": "mots"}).json["result"]["game"] == "Label game"
assert client.post("/api/deck?lang=en", json={"key": "mots"}).json["result"]["cards"]
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    copy = tmp_path_factory.mktemp("project")
    for folder in ("cardgen", "content", "layouts", "schemas"):
        shutil.copytree(ROOT / folder, copy / folder)
    shutil.copy(ROOT / "pyproject.toml", copy)

    guide = (ROOT / "CONTRIBUTING.md").read_text("utf-8")
    [example] = re.findall(r"```python\n(.*?)```", guide.partition("## Adding a game")[2], re.DOTALL)
    package = copy / "cardgen/games/labels"
    package.mkdir()
    (package / "__init__.py").touch()
    (package / "game.py").write_text(example, "utf-8")
    registry = copy / "cardgen/games/registry.py"
    registry.write_text(re.sub(r"(KINDS = \(.*)\)", r'\1, "labels")', registry.read_text("utf-8")), "utf-8")

    deck = copy / "content/mots"
    deck.mkdir()
    (deck / "mots.csv").write_text("étiquette\nchat\nécole\n", "utf-8")
    (deck / "deck.toml").write_text('kind = "labels"\n', "utf-8")
    return copy


def python(folder, *arguments):
    environment = {**os.environ, "PYTHONPATH": str(folder), "PYTHONUTF8": "1"}
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, encoding="utf-8")


@pytest.mark.parametrize("deck", ["mots", "content/mots/mots.csv", "content/mots/mots.csv --kind labels"])
def test_the_example_game_prints(project, tmp_path, deck):
    done = python(project, "-m", "cardgen", "build", "--out", tmp_path / "out", "--deck", *deck.split())
    assert done.returncode == 0, done.stdout + done.stderr
    front = PdfReader(tmp_path / "out/mots/cards.pdf").pages[0]
    assert {"chat", "école"} <= set(front.extract_text().split())


def test_the_page_knows_the_example_game(project):
    done = python(project, "-c", PAGES)
    assert done.returncode == 0, done.stderr


def test_the_import_rules_cover_the_example_game(project):
    pytest.importorskip("importlinter")
    lint = ("-c", "from importlinter.cli import lint_imports_command as lint; lint(['--no-cache'])")
    assert python(project, *lint).returncode == 0
    (project / "cardgen/games/labels/wrong.py").write_text("import cardgen.games.phonics.model\n")
    (project / "cardgen/web/wrong.py").write_text("import cardgen.games.labels.game\n")
    report = python(project, *lint).stdout
    assert "cardgen.games.labels.wrong -> cardgen.games.phonics.model" in report
    assert "cardgen.web.wrong -> cardgen.games.labels.game" in report


def test_help_names_the_kinds_and_imports_no_game(project):
    done = python(project, "-X", "importtime", "-m", "cardgen", "build", "--help")
    assert "[riddles|phonics|labels]" in done.stdout
    assert not re.search(r"cardgen\.games\.(?!registry)|reportlab|jsonschema", done.stderr)


@pytest.mark.parametrize("written", ['"chess"', "3", '["phonics"]'])
def test_an_unknown_kind_in_the_settings_is_one_finding(written):
    write_deck("jeu", PHONICS_HEADER, phonics_rows())
    Path("jeu/deck.toml").write_text(f"format = 1\nkind = {written}\n", "utf-8")
    [finding] = cardgen.validate("jeu").errors
    assert (finding.code, finding.location.row) == ("invalid-setting", 2)
    assert finding.message == f"“kind” cannot be {written}. Write one of: riddles, phonics."


def test_an_unknown_kind_as_an_option_is_refused():
    with pytest.raises(cardgen.CardgenError, match="one of: riddles, phonics"):
        cardgen.validate("graphies-ou", kind="chess")
