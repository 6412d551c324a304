import pytest
from PIL import Image, ImageChops, ImageFilter

from cardgen.games.riddles.board.drawing import draw_board
from cardgen.games.riddles.board.reading import load_board
from cardgen.render.imposition.tiling import tiled_pages
from cardgen.render.pages import Page, PagedDocument
from cardgen.render.pdf.painter import render_pdf
from cardgen.render.shapes import MM, Artwork, Box, Stamp
from cardgen.render.style import load_style
from tests.support.pdf import Pdf, Rect

PAPERS = ["a4", "letter"]


@pytest.fixture
def style():
    return load_style("classic")[0]


@pytest.fixture
def board(style):
    return draw_board(load_board()[0], style, "Essai", "Pont")[0]


def read_back(pages, style):
    return Pdf(render_pdf(PagedDocument("essai", pages, style.text))).pages


def sheets(artwork, paper, style):
    return read_back(tiled_pages(artwork, paper, "Essai", style.text), style)


def guides(page):
    """The long black lines: the top, right, bottom and left of what is seen once glued."""
    lines = (path for path in page.paths if path.stroke == "#000000" and len(path.points) == 2)
    return [line for line in lines if max(line.box.width, line.box.height) > 150]


def seen(page):
    top, right, bottom, left = (line.box for line in guides(page))
    return Rect(left.left, top.top, right.right, bottom.bottom).grown(-0.4 / MM)


@pytest.mark.parametrize("paper", PAPERS)
def test_the_sheets_cut_on_their_lines_make_the_whole_picture(board, paper, style):
    [whole] = read_back([Page(390 * MM, 390 * MM, [Stamp(board)])], style)
    parts = [page.picture(seen(page), grey=True) for page in sheets(board, paper, style)]
    assert parts[0].width + parts[1].width == parts[0].height + parts[2].height == 390 * 5
    glued = Image.new("L", (390 * 5, 390 * 5))
    for index, part in enumerate(parts):
        glued.paste(part, (index % 2 * parts[0].width, index // 2 * parts[0].height))

    def mismatch(shift):
        """The worst patch of 3 × 3 pixels: edges and small type are rounded to a pixel, 0.2 mm."""
        original = whole.picture(Rect(0, 0, 390, 390), grey=True)
        difference = ImageChops.difference(glued, ImageChops.offset(original, shift, 0))
        return difference.filter(ImageFilter.MinFilter(3)).getextrema()[1]

    assert mismatch(0) < 100 < 180 < mismatch(3)


def test_neighbours_overlap_and_their_marks_meet(board, style):
    first, second, third, _ = pages = sheets(board, "a4", style)
    solid = [[not line.dashed for line in guides(page)] for page in pages]
    assert solid == [[0, 1, 1, 0], [0, 0, 1, 0], [0, 1, 0, 0], [0, 0, 0, 0]]
    strip, again = Rect(1, 2, 6, 40), seen(first)
    under = first.picture(strip.moved(again.right, again.top))
    over = second.picture(strip.moved(*seen(second)[:2]))
    assert ImageChops.difference(under, over).convert("L").getextrema()[1] < 40

    def marks(page, axis, edge):
        tips = [path.points[0] for path in page.paths if path.stroke == "#000000" and path.fill == "#FFFFFF"]
        return sorted(round(tip[1 - axis], 1) for tip in tips if abs(tip[axis] - edge) < 0.3)

    assert marks(first, 0, seen(first).right) == marks(second, 0, seen(second).left) != []
    assert marks(first, 1, seen(first).bottom) == marks(third, 1, seen(third).top) != []


@pytest.mark.parametrize(("paper", "side"), [("a4", 4.5), ("letter", 6.35)])
def test_each_sheet_has_a_label_a_key_and_a_ruler_within_a_printers_reach(board, paper, side, style):
    for number, page in enumerate(sheets(board, paper, style), 1):
        page.find(f"feuille {number}/4")
        key = {run.text: run.box.centre for run in page.runs if run.text.isdigit()}
        assert sorted(key, key=lambda text: (round(key[text][1]), key[text][0])) == ["1", "2", "3", "4"]
        x, y = key[str(number)]
        assert page.grey_at(x + 2.5, y) == 0
        assert any(abs(path.box.width - 100) < 0.01 and path.box.height == 0 for path in page.paths)
        inked = Rect(*(pixels / 5 for pixels in ImageChops.invert(page.picture(grey=True)).getbbox()))
        assert Rect(side, 13, page.width - side, page.height - 13).holds(inked)


@pytest.mark.parametrize(
    ("width", "height", "count"), [(200, 200, 1), (201, 200, 2), (390, 390, 4), (391, 390, 6)]
)
def test_no_sheet_is_spare(width, height, count, style):
    assert len(sheets(Artwork([], Box(0, 0, width * MM, height * MM)), "a4", style)) == count
