"""Little ink, card sizes, an editor's font, bleed and marks."""

import shutil
import struct
from pathlib import Path

import pytest
from PIL import ImageStat

import cardgen
from cardgen.render.style import SIZES
from cardgen.render.text.fonts import BUNDLED_FONTS, Font
from tests.support.decks import phonics_rows, riddle_rows
from tests.support.pdf import Pdf
from tests.support.printing import (
    assert_text_is_safe,
    built,
    cut_marks,
    cut_out,
    phonics,
    printed,
    riddles,
    write_toml,
)


def both_games(settings=""):
    return riddles(riddle_rows(), settings), phonics(phonics_rows(), f'colour = "#AA3355"\n{settings}')


def darkness(pdf):
    return sum(255 - ImageStat.Stat(page.picture(grey=True)).mean[0] for page in pdf.pages)


def test_eco_is_pure_black_and_white_and_takes_far_less_ink():
    for deck in both_games():
        eco = built(deck, "eco")
        colours = {colour for page in eco.pages for path in page.paths for colour in (path.fill, path.stroke)}
        assert colours == {"#000000", "#FFFFFF", None}
        assert all(page.picture().convert("HSV").getextrema()[1] == (0, 0) for page in eco.pages)
        assert darkness(eco) < 0.45 * darkness(built(deck))
        assert eco.content == built(deck, style="eco").content


def test_eco_sides_differ_by_word_and_by_shape():
    child, adult = built(riddles(riddle_rows()), "shop", style="eco").pages
    assert "ENFANT" in child.text and "ADULTE" in adult.text
    for page, wavy in ((child, True), (adult, False)):
        lines = [path for path in page.paths if path.stroke and path.box.width > 63]
        assert lines and all((line.box.height > 0.5) == wavy for line in lines)


def test_an_eco_highlight_is_bold_and_framed():
    page = built(phonics(phonics_rows()), "shop", style="eco").pages[0]
    [marked] = [run for run in page.runs if run.text == "ou" and run.size > 20]
    [frame] = [path.box for path in page.paths if path.stroke and path.box.holds(marked.box)]
    assert marked.font == "Andika-Bold" and page.runs_in(frame) == [marked]


def test_the_eco_layout_keeps_the_size_of_the_deck_s_own_style():
    write_toml("layouts/styles/large.toml", '[card]\nwidth = 80\nheight = 112\n[colours]\nred = "#FF9900"')
    front = built(riddles(riddle_rows(), 'style = "large"'), "eco").pages[0]
    assert cut_out(front)[0].width == pytest.approx(80, abs=0.011)
    assert {path.fill for path in front.paths} == {"#000000", "#FFFFFF", None}


@pytest.mark.parametrize("size", SIZES)
def test_every_size_is_exact_safe_and_legible(size):
    for deck in both_games():
        pdf = printed(deck, 'orientation = "portrait"', size=size)
        piece = cut_out(pdf.pages[0])[0]
        assert (piece.width, piece.height) == pytest.approx(SIZES[size], abs=0.011)
        assert min(run.size for run in pdf.pages[0].runs_in(piece)) >= 5
        assert_text_is_safe(pdf)


def test_a_tarot_card_spends_its_height_on_larger_type():
    standard, tarot = (built(riddles(riddle_rows()), size=size).pages[0] for size in ("standard", "tarot"))
    for text in ("Le contraire", "PIANO"):
        assert tarot.find(text).size > 1.2 * standard.find(text).size


def test_a_mini_card_refuses_what_would_be_too_small_to_read(run):
    rows = riddle_rows()
    for row in rows[:6]:
        row[6] = "Une très longue définition, qui tient encore sur une carte ordinaire mais pas sur la mini."
    deck = riddles(rows)
    assert run("validate", "--deck", deck).exit_code == 0
    result = run("validate", "--deck", deck, "--size", "mini")
    assert result.exit_code == 1 and "at 6 pt" in result.stdout


def test_the_size_option_outranks_the_deck_s():
    deck = riddles(riddle_rows(), 'size = "tarot"')
    assert cut_out(built(deck).pages[0])[0].height == pytest.approx(120, abs=0.011)
    assert cut_out(built(deck, size="mini").pages[0])[0].height == pytest.approx(63.5, abs=0.011)
    with pytest.raises(cardgen.CardgenError, match="bridge"):
        cardgen.validate(deck, size="huge")


