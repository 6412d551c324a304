import re
import shutil
from pathlib import Path

import pytest
from openpyxl import load_workbook

from cardgen.pipeline import api as pipeline
from cardgen.render.text.fonts import BUNDLED_FONTS
from tests.editing.support import content, on_disk
from tests.support.decks import PHONICS_HEADER, RIDDLE_HEADER, found, phonics_rows, riddle_rows, write_deck

kinds = pytest.mark.parametrize("kind", ["riddles", "phonics"])


@kinds
@pytest.mark.parametrize("name", ["été", "les sons de la classe de CP de l’école des Tilleuls, période 2"])
def test_a_new_deck_builds_at_once(run, kind, name):
    assert run("new", name, "--kind", kind).exit_code == 0
    assert found(pipeline.validate(name)) == []
    assert run("build", "--deck", name).exit_code == 0
    assert Path("output", name, "cards.pdf").read_bytes().startswith(b"%PDF")


@kinds
def test_the_workbook_is_ready_to_fill_in(run, kind):
    run("new", "jeu", "--kind", kind)
    *tabs, instructions = load_workbook("content/jeu/jeu.xlsx")
    assert instructions.title == "mode d’emploi"
    assert instructions["A1"].value.startswith("Écrire des")
    for tab in tabs:
        assert tab.freeze_panes == "A2"
        for cells in tab.columns:
            column = tab.column_dimensions[cells[0].column_letter]
            assert column.width > max(len(str(cell.value)) for cell in cells)
            assert {column.number_format, *(cell.number_format for cell in cells)} == {"@"}


def test_level_die_and_category_have_drop_downs(run):
    run("new", "jeu", "--kind", "riddles")
    tab = load_workbook("content/jeu/jeu.xlsx").active
    lists = {tab[f"{str(d.sqref)[0]}1"].value: d.formula1 for d in tab.data_validations.dataValidation}
    categories = lists.pop("catégorie")
    assert "n.m.," in categories
    assert len(categories) <= 255  # Excel's limit
    assert lists == {"niveau": '"rouge,bleu"', "dé": '"1,2,3,4,5,6"'}


@kinds
def test_every_commented_setting_can_be_turned_on(run, kind):
    run("new", "jeu", "--kind", kind)
    path = Path("content/jeu/deck.toml")
    path.write_text(re.sub(r"(?m)^# (\w+ = )", r"\1", path.read_text("utf-8")), "utf-8")
    loaded = pipeline.load("jeu")
    assert (list(loaded.findings), loaded.settings.get("paper")) == ([], "letter")


def test_definitions_of_the_advised_length_fit_even_in_capitals():
    rows = riddle_rows()
    for number, row in enumerate(rows):
        row[6] = f"{number:02} hommes mangent communément moins somptueusement quand nous sommes là."[
            :70
        ].upper()
    assert pipeline.validate(write_deck("deck", RIDDLE_HEADER, rows)).passes()


@pytest.mark.parametrize("taken", ["content/jeu", "content/jeu/notes.txt"])
def test_nothing_is_overwritten(run, taken):
    Path(taken).parent.mkdir(parents=True)
    Path(taken).write_bytes(b"mine")
    result = run("new", "jeu", "--kind", "riddles")
    assert (result.exit_code, on_disk()) == (2, {Path(taken): b"mine"})
    assert "already-exists" in result.stderr


@pytest.mark.parametrize("name", ["", ".", "..", "a:b", "CON", "~a", "a.", "a" * 81])
def test_an_unusable_name_is_refused(run, name):
    result = run("new", name, "--kind", "riddles")
    assert (result.exit_code, on_disk()) == (2, {})
    assert "invalid-name" in result.stderr


