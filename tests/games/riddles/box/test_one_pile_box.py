"""The box and the simulated games of decks that have no series, or a single level."""

import json
import re
from pathlib import Path

import pytest

import cardgen
from tests.support.decks import riddle_rows, write_csv
from tests.support.pdf import Pdf
from tests.support.printing import riddles
from tests.support.rulebooks import assert_pages_are_clean, prose, rulebooks, with_text

RIDDLES = [
    ["Il miaule.", "un chat"],
    ["Elle tombe des nuages.", "la pluie"],
    ["Les pattes d’une araignée.", "8"],
    ["La capitale de l’Italie.", "Rome"],
    ["On y dort.", "un lit"],
    ["Il a des rayures.", "un zèbre"],
    ["Elle éclaire la nuit.", "la lune"],
    ["On le frappe avec des baguettes.", "un xylophone"],
]
SERIES, LEVELS = "série|intercalaire", "niveau|face enfant|adulte"


def plain_list(count=8, settings=""):
    Path("liste").mkdir()
    write_csv(Path("liste/liste.csv"), ["Devinette", "Réponse"], RIDDLES[:count])
    Path("liste/deck.toml").write_text(f'kind = "riddles"\n{settings}', encoding="utf-8")
    return Path("liste")


def box_text(deck):
    flat = rulebooks(deck)[0]
    assert_pages_are_clean(flat)
    [extras] = cardgen.build(deck, only="extras").files
    return f"{prose(flat)} {prose(Pdf(extras))}"


@pytest.mark.parametrize("count", [1, 2, 8])
def test_a_plain_list_has_a_pile_and_neither_series_nor_levels(count):
    text = box_text(plain_list(count))
    assert not re.search(f"{SERIES}|{LEVELS}|au dos", text, re.IGNORECASE)
    assert "Couvre-pioche et pions" in text and "plusieurs résultats" in text and "Les indices" in text


def test_one_riddle_a_card_is_shown_from_both_sides():
    text = box_text(plain_list(settings="per_card = 1"))
    assert not re.search(f"{SERIES}|{LEVELS}|six énigmes|de ce numéro", text, re.IGNORECASE)
    assert "réponses côté table" in text and "au dos de la carte" in text
    assert "MOUFLE" in text and "CHAT" not in text


@pytest.mark.parametrize(
    ("setting", "absent", "present"), [("mixed_initials", SERIES, LEVELS), ("single_level", LEVELS, SERIES)]
)
def test_each_setting_changes_its_own_part_of_the_rules(setting, absent, present):
    text = box_text(riddles(riddle_rows(), f"{setting} = true"))
    assert re.search(present, text) and not re.search(absent, text, re.IGNORECASE)


@pytest.mark.parametrize(("name", "title"), [("mes_devinettes", "mes devinettes"), ("jeu 🎲", "Devinettes")])
def test_a_lone_file_gives_its_whole_box_the_title_of_its_cards(name, title):
    write_csv(Path(f"{name}.csv"), ["Devinette", "Réponse"], RIDDLES)
    files = {path.name: path for path in cardgen.build(f"{name}.csv", only="all").files}
    assert all(title in prose(Pdf(files[f"{piece}.pdf"])) for piece in ("cards", "board", "rulebook"))


def test_a_text_of_ones_own_is_kept():
    deck = with_text(plain_list(), "Ma règle.\n\n[[si séries vides]] Jamais.\n\n[[figure carte]]")
    text = prose(rulebooks(deck)[0])
    assert "Ma règle." in text and "Le numéro" in text and "Jamais" not in text


@pytest.mark.parametrize("settings", ["", "per_card = 1"])
def test_a_plain_list_is_simulated_unasked_and_its_logs_are_legal(run, settings):
    deck = plain_list(settings=settings)
    result = run("simulate", "--deck", deck, "--games", 8, "--log-dir", "logs", "--format", "json")
    report = json.loads(result.stdout)
    assert report["variants"] == ["one-pile"] and "pile" in report["tables"]
    assert "variant one-pile" in result.stderr and "everyday words" in result.stderr
    logs = list(Path("logs").iterdir())
    assert len(logs) == 8
    for log in logs:
        for options in ([], ["--deck", deck]):
            assert "won by" in run("rules", "check", log, *options).stdout
