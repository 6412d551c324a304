"""Cursive, spaced and borrowed text, read back from real PDFs."""

import struct
from pathlib import Path

import pytest

import cardgen
from cardgen.render.pages import Page, PagedDocument
from cardgen.render.pdf.painter import render_pdf
from cardgen.render.shapes import MM, Text
from cardgen.render.text.font_file import table_starts
from cardgen.render.text.fonts import BUNDLED_FONTS, CURSIVE, ShapedFont, fallback_font, load_font
from cardgen.render.text.lines import Run, measure, wrap_runs
from tests.support.decks import phonics_rows, riddle_rows
from tests.support.pdf import Pdf, Rect
from tests.support.printing import built, phonics, riddles

HAND, PRINT = load_font(CURSIVE), fallback_font()
BOLD = load_font(BUNDLED_FONTS / "Andika-Bold.ttf")
ROBOTO = (BUNDLED_FONTS / "RobotoCondensed-Regular.ttf").read_bytes()
POSTSCRIPT = Path("/usr/share/fonts/opentype/opendyslexic/OpenDyslexic-Regular.otf")
RED = "#FF0000"
X, Y, SIZE = 50, 150, 72


def drawn(shapes):
    return Pdf(render_pdf(PagedDocument("", [Page(600, 300, shapes)], PRINT)))


def page_of(line):
    return drawn(line.shapes(X, Y, SIZE)).pages[0]


def ink_of(page):
    """A picture in which ink is 255 and paper is 0. A pixel is a point."""
    return page.picture(grey=True, dpi=72).point(lambda grey: 255 * (grey < 200))


def own_file(content, name="mine.ttf"):
    Path(name).write_bytes(content)
    return Path(name)


@pytest.mark.parametrize("word", ["bouffon", "oiseau", "œuvre", "forêt", "garçon"])
def test_a_word_keeps_its_joins_wherever_its_runs_are_cut(word):
    whole = ink_of(page_of(measure([Run(word, HAND)])))
    left, _top, right, _bottom = whole.getbbox()
    assert all(whole.getprojection()[0][left:right])
    for cut in range(1, len(word)):
        runs = [
            Run(word[:cut], HAND, padding_right=0.2, spacing=0.2),
            Run(word[cut:], HAND, padding_left=0.2),
        ]
        assert ink_of(page_of(measure(runs))).tobytes() == whole.tobytes()


def test_colour_stays_on_its_letters_and_off_the_loop_that_follows():
    line = measure([Run("b", HAND), Run("ou", HAND, RED), Run("le", HAND)])
    picture = page_of(line).picture(dpi=72)
    red = [
        x
        for x in range(picture.width)
        if any(picture.getpixel((x, y)) == (255, 0, 0) for y in range(Y - 2 * SIZE, Y + 5))
    ]
    assert (red[0], red[-1]) == pytest.approx([X + edge * SIZE for edge in line.span(1, 3)], abs=2.5)


@pytest.mark.parametrize("font", [HAND, PRINT])
@pytest.mark.parametrize("word", ["fée", "une", "Élodie", "jouj"])
def test_a_line_knows_how_far_its_ink_reaches(font, word):
    line = measure([Run(word, font)])
    _left, top, _right, bottom = box = ink_of(page_of(line)).getbbox()
    assert (top, bottom) == pytest.approx((Y - line.ascent * SIZE, Y + line.descent * SIZE), abs=1.5)
    before, after = line.overhang
    assert X - before * SIZE - 1.5 <= box[0] and box[2] <= X + (line.width + after) * SIZE + 1.5


def test_cursive_reads_back_once_and_each_glyph_is_stored_once():
    line = measure([Run("ch", HAND, RED), Run("âteau", HAND)])
    once, thrice = (drawn([s for y in ys for s in line.shapes(X, y, 20)]) for ys in ([50], [50, 150, 250]))
    assert once.text == once.reader.pages[0].extract_text().strip() == "château"
    assert thrice.text.split() == ["château"] * 3
    assert 7 <= once.content.count(b"/Subtype /Form") == thrice.content.count(b"/Subtype /Form")


