"""The two promises: what release 0.1.0 offered still works, and what users stored with it still opens.

files/ and made.json were written or accepted by that release. Add to them, but never change them.
"""

import json
import re
import shutil
from pathlib import Path

import pytest

import cardgen
from tests.release import observations
from tests.support.pdf import Pdf

HERE = Path(__file__).parent
MADE = json.loads((HERE / "made.json").read_text("utf-8"))


@pytest.fixture(autouse=True)
def stored_files(empty_folder, monkeypatch):
    shutil.copytree(HERE / "files", ".", dirs_exist_ok=True)
    monkeypatch.setenv("CARDGEN_CONFIG", str(Path("config").resolve()))


def test_commands_and_options_remain():
    assert set(MADE["commands"]) <= set(observations.commands())


def test_the_api_remains():
    assert set(MADE["api"]) <= set(observations.api())
    built = cardgen.build("pool", only="cards")
    [finding] = built.report.warnings
    assert (finding.code, finding.severity, built.report.errors) == ("leftover-riddles", "warning", ())
    where = finding.location
    assert (Path(where.file).name, where.sheet, where.row, where.column) == ("cartes.csv", None, 14, 4)
    assert finding.as_json()["cell"] == where.cell == "D14"
    assert finding.message in str(finding)
    with pytest.raises(cardgen.CardgenError) as failure:
        cardgen.validate("absent")
    assert failure.value.findings[0].code == "unknown-deck"


def test_finding_codes_and_rule_ids_remain():
    pages = "".join(path.read_text("utf-8") for path in (HERE.parents[1] / "docs").rglob("*.md"))
    assert set(MADE["codes"]) <= set(re.findall(r"^\| `([a-z0-9-]+)` \|", pages, re.MULTILINE))


@pytest.mark.parametrize("call", observations.JSON_CALLS)
def test_json_fields_remain(run, call):
    assert set(MADE["json"][call]) <= set(observations.json_fields(run, call))


@pytest.mark.parametrize("deck", [*observations.DECKS, *observations.WORKBOOKS])
def test_a_deck_reads_as_it_did(run, deck):
    assert observations.exported(run, deck) == MADE["exports"][deck]


@pytest.mark.parametrize("deck", observations.DECKS)
def test_a_deck_gives_the_same_cards(deck):
    then, now = MADE["printed"][deck], observations.printed(deck)
    assert set(then["files"]) <= set(now["files"])
    assert then["sizes"] == now["sizes"]
    assert set(then["text"]) <= set(now["text"])


@pytest.mark.parametrize("deck", observations.DECKS)
def test_an_old_manifest_finds_no_change(deck):
    built = cardgen.build(deck, changed_since=f"manifests/{deck}.json")
    assert (built.report.errors, built.files) == ((), ())


def test_a_stored_rulebook_text_keeps_its_meaning():
    text = " ".join(Pdf(cardgen.build("labelled", only="rulebook").files[0]).text.split())
    for words in ("Règle de Jeu témoin", "2 cartes énigmes", "Pont", "Voyez la liste.", "séries manquent"):
        assert words in text
    assert not re.search(r"caché|\*\w|\[\[", text)


@pytest.mark.parametrize("log", MADE["verdicts"])
def test_a_stored_log_keeps_its_verdict(run, log):
    now = observations.verdict(run, log)
    assert {key: now[key] for key in MADE["verdicts"][log]} == MADE["verdicts"][log]
