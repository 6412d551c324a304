"""Advice is decent, keeps what was typed, and sees no family where there is none."""

import pytest

from cardgen.french import lexicon
from cardgen.french.decency import offensive_words
from cardgen.french.families import related, related_pairs
from cardgen.french.guessing import decent_commoner_twin, likely_spelling
from cardgen.french.typography import typeset


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Etonné", "Étonné"),
        ("Elevé", "Élevé"),
        ("Eclaire", "Éclaire"),
        ("Ecrasé", "Écrasé"),
        ("pède", "père"),
    ],
)
def test_the_likely_spelling(typed, meant):
    assert likely_spelling(typed) == meant


def test_no_slip_is_mended_into_a_vulgar_word():
    words = sorted(word for word in lexicon.word_set("offensive") if word.isalpha())[::4]
    slips = [slip for word in words for slip in (word + word[-1], lexicon.key_of(word).upper())]
    guesses = [guess for slip in slips if (guess := likely_spelling(slip))]
    assert guesses
    assert not offensive_words(", ".join(guesses))


def test_no_accent_is_advised_that_makes_a_slur():
    assert decent_commoner_twin("NEGRO") is None
    assert decent_commoner_twin("REBUS") == "RÉBUS"


@pytest.mark.parametrize(
    "pair",
    ["scier science", "saladier salaire", "santon santé", "cour courage", "mare mariage", "col colline"],
)
def test_words_that_only_start_alike(pair):
    assert not list(related_pairs(pair.split()))


@pytest.mark.parametrize("pair", ["chanter chanteur", "dent dentiste", "jardin jardinier", "lent lentement"])
def test_words_of_one_family(pair):
    assert list(related_pairs(pair.split()))


@pytest.mark.parametrize(
    "text",
    [
        *("b . . . . . et gagne", "b . . . . .", "b.....", "b _ _ _ .", ". . . on", "ch . t", "m . . s . n"),
        *("C . A . E", "Voir https://exemple.fr/jeu?id=3", "Voir exemple.fr/jeu?id=3", "www.exemple.ca/a:b"),
    ],
)
def test_missing_letters_and_addresses_stay_as_typed(text):
    assert typeset(text) == text


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("Il vole . Il chante , parfois .", "Il vole. Il chante, parfois."),
        ("Il vole . il chante", "Il vole. il chante"),
        ("Il commence par b . C’est tout .", "Il commence par b. C’est tout."),
        ("Il part . M. Seguin reste...", "Il part. M.\xa0Seguin reste…"),
    ],
)
def test_a_stray_space_before_a_stop_is_closed(typed, printed):
    assert typeset(typed) == printed


@pytest.mark.parametrize(
    "pair", ["heure heureux", "pot potion", "pas passion", "col colère", "pape papillon"]
)
def test_a_word_that_looks_derived_is_not_of_the_family(pair):
    assert not related(*pair.split())
