"""Plain lists, and the settings that print every riddle of any deck."""

from pathlib import Path

import pytest

from cardgen.editing.export import export
from cardgen.editing.new_deck import start_deck
from cardgen.games.riddles.model import DICE, LEVELS
from cardgen.pipeline import api as pipeline
from cardgen.pipeline.checking import check_deck
from cardgen.pipeline.options import DeckOptions
from cardgen.sheets.writing import csv_file
from tests.editing.support import write_xlsx
from tests.games.riddles.support import POOL_HEADER, deck_with, pool
from tests.support.decks import RIDDLE_HEADER, found, riddle_rows, write_csv, write_deck
from tests.support.pdf import Pdf

HEADER = ["devinette", "réponse"]
ROWS = [
    ["Je tombe en flocons.", "la neige"],
    ["On me surnomme le Roi-Soleil.", "Louis XIV"],
    ["Je compte les pattes de deux chats.", "8"],
    ["On frappe mes lames de bois.", "un xylophone"],
    ["J’ai deux roues et un guidon.", "un vélo ou une bicyclette"],
    ["La Bastille est prise ce jour-là.", "14 juillet 1789"],
    ["Faire une balade à pied.", "se promener"],
    ["Le pays des pharaons.", "EGYPTE"],
]
LONG = (
    "Ensemble formé par des êtres vivants et par le milieu où ils vivent, qui dépendent les uns des autres. "
)


def deck_of(path, **options):
    return pipeline.load(path, DeckOptions(**options)).reading.deck


def pages(path, **options):
    built = pipeline.build(path, out="out", only=["cards"], **options)
    assert not built.report.errors
    return [" ".join(page.text.split()) for page in Pdf(built.files[0]).pages]


def entries(path):
    """A copy has a title of its own, which is part of its look."""
    found = (card.entry for card in check_deck(pipeline.load(path)).cards)
    return [(entry.name, entry.series, entry.words, entry.digest) for entry in found]


def test_each_kind_of_answer_has_a_true_lead():
    path = write_csv("a.csv", HEADER, ROWS)
    assert [(r.initial, r.lead, r.printed_answer) for r in deck_of(path).riddles()][:7] == [
        ("N", "5 lettres, n.f.", "NEIGE"),
        ("L", "8 lettres, n.pr.", "Louis XIV"),
        ("", "1 chiffre", "8"),
        ("X", "9 lettres, n.m.", "XYLOPHONE"),
        ("V", "", "VÉLO OU BICYCLETTE"),
        ("", "", "14 juillet 1789"),
        ("P", "8 lettres, v.pr.", "SE PROMENER"),
    ]
    assert found(pipeline.validate(path)) == []


def test_a_list_has_no_level_and_a_plain_back():
    front, back = pages(write_deck("deck", HEADER, ROWS, 'title = "Nos devinettes"'))
    assert all(clue in front for clue, _answer in ROWS)
    assert "ENFANT" not in front
    assert (back.count("Nos devinettes"), "NEIGE" in back) == (2, False)


@pytest.mark.parametrize(
    ("count", "dice"),
    [(1, [[1, 2, 3, 4, 5, 6]]), (2, [[1, 3, 5], [2, 4, 6]]), (4, [[1, 5], [2, 6], [3], [4]])],
)
def test_every_face_of_the_die_leads_to_a_riddle(count, dice):
    card = deck_of(write_csv("a.csv", HEADER, ROWS[:count])).cards[0]
    assert card.dice("rouge") == dice
    assert all(card.riddle_for(level, d) is card.riddles[(d - 1) % count] for level in LEVELS for d in DICE)


@pytest.mark.parametrize("size", ["standard", "tarot", "bridge"])
def test_long_clues_and_answers_take_more_cards(size):
    rows = [
        [f"{n}. {LONG * (1 + n % 4)}", f"parce que la réponse numéro {n} est une phrase"] for n in range(9)
    ]
    text = " ".join(pages(write_csv("a.csv", HEADER, rows), size=size))
    assert all(answer in text for _clue, answer in rows)


