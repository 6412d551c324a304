import csv

import pytest

from cardgen.pipeline import api as pipeline
from tests.support.decks import PHONICS_HEADER, RIDDLE_HEADER, phonics_rows, riddle_rows, write_deck


@pytest.fixture
def suggest(run):
    def rows(*options):
        result = run("suggest", *options)
        assert result.exit_code == 0
        return list(csv.DictReader(result.stdout.splitlines(), delimiter="," if "csv" in options else "\t"))

    return rows


@pytest.mark.parametrize("level", ["rouge", "bleu"])
def test_hundreds_of_answers_raise_no_finding_once_pasted(suggest, level):
    rows = suggest("--series", "PQ", "--level", level, "--count", 300, "--format", "csv")
    assert len(rows) == 300
    assert {row["catégorie"] for row in rows} >= {"n.m.", "n.f.", "v.", "v.pr.", "adj.", "adv.", "interj."}
    pasted = [(row | {"définition": f"N° {number}."}).values() for number, row in enumerate(rows)]
    findings = pipeline.validate(write_deck("jeu", RIDDLE_HEADER, pasted)).findings
    # One level alone makes no card.
    assert {finding.code for finding in findings} == {"leftover-riddles", "empty-deck"}


def test_answers_are_spread_over_the_letters_but_x(suggest):
    assert {row["initiale"] for row in suggest("--series", "vwxyz", "--level", "rouge")} == set("VWYZ")
    assert {row["initiale"] for row in suggest("--series", "H", "--level", "bleu")} == {"H"}


def test_a_decks_answers_and_their_families_are_left_out(suggest):
    def answers(*options):
        return {
            row["réponse"] for row in suggest("--series", "P", "--level", "rouge", "--count", 999, *options)
        }

    write_deck("jeu", RIDDLE_HEADER, riddle_rows())
    assert {"PIANO", "PRUDENT"} <= answers()
    assert not {"PIANO", "PRUDENT", "PIANISTE", "PEINTURE"} & answers("--deck", "jeu")


def test_rows_follow_the_decks_columns(suggest):
    header = ["Solution", "notes", "Nature", "Indice", "niveau"]
    write_deck("jeu", header, [["BALLON", "", "n.m.", "On le lance.", "rouge"]])
    (row,) = suggest("--deck", "jeu", "--series", "B", "--level", "bleu", "--count", 1)
    assert list(row) == [*header, "lettres"]
    assert (row["Solution"][0], row["notes"], row["Indice"], row["niveau"]) == ("B", "", "", "bleu")


def test_side_by_side_columns_are_filled_on_the_right_side(suggest):
    header = ["catégorie rouge", "définition rouge", "réponse rouge"]
    header += [name.replace("rouge", "bleue") for name in header]
    write_deck("jeu", header, [["n.m.", "On le lance.", "BALLON", "n.f.", "Vent léger.", "BRISE"]])
    (row,) = suggest("--deck", "jeu", "--series", "B", "--level", "bleu", "--count", 1)
    assert [name for name in row if row[name]] == ["catégorie bleue", "réponse bleue", "lettres"]


def test_phonics_words_raise_no_finding_once_pasted(suggest):
    write_deck("jeu", PHONICS_HEADER, phonics_rows())
    top, bottom = (suggest("--deck", "jeu", "--grapheme", each, "--count", 30) for each in ("ou", "ch"))
    pasted = [[one["mot 1"], other["mot 1"]] for one, other in zip(top, bottom, strict=True)]
    assert len(pasted) == 30
    assert pipeline.validate(write_deck("jeu", PHONICS_HEADER, phonics_rows() + pasted)).findings == ()


def test_a_short_list_says_so(run):
    assert "words suit, and no more" in run("suggest", "--grapheme", "ez").stderr


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--series B", "--level"),
        ("--series B --level bleu --grapheme ou", "or else"),
        ("--series X --level bleu", "unknown-series"),
        ("--series B2 --level bleu", "unknown-series"),
        ("--grapheme ou,on", "invalid-grapheme"),
        ("--grapheme ou --deck enigmes", "wrong-kind"),
    ],
)
def test_a_wrong_call_is_refused(run, options, said):
    result = run("suggest", *options.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert said in result.stderr
