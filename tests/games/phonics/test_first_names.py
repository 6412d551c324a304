"""A first name is never respelt, however it is typed."""

import pytest

from cardgen.pipeline import api as pipeline
from tests.support.decks import PHONICS_HEADER, phonics_rows, write_csv

NAMES = ["Ilyes", "Micha", "Timeo", "Manon", "Rose", "Loumani", "Jean-Lou"]
cases = pytest.mark.parametrize("case", [str.lower, str.upper])


def words(path):
    return {word.text for word in pipeline.load(path).reading.deck.words()}


def messages(path):
    return " ".join(finding.message for finding in pipeline.validate(path).findings)


@cases
@pytest.mark.parametrize("header", ["prénom", "Prénoms des élèves", "liste"])
def test_a_list_of_names_is_printed_with_their_capitals(case, header):
    path = write_csv("a.csv", [header], [[case(name)] for name in NAMES])
    assert words(path) == set(NAMES) and "Did you mean" not in messages(path)


@pytest.mark.parametrize("header", ["Prénoms CP B", "Mes élèves", "Liste des prénoms 2026"])
def test_a_header_tells_rare_names(header):
    names = ["Wissem", "Tahina", "Moulay", "Olive", "Souhila", "Ninon"]
    assert words(write_csv("a.csv", [header], [[name.lower()] for name in names])) == set(names)


@cases
def test_among_words_only_a_sure_name_takes_a_capital(case):
    typed = ["poule", "loup", "souad", "rose", "moto", "vélo", "noham", "route", "li", "fo"]
    path = write_csv("a.csv", ["liste"], [[case(word)] for word in typed])
    assert {word for word in words(path) if word.istitle()} == {"Souad", "Noham"}


@cases
def test_a_name_on_a_card_is_not_respelt_but_a_slip_is(case):
    rows = [[case("mi[ch]a"), case("mal[o]")], [case("m[ou]tton"), "mel[on]"], *phonics_rows()]
    path = write_csv("a.csv", PHONICS_HEADER, rows)
    assert messages(path).count("Did you mean") == 1 and "Did you mean “mouton”" in messages(path)
    assert ("Micha" if case is str.upper else "micha") in words(path)
