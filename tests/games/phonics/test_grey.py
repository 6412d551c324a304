"""A teacher's own grey letters are read, kept and told from notes."""

from pathlib import Path

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Color

import cardgen
from cardgen.games.phonics.lists.cell_words import items_in
from cardgen.games.phonics.model import with_grey
from cardgen.pipeline.loading import load
from tests.editing.support import write_xlsx
from tests.support.decks import PHONICS_HEADER, found, phonics_rows, write_csv, write_deck

SAVED = Path(__file__).parent / "grey"
GREY, BOLD, RED = {"color": "FF999999"}, {"b": True}, {"color": "FFFF0000"}
LIST = ["poule", "route", "mouton", "vache", "niche", "ruche"]


def rich(*runs):
    return CellRichText([r if isinstance(r, str) else TextBlock(InlineFont(**r[1]), r[0]) for r in runs])


def words(deck):
    return {with_grey(word) for word in load(Path(deck)).reading.deck.words()}


def pairs(word):
    return write_xlsx("mots.xlsx", {"mots": [PHONICS_HEADER, *phonics_rows(), [word, "n[oi]x"]]})


@pytest.mark.parametrize(
    "typed", ["[ch]a(t)", "(h)ib[ou](x)", "(H)ug[o]", "l[ou](ps)", "cha[(t)]", "L[u]cas()", "[ch]ou-fleur(s)"]
)
def test_parentheses_are_read_and_written_back(typed):
    assert typed in words(pairs(typed))


@pytest.mark.parametrize(
    "typed", ["[ch]a(t", "[ch]at)", "[ch]a((t))", "[ch]at (m)", "(le) [ch]at", "[ch]a(2)"]
)
def test_other_parentheses_are_refused(typed):
    report = cardgen.validate(pairs(typed))
    assert [each.location.cell for each in report.findings if each.severity == "error"] == ["A14"]


def test_a_column_may_name_the_grapheme():
    header = [*PHONICS_HEADER, "graphie 1"]
    assert "(h)ib[ou]" in words(write_csv("a.csv", header, [["(h)ibou", "[ch]at", "ou"]]))


@pytest.mark.parametrize(
    ("runs", "expected"),
    [
        (["[ch]a", ("t", GREY)], "[ch]a(t)"),
        ([("ch", BOLD), "a", ("t", {"color": Color(theme=0, tint=-0.35)})], "[ch]a(t)"),
        ([("ch", RED), "a", ("t", {"color": Color(indexed=23)})], "[ch]a(t)"),
        ([("ch", RED), "a", ("t", {"color": "FF9AA0A6"})], "[ch]a(t)"),
        ([("h", GREY), ("ou", BOLD), ("x", GREY)], "(h)[ou](x)"),
        ([("oi", RED), ("e", GREY)], "[oi](e)"),
        (["cha", ("t", GREY | BOLD)], "cha[(t)]"),
        ([("[ch]a", {"color": "FF555555"}), ("t", GREY)], "[ch]a(t)"),
        (["b", ("ou", GREY), "le"], "b[ou]le"),
        ([("b", GREY), ("ou", RED), ("le", GREY)], "b[ou]le"),
    ],
)
def test_grey_in_a_workbook_is_read_beside_the_mark(run, runs, expected):
    deck = pairs(rich(*runs))
    assert expected in words(deck)
    run("validate", "--deck", deck, "--annotate", "copy.xlsx")
    assert expected in words("copy.xlsx")


@pytest.mark.parametrize(
    "name", ["grey-letters.xlsx", *(f"grey-and-bold.{end}" for end in ("xlsx", "ods", "xls"))]
)
def test_saved_workbooks_are_read(name):
    assert {"[ch]a(t)", "l[ou](p)"} <= words(SAVED / name)


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("cha(t)", [("chat", {3})]),
        ("3. le (h)ib[ou] (m)", [("hib[ou]", {0})]),
        ("l’(h)erb(e)", [("herbe", {0, 4})]),
        ("ra(t) li(t) ne(z)", [("rat", {2}), ("lit", {2}), ("nez", {2})]),
        ("ou : lou(p), rou(e)", [("loup", {3}), ("roue", {3})]),
        ("Ilyes()", [("Ilyes", set())]),
        ("ami(e), chat(s), chien(ne)", [("ami", None), ("chat", None), ("chien", None)]),
        ("poule(ou), lion(ceau), (le)chat", [("poule", None), ("lion", None), ("chat", None)]),
    ],
)
def test_a_list_tells_grey_letters_from_notes(cell, expected):
    assert [(item.word, item.grey) for item in items_in(cell)] == expected


def test_an_ending_is_grey_in_a_list_that_uses_grey():
    deck = write_csv("a.csv", ["cha(t)"], [[word] for word in [*LIST, "chou(x)"]])
    assert {"[ch]a(t)", "chou(x)"} <= {
        w if "a(" in w else w.replace("[", "").replace("]", "") for w in words(deck)
    }


def test_grey_in_a_list_survives_export_and_a_new_deck(run):
    cells = [rich("cha", ("t", GREY)), rich(("le ", GREY), "lou", ("p", GREY)), "(h)ibou", *LIST]
    deck = write_xlsx("liste.xlsx", {"mots": [[cell] for cell in cells]})
    assert {"[ch]a(t)", "l[ou](p)", "(h)ib[ou]"} <= words(deck)
    run("export", "--deck", deck, "--out", "export.csv")
    run("new", "neuf", "--from", deck)
    assert words("export.csv") == words(next(Path().rglob("neuf"))) == words(deck)


@pytest.mark.parametrize(
    ("word", "settings", "is_reported"),
    [
        ("Zor[ou]t", "silent_letters = true", True),
        ("Zor[ou]t", "", False),
        ("Zor[ou](t)", "silent_letters = true", False),
        ("Zor[ou]t()", "silent_letters = true", False),
    ],
)
def test_an_unknown_pronunciation_is_reported(word, settings, is_reported):
    deck = write_deck("deck", PHONICS_HEADER, [*phonics_rows(), [word, "n[oi]x"]], settings)
    reported = [cell for code, cell in found(cardgen.validate(deck)) if code == "unknown-pronunciation"]
    assert reported == ["A14"] * is_reported
