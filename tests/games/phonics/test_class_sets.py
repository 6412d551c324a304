import json
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest
from PIL import ImageChops, ImageStat

import cardgen
from cardgen.core.findings import CardgenError
from cardgen.games.phonics.class_sets import CLASS_SETS
from tests.support.decks import phonics_rows, riddle_rows
from tests.support.pdf import Rect
from tests.support.printing import built, phonics, riddles, sides


def entries(deck, **options):
    build = cardgen.build(deck, only="cards", **options)
    return json.loads(build.files[-1].read_text(encoding="utf-8"))["cards"]


def test_one_set_is_the_deck_as_it_is():
    deck = phonics(phonics_rows())
    plain, one = (cardgen.build(deck, out=f"out-{sets}", sets=sets).files for sets in (None, 1))
    assert [path.read_bytes() for path in plain] == [path.read_bytes() for path in one]


def test_sets_share_sheets_and_keep_their_colour_from_the_cut():
    pdf = built(phonics(phonics_rows()), sets=3)
    assert len(pdf.pages) == 2 * 6  # 48 cards fill six sheets of nine.
    cards = list(sides(pdf))
    assert len(cards) == 48
    for place in (0, 15, 16, 17, 31, 32, 47):
        (front, area), (back, behind) = cards[place]
        own = CLASS_SETS[place // 16]
        assert any(own.name in run.text for run in front.runs_in(area))
        assert front.colour_at(area.centre[0], area.top + 4) == own.colour
        assert back.colour_at(behind.left + 6, behind.top + 12) == own.colour
        assert front.colour_at(area.centre[0], area.top + 1) == "#FFFFFF"
        assert back.colour_at(behind.left + 3, behind.top + 12) == "#FFFFFF"


def test_twelve_sets_differ_on_both_sides_without_colour():
    cards = list(sides(built(phonics(phonics_rows()), "eco", sets=12, cards="1")))
    assert len(cards) == 12
    for side, height in ((0, 9), (1, 22)):
        heads = [
            page.picture(Rect(area.left + 3, area.top + 3, area.right - 3, area.top + height), grey=True)
            for page, area in (card[side] for card in cards)
        ]
        for one, other in combinations(heads, 2):
            assert ImageStat.Stat(ImageChops.difference(one, other)).mean[0] > 1


def test_cards_are_chosen_in_every_set_and_a_set_by_its_name():
    deck = phonics(phonics_rows())
    assert [card["series"][-1] for card in entries(deck, sets=3, cards="2")] == ["cœur", "lune", "sapin"]
    assert Counter(card["series"][-1] for card in entries(deck, sets=3, series="lune")) == {"lune": 16}
    assert [(card["name"], card["series"][-1]) for card in entries(deck, sets=3, cards="coeur2")] == [
        ("2", "cœur")
    ]


def test_more_sets_reprint_only_the_new_ones():
    deck = phonics(phonics_rows())
    earlier = cardgen.build(deck, only="cards", sets=2, out="first").files[-1]
    assert not cardgen.build(deck, sets=2, changed_since=earlier).files
    pdf = built(deck, sets=3, changed_since=earlier)
    assert pdf.text.count("sapin") == 16 and "lune" not in pdf.text


def test_the_limit_counts_every_set():
    with pytest.raises(CardgenError) as refusal:
        cardgen.build(phonics(phonics_rows(24) * 18), sets=12)
    assert refusal.value.findings[0].code == "too-many-cards"
    assert not Path("output").exists()


def test_a_riddle_deck_says_that_it_has_no_sets():
    report = cardgen.build(riddles(riddle_rows()), only="cards", sets=6).report
    assert "no-class-sets" in [finding.code for finding in report.warnings]


def test_too_many_sets_are_blamed_on_the_option_and_not_on_the_deck():
    with pytest.raises(CardgenError) as refused:
        cardgen.build("graphies-ou", sets=13)
    (found,) = refused.value.findings
    assert (found.code, found.location.file) == ("invalid-setting", "--sets")
