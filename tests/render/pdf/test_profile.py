import hashlib
import sys
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageCms
from pypdf import PdfReader

import cardgen
from cardgen.core.fileset import FileSet
from cardgen.core.findings import CardgenError
from cardgen.render.pdf.profile import load_profile
from cardgen.render.pdf.separation import SWOP, TABLE, separate
from tests.support.decks import phonics_rows
from tests.support.pictures import COLOURS, GROUND, distance, pdf_of, printed_quarters, quarters, saved
from tests.support.printing import phonics
from tools.fit_inks import fit, table_entry
from tools.fuzz.made_files import toy_profile

GHOSTSCRIPT = Path("/usr/share/color/icc/ghostscript/default_cmyk.icc")
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


def profile_of(content):
    return load_profile(FileSet("", {"p.icc": content}).file("p.icc"))


def picture_in(pdf):
    [image] = (
        each.get_object() for each in PdfReader(BytesIO(pdf)).pages[0]["/Resources"]["/XObject"].values()
    )
    return image


def corner_inks(pdf):
    image = picture_in(pdf)
    assert image["/ColorSpace"] == "/DeviceCMYK" and "/SMask" not in image
    plates = Image.frombytes("CMYK", (image["/Width"], image["/Height"]), image.get_data())
    return [[ink / 2.55 for ink in plates.getpixel((x, y))] for y in (2, -2) for x in (2, -2)]


@pytest.mark.parametrize("layout", ["shop", "drivethrucards"])
def test_a_profile_converts_the_colours_and_is_the_output_intent(layout):
    Path("p.icc").write_bytes(toy_profile())
    deck = phonics(phonics_rows(), 'colour = "#1F4E9E"')
    cardgen.build(deck, layout=layout, icc_profile="p.icc", only=["cards", "specification"])
    reader = PdfReader("output/sons/cards.pdf")
    [intent] = reader.root_object["/OutputIntents"]
    assert intent["/S"] == "/GTS_PDFX" and intent["/OutputConditionIdentifier"] == "Presse (a)\\"
    assert intent["/DestOutputProfile"].get_data() == toy_profile()
    objects = map(reader.get_object, range(1, reader.trailer["/Size"]))
    streams = b"".join(each.get_data() for each in objects if hasattr(each, "get_data"))
    inks = profile_of(toy_profile()).separate("#1F4E9E", 240)
    assert inks != separate("#1F4E9E", 240) and " ".join(f"{i / 100:g}" for i in inks).encode() in streams
    assert "Presse (a)" in PdfReader("output/sons/specification.pdf").pages[0].extract_text()


@pytest.mark.parametrize("profile", [None, profile_of(toy_profile())], ids=["own model", "profile"])
@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_picture_takes_the_inks_of_the_same_flat_colours(profile, kind):
    inks_of = profile.separate if profile else separate
    flat = [inks_of(f"#{bytes(colour).hex()}", 300) for colour in COLOURS]
    assert distance(corner_inks(pdf_of(saved(quarters(), kind), ink_limit=300, profile=profile)), flat) < 6


@pytest.mark.parametrize("own_profile", [SRGB, b"damaged"], ids=["sound", "damaged"])
@pytest.mark.parametrize("profile", [None, profile_of(toy_profile())], ids=["own model", "profile"])
def test_a_picture_may_have_a_profile_of_its_own(own_profile, profile):
    plain, tagged = (saved(quarters(), icc_profile=each) for each in (None, own_profile))
    assert (
        distance(*(corner_inks(pdf_of(each, ink_limit=300, profile=profile)) for each in (plain, tagged))) < 2
    )


def test_a_cmyk_picture_keeps_its_inks_within_the_limit():
    image = Image.new("CMYK", (64, 48), (51, 102, 0, 0))
    image.paste((255, 255, 255, 255), (0, 24, 64, 48))
    light, _same, dark, _also = corner_inks(pdf_of(saved(image, "JPEG", quality=95), ink_limit=240))
    assert light == pytest.approx([20, 40, 0, 0], abs=1) and 235 < sum(dark) <= 240 and dark[3] == 100


def test_a_press_gets_no_transparency_and_greys_in_black_alone():
    clear = saved(quarters(colours=[(0, 0, 0, 0), (0, 0, 0, 128), (255,) * 4, (0, 0, 0, 255)]))
    pdf = pdf_of(clear, ink_limit=300, pdfx=True)
    assert picture_in(pdf)["/Mask"]["/ImageMask"] and b"SMask" not in pdf
    ground = printed_quarters(pdf_of(saved(Image.new("RGBA", (4, 4))), ink_limit=300))[0]
    assert distance(printed_quarters(pdf), [ground, (127, 100, 127), (255,) * 3, (0,) * 3]) < 10
    assert distance([ground], [GROUND]) < 40  # No press prints so bright a pink.
    assert picture_in(pdf_of(saved(quarters()), grey=True, ink_limit=300))["/ColorSpace"] == "/DeviceGray"


def signed(content):
    return content[:84] + hashlib.md5(content).digest() + content[100:]


REFUSED = {
    "empty": (b"", "shop", "wrong-profile"),
    "a picture": (saved(quarters()), "shop", "wrong-profile"),
    "a screen's": (SRGB, "shop", "wrong-profile"),
    "too recent": (toy_profile(4), "drivethrucards", "wrong-profile"),
    "cut short": (toy_profile()[:-9], "shop", "damaged-profile"),
    "a header": (toy_profile()[:128], "shop", "damaged-profile"),
    "blanked": (toy_profile()[:-1100] + bytes(1100), "shop", "damaged-profile"),
    "altered": (signed(toy_profile(4)).replace(b"Presse", b"Prasse"), "shop", "damaged-profile"),
    "at home": (toy_profile(), "home", "unused-profile"),
    "for images": (toy_profile(), "gamecrafter", "unused-profile"),
    "absent": (None, "shop", "unreadable-file"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_profile_that_cannot_serve_is_refused(run, name):
    content, layout, code = REFUSED[name]
    if content is not None:
        Path("p.icc").write_bytes(content)
    result = run("build", "--deck", phonics(phonics_rows()), "--layout", layout, "--icc-profile", "p.icc")
    assert result.exit_code == 2 and code in result.stderr and "p.icc" in result.stderr
    assert not list(Path().rglob("*.pdf"))


def test_a_signed_profile_serves():
    assert profile_of(signed(toy_profile(4))).name.startswith("Presse")


def test_without_pillow_a_profile_is_refused(monkeypatch):
    monkeypatch.setitem(sys.modules, "PIL.Image", None)
    with pytest.raises(CardgenError, match="cannot be used here"):
        profile_of(toy_profile())


def test_the_table_follows_the_model():
    stored = TABLE.read_bytes()
    assert all(stored[4 * index :][:4] == table_entry(index) for index in range(0, 17**3, 307))


@pytest.mark.skipif(not GHOSTSCRIPT.exists(), reason="needs the SWOP profile of Debian's libgs-common")
def test_the_model_s_figures_come_from_the_fit():
    press, error = fit(profile_of(GHOSTSCRIPT.read_bytes()))
    fitted, used = ([*each.solids, each.black, *each.gains] for each in (press, SWOP))
    assert distance(fitted, used) < 0.025 and error < 5
