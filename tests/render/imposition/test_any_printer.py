"""One-sided printers, A3, the ticks at the corners, and what a change of layout leaves behind."""

from pathlib import Path

import pytest

import cardgen
from tests.support.decks import many_riddle_rows
from tests.support.pdf import Pdf
from tests.support.printing import cut_out, riddles, sheets

OUT = Path("output/essai")


def cards_on(pdf):
    return [[(run.text, run.origin) for run in page.runs if "feuille" not in run.text] for page in pdf.pages]


@pytest.mark.parametrize(
    ("sides", "pages"), [("fronts", [0, 2]), ("backs", [1, 3]), ("fronts-then-backs", [0, 2, 1, 3])]
)
def test_sides_are_the_pages_of_a_two_sided_print(sides, pages):
    both, chosen = cards_on(sheets(10)), sheets(10, sides=sides)
    assert cards_on(chosen) == [both[page] for page in pages]
    assert chosen.preferences["/Duplex"] == "/Simplex"


def test_the_order_is_explained(run):
    assert "reverse order" in run("build", "--deck", "graphies-ou", "--sides", "fronts").stderr


def test_a3_takes_more_cards_and_the_whole_box_builds():
    front = sheets(18, paper="a3").pages[0]
    assert sorted(map(round, (front.width, front.height))) == [297, 420]
    assert len(cut_out(front)) == 18
    assert cardgen.build("essai", paper="a3").report.passes()


def test_each_corner_has_a_tick_on_its_cuts():
    front, back = sheets(4).pages
    ticks = [
        path.box for path in front.paths if len(path.points) == 5 and path.box.width == pytest.approx(2, 0.01)
    ]
    centres = {tuple(round(length, 1) for length in tick.centre) for tick in ticks}
    cards = [card for card in cut_out(front) if front.runs_in(card)]
    corners = {
        (round(x, 1), round(y, 1)) for c in cards for x in (c.left, c.right) for y in (c.top, c.bottom)
    }
    assert centres == corners
    assert not [path for path in back.paths if path.stroke == "#000000"]


def built(**options):
    cardgen.build(riddles(many_riddle_rows(options.pop("count", 1))), only="cards", **options)
    return sorted(path.relative_to(OUT).as_posix() for path in OUT.rglob("*") if path.name != "manifest.json")


def test_a_change_of_layout_leaves_no_stale_cards():
    assert built() == ["cards.pdf"]
    assert "cards.pdf" not in built(layout="gamecrafter")
    assert built() == ["cards.pdf"]
    assert built(sides="fronts") == ["cards-fronts.pdf"]
    assert built(sides="backs") == ["cards-backs.pdf", "cards-fronts.pdf"]
    assert built(sides="backs", count=2) == ["cards-backs.pdf"]


def test_only_what_cardgen_wrote_is_removed():
    built()
    with (OUT / "cards.pdf").open("ab") as file:
        file.write(b"% a comment\n%%EOF\n")
    assert "cards.pdf" in built(layout="gamecrafter")
    (OUT / "cards/001-front.png").write_bytes(b"retouched")
    assert built() == ["cards", "cards.pdf", "cards/001-front.png"]
    assert Pdf(OUT / "cards.pdf").pages
