import pytest

from cardgen.core.findings import CardgenError
from cardgen.games.riddles.board.reading import load_board
from tests.games.riddles.board.support import BOTH_WAYS, write_board
from tests.support.printing import write_toml


def faults(lines):
    """Each finding's code, and the text of its line."""
    return [(found.code, lines[found.location.row - 1]) for found in load_board("mine")[1]]


def without(*junctions):
    return {origin: targets for origin, targets in BOTH_WAYS.items() if origin not in junctions}


def test_an_editors_board_hides_the_packaged_one():
    write_board(name="classic")
    board, findings = load_board()
    assert (len(board.squares), findings) == (24, [])


@pytest.mark.parametrize(
    ("junctions", "code", "line"),
    [
        (without("bleu-2"), "unreachable-circle", "[orange]"),
        (without("orange-4"), "unreachable-circle", "[rouge]"),
        (without("orange-2"), "trap-circle", "[orange]"),
        (without("rouge-4"), "trap-circle", "[rouge]"),
        (BOTH_WAYS | {"bleu-2": ["orange-3"]}, "stray-arrow", "2 = ['orange-3']"),
        (BOTH_WAYS | {"bleu-2": ["rouge-2"]}, "stray-arrow", "2 = ['rouge-2']"),
        (BOTH_WAYS | {"bleu-2": ["vert-2"]}, "stray-arrow", "2 = ['vert-2']"),
        (BOTH_WAYS | {"rouge-3": "G"}, "invalid-setting", "3 = 'G'"),
        (BOTH_WAYS | {"rouge-3": []}, "invalid-setting", "3 = []"),
        (BOTH_WAYS | {"rouge-3": 7}, "invalid-setting", "3 = 7"),
        (BOTH_WAYS | {f"rouge-{place}": "A" for place in (1, 2, 3, 5)}, "missing-group", "[bleu]"),
    ],
)
def test_one_fault_gives_one_finding_on_its_line(junctions, code, line):
    assert faults(write_board(junctions)) == [(code, line)]


def test_a_stray_arrow_is_told_where_it_can_go():
    write_board(BOTH_WAYS | {"orange-2": ["bleu-5"]})
    assert load_board("mine")[1][0].message.endswith("faces it: bleu-2, rouge-2.")


@pytest.mark.parametrize(
    ("sizes", "line"), [((41, 8, 8), "[bleu]"), ((8, 31, 8), "[orange]"), ((8, 8, 7), "[rouge]")]
)
def test_a_circle_has_limits(sizes, line):
    assert faults(write_board(sizes=sizes)) == [("circle-size", line)]


@pytest.mark.parametrize(
    ("last", "code"), [('10 = "A"', "missing-square"), ('neuf = "A"', "invalid-setting")]
)
def test_squares_are_numbered_without_a_gap(last, code):
    lines = [*write_board(), last]
    write_toml("layouts/boards/mine.toml", "\n".join(lines))
    assert faults(lines) == [(code, last)]


def test_a_file_without_circles_names_each():
    # v-board-circles
    write_toml("layouts/boards/mine.toml", "format = 1")
    assert [found.code for found in load_board("mine")[1]] == ["missing-setting"] * 3


def test_an_unknown_board_lists_the_known_ones():
    write_board()
    with pytest.raises(CardgenError, match="classic, mine"):
        load_board("carré")
