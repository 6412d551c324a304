"""The model-labelled cases behind the accuracy figures of docs/figures.md."""

import csv
from pathlib import Path

import pytest

import cardgen
from cardgen.french.families import related, relatives
from cardgen.french.grammar import categories_of, corrected_categories
from cardgen.french.prose import misspelt_words
from cardgen.french.rarity import is_rare
from cardgen.french.typography import respell
from tests.support.decks import write_csv

CASES = Path(__file__).parent / "cases"


def cases(name):
    lines = (CASES / f"{name}.tsv").read_text("utf-8").splitlines()
    return list(csv.reader(lines[1:], delimiter="\t"))


@pytest.mark.parametrize("part", ["tuning", "unseen"])
def test_category_verdicts(part):
    rows = cases(f"categories-{part}")
    missed = [row for row in rows if (corrected_categories(row[1], row[0]) is None) != (row[2] == "ok")]
    assert len(missed) <= 0.03 * len(rows), missed


def test_independent_category_verdicts():
    rows = cases("categories-independent")
    pool = [["bleu", category, f"{place} ?", word] for place, (word, category, _verdict) in enumerate(rows)]
    report = cardgen.validate(write_csv("pool.csv", ["niveau", "catégorie", "définition", "réponse"], pool))
    flagged = {found.location.row for found in report.findings if found.code == "wrong-category"}
    missed = [row for number, row in enumerate(rows, 2) if (number in flagged) != (row[2] == "wrong")]
    assert len(rows) == 400
    assert len(missed) <= 0.03 * len(rows), missed


def test_at_most_one_correct_riddle_in_fifty_raises_an_alarm():
    report = cardgen.validate(CASES / "riddles-independent.tsv")
    alarms = [str(found) for found in report.findings if found.code != "leftover-riddles"]
    assert not report.errors
    assert len(alarms) <= len(cases("riddles-independent")) / 50, alarms


@pytest.mark.parametrize("part", ["tuning", "regression"])
def test_family_verdicts(part):
    """Neither set measures accuracy on new words, since lookalikes.txt holds words from both."""
    rows = cases(f"families-{part}")
    missed = [row for row in rows if bool(relatives(row[0], [row[1]])) != (row[2] == "related")]
    assert len(missed) <= 0.1 * len(rows), missed


@pytest.mark.parametrize(("word", "base"), [("tardif", "tarder"), ("sportif", "sport")])
def test_one_suffix_may_follow_a_verb_or_a_noun(word, base):
    assert related(word, base)


def test_definitions_in_other_styles_raise_few_alarms():
    definitions = (CASES / "definitions.txt").read_text("utf-8").splitlines()[1:]
    alarms = [text for text in definitions if misspelt_words(respell(text))]
    assert len(definitions) > 300
    assert len(alarms) <= 0.03 * len(definitions), alarms


@pytest.mark.parametrize(
    ("word", "codes"),
    [
        ("PÉTALE", ["n.m."]),
        ("main", ["n.f."]),
        ("dentiste", ["n.m.", "n.f."]),
        ("évanouir", ["v.pr."]),
        ("laver", ["v.", "v.pr."]),
        ("venir", ["v."]),
        ("vouloir", ["v.", "v.pr.", "n.m."]),
        ("coeur", ["n.m."]),
        ("puisque", []),
    ],
)
def test_categories_of(word, codes):
    assert categories_of(word) == codes


def test_rare_is_not_merely_infrequent():
    childrens = "coccinelle toboggan trottinette xylophone kangourou tricératops ognon dalmatien atchoum"
    assert not any(map(is_rare, childrens.split()))
    assert all(map(is_rare, ["parangon", "ascèse", "exégète", "subreptice", "PALIMPSESTE"]))
