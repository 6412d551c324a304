import random
import struct
import sys
import zlib
from io import BytesIO

import pytest
from PIL import Image, ImageOps

from cardgen.core.fileset import DiskFolder, FileSet
from cardgen.core.findings import Finding
from cardgen.render.pages import Page, PagedDocument
from cardgen.render.pdf.painter import render_pdf
from cardgen.render.pictures import png
from cardgen.render.pictures.interlacing import deinterlaced
from cardgen.render.pictures.loading import load_picture
from cardgen.render.pictures.placing import check_sharpness, covering, fitted
from cardgen.render.shapes import Artwork, Box, Stamp
from cardgen.render.style import load_style
from tests.support.pictures import (
    COLOURS,
    GROUND,
    WHERE,
    distance,
    loaded,
    pdf_of,
    printed_quarters,
    quarters,
    saved,
)


def made_png(width, height, bits, kind, rows, interlaced=0, **others):
    header = struct.pack(">IIBBBBB", width, height, bits, kind, 0, 0, interlaced)
    chunks = {"IHDR": header, **others, "IDAT": zlib.compress(rows), "IEND": b""}
    return png.SIGNATURE + b"".join(
        len(body).to_bytes(4) + name.encode() + body + zlib.crc32(name.encode() + body).to_bytes(4)
        for name, body in chunks.items()
    )


def interlaced(image, bits=8, kind=2, **others):
    """Each row is filtered by the one above it."""
    rows, raw = b"", "P;2" if bits == 2 else image.mode
    passes = (0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)
    for left, top, across, down in passes:
        columns, above = range(left, image.width, across), bytes(999)
        for y in range(top, image.height, down) if columns else ():
            line = Image.new(image.mode, (len(columns), 1))
            line.putdata([image.getpixel((x, y)) for x in columns])
            row = line.tobytes("raw", raw)
            rows += b"\2" + bytes((byte - up) % 256 for byte, up in zip(row, above, strict=False))
            above = row
    return made_png(*image.size, bits, kind, rows, interlaced=1, **others)


def sixteen_bits(image, kind):
    data = bytes(half for byte in image.tobytes() for half in (byte, 77))
    length = len(data) // 48
    return made_png(64, 48, 16, kind, b"".join(b"\0" + data[y * length :][:length] for y in range(48)))


GREYS = [(81,) * 3, (110,) * 3, (67,) * 3, (205,) * 3]
CLEAR = quarters(colours=[(0, 0, 0, 0), *((*colour, 255) for colour in COLOURS[1:])])
CUT_OUT = [GROUND, *COLOURS[1:]]
ORDINARY = {
    "rgb": (saved(quarters()), COLOURS),
    "alpha": (saved(CLEAR), CUT_OUT),
    "grey": (saved(quarters().convert("L")), GREYS),
    "grey and alpha": (saved(CLEAR.convert("LA")), [GROUND, *GREYS[1:]]),
    "palette": (saved(quarters().quantize(4)), COLOURS),
    "clear palette": (saved(CLEAR.quantize(4)), CUT_OUT),
    "clear colour": (saved(quarters(), transparency=COLOURS[0]), CUT_OUT),
    "16 bits": (sixteen_bits(CLEAR, 6), CUT_OUT),
    "16 bits of grey": (sixteen_bits(quarters().convert("L"), 0), GREYS),
    "interlaced": (interlaced(CLEAR, kind=6), CUT_OUT),
    "jpeg": (saved(quarters(), "JPEG"), COLOURS),
    "progressive": (saved(quarters(), "JPEG", progressive=True), COLOURS),
    "grey jpeg": (saved(quarters().convert("L"), "JPEG"), GREYS),
}


@pytest.fixture(params=["with Pillow", "without Pillow"])
def either_way(request, monkeypatch):
    if request.param == "without Pillow":
        monkeypatch.setitem(sys.modules, "PIL.Image", None)
        monkeypatch.setitem(sys.modules, "cardgen.render.pictures.decoding", None)


@pytest.mark.parametrize("name", ORDINARY)
def test_ordinary_pictures_print_in_colour_and_in_grey(name, either_way):
    content, colours = ORDINARY[name]
    assert distance(printed_quarters(pdf_of(content)), colours) < 6
    greys = [GROUND if colour == GROUND else grey for colour, grey in zip(colours, GREYS, strict=True)]
    assert distance(printed_quarters(pdf_of(content, grey=True)), greys) < 6


@pytest.mark.parametrize("name", ORDINARY)
def test_ordinary_pictures_print_on_a_press(name):
    content, colours = ORDINARY[name]
    pdf = pdf_of(content, ink_limit=300)
    assert b"RGB" not in pdf and b"SMask" not in pdf and distance(printed_quarters(pdf), colours) < 50


def test_a_cmyk_jpeg_is_not_printed_as_a_negative(either_way):
    content = saved(quarters().convert("CMYK"), "JPEG")
    assert distance(printed_quarters(pdf_of(content)), COLOURS) < 70
    assert distance(printed_quarters(pdf_of(content, grey=True)), GREYS) < 10


