"""Decks as Windows and macOS leave them: with files of the system's own, loose accents and backslashes."""

import posixpath
import unicodedata
from pathlib import Path

import pytest

from cardgen import CardgenError, validate
from cardgen.render.presets import LAYOUTS
from cardgen.render.text.fonts import BUNDLED_FONTS
from tests.editing.support import write_xlsx
from tests.pipeline.test_decks_as_bytes import as_folder, as_zip, box_of, cards, whole_deck
from tests.support.decks import PHONICS_HEADER, phonics_rows
from tests.support.pdf import Pdf

REGULAR, BOLD = (
    (BUNDLED_FONTS / f"RobotoCondensed-{weight}.ttf").read_bytes() for weight in ("Regular", "Bold")
)
APPLE_DOUBLE = b"\x00\x05\x16\x07"
folder_or_zip = pytest.mark.parametrize("packed", [as_folder, as_zip])


def hidden_beside(name, prefix, suffix=""):
    folder, last = posixpath.split(name)
    return posixpath.join(folder, prefix + last + suffix)


@folder_or_zip
def test_the_files_of_the_system_change_nothing(packed):
    deck = whole_deck("phonics")
    clean = box_of(packed(deck))
    clutter = [".DS_Store", "Thumbs.db", "polices/desktop.ini", "__MACOSX/._cartes.csv"]
    clutter += (hidden_beside(name, "._") for name in deck)
    cluttered = packed(deck | dict.fromkeys(clutter, APPLE_DOUBLE))
    assert box_of(cluttered) == clean
    assert not validate(cluttered).findings


def test_the_icon_of_a_mac_folder_is_no_unsafe_name():
    assert validate(as_zip({"cartes.csv": cards(), "Icon\r": b""})).passes()


def test_a_mac_s_companion_files_are_no_layouts(run):
    Path("layouts").mkdir()
    Path("layouts/._home.toml").write_bytes(APPLE_DOUBLE)
    assert "._home" not in LAYOUTS.files()
    assert run("list").exit_code == 0


def test_a_folder_that_the_finder_has_opened_is_still_empty(run):
    Path("content/jeu").mkdir(parents=True)
    Path("content/jeu/.DS_Store").touch()
    assert run("new", "jeu", "--kind", "phonics").exit_code == 0


@folder_or_zip
@pytest.mark.parametrize("name", ["cartes.csv", "suite.csv", "deck.toml", "Règles.md", "polices/Ma-Bold.ttf"])
def test_a_file_that_is_only_in_icloud_is_never_left_out(packed, name):
    deck = whole_deck("phonics") | {hidden_beside(name, ".", ".icloud"): b"bplist00"}
    deck.pop(name, None)
    with pytest.raises(CardgenError, match="in iCloud") as failure:
        validate(packed(deck))
    assert Path(failure.value.findings[0].location.file).name == Path(name).name


def test_a_lone_spreadsheet_in_icloud_is_not_called_unknown():
    Path(".mots.xlsx.icloud").touch()
    with pytest.raises(CardgenError, match="in iCloud"):
        validate("mots.xlsx")


def test_icloud_may_keep_what_the_deck_does_not_need():
    aside = dict.fromkeys((".notes.pdf.icloud", ".vieux.csv.icloud", ".cartes.csv.icloud"), b"bplist00")
    deck = {"cartes.csv": cards(), "deck.toml": b'exclude = ["vieux.csv"]'}
    assert not validate(as_folder(deck | aside)).findings


@folder_or_zip
@pytest.mark.parametrize("bold", ["trèsb.ttf", "trèsbd.ttf"])
def test_a_font_is_found_with_its_bold_through_backslashes_and_loose_accents(packed, bold):
    fonts = {"écritures/très.ttf": REGULAR, f"écritures/{bold}": BOLD}
    deck = {unicodedata.normalize("NFD", name): content for name, content in fonts.items()}
    deck |= {"cartes.csv": cards(), "deck.toml": r'font = "écritures\très.ttf"'.encode()}
    Path("cards.pdf").write_bytes(box_of(packed(deck))["cards.pdf"])
    assert set(Pdf("cards.pdf").fonts) == {"RobotoCondensed-Regular", "RobotoCondensed-Bold"}


@pytest.mark.parametrize(
    ("folder", "name"), [("CP:CE1", "CP-CE1"), ("jeux/C:mots", "C-mots"), ("Qui ?", "Qui -"), ("Aux", "Aux-")]
)
def test_a_zipped_folder_gets_a_name_that_windows_allows(run, folder, name):
    assert run("build", "--deck", as_zip({"cartes.csv": cards()}, f"{folder}/")).exit_code == 0
    assert Path("output", name, "cards.pdf").is_file()


def test_the_summary_that_numbers_adds_to_an_export_is_no_content():
    summary = [
        ["Feuille Numbers", "Tableau Numbers", "Feuille Excel"],
        *(["Jeu", f"T{n}", f"Jeu - T{n}"] for n in "123"),
    ]
    write_xlsx("a.xlsx", {"Résumé de l’exportation": summary, "Jeu": [PHONICS_HEADER, *phonics_rows()]})
    assert not validate("a.xlsx").findings


def test_a_progression_with_loose_accents_is_not_taken_for_cards():
    weeks = {unicodedata.normalize("NFD", "année.csv"): b"semaine;graphies\n1;a, i, o\n2;ou"}
    deck = {"cartes.csv": cards(), "deck.toml": 'progression = "année.csv"\nweek = 2'.encode()}
    assert {finding.code for finding in validate(as_folder(deck | weeks)).findings} == {"undecodable-word"}