def test_a_copy_keeps_rows_and_settings_and_adds_no_look(run):
    kept = 'title = "L\'\\"été\\""\nchance_cards = 0\nsame_graphemes = [["ou", "où"]]\nlayout = "home"\n'
    model = write_deck("model", ["Haut", "mot 2"], phonics_rows(), kept + '[columns]\nHaut = "mot 1"')
    assert run("new", "jeu", "--from", model).exit_code == 0
    assert content("jeu") == content(model)
    expected = {**pipeline.load(model).settings.values, "format": 1, "kind": "phonics"}
    del expected["columns"]
    assert pipeline.load("jeu").settings.values == expected


def test_a_copy_keeps_secret_words(run):
    run("new", "model", "--kind", "riddles")
    run("new", "jeu", "--from", "model")
    assert content("jeu") == content("model")
    assert content("jeu")["secret words"]


def test_the_kind_is_needed_and_must_be_that_of_the_model(run):
    assert "--kind riddles" in run("new", "jeu").stderr
    model = write_deck("model", PHONICS_HEADER, phonics_rows())
    assert "wrong-kind" in run("new", "jeu", "--from", model, "--kind", "riddles").stderr
    assert not Path("content").exists()


@kinds
def test_a_new_deck_has_the_rules_to_edit_and_a_copy_keeps_them(run, kind):
    run("new", "model", "--kind", kind)
    rules = Path("content/model/regles.md")
    assert "# Le but du jeu" in rules.read_text("utf-8")
    rules.write_text("# Règle de l’été", "cp1252")
    run("new", "jeu", "--from", "model")
    assert Path("content/jeu/regles.md").read_text("utf-8") == "# Règle de l’été"


def test_a_copy_takes_its_font_along(run):
    model = write_deck("model", PHONICS_HEADER, phonics_rows(), 'font = "polices/Andika-Regular.ttf"')
    shutil.copytree(BUNDLED_FONTS, model / "polices")
    run("new", "jeu", "--from", model)
    assert {path.name for path in Path("content/jeu").glob("*.ttf")} == {
        "Andika-Regular.ttf",
        "Andika-Bold.ttf",
    }
    assert pipeline.validate("jeu").passes()


def test_a_copy_takes_the_font_of_its_words_along(run):
    model = write_deck("modele", PHONICS_HEADER, phonics_rows(), 'word_font = "polices/Ecole-Regular.ttf"')
    Path(model, "polices").mkdir()
    for weight in ("Regular", "Bold"):
        shutil.copy(
            BUNDLED_FONTS / f"RobotoCondensed-{weight}.ttf", Path(model, f"polices/Ecole-{weight}.ttf")
        )
    assert run("new", "copie", "--from", model).exit_code == 0
    shutil.rmtree(model)
    assert pipeline.load("copie").settings.get("word_font") == "Ecole-Regular.ttf"
    assert Path("content/copie/Ecole-Bold.ttf").exists() and found(pipeline.validate("copie")) == []


@kinds
def test_the_worksheet_of_instructions_draws_no_remark(run, kind):
    run("new", "jeu", "--kind", kind)
    assert "mode d’emploi" not in run("validate", "--deck", "jeu").output


@pytest.mark.parametrize("style_is_set_by", ["deck", "layout"])
def test_a_copy_takes_its_own_layout_and_style_along(run, style_is_set_by):
    style = {style_is_set_by: 'style = "aspect/doux.toml"\n'}
    settings = 'layout = "feuilles.toml"\n' + style.get("deck", "")
    model = write_deck("modele", PHONICS_HEADER, phonics_rows(), settings)
    Path(model, "feuilles.toml").write_text('flip = "short"\n' + style.get("layout", ""))
    Path(model, "aspect").mkdir()
    Path(model, "aspect/doux.toml").write_text('[fonts]\ntitle = "Ecole.ttf"\n')
    shutil.copy(BUNDLED_FONTS / "Andika-Regular.ttf", Path(model, "aspect/Ecole.ttf"))
    assert found(pipeline.validate(model)) == []
    assert run("new", "copie", "--from", model).exit_code == 0
    shutil.rmtree(model)
    assert found(pipeline.validate("copie")) == []
    assert Path("content/copie/aspect/Ecole.ttf").exists()
