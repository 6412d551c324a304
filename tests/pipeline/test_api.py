from pathlib import Path

import pytest

import cardgen
from tests.support.decks import PHONICS_HEADER, RIDDLE_HEADER, found, phonics_rows, riddle_rows, write_deck


def test_the_released_names_are_kept():
    released = {"Build", "CardgenError", "Finding", "Report", "build", "language", "validate"}
    assert released <= set(cardgen.__all__)
    assert all(getattr(cardgen, name).__name__ == name for name in cardgen.__all__)
    assert not hasattr(cardgen, "absent")


def test_build_returns_its_files_and_prints_nothing(capsys):
    result = cardgen.build(write_deck("jeu", PHONICS_HEADER, phonics_rows()), out="ici", flip="short")
    assert (result.report, result.files[0]) == (cardgen.Report(), Path("ici/jeu/cards.pdf"))
    assert set(result.files) == set(Path("ici/jeu").iterdir())
    assert result.files[0].read_bytes().startswith(b"%PDF-")
    assert capsys.readouterr() == ("", "")


def test_faults_of_settings_and_rows_come_in_one_pass_and_only_a_draft_prints():
    rows = riddle_rows()
    rows[0][4] = 9
    deck = write_deck("jeu", RIDDLE_HEADER, rows, "tilte = 1")
    result = cardgen.build(deck)
    assert found(result.report) == [("length-mismatch", "E2"), ("unknown-setting", None)]
    assert result.files == ()
    assert cardgen.build(deck, draft=True).files[0].is_file()


def test_an_empty_deck_prints_nothing_even_as_a_draft():
    result = cardgen.build(write_deck("jeu", RIDDLE_HEADER, []), draft=True)
    assert (found(result.report), result.files) == ([("empty-deck", None)], ())


@pytest.mark.parametrize("choice", ["paper", "flip", "layout", "style"])
def test_a_wrong_argument_raises(choice):
    with pytest.raises(cardgen.CardgenError, match="absent"):
        cardgen.build(write_deck("jeu", RIDDLE_HEADER, riddle_rows()), **{choice: "absent"})


@pytest.mark.parametrize("key", ["layout", "style"])
def test_an_unknown_name_in_the_settings_is_told_at_its_line(key):
    deck = write_deck("jeu", RIDDLE_HEADER, riddle_rows(), f'format = 1\n{key} = "absent"')
    with pytest.raises(cardgen.CardgenError, match=r"deck\.toml:2: error unknown-layout"):
        cardgen.validate(deck)


def test_a_finding_is_worded_when_it_is_read():
    (finding,) = cardgen.validate(write_deck("jeu", RIDDLE_HEADER, [])).findings
    with cardgen.language("fr"):
        assert "carte" in finding.message
    assert "no card" in finding.message