def test_wrapped_cursive_gives_each_line_its_own_words():
    lines = wrap_runs(measure([Run("une poule rousse", HAND)]), 20, 130).lines
    shapes = [shape for row, line in enumerate(lines, 1) for shape in line.shapes(X, 70 * row, 20)]
    assert drawn(shapes).text.split("\n") == ["une poule", "rousse"]


def test_spaced_print_is_wider_and_reads_back_whole():
    runs = [Run("m", PRINT), Run("ou", BOLD), Run("ton", PRINT)]
    close, spaced = measure(runs), measure([run._replace(spacing=0.2) for run in runs])
    assert spaced.width == pytest.approx(close.width + 5 * 0.2)
    assert spaced.span(1, 3) == pytest.approx((close.span(1, 3)[0] + 0.2, close.span(1, 3)[1] + 0.4))
    assert page_of(spaced).text == "mouton" and not page_of(spaced).paths
    extra = ink_of(page_of(spaced)).getbbox()[2] - ink_of(page_of(close)).getbbox()[2]
    assert extra == pytest.approx(SIZE, abs=1)


@pytest.mark.parametrize("content", [ROBOTO, CURSIVE.read_bytes()], ids=["print", "cursive"])
def test_a_sign_that_a_font_lacks_is_borrowed(content):
    font = load_font(own_file(content))
    assert "→" in font.borrowed and font.lacks("a→漢") == ["漢"]
    page = drawn([Text(X, Y, "a→b", font, SIZE, RED)]).pages[0]
    left, right = (X + edge * SIZE for edge in measure([Run("a→b", font)]).span(1, 2))
    assert page.text.replace("\n", "") == "a→b"
    assert page.picture(Rect(left / MM + 3, 0, right / MM - 3, 100), grey=True).getextrema()[0] < 128


@pytest.mark.skipif(not POSTSCRIPT.exists(), reason="The package fonts-opendyslexic is not installed.")
def test_postscript_outlines_serve_with_their_bold():
    regular, bold = load_font(POSTSCRIPT), load_font(POSTSCRIPT.with_name("OpenDyslexic-Bold.otf"))
    assert isinstance(regular, ShapedFont) and not regular.joined
    page = page_of(measure([Run("f", regular), Run("i", bold, RED, 0.1, 0.1), Run("n", regular)]))
    assert page.text == "fin" and len(page.paths) == 3


def test_a_cursive_font_serves_for_phonics_words_alone_and_says_so(run):
    deck, font = phonics(phonics_rows()), own_file(CURSIVE.read_bytes())
    result = run("validate", "--deck", deck, "--font", font)
    assert result.exit_code == 0 and "serves for the words alone" in result.output
    assert built(deck, font=font).content == built(deck, word_font=font).content != built(deck).content
    assert "RobotoCondensed-Regular" in built(deck, font=font, only="rulebook").fonts
    both = cardgen.validate(deck, font=font, word_font=own_file(ROBOTO, "other.ttf"))
    assert "unused-font" in [finding.code for finding in both.findings]


def test_a_cursive_font_is_joined_on_riddle_cards_with_a_warning():
    deck = riddles(riddle_rows())
    pdf = built(deck, font=own_file(CURSIVE.read_bytes()), size="tarot", draft=True)
    assert "PAPILLON" in pdf.text and b"FormXob.g0" in pdf.content
    assert "cursive-font" in [finding.code for finding in cardgen.validate(deck, font="mine.ttf").findings]


@pytest.mark.parametrize("content", [ROBOTO, CURSIVE.read_bytes()], ids=["print", "cursive"])
def test_a_font_that_forbids_embedding_or_is_damaged_is_refused(content):
    tables, forbidding, blank = table_starts(content), bytearray(content), bytearray(content)
    struct.pack_into(">H", forbidding, tables[b"OS/2"] + 8, 2)
    blank[tables[b"loca"] : tables[b"loca"] + 2000] = bytes(2000)
    deck = phonics(phonics_rows())
    for faulty, reason in [(forbidding, "does not allow"), (content[:-9000], "damaged"), (blank, "damaged")]:
        with pytest.raises(cardgen.CardgenError, match=f"unusable-font.*{reason}"):
            cardgen.validate(deck, word_font=own_file(faulty))
