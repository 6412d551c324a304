import json
import shutil
from pathlib import Path

import pytest

from tests.support.decks import (
    PHONICS_HEADER,
    RIDDLE_HEADER,
    many_riddle_rows,
    phonics_rows,
    write_csv,
    write_deck,
)

WORDS = ["poule", "loup", "lapin", "sapin", "roue", "matin", "soupe", "jardin"]
CLUES = [["Il miaule.", "chat"], ["Elle pond des œufs.", "poule"], ["Il aboie.", "chien"]]


def diff(run, old="old", new="new"):
    result = run("diff", old, new, "--format", "json")
    assert result.exit_code == 0
    return json.loads(result.stdout)


def changes(document):
    """Give each change in short, as in "reworded G2 G2"."""
    return [
        " ".join([each["change"], *(side["cell"] for side in (each["before"], each["after"]) if side)])
        for each in document["changes"]
    ]


def cards(document, key="reprint"):
    return [card["card"] for card in document[key]]


def riddle_decks(rows, settings=""):
    write_deck("old", RIDDLE_HEADER, many_riddle_rows(3))
    write_deck("new", RIDDLE_HEADER, rows, settings)


def test_each_kind_of_change_to_riddles_comes_with_its_cells_and_its_cards(run):
    rows = many_riddle_rows(3)
    rows[0][6] = "Il butine."
    rows[12][2], rows[13][2] = 2, 1
    rows[14][6:] = "On y fait cuire les crêpes.", "POÊLE"
    riddle_decks(rows)
    found = diff(run)
    assert sorted(changes(found)) == [
        "added H16",
        "moved H14 H14",
        "moved H15 H15",
        "removed H16",
        "reworded G2 G2",
    ]
    assert found["differs"] and cards(found) == cards(found, "take_out") == ["P01", "P02"]
    assert found["pieces"] == []


def test_the_text_shows_before_and_after_in_both_languages(run, monkeypatch):
    rows = many_riddle_rows(3)
    rows[0][6] = "Il butine."
    riddle_decks(rows)
    text = run("diff", "old", "new").stdout
    assert "PAPILLON · card P01, red side, die 1" in text
    assert "definition, before: c1r1 Avant d’avoir des ailes" in text
    assert f"Il butine.  ({Path('new/cartes.csv')}:G2)" in text
    monkeypatch.setenv("LANGUAGE", "fr")
    assert "PAPILLON · carte P01, côté rouge, dé 1" in run("diff", "old", "new").stdout


@pytest.mark.parametrize(
    ("header", "rows"),
    [
        (RIDDLE_HEADER, many_riddle_rows(2)),
        (PHONICS_HEADER, phonics_rows()),
        (["mot"], [[word] for word in WORDS]),
        (["devinette", "réponse"], CLUES),
    ],
)
def test_reordered_rows_and_another_format_are_no_change(run, header, rows):
    write_csv("old.csv", header, rows)
    write_deck("new", header, rows[::-1])
    shutil.make_archive("new", "zip", "new")
    for new in ("new", "new.zip", "new/cartes.csv"):
        found = diff(run, "old.csv", new)
        assert not any(found[key] for key in ("differs", "changes", "reprint", "take_out", "pieces"))
    assert run("diff", "old.csv", "new").stdout.startswith("No change")


def test_a_new_phonics_row_does_not_move_the_rows_under_it(run):
    write_deck("old", PHONICS_HEADER, phonics_rows())
    write_deck("new", PHONICS_HEADER, [["h[ou]x", "li[on]"], *phonics_rows()])
    found = diff(run)
    assert changes(found) == ["added A2", "added B2"]
    assert cards(found) == ["1"] and not found["take_out"]
    assert [piece["piece"] for piece in found["pieces"]] == ["rulebook", "take-home", "box"]


def test_a_plain_list_names_only_what_the_editor_changed(run):
    write_csv("old.csv", ["devinette", "réponse"], CLUES)
    write_csv(
        "new.csv", ["devinette", "réponse"], [["Il hennit.", "cheval"], ["Il ronronne.", "chat"], CLUES[1]]
    )
    assert sorted(changes(diff(run, "old.csv", "new.csv"))) == ["added B2", "removed B4", "reworded A2 A3"]


@pytest.mark.parametrize(
    ("setting", "reprinted", "pieces"),
    [
        ('title = "Autre"', 0, ["board", "rulebook", "box", "sleeve"]),
        ('credits = "Écrit par la classe"', 0, ["rulebook", "box"]),
        ('edition = "2e édition"', 3, ["rulebook", "box"]),
        ("card_thickness = 0.5", 0, ["box"]),
        ('layout = "fold"', 0, ["box"]),
        ('paper = "letter"', 0, []),
    ],
)
def test_a_setting_reprints_what_shows_it(run, setting, reprinted, pieces):
    riddle_decks(many_riddle_rows(3), setting)
    found = diff(run)
    assert [each["name"] for each in found["settings"]] == [setting.split()[0]]
    assert len(found["reprint"]) == reprinted
    assert [piece["piece"] for piece in found["pieces"]] == pieces


@pytest.mark.parametrize(
    ("answer", "is_deeper"),
    [
        ("souris", False),
        ("Déclaration universelle des droits de l’homme et du citoyen de la République", True),
    ],
)
def test_the_sleeve_is_reprinted_when_answers_need_a_deeper_pocket(run, answer, is_deeper):
    clues = [*CLUES, ["Il hennit.", "cheval"], ["Elle meugle.", "vache"]]
    for name, last in (("old", "rat"), ("new", answer)):
        write_deck(name, ["devinette", "réponse"], [*clues, ["Devine.", last]], 'title = "Essai"')
        assert run("build", "--deck", name, "--only", "cards,sleeve").exit_code == 0
    old, new = (Path("output", name, "sleeve.pdf").read_bytes() for name in ("old", "new"))
    assert (old != new) == is_deeper
    assert diff(run)["pieces"] == [{"piece": "sleeve", "changed": ["answer-rows"]}] * is_deeper
    shutil.copy("new/cartes.csv", "old")
    update = run("build", "--deck", "old", "--changed-since", "output/old/manifest.json")
    assert update.exit_code == 0
    assert ("the room that the answers take" in update.output) == is_deeper


def test_writing_a_usual_value_is_no_change(run):
    riddle_decks(many_riddle_rows(3), 'format = 1\nkind = "riddles"\npaper = "a4"\nfull_edition = false')
    assert not diff(run)["differs"]


def test_a_deck_with_errors_is_still_compared_but_a_missing_one_is_refused(run):
    riddle_decks(many_riddle_rows(3), "hand = 400")
    assert [finding["code"] for finding in diff(run)["findings"]] == ["invalid-setting"]
    assert run("diff", "old", "nowhere").exit_code == 2
