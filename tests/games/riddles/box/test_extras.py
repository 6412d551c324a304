from collections import Counter

import pytest

import cardgen
from cardgen.games.riddles.series import SERIES
from tests.support.decks import RIDDLE_HEADER, riddle_rows, write_deck
from tests.support.pdf import Pdf, Rect
from tests.support.printing import assert_text_is_safe, write_toml


def piece(name, **options):
    [path] = cardgen.build(write_deck("jeu", RIDDLE_HEADER, riddle_rows()), only=name, **options).files
    assert path.name == f"{name}.pdf"
    return Pdf(path)


def test_there_are_three_sets_of_sixteen_letter_cards_on_both_sides():
    pdf = piece("letters")
    assert_text_is_safe(pdf)
    for pages in (pdf.pages[::2], pdf.pages[1::2]):
        corners = Counter(run.text for page in pages for run in page.runs if round(run.size) == 18)
        assert corners == dict.fromkeys(SERIES, 3)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("size", [(63, 88), (44.45, 63.5), (70, 120)])
def test_dividers_stand_above_the_cards_and_nothing_overlaps_or_leaves_the_paper(paper, size):
    # v-pawns
    write_toml("taille.toml", "[card]\nwidth = {}\nheight = {}".format(*size))
    pdf = piece("extras", paper=paper, style="taille.toml")
    dividers, pawns = [], []
    for page in pdf.pages:
        outlines = [path.box for path in page.paths if path.stroke and not path.fill]
        cut = [box for box in outlines if min(box.width, box.height) > 13]
        assert all(Rect(9, 13, page.width - 9, page.height - 12.9).holds(box) for box in cut)
        assert not any(box.grown(-0.1).meets(other) for i, box in enumerate(cut) for other in cut[:i])
        for box in cut:
            if (box.width, box.height) == pytest.approx((size[0], size[1] + 11), abs=0.1):
                dividers += [run.text for run in page.runs_in(box._replace(bottom=box.top + 11))]
            elif box.width < 15:
                pawns.append(box)
    assert dividers == list(SERIES)
    assert len(pawns) == 4
    assert pawns[0].width * 2**0.5 < 20
    assert pdf.pages[-1].text.count("Mon mot secret") == 8
