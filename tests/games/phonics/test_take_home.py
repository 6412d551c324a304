import re
from itertools import product

import pytest

from tests.support.decks import phonics_rows
from tests.support.printing import built, phonics
from tests.support.rulebooks import assert_pages_are_clean, prose


def counts(page):
    return [int(run.text) for run in page.runs if run.text.isdigit() and run.box.left > 175]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_every_word_is_there_once_with_running_counts(paper):
    rows = phonics_rows(24)
    words = {re.sub(r"[\[\]]", "", word) for row in rows for word in row}
    pdf = built(phonics(rows), only="take-home", paper=paper)
    [page] = pdf.pages
    assert_pages_are_clean(pdf)
    assert counts(page) == sorted(set(counts(page))) and counts(page)[-1] == len(words)
    assert all(word in re.sub(r"\s", "", page.text) for word in words)
    assert "Chers parents" in page.text and "Cette page donne" not in prose(page)


def test_a_large_deck_stays_legible_and_says_what_it_leaves_off():
    starts = ["".join(letters) for letters in product("blmprt", "aiu", "dfjlmnprstv")]
    rows = [[f"{start}[ou]", f"{start}[oi]"] for start in starts]
    pdf = built(phonics(rows), only="take-home")
    [page] = pdf.pages
    assert_pages_are_clean(pdf)
    assert f"donne {counts(page)[-1]} des 396 mots" in prose(page)
    assert min(run.size for run in page.runs if run.text == "ou") >= 13


@pytest.mark.parametrize("options", [{}, {"style": "dys", "paper": "letter"}])
def test_the_largest_shipped_deck_fits_with_every_aid(options):
    aids = {"script": "both", "silent_letters": True, "syllables": True}
    [page] = built("graphies-ou", only="take-home", **aids, **options).pages
    assert counts(page)[-1] == 96
    assert "tour à tour" in prose(page) and "Cette page donne" not in prose(page)


def test_a_small_deck_shows_each_word_in_both_scripts():
    [page] = built(phonics(phonics_rows()), only="take-home", script="both").pages
    assert re.sub(r"\s", "", page.text).count("melon") == 2 and "tour à tour" not in prose(page)
