"""Files that would read without a fault, yet print something that their editor did not mean."""

from pathlib import Path

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

import cardgen
from cardgen.pipeline.loading import load
from tests.editing.support import write_xlsx
from tests.games.riddles.support import deck_with
from tests.sheets.formats.workbooks import SAVED
from tests.support.decks import (
    PHONICS_HEADER,
    RIDDLE_HEADER,
    found,
    phonics_rows,
    riddle_rows,
    write_csv,
    write_deck,
)
from tests.support.reports import assert_findings


def rich(*parts):
    """Texts, and pairs of a text and its font."""
    return CellRichText([p if isinstance(p, str) else TextBlock(InlineFont(**p[1]), p[0]) for p in parts])


def formatted():
    """The workbook that LibreOffice saved as formats/saved/formatted.*"""
    book = Workbook()
    for row in (RIDDLE_HEADER, *riddle_rows()):
        book.active.append(row)
    tab = book.active
    tab["G2"] = rich("Il était ", ("ver", {"strike": True}), " chenille.")
    tab["G3"] = rich("Elle pond 10", ("3", {"vertAlign": "superscript"}), " œufs en 3 ans.")
    tab["G4"] = rich(("Barbouiller.", {"strike": True}))
    tab["I5"] = rich(("à revoir", {"strike": True}))
    for cell in tab[6]:
        cell.font = Font(strike=True)
    book.save("formatted.xlsx")
    return Path("formatted.xlsx")


@pytest.mark.parametrize("suffix", [None, "xlsx", "ods", "xls"])
def test_struck_text_is_refused_and_raised_digits_stay_raised(suffix):
    deck = SAVED / f"formatted.{suffix}" if suffix else formatted()
    assert_findings(deck, "struck-text G2 delete it", "struck-text G4 delete it", "struck-text A6 delete it")
    assert load(deck).reading.deck.cards[0].riddles[1].definition == "Elle pond 10³ œufs en 3 ans."


def two_colours(**grapheme):
    word = rich("r", ("ou", grapheme or {"color": "FFFF0000"}), ("e", {"color": "FF999999"}))
    return write_xlsx("mots.xlsx", {"mots": [PHONICS_HEADER, *phonics_rows(), [word, "n[oi]x"]]})


@pytest.mark.parametrize("look", [{"color": "FFFF0000"}, {"b": True}])
def test_a_grey_silent_letter_does_not_join_the_grapheme(look):
    word = load(two_colours(**look)).reading.deck.cards[-1].words[0]
    assert (word.marked, word.grey) == ("r[ou]e", {3})


@pytest.mark.parametrize("deck", [formatted, two_colours])
def test_the_annotated_copy_keeps_these_faults(run, deck):
    run("validate", "--deck", (file := deck()), "--annotate", "copy.xlsx")
    assert found(cardgen.validate("copy.xlsx")) == found(cardgen.validate(file))


def side_by_side(last_header):
    header = ["carte", "dé", "catégorie", "réponse", "définition rouge", "définition bleue", last_header]
    rows = riddle_rows()
    pairs = zip(rows[:6], rows[6:], strict=True)
    return write_csv("a.csv", header, [["P01", r[2], r[5], r[7], r[6], b[6], b[7]] for r, b in pairs])


@pytest.mark.parametrize(
    "header",
    ["réponse 2", "Réponse (2)", "réponse B", "réponse verso", "2e réponse", "solution", "catégorie 2"],
)
def test_a_second_column_beside_a_shared_one_is_not_left_unread(header):
    findings = [f for f in cardgen.validate(side_by_side(header)).findings if f.location.cell == "G1"]
    assert [(f.severity, f.code) for f in findings] == [("error", "duplicate-column")]
    assert "bleue”" in findings[0].message


@pytest.mark.parametrize("header", ["notes sur la réponse", "auteur", "classe"])
def test_notes_may_stand_beside_a_shared_column(header):
    assert cardgen.validate(side_by_side(header)).passes()


@pytest.mark.parametrize(
    ("last_header", "typed", "expected"),
    [
        ("remarque", "Il a des ailes, et fut chenille.", "extra-cells F2 “et fut chenille.”"),
        ("remarque", "Il a des ailes, et fut chenille.,", "extra-cells F2 “et fut chenille.”"),
        ("", "Il a des ailes, et fut chenille.,", "extra-cells F2 “et fut chenille.”"),
        ("remarque", "Ses ailes font 2,5 cm.,", "extra-cells F2 “5 cm.”"),
        ("remarque", "Il fut chenille., à revoir", ""),
        ("remarque", "Il fut chenille,à revoir", ""),
        ("remarque", " Il fut chenille, à revoir", ""),
    ],
)
def test_a_definition_does_not_lose_its_end_to_a_column_of_notes(last_header, typed, expected):
    header = ["carte", "niveau", "dé", "catégorie", "réponse", "définition", last_header]
    rows = [[*row[:3], row[5], row[7], row[6]] for row in riddle_rows()]
    rows[0][5] = "@"
    file = write_csv("a.csv", header, rows)
    file.write_text(file.read_text("utf-8").replace("@", typed), "utf-8")
    assert_findings(file, expected)


@pytest.mark.parametrize("text", ["idem", '"', "???", "-", "0", "À écrire…", "xxx"])
def test_a_placeholder_is_no_definition(text):
    assert_findings(deck_with({"G2": text}), "placeholder-definition G2 PAPILLON")


def test_a_sum_is_a_definition():
    assert_findings(deck_with({"G2": "7 × 7"}))


@pytest.mark.parametrize("name", ["suite.txt", "suite.fods", "suite.numbers", "suite/mots.csv"])
def test_cards_that_are_in_the_folder_and_not_read_are_reported(name):
    deck = write_deck("deck", RIDDLE_HEADER, riddle_rows())
    write_csv(deck / name, RIDDLE_HEADER, riddle_rows(), delimiter="\t", encoding="utf-16")
    assert_findings(deck, "skipped-file - exclude")
    (deck / "deck.toml").write_text('exclude = ["suite*"]')
    assert_findings(deck)


def test_notes_pictures_and_output_in_the_folder_are_not_reported():
    deck = write_deck("deck", RIDDLE_HEADER, riddle_rows())
    (deck / "lisez-moi.txt").write_text("Une définition par ligne, et sa réponse.", "utf-8")
    (deck / "vide.txt").touch()
    (deck / "images").mkdir()
    write_csv(deck / "output" / "export.csv", RIDDLE_HEADER, riddle_rows())
    assert_findings(deck)


def test_a_worksheet_of_marked_words_is_not_taken_for_notes():
    sheets = {"a": [PHONICS_HEADER, *phonics_rows()], "b": [["À ajouter"], ["n[oi]x / cami[on]"]]}
    assert ("skipped-worksheet", None) in found(cardgen.validate(write_xlsx("a.xlsx", sheets)))


def test_other_names_for_the_quantity_are_read_or_reported():
    rows = [[*row, 2] for row in phonics_rows()]
    assert load(write_csv("a.csv", [*PHONICS_HEADER, "Nb de cartes"], rows)).reading.size == 24
    report = cardgen.validate(write_csv("a.csv", [*PHONICS_HEADER, "nb"], rows))
    assert ("misspelt-column", "C1") in found(report)