def test_a_font_beside_the_deck_is_used_with_its_bold():
    deck = phonics(phonics_rows(), 'font = "École-Regular.ttf"')
    shutil.copy(BUNDLED_FONTS / "RobotoCondensed-Regular.ttf", deck / "École-Regular.ttf")
    assert set(built(deck, "shop").fonts) == {"RobotoCondensed-Regular"}
    shutil.copy(BUNDLED_FONTS / "RobotoCondensed-Bold.ttf", deck / "école bold.TTF")
    assert built(deck, "shop").fonts == {"RobotoCondensed-Regular": True, "RobotoCondensed-Bold": True}
    assert set(built(deck, "shop", font=BUNDLED_FONTS / "Andika-Bold.ttf").fonts) == {"Andika-Bold"}


def without_outlines(content):
    """A font whose tables all parse, but whose glyphs are said to lie past the end of the file."""
    entry = content.index(b"glyf")
    return content[: entry + 8] + struct.pack(">I", len(content)) + content[entry + 12 :]


def test_a_font_is_refused_for_a_damaged_glyph_that_every_pdf_embeds(run):
    # The null character's glyph now starts amid another's bytes, which name a glyph that does not exist.
    content = bytearray((BUNDLED_FONTS / "RobotoCondensed-Regular.ttf").read_bytes())
    (starts,) = struct.unpack_from(">I", content, content.index(b"loca") + 8)
    struct.pack_into(">I", content, starts + 4, 6615)
    Path("mine.ttf").write_bytes(content)
    result = run("build", "--deck", riddles(riddle_rows()), "--font", "mine.ttf")
    assert (result.exit_code, result.stderr.split(":")[1]) == (2, " error unusable-font")


@pytest.mark.parametrize("damage", [None, lambda _: b"OTTO", lambda font: font[:5000], without_outlines])
def test_an_unusable_font_is_a_clear_error(run, damage):
    if damage:
        Path("mine.ttf").write_bytes(damage((BUNDLED_FONTS / "Andika-Regular.ttf").read_bytes()))
    result = run("build", "--deck", riddles(riddle_rows()), "--font", "mine.ttf")
    assert result.exit_code == 2
    assert result.stderr.startswith("mine.ttf: error unusable-font")


@pytest.mark.parametrize(
    ("character", "status", "code"), [("é", 2, "unusable-font"), ("·", 1, "missing-glyph")]
)
def test_a_font_must_draw_the_game_s_own_wording(run, monkeypatch, character, status, code):
    monkeypatch.setattr(Font, "lacks", lambda _font, text: [character] if character in text else [])
    shutil.copy(BUNDLED_FONTS / "Andika-Regular.ttf", "mine.ttf")
    result = run("validate", "--deck", phonics(phonics_rows()), "--font", "mine.ttf")
    assert result.exit_code == status
    assert code in result.output and character in result.output


def test_a_font_that_lacks_a_fixed_letter_is_found_in_the_artwork(monkeypatch):
    shutil.copy(BUNDLED_FONTS / "RobotoCondensed-Regular.ttf", "mine.ttf")
    monkeypatch.setattr(Font, "lacks", lambda _font, text: ["D"] if text == "ADULTE" else [])
    [error] = cardgen.validate(riddles(riddle_rows()) / "cartes.csv", font="mine.ttf").errors
    assert error.code == "missing-glyph" and "which this game prints" in error.message


def test_bleed_and_marks_are_options(run):
    deck = phonics(phonics_rows())
    assert (
        run("build", "--deck", deck, "--only", "cards", "--bleed", "1,5", "--marks", "lines").exit_code == 0
    )
    front = Pdf("output/sons/cards.pdf").pages[0]
    first, second = cut_out(front)[:2]
    assert second.left - first.right == pytest.approx(3, abs=0.011)
    assert all(mark.box.width + mark.box.height > 150 for mark in cut_marks(front))
    for bleed in ("6", "-1", "nan", "much"):
        assert run("build", "--deck", deck, "--bleed", bleed).exit_code == 2


def test_a_card_too_large_to_fold_is_refused_but_a_shop_takes_it():
    write_toml("layouts/styles/large.toml", "[card]\nwidth = 150\nheight = 210")
    deck = riddles(riddle_rows(), 'style = "large"')
    with pytest.raises(cardgen.CardgenError, match="card-too-large"):
        cardgen.validate(deck, layout="fold")
    assert built(deck, "shop").pages[0].width == pytest.approx(156, abs=0.01)


@pytest.mark.parametrize(("margin", "warned"), [(5, True), (9.5, False)])
def test_margins_that_lose_the_ruler_are_a_warning(margin, warned):
    layout = f'paper = "letter"\nbleed = 0\n[margins]\nends = {margin}\nsides = {margin}'
    deck = riddles(riddle_rows(), 'layout = "mine"')
    front = printed(deck, layout, "[card]\nwidth = 68").pages[0]
    codes = [finding.code for finding in cardgen.validate(deck, style="mine").warnings]
    assert ("narrow-margins" in codes) == warned == ("100 mm" not in front.text)
