import datetime
from zipfile import ZipFile

import pytest
from openpyxl import load_workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from cardgen.pipeline import api as pipeline
from tests.editing.support import content, write_xlsx
from tests.support.decks import (
    PHONICS_HEADER,
    RIDDLE_HEADER,
    found,
    phonics_rows,
    riddle_rows,
    write_csv,
    write_deck,
)


@pytest.fixture
def annotate(run):
    """The copy, once it is shown to be the same deck with the same findings."""

    def copy(deck, out="copy.xlsx"):
        assert run("validate", "--deck", deck, "--annotate", out).exit_code in (0, 1)
        assert content(out) == content(deck)
        assert sorted(found(pipeline.validate(out)), key=str) == sorted(
            found(pipeline.validate(deck)), key=str
        )
        return load_workbook(out)

    return copy


def marks(workbook):
    cells = (cell for tab in workbook for row in tab.iter_rows() for cell in row if cell.comment)
    return {
        (c.parent.title, c.coordinate): (c.fill.fgColor.rgb[2:], c.comment.text.split(":")[0]) for c in cells
    }


@pytest.fixture
def faulty():
    rows = riddle_rows()
    rows[0][4], rows[8][5], rows[2][6] = 3, "v.", "=1+1"
    write_csv("deck/l'un.csv", RIDDLE_HEADER, rows[:6])
    write_csv("deck/suite.csv", RIDDLE_HEADER, rows[6:])
    return "deck"


def test_faulty_cells_are_coloured_commented_and_linked(annotate, faulty):
    copy = annotate(faulty)
    assert marks(copy) == {
        ("l'un", "E2"): ("FFB3B3", "length-mismatch"),
        ("suite", "F4"): ("FFE699", "wrong-category"),
    }
    assert "PAPILLON has 8 letters" in copy["l'un"]["E2"].comment.text
    assert copy.active.title == "Corrections"
    assert [cell.hyperlink.location for cell in copy.active["A"][1:]] == ["'l''un'!E2", "'suite'!F4"]
    assert copy["l'un"]["G4"].data_type == "s"


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_copy_of_a_copy_has_one_summary_and_no_stale_mark(annotate, faulty, monkeypatch, language):
    monkeypatch.setenv("LANGUAGE", language)
    first = annotate(faulty)
    first["l'un"]["E2"] = 8
    first.save("mended.xlsx")
    second = annotate("mended.xlsx", "second.xlsx")
    assert second.sheetnames == first.sheetnames
    assert list(marks(second)) == [("suite", "F4")]


def test_merged_cells_stay_merged(annotate):
    rows = riddle_rows()
    rows[0][1] = "vert"
    deck = write_xlsx("a.xlsx", {"a": [["Titre"], RIDDLE_HEADER, *rows]}, ["A1:H1", "A3:A14", "B3:B8"])
    copy = annotate(deck)
    assert set(map(str, copy["a"].merged_cells.ranges)) == {"A1:H1", "A3:A14", "B3:B8"}
    assert list(marks(copy)) == [("a", "B3")]


def test_bold_graphemes_stay_marked(annotate):
    def bold(word):
        start, grapheme, end = word.replace("]", "[").split("[")
        return CellRichText([part for part in (start, TextBlock(InlineFont(b=True), grapheme), end) if part])

    rows = [list(map(bold, row)) for row in phonics_rows()]
    assert marks(annotate(write_xlsx("a.xlsx", {"a": [PHONICS_HEADER, *rows]}))) == {}
    assert content("copy.xlsx")["cards"][0][0][0] == ("p", "ou", "le")


@pytest.mark.parametrize("header", ["Texte", "indice", "mot"])
def test_the_copy_needs_no_columns_setting(annotate, header):
    rows = [[*row, "brouillon"] for row in riddle_rows()]
    headers = [*RIDDLE_HEADER[:6], header, "réponse", "définition"]
    annotate(write_deck("deck", headers, rows, f'[columns]\n{header} = "définition"'))
    assert "brouillon" not in str(content("copy.xlsx"))


@pytest.mark.parametrize(
    "value",
    [datetime.date(2024, 2, 1), "#REF!", "=A1", "long " * 500],
    ids=["date", "error", "formula", "long"],
)
def test_an_unreadable_cell_stays_unreadable(annotate, value):
    rows = riddle_rows()
    rows[0][6] = value
    assert list(marks(annotate(write_xlsx("a.xlsx", {"a": [RIDDLE_HEADER, *rows]})))) == [("a", "G2")]


def test_an_editors_own_corrections_are_kept_as_notes(annotate):
    notes = [["lundi", "revoir p[ou]le"]]
    copy = annotate(write_xlsx("a.xlsx", {"a": [PHONICS_HEADER, *phonics_rows()], "Corrections": notes}))
    assert copy["Corrections_"]["A1"].value == "lundi"
    assert copy["Corrections"]["D2"].value == "Nothing to mend."


def test_the_copy_must_be_named_as_a_workbook(run, faulty):
    result = run("validate", "--deck", faulty, "--annotate", "copy.csv")
    assert result.exit_code == 2
    assert "ends in .xlsx" in result.stderr


def test_a_space_between_two_bold_runs_is_protected(run):
    bold = InlineFont(b=True)
    word = CellRichText(["l", TextBlock(bold, "e"), " ", TextBlock(bold, "ou"), "rs"])
    write_xlsx("a.xlsx", {"a": [PHONICS_HEADER, *phonics_rows(), [word, "r[oi]"]]})
    run("validate", "--deck", "a.xlsx", "--annotate", "copy.xlsx")
    with ZipFile("copy.xlsx") as copy:
        written = b"".join(map(copy.read, copy.namelist()))
    assert b'<t xml:space="preserve"> </t>' in written
    assert b"<t> </t>" not in written
