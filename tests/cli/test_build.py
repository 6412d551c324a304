from pathlib import Path

import pytest
from pypdf import PdfReader

from cardgen.pipeline.sources import known_decks
from tests.support.decks import (
    PHONICS_HEADER,
    RIDDLE_HEADER,
    phonics_rows,
    riddle_rows,
    write_csv,
    write_deck,
)

PDF = Path("output/jeu/cards.pdf")


def riddle_deck(name="jeu", length="", settings=""):
    rows = riddle_rows()
    rows[0][4] = length
    return write_deck(name, RIDDLE_HEADER, rows, settings)


def text_of(path):
    return " ".join(page.extract_text() for page in PdfReader(path).pages)


def test_the_path_is_the_result_and_the_summary_is_chatter(run):
    result = run("build", "--deck", riddle_deck(), "--only", "cards")
    assert (result.exit_code, result.stdout) == (0, f"{PDF}\n{PDF.with_name('manifest.json')}\n")
    assert result.stderr == "jeu: 1 card, 0 errors, 0 warnings.\n"
    assert "PAPILLON" in text_of(PDF)
    assert "BROUILLON" not in text_of(PDF)


def test_an_error_in_one_deck_writes_no_deck(run):
    result = run("build", "--deck", riddle_deck(), "--deck", riddle_deck("faulty", length=9))
    assert result.exit_code == 1
    assert "length-mismatch" in result.stdout
    assert "Nothing was written" in result.stderr
    assert not Path("output").exists()


def test_an_error_leaves_earlier_output_intact(run):
    run("build", "--deck", riddle_deck())
    before = {path: path.read_bytes() for path in PDF.parent.iterdir()}
    assert run("build", "--deck", riddle_deck(length=9)).exit_code == 1
    assert {path: path.read_bytes() for path in PDF.parent.iterdir()} == before


def test_a_draft_is_printed_marked_and_still_fails(run):
    result = run("build", "--deck", riddle_deck(length=9), "--draft")
    assert result.exit_code == 1
    assert "This is a draft" in result.stderr
    assert all("BROUILLON" in page.extract_text() for page in PdfReader(PDF).pages)


def test_a_lone_spreadsheet_is_named_after_its_stem_and_a_warning_does_not_stop_it(run):
    sheet = write_csv("Mes mots.csv", PHONICS_HEADER, [*phonics_rows(), ["p[ou]le", "li[on]"]])
    result = run("build", "--deck", sheet, "--out", "a/b")
    assert result.exit_code == 0
    assert "warning duplicate-word" in result.stdout
    assert "Mes mots" in text_of("a/b/Mes mots/cards.pdf")


def test_all_and_repeated_decks_build_each_deck_once(run):
    folder = riddle_deck("content/jeu")
    result = run("build", "--deck", "jeu", "--deck", folder.resolve(), "--all", "--only", "cards")
    built = [Path(line).parent.name for line in result.stdout.splitlines() if line.endswith("cards.pdf")]
    assert built == ["jeu", *(name for name in known_decks() if name != "jeu")]
    assert {"enigmes", "graphies-ou"} <= set(built)


def test_two_decks_of_one_name_are_refused(run):
    result = run(
        "build", "--deck", "graphies-ou", "--deck", riddle_deck("a/jeu"), "--deck", riddle_deck("b/Jeu")
    )
    assert (result.exit_code, result.stdout) == (2, "")
    assert "same-name" in result.stderr
    assert not Path("output").exists()


@pytest.mark.parametrize(
    ("settings", "options", "short_side"),
    [("", [], 595), ('paper = "letter"', [], 612), ('paper = "letter"', ["--paper", "A4"], 595)],
)
def test_an_option_outranks_the_deck_which_outranks_the_layout(run, settings, options, short_side):
    run("build", "--deck", riddle_deck(settings=settings), *options)
    assert round(min(PdfReader(PDF).pages[0].mediabox[2:])) == short_side


@pytest.mark.parametrize(
    ("options", "cure"),
    [
        ([], "--deck"),
        (["--deck", "absent"], "graphies-ou"),
        (["--deck", "jeu", "--paper", "a9"], "letter"),
        (["--deck", "jeu", "--layout", "absent"], "home"),
        (["--deck", "jeu", "--style", "absent"], "classic"),
        (["--deck", "jeu", "--out", "jeu/deck.toml"], "cannot-write"),
    ],
)
def test_a_wrong_call_says_what_to_do(run, options, cure):
    riddle_deck()
    result = run("build", *options)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cure in result.stderr