@pytest.mark.parametrize("size", [(1, 1), (3, 2), (13, 21)])
@pytest.mark.parametrize(("mode", "bits", "kind"), [("RGBA", 8, 6), ("RGB", 8, 2), ("L", 8, 0), ("P", 2, 3)])
def test_interlaced_pixels_go_back_to_their_places(size, mode, bits, kind):
    noise = bytes(byte % 2**bits for byte in random.Random(1).randbytes(size[0] * size[1] * len(mode)))
    palette = {"PLTE": bytes(range(12))} if mode == "P" else {}
    content = interlaced(Image.frombytes(mode, size, noise), bits, kind, **palette)
    plain = made_png(*size, bits, kind, b"".join(deinterlaced(png.read_png(content)).rows()), **palette)
    assert Image.open(BytesIO(plain)).tobytes() == noise == Image.open(BytesIO(content)).tobytes()


@pytest.mark.parametrize("notes", ["zTXt", "pHYs", "tRNS"])
def test_odd_notes_do_not_stop_a_picture_from_being_converted(notes):
    body = b"history\0\0" + zlib.compress(bytes(3_000_000)) if notes == "zTXt" else b"x"
    content = made_png(1, 1, 8, 2, b"\0" + bytes(COLOURS[0]), **{notes: body})
    assert distance(printed_quarters(pdf_of(content, grey=True)), GREYS[:1] * 4) < 3


def test_a_huge_interlaced_png_needs_pillow(monkeypatch):
    monkeypatch.setitem(sys.modules, "PIL.Image", None)
    assert "not interlaced" in loaded(made_png(3000, 3000, 8, 2, b"", interlaced=1)).message


def test_a_palette_s_opacity_survives_every_filter():
    dice = random.Random(1)
    rows = b"".join(bytes([y % 5]) + dice.randbytes(30) for y in range(20))
    content = made_png(30, 20, 8, 3, rows, PLTE=dice.randbytes(768), tRNS=dice.randbytes(200))
    expected = Image.open(BytesIO(content)).convert("RGBA").getchannel("A").tobytes()
    assert zlib.decompress(png.read_png(content).samples().alpha.data) == expected


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photo_is_turned_upright_and_loses_its_notes(orientation):
    notes = Image.Exif()
    notes[0x0112], notes[0x010E] = orientation, "At home"
    content = saved(quarters(), "JPEG", exif=notes)
    upright = ImageOps.exif_transpose(Image.open(BytesIO(content)))
    assert (loaded(content).width, loaded(content).height) == upright.size
    expected = [upright.getpixel((x, y)) for y in (8, 40) for x in (8, 40)]
    assert distance(printed_quarters(pdf_of(content)), expected) < 8
    assert b"At home" not in pdf_of(content)


def test_a_picture_is_stored_once():
    shapes = [fitted(loaded(saved(quarters())), Box(0, 0, size, size)) for size in (20, 40)]
    pages = [Page(80, 80, [*shapes, Stamp(Artwork(shapes, Box(0, 0, 80, 80)))])] * 3
    assert render_pdf(PagedDocument("", pages, load_style("classic")[0].text)).count(b"/Subtype /Image") == 1


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b"", "damaged-picture"),
        (saved(quarters(), "GIF"), "picture-format"),
        (saved(quarters())[:-20], "damaged-picture"),
        (saved(quarters(), "JPEG")[:-20], "damaged-picture"),
        (made_png(64, 48, 8, 2, bytes(100)), "damaged-picture"),
        (made_png(20_000, 20_000, 8, 2, b""), "picture-too-large"),
        (png.SIGNATURE + bytes(21 * 2**20), "picture-too-large"),
    ],
    ids=range(7),
)
def test_a_bad_file_is_a_located_finding(content, code, either_way):
    assert (loaded(content).code, loaded(content).location) == (code, WHERE)


def test_a_file_with_random_damage_is_refused_or_prints(either_way):
    dice = random.Random(2)
    for content, _colours in list(ORDINARY.values()) * 10:
        damaged = bytearray(content)
        damaged[dice.randrange(len(damaged))] = dice.randrange(256)
        assert isinstance(loaded(bytes(damaged)), Finding) or pdf_of(bytes(damaged), grey=True)


@pytest.mark.parametrize("name", ["/a.png", "../a.png", "b\\..\\..\\a.png", "C:\\a.png", "file:a.png"])
def test_a_name_cannot_leave_the_deck(name):
    assert loaded(saved(quarters()), name).code == "picture-outside-deck"


def test_a_folder_gives_its_own_files_only(tmp_path):
    (tmp_path / "jeu/Images").mkdir(parents=True)
    for name in ("secret.png", "jeu/Images/e\u0301te\u0301.PNG"):
        (tmp_path / name).write_bytes(saved(quarters()))
    (tmp_path / "jeu/link.png").symlink_to(tmp_path / "secret.png")
    files = DiskFolder.at(tmp_path / "jeu")
    assert load_picture(files, "été.png", WHERE).width == 64
    assert load_picture(files, "link.png", WHERE).code == "picture-outside-deck"
    for name in ("other.png", "a\0/b.png", "a" * 5000):
        assert load_picture(files, name, WHERE).code == "missing-picture"
    assert "one folder" in load_picture(FileSet("a", {}, is_folder=False), "a.png", WHERE).message


def test_a_picture_keeps_its_proportions_and_may_be_too_coarse():
    bitmap = loaded(saved(quarters((300, 150))))
    assert fitted(bitmap, Box(0, 0, 144, 144)).box == (0, 36, 144, 72)
    assert check_sharpness(fitted(bitmap, Box(0, 0, 144, 144)), WHERE) == []
    [coarse] = check_sharpness(covering(bitmap, Box(0, 0, 144, 144)), WHERE)
    assert coarse.severity == "warning" and "75 pixels" in coarse.message and "1200 × 600" in coarse.message
