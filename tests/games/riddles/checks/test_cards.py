"""Whole cards: the shapes that give them, pools, and series."""

from itertools import product

import pytest
from openpyxl import Workbook

from cardgen.games.riddles.checks import proofreading
from cardgen.games.riddles.checks.cards import check_series
from cardgen.games.riddles.model import RiddleCard, RiddleDeck
from cardgen.games.riddles.series import SERIES
from cardgen.pipeline.loading import load
from tests.games.riddles.support import POOL_HEADER, pool
from tests.support.decks import RIDDLE_HEADER, riddle_rows, write_csv, write_deck
from tests.support.reports import assert_findings

SIDED_HEADER = ["carte", "dé"] + [
    f"{name} {side}" for side in ("rouge", "bleue") for name in ("catégorie", "définition", "réponse")
]


@pytest.fixture(autouse=True)
def no_proofreading(monkeypatch):
    """The words here are made up."""
    monkeypatch.setattr(proofreading, "proofread", lambda _deck: ())


def card(label, initial="P", tag="A"):
    """A card of made-up words, which differ from those of any other initial or tag."""
    return [
        [label, level, die, "", "", "n.m.", f"Énigme {initial}{tag}{die} {level}.", initial + tag + end]
        for (level, die), end in zip(product(("rouge", "bleu"), range(1, 7)), "ABCDEFGHIJKL", strict=True)
    ]


def side_by_side(rows):
    return [[red[0], red[2], *red[5:], *blue[5:]] for red, blue in zip(rows[:6], rows[6:], strict=True)]


def write_xlsx(path, header, *sheets):
    book = Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in (header, *rows):
            sheet.append(row)
    book.save(path)
    return path


def printed(path):
    return [
        (card.label, card.initial, [riddle[:7] for side in ("rouge", "bleu") for riddle in card.side(side)])
        for card in load(path).reading.deck.cards
    ]


@pytest.mark.parametrize(("name", "write"), [("a.csv", write_csv), ("a.xlsx", write_xlsx)])
@pytest.mark.parametrize(
    ("header", "shape"),
    [
        (RIDDLE_HEADER, list),
        (RIDDLE_HEADER, lambda rows: rows[::-1]),
        (SIDED_HEADER, side_by_side),
        (POOL_HEADER, pool),
        (RIDDLE_HEADER, lambda rows: [["", row[1], "", *row[3:]] for row in rows]),
    ],
)
def test_every_shape_gives_the_same_deck(name, write, header, shape):
    path = write(name, header, shape(riddle_rows()))
    assert_findings(path)
    assert printed(path) == printed(write_csv("plain.csv", RIDDLE_HEADER, riddle_rows()))


@pytest.mark.parametrize(
    ("column", "text", "expected"),
    [
        (0, "P01", ""),
        (0, "P10", "wrong-card A4 Write P01"),
        (1, 9, "invalid-value B4 1 to 6"),
        (2, "truc", "unknown-category C4 truc"),
        (3, "", "missing-value D4 définition rouge"),
        (4, "BALLON", "initial-mismatch E4 BALLON"),
        (4, "POULE", "duplicate-answer E4 at E3"),
    ],
)
def test_a_cell_that_serves_both_sides_is_one_fault(column, text, expected):
    rows = [[*row[:5], row[6]] for row in side_by_side(riddle_rows())]
    rows[2][column] = text
    header = ["carte", "dé", "catégorie", "définition rouge", "réponse", "définition bleue"]
    assert_findings(write_csv("a.csv", header, rows), expected)


def test_numbers_restart_in_each_series():
    first, second = card(1, "A"), card(1, "B")
    for path in (
        write_csv("a.csv", RIDDLE_HEADER, first + second),
        write_xlsx("a.xlsx", RIDDLE_HEADER, first, second),
    ):
        assert_findings(path)
        assert [(label, initial, len(held)) for label, initial, held in printed(path)] == [
            ("1", "A", 12),
            ("1", "B", 12),
        ]


@pytest.mark.parametrize("index", [0, 5, 11, 12, 17, 23])
@pytest.mark.parametrize("answer", ["MUR", "ARBRE"])
def test_a_misfiled_answer_among_restarting_numbers(index, answer):
    rows = card(1, "A") + card(1, "B")
    rows[index][7] = "BALLON" if answer == "ARBRE" and index < 12 else answer
    expected = f"initial-mismatch H{index + 2} card 1 is in {'AB'[index // 12]}"
    assert_findings(write_csv("a.csv", RIDDLE_HEADER, rows), expected)


