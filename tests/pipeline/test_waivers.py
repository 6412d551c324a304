import pytest

from tests.support.decks import PHONICS_HEADER, RIDDLE_HEADER, phonics_rows, riddle_rows, write_deck
from tests.support.reports import assert_findings

WARNING = "unknown-category F3 truc"


@pytest.mark.parametrize(
    ("line", "waiver", "settings", "expected"),
    [
        (3, "", "", [WARNING]),
        (3, "unknown-category", "", []),
        (3, "duplicate-answer; Unknown-Category", "", []),
        (3, "« unknown-category: »", "", []),
        (3, "duplicate-answer", "", [WARNING]),
        (4, "unknown-category", "", [WARNING]),
        (3, "unknown-categorie", "", [WARNING, "unknown-waiver I3 “unknown-categorie”"]),
        (3, "oui merci", "", [WARNING, "unknown-waiver I3 “oui merci”"]),
        (3, "", 'ignorer = ["Unknown-Category"]', []),
        (3, "", 'ignorer = ["tout"]', [WARNING, "unknown-waiver - “tout”"]),
    ],
)
def test_a_waiver_covers_its_code_on_its_row_or_deck(line, waiver, settings, expected):
    rows = riddle_rows()
    rows[1][5] = "truc"
    rows[line - 2].append(waiver)
    assert_findings(write_deck("deck", [*RIDDLE_HEADER, "ignorer"], rows, settings), *expected)


def test_an_error_cannot_be_waived():
    rows = riddle_rows()
    rows[0][4] = 7
    rows[0].append("length-mismatch")
    deck = write_deck("deck", [*RIDDLE_HEADER, "ignorer"], rows)
    assert_findings(deck, "length-mismatch E2 Write 8", "unknown-waiver I2 not the code of a warning")


def test_a_phonics_row_waives_too():
    rows = [*phonics_rows(), ["m[ou]le", "b[ou]e", "same-grapheme"], ["c[ou]", "f[ou]"]]
    assert_findings(write_deck("deck", [*PHONICS_HEADER, "ignorer"], rows), "same-grapheme B15 “ou”")
