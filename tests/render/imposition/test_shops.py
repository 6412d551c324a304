"""One side to a page, in CMYK."""

import re
import shutil
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import cardgen
from cardgen.render.pdf.separation import separate
from tests.support.decks import many_riddle_rows, phonics_rows, riddle_rows
from tests.support.pdf import Pdf
from tests.support.printing import built, errors, phonics, riddles, write_toml

SHOPS = [("shop", (63, 88), 3), ("drivethrucards", (63.5, 88.9), 3.175)]


def operators(pdf):
    """Of every page and form."""
    streams = [page.get_contents() for page in pdf.reader.pages]
    objects = map(pdf.reader.get_object, range(1, pdf.reader.trailer["/Size"]))
    streams += [form for form in objects if isinstance(form, dict) and form.get("/Subtype") == "/Form"]
    return "\n".join(stream.get_data().decode("latin-1") for stream in streams)


def inks(pdf):
    found = re.findall(r"([\d.]+) ([\d.]+) ([\d.]+) ([\d.]+) [kK]\b", operators(pdf))
    return {tuple(round(100 * float(share)) for share in shares) for shares in found}


@pytest.mark.parametrize(("layout", "size", "bleed"), SHOPS)
@pytest.mark.parametrize("count", [1, 4, 10])
def test_every_page_has_its_boxes_and_its_own_side(count, layout, size, bleed):
    pdf = built(riddles(many_riddle_rows(count)), layout)
    sides = "br" if layout == "drivethrucards" else "rb"
    expected = [f"c{card}{side}1 " for card in range(1, count + 1) for side in sides]
    for page, side in zip(pdf.pages, expected, strict=True):
        assert page.find(side).up == (0, -1)
        trim = page.boxes["trim"]
        assert (trim.width, trim.height) == pytest.approx(size, abs=0.001)
        assert page.boxes["bleed"] == page.boxes["media"] == pytest.approx(trim.grown(bleed), abs=0.001)
        assert all(trim.grown(0.01 - bleed).holds(run.box) for run in page.runs)
    assert all(pdf.fonts.values())


def test_colour_fills_the_bleed():
    back = built(phonics(phonics_rows()), "shop", bleed=5).pages[1]
    assert back.width == pytest.approx(73, abs=0.001)
    assert back.picture(grey=True).crop((0, 0, 364, 489)).getextrema()[0] < 120
    for x, y in ((0.2, 0.2), (72.5, 0.2), (0.2, 97.5), (72.5, 97.5)):
        assert back.grey_at(x, y) < 180


@pytest.mark.parametrize(("layout", "limit"), [("shop", 300), ("drivethrucards", 240)])
def test_the_whole_box_is_cmyk_with_boxes_and_within_the_ink_limit(layout, limit):
    files = cardgen.build(riddles(riddle_rows()), layout=layout).files
    pdfs = {path.stem: Pdf(path) for path in files if path.suffix == ".pdf"}
    assert {"cards", "board", "rulebook"} <= pdfs.keys()
    for pdf in pdfs.values():
        assert not re.search(r"\d (rg|RG|g|G)\b", re.sub(r"\(.*\)Tj", "", operators(pdf)))
        assert 0 < max(map(sum, inks(pdf))) <= limit
        assert all("/TrimBox" in page and "/BleedBox" in page for page in pdf.reader.pages)
    assert re.search(r"BT 0 0 0 1 k [^\n]*c?Le contraire", operators(pdfs["cards"]))

    [board] = pdfs["board"].pages
    trim = board.boxes["trim"]
    assert trim.left >= 2.99
    assert board.colour_at(0.5, 200) == board.colour_at(trim.left + 1, 200) != "#FFFFFF"


def test_drivethrucards_has_the_entries_of_pdf_x():
    pdf = built(riddles(riddle_rows()), "drivethrucards")
    assert pdf.content.startswith(b"%PDF-1.4")
    assert pdf.reader.metadata["/GTS_PDFXVersion"] == "PDF/X-1a:2003"
    assert pdf.reader.metadata["/Trapped"] == "/False" and pdf.reader.metadata.title == "essai"
    [intent] = pdf.reader.root_object["/OutputIntents"]
    assert (intent["/S"], intent["/OutputConditionIdentifier"]) == ("/GTS_PDFX", "CGATS TR 001")
    assert "/ID" in pdf.reader.trailer and "/ViewerPreferences" not in pdf.reader.root_object
    assert b"PDFX" not in built(riddles(riddle_rows()), "shop").content


@pytest.mark.skipif(not shutil.which("gs"), reason="needs Ghostscript, which separates the plates")
def test_the_plates_hold_at_most_240_percent():
    built(phonics(phonics_rows(), 'colour = "#101060"'), "drivethrucards")
    options = "-q", "-sDEVICE=tiff32nc", "-r100", "-dLastPage=1", "-o", "back.tif"
    subprocess.run(["gs", *options, "output/sons/cards.pdf"], check=True)
    with Image.open("back.tif") as plates:
        assert 200 < max(sum(ink) for _count, ink in plates.getcolors()) / 2.55 <= 241


@given(colour=st.binary(min_size=3, max_size=3), limit=st.integers(200, 400))
def test_any_colour_is_within_the_limit(colour, limit):
    shares = separate(f"#{colour.hex()}", limit)
    assert sum(shares) <= limit and all(0 <= share <= 100 for share in shares)


@pytest.mark.parametrize(
    ("colour", "black"),
    [("#FFFFFF", 0), ("#808080", 61), ("#1A1A1A", 100), ("#101820", 100), ("#000000", 100)],
)
def test_greys_and_near_blacks_take_black_alone(colour, black):
    assert separate(colour, 240) == (0, 0, 0, black)


@pytest.mark.parametrize(
    ("colour", "by_profile"),
    [("#DD4430", (7, 89, 93, 1)), ("#FFE27A", (0, 9, 64, 0)), ("#F08A24", (2, 55, 99, 0))],
)
def test_light_colours_get_the_inks_that_a_swop_profile_gives(colour, by_profile):
    assert separate(colour, 300) == pytest.approx(by_profile, abs=5)


def test_a_shop_s_size_outranks_the_deck_s_size_and_style():
    write_toml("layouts/styles/large.toml", "[card]\nwidth = 80\nheight = 112")
    for setting in ('style = "large"', 'size = "tarot"'):
        trim = built(riddles(riddle_rows(), setting), "drivethrucards").pages[0].boxes["trim"]
        assert (trim.width, trim.height) == pytest.approx((63.5, 88.9), abs=0.001)


@pytest.mark.parametrize(
    "options", ["gamecrafter --size tarot", "drivethrucards --bleed 2", "shop --marks crop"]
)
def test_an_option_that_a_shop_forbids_is_refused(run, options):
    result = run("build", "--deck", riddles(riddle_rows()), "--layout", *options.split())
    assert result.exit_code == 2
    assert "fixed-by-layout" in result.stderr and options.split()[1] in result.stderr


@pytest.mark.parametrize(
    "layout", ["fold", "eco", "shop", "drivethrucards", "gamecrafter", "makeplayingcards"]
)
@pytest.mark.parametrize(("definition", "code"), [("o" * 60, "text-overflow"), ("Un 猫.", "missing-glyph")])
def test_no_layout_prints_text_that_it_would_lose(layout, definition, code):
    rows = riddle_rows()
    rows[0][6] = definition
    assert errors(riddles(rows, f'layout = "{layout}"')) == [(code, "G2")]