@pytest.mark.parametrize("per_card", [1, 6])
def test_a_clue_that_fits_no_card_is_an_error(per_card):
    path = write_csv("a.csv", HEADER, [*ROWS, ["Mot " + "WWWWWWW " * 120, "une forêt"]])
    assert found(pipeline.validate(path, per_card=per_card)).count(("text-overflow", "A10")) == 1


def test_one_riddle_a_card_has_its_answer_on_the_back():
    front, back = pages(write_csv("a.csv", HEADER, ROWS), per_card=1)
    assert ("flocons" in front, "NEIGE" in front, "NEIGE" in back) == (True, False, True)


def test_a_decimal_of_a_workbook_has_a_comma():
    path = write_xlsx("a.xlsx", {"a": [HEADER, *ROWS, ["La valeur de pi.", 3.14]]})
    assert list(deck_of(path).riddles())[-1].printed_answer == "3,14"


def test_true_or_false_is_not_given_away():
    rows = [[f"Une araignée a {n} pattes.", "vrai" if n == 8 else "faux"] for n in (4, 6, 8)]
    assert {(r.initial, r.lead) for r in deck_of(write_csv("a.csv", HEADER, rows)).riddles()} == {("", "")}


def test_themes_are_not_printed_as_categories():
    path = write_csv("a.csv", ["catégorie", *HEADER], [["Culture", *row] for row in ROWS])
    assert next(deck_of(path).riddles()).category == "n.f."


def test_a_list_reads_back_from_its_export_and_its_copy():
    path = write_csv("a.csv", HEADER, ROWS)
    Path("b.csv").write_bytes(csv_file(export(pipeline.load(path)).sheets[0]))
    start_deck(Path("copy"), None, path)
    assert entries("b.csv") == entries("copy") == entries(path)


def test_a_new_row_changes_only_the_last_card():
    before, after = (entries(write_csv("a.csv", HEADER, rows)) for rows in (ROWS[:7], ROWS))
    assert [old == new for old, new in zip(before, after, strict=True)] == [True, False]


def test_stats_count_every_riddle():
    loaded = pipeline.load(write_csv("a.csv", HEADER, ROWS))
    assert [table.totals() for table in loaded.game.stats(loaded.reading.deck)] == [{"riddles": 8}] * 3


@pytest.mark.parametrize(
    ("settings", "cards"),
    [
        ("mixed_initials = true", [("01", 6, 3), ("02", 1, 3)]),
        ("single_level = true", [("B01", 1, 0), ("P01", 6, 0), ("P02", 6, 0)]),
        ("single_level = true\nmixed_initials = true", [("01", 6, 0), ("02", 6, 0), ("03", 1, 0)]),
        ("per_card = 1", [(f"{number:02}", 1, 0) for number in range(1, 14)]),
    ],
)
def test_settings_print_every_riddle_of_a_pool(settings, cards):
    rows = [*pool(riddle_rows()), ["rouge", "n.m.", "Il flotte et rentre au port.", "BATEAU"]]
    folder = write_deck("deck", POOL_HEADER, rows, settings)
    assert [(c.label, *(len(c.side(level)) for level in LEVELS)) for c in deck_of(folder).cards] == cards
    assert "BATEAU" in " ".join(pages(folder))
    start_deck(Path("copy"), None, folder)
    assert entries("copy") == entries(folder)


@pytest.mark.parametrize(
    ("header", "rows", "code", "setting"),
    [
        (POOL_HEADER, pool(riddle_rows()[:6]), "empty-deck", "single_level"),
        (POOL_HEADER, pool(riddle_rows()[:9]), "empty-deck", "mixed_initials"),
        (RIDDLE_HEADER, riddle_rows()[:6], "incomplete-card", "single_level"),
        (RIDDLE_HEADER, riddle_rows()[1:], "incomplete-card", "mixed_initials"),
    ],
)
def test_an_unfilled_card_names_the_setting_that_prints_it(header, rows, code, setting):
    (error,) = pipeline.validate(write_deck("deck", header, rows)).errors
    assert (error.code, f"{setting} = true" in error.message) == (code, True)
    assert found(pipeline.validate(write_deck("deck", header, rows, f"{setting} = true"))) == []