@pytest.mark.parametrize(
    ("index", "label", "right"),
    [(3, "P2", "P1"), (11, "P2", "P1"), (12, "P1", "P2"), (23, "P1", "P2"), (0, "P2", "P1")],
)
def test_the_label_of_another_card(index, label, right):
    rows = card("P1") + card("P2", tag="B")
    rows[index][0] = label
    assert_findings(write_csv("a.csv", RIDDLE_HEADER, rows), f"wrong-card A{index + 2} Write {right}")


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (card("P1") + card("P1"), "duplicate-card A14 already written at A2"),
        (card("P1") + card("P1", tag="B")[:-1], "duplicate-card A14 already written at A2"),
        (card("P1")[:1] + card("")[1:] + card("", tag="B"), "duplicate-card A14 already written at A2"),
        (card("P1") + card("P1")[-1:], "duplicate-die C14 That side is full"),
        (card("P1")[1:-2], "incomplete-card A2 (red side: 1; blue side: 5, 6)"),
        (card("P1")[:6], "incomplete-card A2 blue side: 1, 2, 3, 4, 5, 6"),
        (card("P1") + card("P2", tag="B")[:1], "incomplete-card A14 Card P2"),
        (card("X1", "X"), "no-x-card H2 no card in X"),
        (card("W1", "W"), ""),
        ([row for series in SERIES[:8] for row in card(1, series[0])], ""),
        ([row for series in SERIES[2:] for row in card(1, series[0])], "missing-series - none: A, B."),
        ([row for series in SERIES for row in card(1, series[-1])], ""),
    ],
)
def test_cards(rows, expected):
    # v-card-no-x, vq-riddles-per-face
    assert_findings(write_deck("deck", RIDDLE_HEADER, rows), expected)


@pytest.mark.parametrize(
    ("extra", "expected"),
    [
        (card("", tag="B")[:8], "leftover-riddles D14 Add 4 blue"),
        (card("", "B")[-1:], "leftover-riddles D14 in B are on no card"),
        (card("", "X")[:1], "no-x-card D14 XAA"),
        (card("", "Ø")[:1], "no-series D14 ØAA"),
        ([*card("", "B")[:11], ["", "vert", *card("", "B")[11][2:]]], "invalid-value A25 vert"),
    ],
)
def test_pool_leftovers(extra, expected):
    assert_findings(write_csv("a.csv", POOL_HEADER, pool(card("") + extra)), expected)


def test_a_faulty_pool_row_does_not_also_empty_its_series():
    rows = pool([row for series in SERIES for row in card("", series[0])])
    rows[0][3] = ""
    assert_findings(write_csv("a.csv", POOL_HEADER, rows), "missing-value D2 réponse")


def test_appending_to_a_pool_moves_no_riddle():
    rows = pool(card("") + card("", "A") + card("", tag="B"))
    before = printed(write_csv("a.csv", POOL_HEADER, rows[:15]))
    after = printed(write_csv("a.csv", POOL_HEADER, rows))
    assert [label for label, *_rest in after] == ["A01", "P01", "P02"]
    assert before == after[1:2]


def test_dealt_cards_take_free_labels():
    deck = write_deck("deck", RIDDLE_HEADER, card("P01"))
    write_csv(deck / "pool.csv", POOL_HEADER, pool(card("", tag="B")))
    assert [label for label, *_rest in printed(deck)] == ["P01", "P02"]


def test_a_full_edition_of_one_card_is_one_finding():
    deck = write_deck("deck", RIDDLE_HEADER, card("P1"), "full_edition = true")
    assert_findings(deck, "edition-size - This deck has 1 (A 0,")


@pytest.mark.parametrize(
    ("sizes", "code", "words"),
    [
        ([27, 28] * 8, None, None),
        ([26, 28] + [27, 28] * 7, "series-size", "A has 26"),
        ([27, 29] + [27, 28] * 7, "series-size", "B has 29"),
        ([27] * 16, "edition-size", "has 432"),
        ([26, 29] * 8, "edition-size", "A 26, B 29"),
    ],
)
def test_full_edition(sizes, code, words):
    # v-riddle-card-count, v-riddle-series, vq-series-split
    settings = load(write_deck("deck", RIDDLE_HEADER, card("P1"), "full_edition = true")).settings
    cards = [
        RiddleCard(str(n), series[0], ())
        for series, size in zip(SERIES, sizes, strict=True)
        for n in range(size)
    ]
    findings = check_series(RiddleDeck("deck", settings, cards))
    assert [(found.code, words in found.message) for found in findings] == ([(code, True)] if code else [])


def test_secret_words_are_not_riddles():
    deck = write_deck("deck", RIDDLE_HEADER, card("P1"))
    write_csv(deck / "mots.csv", ["mot"], [["coeur"], ["écran"]])
    assert_findings(deck)
    assert [word.word for word in load(deck).reading.deck.secret_words] == ["CŒUR", "ÉCRAN"]


@pytest.mark.parametrize(
    ("dice", "expected"),
    [
        (range(1, 25), ["invalid-value C8 from 7 to 24"]),
        ([*range(1, 13)] * 2, ["invalid-value C8 from 7 to 12", "invalid-value C20 from 7 to 12"]),
        ([1, 2, 3, 4, 5, 7, 9, 2, 3, 4, 5, 6], ["invalid-value C7 “7”", "invalid-value C8 “9”"]),
    ],
)
def test_dice_that_were_dragged_down_are_one_fault(dice, expected):
    rows = card("P1") + card("P2", tag="B")
    for row, die in zip(rows, dice, strict=False):
        row[2] = die
    assert_findings(write_csv("a.csv", RIDDLE_HEADER, rows), *expected)
