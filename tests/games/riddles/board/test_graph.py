import subprocess
import sys
from collections import Counter
from itertools import pairwise, product
from pathlib import Path

import pytest

import cardgen
from cardgen.games.riddles.board.reading import load_board
from cardgen.games.riddles.series import SERIES
from tests.games.riddles.board.support import BOTH_WAYS, write_board

ROLLS = range(1, 7)


@pytest.fixture
def classic():
    board, findings = load_board()
    assert findings == []
    return board


@pytest.mark.parametrize(
    ("origin", "roll", "first", "ends"),
    [
        ("depart", 3, True, "bleu-3"),
        ("depart", 6, True, "bleu-6 orange-4"),
        ("depart", 3, False, "bleu-3 bleu-27"),
        ("bleu-2", 2, False, "depart bleu-4"),
        ("bleu-5", 1, False, "bleu-4 bleu-6 orange-4"),
        ("bleu-4", 3, False, "bleu-1 bleu-7 orange-3 orange-5"),
        ("bleu-5", 6, False, "bleu-29 bleu-11 orange-23 orange-9 rouge-6 rouge-18"),
    ],
)
def test_destinations_counted_on_the_picture(classic, origin, roll, first, ends):
    assert set(classic.moves(origin, roll, first)) == set(ends.split())


def test_a_route_takes_every_pip_and_no_square_twice(classic):
    for origin, roll in product(classic.by_id, ROLLS):
        for end, route in classic.moves(origin, roll).items():
            assert route[-1] == end
            assert len({origin, *route}) == len(route) + 1 == roll + 1
            assert all(b in classic.steps[a] for a, b in pairwise((origin, *route)))


def test_the_first_move_follows_the_arrow_then_is_free_in_a_new_circle():
    write_board(head='arrow = "anticlockwise"', junctions=BOTH_WAYS | {"bleu-7": ["orange-7"]})
    assert set(load_board("mine")[0].moves("depart", 3, True)) == {"bleu-5", "orange-6", "orange-8"}


def test_an_arrow_goes_one_way():
    write_board(BOTH_WAYS | {"bleu-7": ["orange-7"]})
    board, findings = load_board("mine")
    assert findings == []
    assert "orange-7" in board.moves("bleu-7", 1)
    assert "bleu-7" not in board.moves("orange-7", 1)


def test_moves_are_worked_out_once(classic):
    assert classic.moves("bleu-5", 6) is classic.moves("bleu-5", 6)


def test_the_classic_board_is_fair(classic):
    turns = list(product(classic.by_id, ROLLS))
    offers = Counter(
        group for turn in turns for group in {classic.by_id[end].group for end in classic.moves(*turn)}
    )
    for group in SERIES:
        least, most = (28, 29) if group in ("A", "E", "R") else (19, 20) if group in ("C", "NO") else (14, 15)
        assert least <= round(100 * offers[group] / len(turns)) <= most, group
    for circle in classic.circles.values():
        assert len({square.group for square in circle} - {None}) >= 15
    for origin in classic.by_id:
        assert any(
            classic.by_id[end].kind == "junction" for roll in ROLLS for end in classic.moves(origin, roll)
        )


def test_the_graph_needs_neither_press_nor_spreadsheets():
    code = "import sys, cardgen.games.riddles.board.reading; print(*sys.modules)"
    top = Path(cardgen.__file__).parents[1]
    loaded = subprocess.run(
        [sys.executable, "-c", code], cwd=top, capture_output=True, text=True, check=True
    ).stdout
    assert "cardgen.render" not in loaded
    assert "cardgen.sheets" not in loaded
