"""Marks, legend and ruler."""

import pytest

from tests.support.decks import RIDDLE_HEADER, riddle_rows, write_deck
from tests.support.pdf import Rect
from tests.support.printing import black_lines, cut_marks, cut_out, printed, sheets

PAPERS = ["a4", "letter"]


@pytest.mark.parametrize("bleed", [0, 2])
@pytest.mark.parametrize("paper", PAPERS)
def test_crop_marks_can_be_seen_and_enter_no_card(paper, bleed):
    front, back = sheets(9, f"bleed = {bleed}", paper=paper).pages[:2]
    pieces, marks = cut_out(front), cut_marks(front)
    assert len(pieces) == front.text.count("ENFANT") >= 6
    # Outside all the cards, so that no cut takes away the mark of a later one from its strip.
    block = Rect.around([pieces[0][:2], pieces[-1][2:]])
    for mark in marks:
        assert mark.stroke_width >= 0.25
        assert max(mark.box.width, mark.box.height) >= 1.99
        assert not block.grown(0.9).meets(mark.box)
        assert Rect(0, 0, front.width, front.height).grown(-4).holds(mark.box)
        assert not front.runs_in(mark.box.grown(0.05))
        assert front.picture(mark.box.grown(0.3), grey=True, dpi=300).getextrema()[0] < 110
    assert not black_lines(back)


def test_cut_lines_run_the_whole_length():
    by_marks = cut_out(sheets(9).pages[0])
    front = sheets(9, 'marks = "lines"').pages[0]
    assert cut_out(front) == by_marks
    lengths = sorted(max(mark.box.width, mark.box.height) for mark in cut_marks(front))
    assert len(lengths) == 8
    assert min(lengths[:4]) > 3 * 63 and min(lengths[4:]) > 3 * 88


def test_marks_can_be_left_out():
    assert not cut_marks(sheets(9, 'marks = "none"').pages[0])


@pytest.mark.parametrize("paper", PAPERS)
def test_cards_have_their_exact_size_and_are_within_a_printer_s_reach(paper):
    front = sheets(9, paper=paper).pages[0]
    pieces = cut_out(front)
    assert len(pieces) == {"a4": 9, "letter": 8}[paper]
    for piece in pieces:
        assert (piece.width, piece.height) == pytest.approx((63, 88), abs=0.011)
    assert (pieces[0].top if front.height > front.width else pieces[0].left) >= 13


@pytest.mark.parametrize("paper", PAPERS)
def test_the_ruler_measures_100_mm(paper):
    front = sheets(9, paper=paper).pages[0]
    marks = cut_marks(front)
    lines = [line.box for line in black_lines(front) if line not in marks]
    rule, *ticks = sorted(lines, key=lambda box: -box.width - box.height)
    assert rule.width + rule.height == pytest.approx(100, abs=0.01)
    places = [tick.top - rule.top if rule.height > 1 else tick.left - rule.left for tick in ticks]
    assert sorted(places) == pytest.approx(list(range(0, 101, 5)), abs=0.01)
    assert not any(piece.meets(front.find("100 mm").box) for piece in cut_out(front))


@pytest.mark.parametrize(("paper", "flip", "edge"), [("a4", "long", "long"), ("letter", "short", "court")])
def test_the_margin_says_what_the_sheet_is_and_how_to_print_it(paper, flip, edge):
    pages = sheets(10, paper=paper, flip=flip).pages
    for page, side in zip(pages, ["1/2 · recto", "1/2 · verso", "2/2 · recto", "2/2 · verso"], strict=True):
        caption = page.find(f"essai · feuille {side}")
        assert Rect(0, 0, page.width, page.height).grown(-4).holds(caption.box)
    advice = pages[0].find("Imprimer")
    assert all(words in advice.text for words in (paper.title(), "100 %", f"bord {edge}"))
    assert not any(piece.meets(advice.box) for piece in cut_out(pages[0]))


def test_a_deck_s_name_prints_no_boxes_in_the_margin():
    deck = write_deck("e\N{COMBINING ACUTE ACCENT}cole 猫", RIDDLE_HEADER, riddle_rows())
    assert all("école ? · feuille" in page.text for page in printed(deck).pages)
