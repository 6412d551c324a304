"""Once the sheet is folded, each back lies behind its own front, the right way up."""

from itertools import pairwise

import pytest

from tests.support.decks import many_riddle_rows
from tests.support.pdf import Rect
from tests.support.printing import black_lines, built, riddles, sheets


def folded(page):
    """The fold, the marks, the cards that cutting by the marks gives, and what folding does to a point."""
    [fold] = [line.box for line in black_lines(page) if line.dashed]
    down = fold.width < fold.height

    def over(x, y):
        return (2 * fold.left - x, y) if down else (x, 2 * fold.top - y)

    marks = [line.box for line in black_lines(page) if not line.dashed]
    ruler = max(marks, key=lambda box: abs(box.width + box.height - 100) < 0.01).grown(2.4)
    marks = [box for box in marks if not ruler.holds(box)]
    xs = sorted({round(box.left, 2) for box in marks if box.width < box.height})
    ys = sorted({round(box.top, 2) for box in marks if box.width > box.height})
    pieces = [Rect(a, b, c, d) for b, d in pairwise(ys) for a, c in pairwise(xs)]
    return fold, marks, [piece for piece in pieces if min(piece.width, piece.height) > 20], over


def assert_backs_match(pdf, count, size=(63, 88)):
    seen = []
    for page in pdf.pages:
        _fold, marks, pieces, over = folded(page)
        before = len(seen)
        for piece in pieces:
            assert (piece.width, piece.height) == pytest.approx(size, abs=0.011)
            reverse = Rect.around([over(*piece[:2]), over(*piece[2:])])
            assert not any(area.grown(-0.01).meets(mark) for mark in marks for area in (piece, reverse))
            for red in (run for run in page.runs_in(piece) if "r1 " in run.text):
                card = red.text.partition("r1 ")[0]
                blue = page.find(f"{card}b1 ")
                assert reverse.holds(blue.box)
                child, adult = (
                    next(r for r in page.runs_in(area) if r.text == "P") for area in (piece, reverse)
                )
                # Seen through the card, the two initials are at its head, in opposite corners.
                x, y = over(*adult.origin)
                assert (piece.right - x, y) == pytest.approx(
                    (child.origin[0] - piece.left, child.origin[1]), abs=0.03
                )
                assert over(adult.origin[0], adult.origin[1] + adult.up[1])[1] < y
                seen.append(card)
        assert page.text.count("ADULTE") == len(seen) - before > 0
    assert seen == [f"c{number}" for number in range(1, count + 1)]


@pytest.mark.parametrize("orientation", ["portrait", "landscape"])
@pytest.mark.parametrize("count", [1, 4, 8, 10])
def test_a_part_filled_sheet_keeps_its_backs(count, orientation):
    assert_backs_match(sheets(count, f'route = "fold"\norientation = "{orientation}"'), count)


@pytest.mark.parametrize(
    ("options", "size"),
    [
        ({"flip": "short"}, (63, 88)),
        ({"paper": "letter", "size": "poker"}, (63.5, 88.9)),
        ({"size": "mini"}, (44.45, 63.5)),
        ({"size": "tarot"}, (70, 120)),
        ({"bleed": 2}, (63, 88)),
    ],
)
def test_any_size_folds(options, size):
    assert_backs_match(sheets(10, 'route = "fold"', **options), 10, size)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("count", "pages"), [(4, 1), (5, 2), (8, 2)])
def test_a_sheet_holds_four_cards_and_adds_no_blank_page(count, pages, paper):
    pdf = built(riddles(many_riddle_rows(count)), "fold", paper=paper)
    assert len(pdf.pages) == pages
    assert pdf.preferences == {"/Duplex": "/Simplex", "/PrintScaling": "/None"}
    assert len({page.boxes["media"] for page in pdf.pages}) == 1
    for page in pdf.pages:
        assert "Plier" in page.text and "100 mm" in page.text
        # Folding edge to edge is enough.
        assert folded(page)[0].centre == pytest.approx((page.width / 2, page.height / 2), abs=0.01)


def test_a_printer_s_duplex_offset_does_not_move_folded_backs():
    still = sheets(4, 'route = "fold"').content
    assert sheets(4, 'route = "fold"\nback_offset = [2, 1]').content == still


def test_cut_lines_cross_the_fronts_and_stop_at_the_fold():
    [page] = sheets(4, 'route = "fold"', marks="lines").pages
    fold, marks, pieces, _over = folded(page)
    assert (len(marks), len(pieces)) == (7, 4)
    assert all(mark.width + mark.height > 88 and mark.bottom <= fold.top + 0.01 for mark in marks)
