"""A deck gives the same box from a folder, from a zip and from bytes alone."""

import builtins
import io
import os
import struct
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from cardgen import CardgenError, validate
from cardgen.core.fileset import FileSet
from cardgen.core.resources import packaged
from cardgen.pipeline import zips
from cardgen.pipeline.checking import check_deck
from cardgen.pipeline.loading import load
from cardgen.pipeline.output import plan_job
from cardgen.render.imposition.printer import printer_file
from cardgen.render.text.fonts import BUNDLED_FONTS
from cardgen.sheets.formats import limits
from tests.support.decks import PHONICS_HEADER, RIDDLE_HEADER, phonics_rows, riddle_rows, write_csv

SETTINGS = 'font = "polices/Ma.ttf"\nlayout = "page.toml"\n'


def cards(game="phonics"):
    header, rows = (RIDDLE_HEADER, riddle_rows()) if game == "riddles" else (PHONICS_HEADER, phonics_rows())
    return write_csv("scratch/cartes.csv", header, rows).read_bytes()


def whole_deck(game):
    board = 'board = "plateau.toml"\n' if game == "riddles" else ""
    return {
        "deck.toml": (SETTINGS + board).encode(),
        "cartes.csv": cards(game),
        "page.toml": b'paper = "letter"',
        "plateau.toml": (packaged("layouts/boards") / "classic.toml").read_bytes(),
        "Règles.md": "# But du jeu\n\nLire très vite.".encode(),
        "polices/Ma.ttf": (BUNDLED_FONTS / "RobotoCondensed-Regular.ttf").read_bytes(),
        "polices/Ma-Bold.ttf": (BUNDLED_FONTS / "RobotoCondensed-Bold.ttf").read_bytes(),
    }


def as_folder(contents):
    for name, content in contents.items():
        Path("jeu", name).parent.mkdir(parents=True, exist_ok=True)
        Path("jeu", name).write_bytes(content)
    return "jeu"


def as_zip(contents, prefix="", name="jeu.zip", method=ZIP_DEFLATED):
    with ZipFile(name, "w", method) as archive:
        for path, content in contents.items():
            archive.writestr(prefix + path, content)
    return Path(name)


def box_of(deck):
    checked = check_deck(load(deck))
    assert not checked.report.errors
    return dict(plan_job(checked).files())


def refusal(deck):
    with pytest.raises(CardgenError) as failure:
        validate(deck)
    [finding] = failure.value.findings
    return finding.code


@pytest.mark.parametrize("game", ["riddles", "phonics"])
def test_a_whole_box_is_built_with_the_disk_out_of_reach(game, monkeypatch):
    contents = whole_deck(game)
    expected = box_of(as_folder(contents))  # This also reads the packaged resources.
    assert {"cards.pdf", "rulebook.pdf", "manifest.json"} <= set(expected)
    opened = []

    def refuse(path, *_arguments, **_options):
        opened.append(path)
        raise PermissionError(path)

    def absent(path, *_arguments, **_options):
        raise FileNotFoundError(path)

    with monkeypatch.context() as patch:
        for module, name in (
            (builtins, "open"),
            (io, "open"),
            (os, "open"),
            (os, "listdir"),
            (os, "scandir"),
        ):
            patch.setattr(module, name, refuse)
        patch.setattr(os, "stat", absent)
        built = box_of(FileSet("jeu", contents))
    assert (built == expected, opened) == (True, [])


@pytest.mark.parametrize(
    ("prefix", "name"), [("", "jeu.zip"), ("jeu/", "jeu (1).ZIP"), ("a/jeu/", "b.zip"), ("jeu\\", "c.zip")]
)
def test_a_zip_gives_the_box_of_its_folder(prefix, name):
    contents = whole_deck("phonics")
    clutter = {"._cartes.csv": b"\0\5", "__MACOSX/jeu/cartes.csv": b"\0\5", ".DS_Store": b"\0"}
    assert box_of(as_zip(contents | clutter, prefix, name)) == box_of(as_folder(contents))


def test_a_file_is_found_as_windows_and_macos_would_find_it():
    files = FileSet("jeu", {"images/E\u0301te\u0301.PNG": b"picture"})
    assert files.file(".\\images\\été.png").read(100) == b"picture"
    assert not files.file("../images/été.png").exists()


def test_a_folder_s_other_files_are_not_read():
    files = load(as_folder({"cartes.csv": cards(), "film.mp4": b"long", "images/chat.png": b"cat"})).source
    assert list(files.contents) == ["cartes.csv"]
    assert files.file("images/chat.png").read(100) == b"cat"


@pytest.mark.parametrize("encoding", ["cp437", "utf-8"])
def test_findings_name_the_file_in_the_zip_whatever_its_encoding(encoding):
    written = "été".encode(encoding)
    path = as_zip({"cartes.csv": cards(), f"{'Q' * len(written)}/plus.csv": cards()}, "jeu/")
    path.write_bytes(path.read_bytes().replace(b"Q" * len(written) + b"/", written + b"/"))
    skipped = [found.location.file for found in validate(path).findings if found.code == "skipped-file"]
    assert skipped == [str(path / "été")]


@pytest.mark.parametrize(
    ("names", "code"),
    [
        (["../cartes.csv"], "unsafe-zip"),
        (["/cartes.csv"], "unsafe-zip"),
        (["C:\\cartes.csv"], "unsafe-zip"),
        (["cartes.csv", "./cartes.csv"], "unsafe-zip"),
        (["a/cartes.csv", "b/cartes.csv"], "several-decks"),
        (["cards.pdf"], "no-spreadsheet"),
        ([], "no-spreadsheet"),
    ],
)
def test_a_zip_that_is_not_one_deck_is_refused(names, code):
    assert refusal(as_zip(dict.fromkeys(names, cards()))) == code


def test_a_zip_cannot_name_a_file_outside_itself():
    Path("page.toml").write_text('paper = "letter"')
    assert refusal(as_zip({"cartes.csv": cards(), "deck.toml": 'layout = "page.toml"'})) == "unreadable-file"


def test_a_zip_is_held_to_the_limits(monkeypatch):
    monkeypatch.setattr(limits, "MAX_FILE_BYTES", 10_000)
    monkeypatch.setattr(zips, "MOST_FILES", 3)
    assert refusal(as_zip({"a.csv": b"a" * 6000, "b.csv": b"b" * 6000})) == "file-too-large"
    assert refusal(as_zip(dict.fromkeys("abcd", b""))) == "file-too-large"
    assert refusal(as_zip({"a.csv": cards()}, method=ZIP_BZIP2)) == "unreadable-file"


@pytest.mark.parametrize(
    ("offset", "value", "code"),
    [(8, 1, "password-protected"), (24, 10, "damaged-file"), (16, 0, "damaged-file")],
)
def test_a_locked_zip_or_one_with_a_false_size_or_checksum_is_refused(offset, value, code):
    path = as_zip({"cartes.csv": cards()})
    content = bytearray(path.read_bytes())
    struct.pack_into("<H", content, content.rindex(b"PK\1\2") + offset, value)
    path.write_bytes(content)
    assert refusal(path) == code


def test_half_a_zip_is_damaged():
    path = as_zip({"cartes.csv": cards()})
    path.write_bytes(path.read_bytes()[:60])
    assert refusal(path) == "damaged-file"


def test_validate_finds_a_faulty_printer_file_when_build_would():
    deck = as_folder({"cartes.csv": cards()})
    printer_file().write_text("back_offset = [50, 0]", "utf-8")
    assert refusal(deck) == "invalid-setting"
    assert validate(deck, layout="fold").passes()
