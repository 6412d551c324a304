"""An editor's own styles and layouts."""

import shutil

import pytest

import cardgen
from cardgen.render.text.fonts import BUNDLED_FONTS
from tests.support.decks import phonics_rows, riddle_rows
from tests.support.printing import assert_text_is_safe, cut_out, phonics, printed, riddles, sheets, write_toml


def test_a_style_needs_only_the_lines_that_differ():
    front, back = sheets(1, style='[colours]\nred = "#FF9900"\n[type]\ndefinition = 9').pages
    [piece] = cut_out(front)
    assert front.colour_at(piece.centre[0], piece.top + 2) == "#FF9900"
    assert "#14305F" in {path.fill for path in back.paths}
    assert front.find("c1r1").size == 9


@pytest.mark.parametrize("size", [(57.15, 88.9), (63.5, 88.9), (44.45, 63.5), (70, 120)])
def test_other_card_sizes_are_exact_and_keep_their_text_safe(size):
    style = "[card]\nwidth = {}\nheight = {}".format(*size)
    for deck in (riddles(riddle_rows()), phonics(phonics_rows())):
        pdf = printed(deck, 'orientation = "portrait"', style)
        piece = cut_out(pdf.pages[0])[0]
        assert (piece.width, piece.height) == pytest.approx(size, abs=0.011)
        assert_text_is_safe(pdf)


def test_a_font_beside_the_style_is_embedded():
    write_toml("layouts/styles/mine.toml", '[fonts]\ntext_bold = "école.ttf"')
    shutil.copy(BUNDLED_FONTS / "Andika-Bold.ttf", "layouts/styles/école.ttf")
    pdf = printed(riddles(riddle_rows(), 'style = "mine"'))
    assert pdf.pages[0].find("ENFANT").font == "Andika-Bold"
    assert all(pdf.fonts.values())


def test_an_editor_s_home_layout_hides_the_packaged_one_and_options_outrank_it():
    write_toml("layouts/home.toml", 'paper = "letter"\n[margins]\nsides = 30')
    front = sheets(9).pages[0]
    assert min(front.width, front.height) == pytest.approx(215.9, abs=0.01)
    assert len(cut_out(front)) == 4
    front = sheets(1, paper="a4").pages[0]
    assert min(front.width, front.height) == pytest.approx(210, abs=0.01)


@pytest.mark.parametrize(
    ("style", "code"),
    [
        ("[card]\nwidth = 290\nheight = 290", "card-too-large"),
        ('[fonts]\ntext = "absent.ttf"', "unusable-font"),
        ('[fonts]\ntext = "broken.ttf"', "unusable-font"),
    ],
)
def test_a_style_that_cannot_print_is_refused(run, style, code):
    write_toml("layouts/styles/mine.toml", style)
    write_toml("layouts/styles/broken.ttf", "not a font")
    result = run("build", "--deck", riddles(riddle_rows(), 'style = "mine"'))
    assert result.exit_code == 2
    assert code in result.output


def test_an_unknown_layout_lists_the_known_ones(run):
    write_toml("layouts/mine.toml", "")
    result = run("build", "--deck", riddles(riddle_rows()), "--layout", "nope")
    assert result.exit_code == 2
    assert "home" in result.output and "mine" in result.output


def test_a_bad_value_in_a_layout_stops_the_build():
    write_toml("layouts/mine.toml", 'bleed = "much"')
    build = cardgen.build(riddles(riddle_rows()), layout="mine")
    [finding] = build.report.errors
    assert finding.location.file.endswith("mine.toml")
    assert not build.files
