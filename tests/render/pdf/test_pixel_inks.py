"""Without Pillow, a picture gets nearly the same inks as with it."""

import random
import sys
from io import BytesIO

import pytest
from PIL import Image
from pypdf import PdfReader

from tests.support.pictures import COLOURS, pdf_of, quarters, saved

NOISE = Image.frombytes("RGB", (61, 47), random.Random(1).randbytes(61 * 47 * 3))
HALF_CLEAR = quarters(
    (61, 47), [(*colour, alpha) for colour, alpha in zip(COLOURS, (255, 128, 0, 40), strict=True)]
)
PICTURES = {
    "any colour": saved(NOISE),
    "palette": saved(NOISE.quantize(16)),
    "grey": saved(NOISE.convert("L")),
    "photo": saved(quarters(), "JPEG", subsampling=0),
    "soft edges": saved(HALF_CLEAR),
    "grey with soft edges": saved(HALF_CLEAR.convert("LA")),
    "clear colour": saved(quarters(), transparency=COLOURS[0]),
}


def image_in(pdf):
    (image,) = PdfReader(BytesIO(pdf)).pages[0]["/Resources"]["/XObject"].values()
    return image.get_object()


@pytest.mark.parametrize("grey", [False, True])
@pytest.mark.parametrize("name", PICTURES)
def test_the_inks_and_the_outline_are_those_that_pillow_gives(monkeypatch, name, grey):
    expected = image_in(pdf_of(PICTURES[name], grey, ink_limit=300))
    monkeypatch.setitem(sys.modules, "PIL.Image", None)
    image = image_in(pdf_of(PICTURES[name], grey, ink_limit=300))
    assert image.keys() == expected.keys() and image["/Width"] == expected["/Width"]
    gaps = [abs(a - b) for a, b in zip(image.get_data(), expected.get_data(), strict=True)]
    assert max(gaps) <= 12 and sum(gaps) / len(gaps) < 3
    if "/Mask" in expected:
        assert image["/Mask"].get_data() == expected["/Mask"].get_data()


def test_white_takes_no_ink_and_no_colour_takes_too_much(monkeypatch):
    picture = NOISE.point(lambda value: value // 2)
    picture.putpixel((0, 0), (255, 255, 255))
    content = saved(picture)
    monkeypatch.setitem(sys.modules, "PIL.Image", None)
    inks = image_in(pdf_of(content, ink_limit=240)).get_data()
    assert inks[:4] == bytes(4)
    assert 230 < max(sum(inks[at : at + 4]) for at in range(0, len(inks), 4)) / 2.55 <= 240


def test_a_large_photo_keeps_only_the_pixels_that_print(monkeypatch):
    content = saved(quarters((2000, 1500)), "JPEG")
    monkeypatch.setitem(sys.modules, "PIL.Image", None)
    image = image_in(pdf_of(content, ink_limit=300))
    assert (image["/Width"], image["/Height"]) == (501, 376)