def test_a_riddle_moved_to_the_full_side_leaves_the_other_short():
    (error,) = pipeline.validate(deck_with({"B13": "rouge"})).errors
    assert "the blue side is now short (free dice: 6)" in error.message


def test_a_proper_noun_is_not_respelt():
    assert found(pipeline.validate(deck_with({"F2": "nom propre", "H2": "Pinocchio"}))) == []


def test_missing_accents_are_one_finding():
    (finding,) = pipeline.validate(deck_with({"H2": "PIETON", "H3": "PERIODE", "H6": "PRENOM"})).findings
    assert "PIÉTON, PÉRIODE, PRÉNOM" in finding.message


def test_an_empty_template_beside_secret_words_has_no_card():
    folder = write_deck("deck", RIDDLE_HEADER, [])
    write_csv(folder / "secrets.csv", ["mot"], [["BALCON"]])
    assert [error.code for error in pipeline.validate(folder).errors] == ["empty-deck"]


def test_verses_keep_their_lines_while_there_is_room():
    verses = "Mon premier est un félin,\nMon second est un vase,\nMon tout coiffe."
    pages(write_csv("a.csv", HEADER, [*ROWS[:3], [verses, "un chapeau"]], delimiter=";"))
    assert Pdf(Path("out/a/cards.pdf")).pages[0].find("Mon tout coiffe.").text == "Mon tout coiffe."
    crowded = {f"G{row}": "Un,\nDeux,\nTrois,\nQuatre,\nCinq." for row in range(2, 8)}
    assert "Deux, / Trois," in " ".join(pages(deck_with(crowded)))


def with_levels(*levels):
    return write_csv(
        "a.csv", ["niveau", *HEADER], [[levels[n % len(levels)], *row] for n, row in enumerate(ROWS)]
    )


def test_a_list_with_levels_and_no_category_has_two_sides():
    path = with_levels("enfant", "adulte")
    red, blue = pages(path)
    assert "5 lettres, n.f." in red and "Louis XIV" in blue and "Louis XIV" not in red
    start_deck(Path("copy"), None, path)
    assert entries("copy") == entries(path)


def test_a_list_with_one_level_is_printed_on_one():
    assert all(card.one_level for card in deck_of(with_levels("adulte")).cards)


def test_a_wrong_level_in_a_list_is_an_error_of_its_cell():
    errors = pipeline.validate(with_levels(*["enfant", "adulte"] * 3, "ado")).errors
    assert [(each.code, each.location.cell) for each in errors] == [("invalid-value", "A8")]


def test_repeated_answers_share_a_warning_without_the_row_that_waives_it():
    again = [["Je couvre les pistes.", "neige", "duplicate-answer"], ["Je fonds au soleil.", "neige", ""]]
    rows = [*([*row, ""] for row in ROWS), *again, ["Je sonne sous les maillets.", "xylophone", ""]]
    findings = pipeline.validate(write_csv("a.csv", [*HEADER, "ignorer"], rows)).findings
    [repeated] = [each for each in findings if each.code == "duplicate-answer"]
    assert "NEIGE (B2, B11), XYLOPHONE (B5, B12)" in repeated.message


def test_rows_that_were_pasted_twice_share_a_warning_and_a_cure():
    [pasted] = pipeline.validate(write_csv("a.csv", HEADER, [*ROWS, ROWS[0], ROWS[3]])).findings
    assert [edit.where.row for edit in pasted.cure.edits] == [10, 11]


def test_an_answer_in_figures_has_no_figure_of_the_die_beside_it():
    rows = [["Le double de vingt.", "40"], ["La moitié de six.", "3"], ["Je tombe en flocons.", "neige"]]
    assert "40 3 NEIGE" in pages(write_csv("a.csv", HEADER, rows))[0]
