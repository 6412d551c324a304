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
