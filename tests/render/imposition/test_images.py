"""A PNG for each side."""

from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path
from types import SimpleNamespace

import pytest
from PIL import Image, ImageChops, ImageStat

import cardgen
from cardgen.render.imposition import shops
from cardgen.render.pdf import raster
from cardgen.render.pdf.raster import render_png
from cardgen.render.shapes import MM, Box
from tests.support.decks import many_riddle_rows, phonics_rows
from tests.support.printing import built, phonics, printed, riddles

FOLDER = Path("output/essai/cards")


def export(count, layout="gamecrafter"):
    return cardgen.build(riddles(many_riddle_rows(count)), layout=layout, only="cards")


def names():
    return sorted(path.name for path in FOLDER.iterdir())


@pytest.mark.parametrize(
    ("layout", "size"), [("gamecrafter", (825, 1125)), ("makeplayingcards", (822, 1122))]
)
def test_images_have_their_exact_size_and_colour_to_the_edge(layout, size):
    export(2, layout)
    assert names() == ["001-back.png", "001-front.png", "002-back.png", "002-front.png"]
    for name in names():
        with Image.open(FOLDER / name) as image:
            assert (image.mode, image.size) == ("RGB", size)
            assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
            corners = {image.getpixel((x, y)) for x in (0, size[0] - 1) for y in (0, size[1] - 1)}
            assert corners == {(221, 68, 48) if "front" in name else (20, 48, 95)}


def test_each_image_shows_its_own_side_across_batches(monkeypatch):
    monkeypatch.setattr(shops, "_BATCH", 2)
    export(5)
    layout = 'route = "pages"\nbleed = 3.175\n[shop]\nsafe = 3.175'
    pages = printed("essai", layout, size="poker", out="pages").pages
    text = (150, 200, 760, 840)
    references = [page.picture(grey=True, dpi=300).crop(text) for page in pages]
    for index in range(10):
        with Image.open(FOLDER / f"{index // 2 + 1:03}-{'back' if index % 2 else 'front'}.png") as image:
            seen = image.convert("L").crop(text)
        distances = [ImageStat.Stat(ImageChops.difference(seen, other)).mean[0] for other in references]
        assert distances.index(min(distances)) == index


def test_images_come_before_the_next_batch_is_drawn(monkeypatch):
    """Which is what keeps memory flat."""
    sizes, render_pdf = [], shops.render_pdf

    def measured(document):
        sizes.append((len(document.pages), len(list(Path("output").rglob("*.tmp")))))
        return render_pdf(document)

    monkeypatch.setattr(shops, "_BATCH", 2)
    monkeypatch.setattr(shops, "render_pdf", measured)
    export(5)
    assert sizes == [(4, 0), (4, 4), (2, 8)]


def test_a_smaller_deck_leaves_no_stale_image_and_spares_other_files():
    export(4)
    (FOLDER / "notes.txt").write_text("à garder", "utf-8")
    (FOLDER / "009-front.png").write_bytes((FOLDER / "004-front.png").read_bytes())
    (FOLDER / "003-back.png").write_bytes(b"retouched")
    (FOLDER / "004-back.png").unlink()
    export(1)
    assert names() == ["001-back.png", "001-front.png", "003-back.png", "009-front.png", "notes.txt"]


def test_a_failed_export_leaves_the_earlier_images():
    export(2)
    before = names()
    Path("output/essai/manifest.json").unlink()
    Path("output/essai/manifest.json").mkdir()
    with pytest.raises(cardgen.CardgenError):
        export(1)
    assert names() == before


def test_standard_output_lists_the_folder(run):
    result = run("build", "--deck", phonics(phonics_rows()), "--layout", "gamecrafter", "--cards", "1-3")
    folder = Path("output/sons/cards-selection")
    assert str(folder) in result.stdout.splitlines() and ".png" not in result.stdout
    assert len({path.read_bytes() for path in folder.glob("*-back.png")}) == 1
    assert len({path.read_bytes() for path in folder.glob("*-front.png")}) == 3


def test_a_crop_of_a_page_is_the_same_from_many_threads():
    pdf, head = built(riddles(many_riddle_rows(1))).content, Box(11 * MM, 17 * MM, 50 * MM, 2 * MM)
    with ThreadPoolExecutor(4) as pool:
        [png] = set(pool.map(lambda _: render_png(pdf, 0, head, 127), range(12)))
    assert Image.open(BytesIO(png)).getcolors() == [(250 * 10, (221, 68, 48))]


@pytest.mark.parametrize("platform", ["linux", "emscripten"])
def test_pages_rendered_together_are_those_rendered_alone(monkeypatch, platform):
    pdf = built(riddles(many_riddle_rows(10))).content
    monkeypatch.setattr(raster, "sys", SimpleNamespace(platform=platform))
    if platform == "emscripten":
        monkeypatch.delattr(raster, "ThreadPoolExecutor")
    assert raster.render_pngs(pdf, 60) == [render_png(pdf, page, dpi=60) for page in range(4)]
