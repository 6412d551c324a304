"""The line above a plain list is its title."""

from pathlib import Path

import pytest

import cardgen
from cardgen.pipeline.loading import load
from tests.support.pdf import Pdf

RIDDLES = "Je tombe en flocons.;neige\nOn me décore de boules.;sapin\nJe tire le traîneau.;renne\n"
WORDS = "poule\nloup\nmelon\nsavon\nvoile\npoire\nlapin\nmatin\n"


def written(text):
    Path("noel.csv").write_text(text, "utf-8")
    return "noel.csv"


@pytest.mark.parametrize("rows", [f"devinette;réponse\n{RIDDLES}", RIDDLES, f"mot\n{WORDS}", WORDS])
def test_the_title_is_printed_and_reported(run, rows):
    result = run("build", "--deck", written(f"Les jeux de Noël\n{rows}"), "--out", "out")
    assert "The title “Les jeux de Noël” is taken from row 1." in result.stderr
    back = Pdf(next(Path("out").rglob("cards*.pdf"))).pages[1]
    assert "Les jeux de Noël" in " ".join(back.text.split())


@pytest.mark.parametrize(
    ("top", "title"),
    [
        ("🎄 Qui suis-je ? 🎄", "Qui suis-je ?"),
        ("Devinettes de Noël – classe de madame Roy", "Devinettes de Noël"),
        ("Devinettes :\nPartie 1", "Devinettes"),
        ("# À relire", "noel"),
        ("Nom : ________", "noel"),
        ("Nom : ________;Date : ________\nLes jeux de Noël", "Les jeux de Noël"),
        ("Lis chaque phrase.", "noel"),
        (f"Thème : l’hiver\n{RIDDLES}Thème : les fêtes", "noel"),
    ],
)
def test_only_a_heading_of_the_whole_list_is_a_title(top, title):
    assert load(written(f"{top}\n{RIDDLES}")).title == title


def test_a_line_that_is_too_long_is_reported(run):
    result = run("validate", "--deck", written(f"Toutes les devinettes que nous avons écrites\n{RIDDLES}"))
    assert (result.exit_code, "does not fit on a card as a title" in result.output) == (0, True)


@pytest.mark.parametrize("rows", [RIDDLES, WORDS])
@pytest.mark.parametrize("title", ["MAMMOUTHS ET HOMMES MODERNES 2", "COMMÉMORATIONS DU MOIS DE MAI"])
def test_a_title_that_is_taken_fits_the_smallest_card(rows, title):
    path = written(f"{title}\n{rows}")
    assert load(path).title == title
    assert not cardgen.validate(path, size="mini").errors


def test_the_settings_outrank_the_line():
    Path("deck").mkdir()
    Path("deck/a.csv").write_text(f"Les jeux de Noël\n{RIDDLES}", "utf-8")
    Path("deck/deck.toml").write_text('title = "Hiver"', "utf-8")
    assert load("deck").title == "Hiver"
