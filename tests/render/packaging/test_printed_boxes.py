"""Boxes and sleeves are built, and read back from their PDFs."""

import re
from math import dist

import pytest

import cardgen
from tests.support.decks import many_riddle_rows, write_deck
from tests.support.pdf import Pdf, Rect
from tests.support.printing import built, phonics, riddles, sides, write_toml

WORDS = [["p[ou]le", "mel[on]"], ["r[ou]e", "sav[on]"], ["l[ou]p", "p[on]t"]]
PLAIN = ["définition", "réponse"]
LIST = [["Elle pond des œufs.", "poule"], ["Il a des touches.", "piano"], ["Il miaule.", "chat"]]


def inside(pdf):
    return [int(length) for length in re.search(r"(\d+) × (\d+) × (\d+) mm", pdf.text).groups()]


def folds(page):
    return [path for path in page.paths if path.dashed and path.stroke == "#000000"]


def test_a_folder_gets_a_tuck_box_whose_folds_have_the_stated_size():
    build = cardgen.build(phonics(WORDS, 'title = "Les sons"\nchance_cards = 2\ncolour = "#1E7A62"'))
    pdf = Pdf(next(path for path in build.files if path.name == "box.pdf"))
    [page] = pdf.pages
    assert inside(pdf) == [66, 90, 8]
    assert {round(dist(*fold.points), 1) for fold in folds(page)} == {65.5, 90, 8}
    assert all(text in page.text for text in ("Les sons", "5 cartes", "2 cartes chance", "100 mm"))
    assert [run.text for run in page.runs].count("coller") == 4
    assert "#1E7A62" in {path.fill for path in page.paths}


@pytest.mark.parametrize("paper", ["a4", "letter", "a3"])
@pytest.mark.parametrize("size", ["mini", "tarot"])
def test_a_tray_stays_where_a_printer_can_reach(paper, size):
    deck = write_deck("liste", PLAIN, LIST, "card_thickness = 2")
    pdf = built(deck, only="box", paper=paper, size=size)
    assert "couvercle" in pdf.text
    for page in pdf.pages:
        reach = Rect(4.2, 8, page.width - 4.2, page.height - 8)
        assert all(reach.holds(item.box) for item in (*page.paths, *page.runs))
        advice = max(run.box.bottom for run in page.runs if run.box.left < 11 and run.box.top < 28)
        assert all(path.box.top > advice for path in page.paths)


def test_a_riddle_box_has_room_for_letters_dividers_and_folded_cards():
    deck = riddles(many_riddle_rows(4))
    _width, height, depth = inside(built(deck, only="box"))
    assert height > 88 + 11
    assert 68 * 0.3 < depth < 68 * 0.3 + 5
    assert inside(built(deck, "fold", only="box"))[2] > 68 * 0.6


def test_each_class_set_has_its_box():
    pdf = built(phonics(WORDS, "chance_cards = 0"), only="box", sets=2)
    for page, (name, colour) in zip(pdf.pages, [("cœur", "#C62828"), ("lune", "#1F5FBF")], strict=True):
        assert f"3 cartes · jeu {name}" in page.text
        assert colour in {path.fill for path in page.paths}


def test_in_little_ink_all_is_black_or_white():
    [page] = built(phonics(WORDS), "eco", only="box").pages
    assert {ink for path in page.paths for ink in (path.fill, path.stroke)} == {None, "#000000", "#FFFFFF"}


def test_cards_too_large_for_a_box_are_still_printed():
    write_toml("layouts/styles/big.toml", "[card]\nwidth = 200\nheight = 280")
    build = cardgen.build(
        write_deck("liste", PLAIN, LIST), layout="shop", style="big", only="cards,box,sleeve"
    )
    assert {"no-box", "no-sleeve"} <= {finding.code for finding in build.report.warnings}
    assert [path.name for path in build.files] == ["cards.pdf", "manifest.json"]


def sleeve_lengths(pdf):
    """Return the height of the first sleeve's back, and that of its pocket."""
    page = pdf.pages[0]
    *_lips, foot = sorted(folds(page)[:3], key=lambda fold: fold.box.top)
    cuts = [path.box for path in page.paths if path.stroke == "#000000" and path.box.left > 9]
    return max(fold.box.height for fold in folds(page)), max(box.bottom for box in cuts) - foot.box.top


@pytest.mark.parametrize("size", ["mini", "standard", "tarot"])
def test_the_sleeve_hides_the_answers_and_no_clue(size):
    deck = write_deck("liste", PLAIN, LIST)
    back, pocket = sleeve_lengths(built(deck, only="sleeve", size=size))
    [((page, card), _back)] = sides(built(deck, size=size))
    hidden = [run for run in page.runs_in(card) if run.box.bottom > card.bottom - pocket]
    assert {run.text for run in hidden if run.text[0].isalpha()} == {"POULE", "PIANO", "CHAT"}
    assert all(run.box.top > card.bottom - pocket for run in hidden)
    assert back == pytest.approx(card.height + pocket, abs=0.1)


@pytest.mark.parametrize("size", ["mini", "standard", "tarot"])
def test_the_sleeve_of_one_riddle_cards_hides_nothing_of_the_front(size):
    deck = write_deck("liste", PLAIN, LIST, "per_card = 1")
    back, pocket = sleeve_lengths(built(deck, only="sleeve", size=size))
    (page, card), _back = next(sides(built(deck, size=size)))
    assert back > card.height
    assert all(run.box.bottom < card.bottom - pocket for run in page.runs_in(card))


def test_long_answers_get_a_sleeve_of_their_own():
    short = [[f"Indice numéro {name}.", name] for name in ("un", "deux", "trois", "quatre", "cinq", "six")]
    long = [[f"{clue} Encore.", f"parce que la réponse {name} est longue"] for clue, name in short]
    text = built(write_deck("liste", PLAIN, short + long), only="sleeve").text.replace("\n", " ")
    assert text.count("coller") == 4
    assert "longues réponses" in text
