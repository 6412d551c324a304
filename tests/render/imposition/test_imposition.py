"""Each back lies behind its own front."""

import shutil
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageStat

from tests.support.decks import phonics_rows
from tests.support.pdf import Rect
from tests.support.printing import cut_out, phonics, printed, sheets, sides


def through_the_paper(page, flip, x, y):
    """Where a pin pushed in at x, y comes out, once the sheet has made half a turn about an edge.

    Half a turn keeps what lies along its axis, and reverses what lies across it.
    """
    edges = sorted([(page.width, (1, 0)), (page.height, (0, 1))])
    axis = edges[flip == "long"][1]
    x, y = x - page.width / 2, y - page.height / 2
    along = x * axis[0] + y * axis[1]
    return 2 * along * axis[0] - x + page.width / 2, 2 * along * axis[1] - y + page.height / 2


def assert_backs_match(pdf, count, flip):
    seen = []
    for front, back in zip(pdf.pages[::2], pdf.pages[1::2], strict=True):
        before = len(seen)
        for piece in cut_out(front):
            on_front = [run for run in front.runs_in(piece) if "r1 " in run.text]
            head, foot = (through_the_paper(front, flip, *corner) for corner in (piece[:2], piece[2:]))
            reverse = Rect.around([head, foot])
            if not on_front:
                assert not back.runs_in(reverse)
                continue
            [red] = on_front
            card = red.text.partition("r1 ")[0]
            blue = back.find(f"{card}b1 ")
            assert reverse.holds(blue.box)
            # Both sides have their head at the same edge of the card.
            assert red.up == (0, -1)
            assert blue.up == (0, 1 if head[1] > foot[1] else -1)
            # The level stands at the same place on both sides, so the back is not even a little off.
            [child] = [run for run in front.runs_in(piece) if run.text == "P"]
            [adult] = [run for run in back.runs_in(reverse) if run.text == "P"]
            assert (abs(adult.origin[0] - foot[0]), abs(adult.origin[1] - head[1])) == pytest.approx(
                (child.origin[0] - piece.left, child.origin[1] - piece.top), abs=0.03
            )
            seen.append(card)
        assert back.text.count("ADULTE") == len(seen) - before > 0
    assert seen == [f"c{number}" for number in range(1, count + 1)]


@pytest.mark.parametrize("orientation", ["portrait", "landscape"])
@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("count", [1, 4, 8, 10])
def test_a_part_filled_sheet_keeps_its_backs(count, flip, orientation):
    pdf = sheets(count, f'orientation = "{orientation}"', flip=flip)
    assert (pdf.pages[0].width > pdf.pages[0].height) == (orientation == "landscape")
    assert_backs_match(pdf, count, flip)


@settings(max_examples=25)
@given(
    count=st.integers(1, 20),
    paper=st.sampled_from(["a4", "letter"]),
    flip=st.sampled_from(["long", "short"]),
    orientation=st.sampled_from(["auto", "portrait", "landscape"]),
    bleed=st.sampled_from([0, 1, 3]),
)
def test_any_back_lies_behind_its_front(count, paper, flip, orientation, bleed):
    pdf = sheets(count, f'orientation = "{orientation}"\nbleed = {bleed}', paper=paper, flip=flip)
    assert_backs_match(pdf, count, flip)


@pytest.mark.parametrize(("flip", "other"), [("long", "short"), ("short", "long")])
def test_a_sheet_turned_the_wrong_way_does_not_match(flip, other):
    pdf = sheets(9, flip=flip)
    with pytest.raises(AssertionError):
        assert_backs_match(pdf, 9, other)


@pytest.mark.parametrize(("count", "pages"), [(9, 2), (10, 4), (18, 4)])
def test_a_full_sheet_adds_no_blank_page(count, pages):
    assert len(sheets(count).pages) == pages


@pytest.mark.parametrize("flip", ["long", "short"])
def test_an_offset_moves_the_backs_alone(flip):
    front, back = sheets(4, flip=flip).pages
    same_front, moved = sheets(4, "back_offset = [1.5, -2]", flip=flip).pages
    assert (same_front.runs, same_front.paths) == (front.runs, front.paths)
    assert moved.find("verso") == back.find("verso")
    for card in range(1, 5):
        x, y = back.find(f"c{card}b1").origin
        assert moved.find(f"c{card}b1").origin == pytest.approx((x + 1.5, y - 2), abs=0.01)
    for path, before in zip(moved.paths, back.paths, strict=True):
        assert path.box == pytest.approx(before.box.moved(1.5, -2), abs=0.01)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("offset", [[3, 3], [-3, -3]])
def test_moved_backs_do_not_cover_their_caption(offset, paper):
    back = printed(phonics(phonics_rows()), f"back_offset = {offset}", paper=paper).pages[1]
    assert ImageStat.Stat(back.picture(back.find("verso").box, grey=True)).median[0] > 200


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs poppler, which smooths the edge of a clip")
@pytest.mark.parametrize("dpi", [75, 96, 150])
def test_no_seam_shows_between_neighbours(dpi):
    _page, area = next(sides(sheets(9)))[1]
    command = [
        "pdftoppm",
        "-f",
        "2",
        "-singlefile",
        "-gray",
        "-r",
        str(dpi),
        "output/essai/cards.pdf",
        "back",
    ]
    subprocess.run(command, check=True)
    along_the_cut = Rect(area.left - 70, area.bottom - 2, area.right, area.bottom + 2)
    with Image.open("back.pgm") as back:
        darkest, lightest = back.crop([round(length * dpi / 25.4) for length in along_the_cut]).getextrema()
    assert lightest - darkest <= 2
