"""The file as a whole."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from cardgen.render.pages import Page, PagedDocument
from cardgen.render.pdf.painter import render_pdf
from cardgen.render.shapes import MM, Text
from cardgen.render.style import load_style
from cardgen.render.text.fonts import BUNDLED_FONTS, load_font
from tests.support.decks import phonics_rows, riddle_rows
from tests.support.pdf import Pdf
from tests.support.printing import phonics, printed, riddles, sheets


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (279.4, 215.9))])
def test_every_page_has_the_paper_s_size(paper, size):
    pages = sheets(19, paper=paper).pages
    assert len(pages) == 6
    for page in pages:
        for box in page.boxes.values():
            assert box == pytest.approx((0, 0, *size), abs=0.01)


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_print_dialog_is_told_not_to_scale_and_how_to_turn(flip):
    preferences = sheets(1, flip=flip).preferences
    assert preferences["/PrintScaling"] == "/None"
    assert preferences["/Duplex"] == f"/DuplexFlip{flip.title()}Edge"


@pytest.mark.parametrize("draft", [False, True])
def test_fonts_are_embedded_and_none_slips_in(draft):
    for deck in (riddles(riddle_rows()), phonics(phonics_rows())):
        pdf = printed(deck, draft=draft)
        assert pdf.fonts
        assert all(pdf.fonts.values())
        assert all(name.startswith(("Andika", "RobotoCondensed")) for name in pdf.fonts)
        assert b"Helvetica" not in pdf.content


def test_the_same_input_gives_the_same_bytes():
    decks = riddles(riddle_rows()), phonics(phonics_rows())
    first = [printed(deck).content for deck in decks]
    assert [printed(deck).content for deck in reversed(decks)] == first[::-1]
    for seed in "12":
        command = [sys.executable, "-m", "cardgen", "build", "--out", seed]
        command += [f"--deck={deck.resolve()}" for deck in decks]
        subprocess.run(command, check=True, capture_output=True, env=os.environ | {"PYTHONHASHSEED": seed})
        assert [Path(seed, deck.name, "cards.pdf").read_bytes() for deck in decks] == first


def test_more_characters_than_one_font_subset_holds():
    font = load_style("classic")[0].text
    letters = [c for c in map(chr, range(0xC0, 0x460)) if c.isalpha() and not font.lacks(c)][:320]
    lines = ["".join(letters[start : start + 40]) for start in range(0, 320, 40)]
    shapes = [Text(20, 20 + 20 * index, text, font, 9, "#000000") for index, text in enumerate(lines)]
    pdf = Pdf(render_pdf(PagedDocument("lettres", [Page(210 * MM, 297 * MM, shapes)], font)))
    assert len(letters) == 320
    assert "".join(pdf.reader.pages[0].extract_text().split()) == "".join(letters)


def test_an_unknown_shape_is_refused():
    page = Page(100, 100, [Page(10, 10, [])])
    with pytest.raises(TypeError, match="cannot draw a Page"):
        render_pdf(PagedDocument("Essai", [page], load_font(BUNDLED_FONTS / "RobotoCondensed-Regular.ttf")))
