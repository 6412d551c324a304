"""--skip-faulty prints the sound rows as a clean deck, and lists the others."""

from pathlib import Path

from pypdf import PdfReader

import cardgen
from tests.support.decks import (
    PHONICS_HEADER,
    RIDDLE_HEADER,
    found,
    many_riddle_rows,
    phonics_rows,
    write_csv,
    write_deck,
)


def printed(path):
    return " ".join(page.extract_text() for page in PdfReader(path).pages)


def skipped(report):
    return [cell for code, cell in found(report) if code == "skipped-row"]


def test_a_faulty_pair_is_listed_and_the_others_print(run):
    rows = phonics_rows()
    rows.insert(3, ["zèbre", "mel[on]"])
    write_csv("mots.csv", PHONICS_HEADER, rows)
    refused = run("build", "--deck", "mots.csv")
    assert refused.exit_code == 1
    assert "--skip-faulty" in refused.stderr

    result = run("build", "--deck", "mots.csv", "--skip-faulty")
    assert result.exit_code == 0
    assert "A5: warning skipped-row: This row is not printed (no-grapheme)." in result.stdout
    assert "1 row is left out" in result.stderr
    text = printed("output/mots/cards.pdf")
    assert "zèbre" not in text
    assert "BROUILLON" not in text
    assert Path("output/mots/manifest.json").read_text("utf-8").count(" / ") == 12


def test_a_labelled_card_goes_whole():
    rows = many_riddle_rows(3)
    rows[14][4] = 99
    built = cardgen.build(
        write_deck("jeu", RIDDLE_HEADER, rows, "full_edition = true"), skip_faulty=True, only="cards"
    )
    assert skipped(built.report) == ["A14", "E16"]
    text = printed(built.files[0])
    assert ("c1r1" in text, "c2r1" in text, "c3b6" in text) == (True, False, True)


def test_rows_keep_a_label_that_is_written_once_on_a_skipped_row():
    rows = many_riddle_rows(2)
    for row in rows[1:12] + rows[13:]:
        row[0] = ""
    rows[12][4] = 99
    built = cardgen.build(write_csv("jeu.csv", RIDDLE_HEADER, rows), skip_faulty=True)
    text = printed(built.files[0])
    assert ("c1b6" in text, "c2r2" in text) == (True, False)


def test_a_deck_with_no_sound_row_keeps_its_errors():
    write_csv("mots.csv", PHONICS_HEADER, [["p[oule", "mel[on]"]])
    built = cardgen.build("mots.csv", skip_faulty=True)
    assert (found(built.report)[-1:], built.files) == ([("broken-mark", "A2")], ())


def test_an_error_on_no_row_still_stops_the_build():
    deck = write_deck("mots", PHONICS_HEADER, [*phonics_rows(), ["zèbre", "mel[on]"]], "hand = 3")
    built = cardgen.build(deck, skip_faulty=True)
    assert [error.code for error in built.report.errors] == ["invalid-setting"]
    assert built.files == ()


def test_only_all_gives_a_lone_file_its_whole_box():
    write_csv("mots.csv", PHONICS_HEADER, phonics_rows())
    names = {path.name for path in cardgen.build("mots.csv", only="all").files}
    assert {"cards.pdf", "rulebook.pdf"} <= names
