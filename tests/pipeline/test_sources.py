from pathlib import Path

import pytest

from cardgen import CardgenError, validate
from cardgen.core.resources import packaged
from cardgen.pipeline.loading import load
from cardgen.pipeline.sources import find_deck, known_decks
from tests.support.decks import PHONICS_HEADER, phonics_rows, write_csv, write_deck


def test_own_content_hides_the_packaged_deck():
    assert find_deck("enigmes").path == packaged("content") / "enigmes"
    own = write_deck("content/enigmes", PHONICS_HEADER, phonics_rows())
    assert find_deck("enigmes").path == own
    assert list(known_decks()) == sorted(path.parent.name for path in packaged("content").glob("*/deck.toml"))


def test_a_folder_of_output_does_not_hide_its_deck():
    Path("enigmes").mkdir()
    Path("enigmes/cards.pdf").touch()
    assert find_deck("enigmes").path == packaged("content") / "enigmes"


def test_a_deck_is_found_by_its_settings_file_or_from_inside(monkeypatch):
    folder = write_deck("jeu", PHONICS_HEADER, phonics_rows())
    assert find_deck(folder / "deck.toml").path == folder
    monkeypatch.chdir(folder)
    assert find_deck(".").name == "jeu"


def test_files_come_in_natural_order_without_locks_notes_or_excluded_ones():
    for name in ("p10.csv", "P2.csv", "~$p2.xlsx", ".p.csv", "notes.txt", "Vieux 1.csv"):
        write_csv(f"jeu/{name}", PHONICS_HEADER, phonics_rows())
    Path("jeu/deck.toml.txt").write_text('exclude = ["vieux*"]')
    assert [Path(sheet.file).name for sheet in load("jeu").worksheets] == ["P2.csv", "p10.csv"]


@pytest.mark.parametrize(
    ("deck", "code"),
    [
        ("", "unknown-deck"),
        ("x" * 5000, "unknown-deck"),
        ("bare", "no-spreadsheet"),
        ("prices.csv", "unknown-game"),
    ],
    ids=["blank", "impossible", "bare", "other"],
)
def test_what_is_no_deck_is_refused(deck, code):
    Path("bare").mkdir()
    write_csv("prices.csv", ["article", "prix"], [["pain", "1"]])
    with pytest.raises(CardgenError) as failure:
        validate(deck)
    assert [finding.code for finding in failure.value.findings] == [code]
