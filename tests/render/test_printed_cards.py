"""A printed card knows its entry, its rows and its regions, and it may lack a back."""

from dataclasses import replace
from pathlib import Path

import pytest

from cardgen.core.findings import Location
from cardgen.pipeline.checking import check_deck
from cardgen.pipeline.loading import load
from cardgen.pipeline.options import PrintOptions
from cardgen.pipeline.output import plan_job, write_jobs
from cardgen.render.shapes import Text
from tests.support.decks import many_riddle_rows, phonics_rows, riddle_rows
from tests.support.pdf import Pdf
from tests.support.printing import phonics, riddles


def checked(deck, layout=None):
    return check_deck(load(deck), PrintOptions(layout=layout, only=["cards"]))


def print_without_backs(layout, places, *, draft=False):
    """Print two cards, of which those at `places` have lost their backs."""
    deck = checked(riddles(many_riddle_rows(2)), layout)
    cards = [card._replace(back=None) if place in places else card for place, card in enumerate(deck.cards)]
    return write_jobs([plan_job(replace(deck, cards=cards), draft=draft)], Path("out"))[0]


def words(page):
    return " ".join(run.text for run in page.runs)


def test_a_riddle_card_knows_its_rows():
    cards = checked(riddles(many_riddle_rows(2))).cards
    assert [sorted(cells.row for cells in card.rows) for card in cards] == [[*range(2, 14)], [*range(14, 26)]]


def test_a_word_card_knows_its_entry_and_a_chance_card_has_no_row():
    first, *_others, last = checked(phonics(phonics_rows())).cards
    assert (first.entry.name, first.entry.words) == ("1", " / ".join(phonics_rows()[0]))
    assert {cells.row for cells in first.rows} == {2}
    assert (last.entry.name, last.rows) == ("chance", ())


def test_each_named_region_frames_the_text_that_it_names():
    rows = riddle_rows()
    [card] = checked(riddles(rows)).cards

    def framed(name, row=2):
        boxes = [
            region.box for region in card.front.regions if (region.name, region.cells.row) == (name, row)
        ]
        texts = [shape for shape in card.front.shapes if isinstance(shape, Text)]
        inside = [t for t in texts if any(b.x < t.x < b.right - 2 and b.y < t.y < b.bottom for b in boxes)]
        return " ".join(text.string for text in inside)

    assert (framed("initial"), framed("label")) == ("P", card.label)
    for number, (*_others, category, definition, answer) in enumerate(rows[:6], 2):
        assert framed("line", number).split() == definition.split()
        assert framed("hint", number).endswith(category)
        assert framed("answer", number) == f"{number - 1} {answer}"


def test_a_cell_names_its_row_and_its_worksheet():
    cell = Location("mots.xlsx", "CP", 3, 2)
    assert (str(cell.whole_row), str(cell.whole_sheet)) == ("mots.xlsx:CP!3", "mots.xlsx:CP")


@pytest.mark.parametrize("draft", [False, True])
@pytest.mark.parametrize("layout", ["home", "fold"])
def test_cards_without_backs_are_printed_on_one_side(layout, draft):
    [page] = Pdf(print_without_backs(layout, {0, 1}, draft=draft)).pages
    assert words(page).count("ENFANT") == 2
    assert "recto seul, puis découper" in words(page)
    assert "ADULTE" not in words(page)


def test_a_missing_back_leaves_its_place_on_the_sheet_empty():
    front, back = Pdf(print_without_backs("home", {0})).pages
    assert (words(front).count("ENFANT"), words(back).count("ADULTE")) == (2, 1)


@pytest.mark.parametrize(("places", "written"), [({0, 1}, [True, True]), ({0}, [True, False, True, True])])
def test_a_shop_gets_fronts_alone_or_whole_pairs(places, written):
    assert [bool(page.runs) for page in Pdf(print_without_backs("shop", places)).pages] == written


def test_cards_without_backs_give_one_image_each():
    folder = print_without_backs("gamecrafter", {0, 1})
    assert sorted(path.name for path in folder.iterdir()) == ["001-front.png", "002-front.png"]
