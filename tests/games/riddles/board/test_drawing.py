import math
from collections import Counter

import pytest
from PIL import ImageChops, ImageStat

import cardgen
from cardgen.core.findings import CardgenError
from cardgen.games.riddles.board.geometry import square_centre
from cardgen.games.riddles.board.reading import load_board
from cardgen.render.shapes import MM
from tests.games.riddles.board.support import BOTH_WAYS, write_board
from tests.support.decks import riddle_rows
from tests.support.pdf import Pdf, Rect
from tests.support.printing import riddles, write_toml

CROWDED = {"bleu-20": ["orange-15"], "orange-15": ["bleu-20", "rouge-10"], "rouge-10": ["orange-15"]}


def built(settings="", name="board", **options):
    build = cardgen.build(riddles(riddle_rows(), settings), only=["board"], **options)
    assert [path.name for path in build.files] == ["board.pdf", "board-tiled.pdf"], build.report.errors
    return Pdf(build.files[0].with_stem(name))


def centre(board, square_id):
    return tuple(length / MM for length in square_centre(board, square_id))


def test_the_board_is_one_page_with_every_label_by_its_square():
    # v-board, v-board-group-squares
    pdf = built('title = "Fête"\njunction_label = "Pont"')
    [page] = pdf.pages
    assert (page.width, page.height) == pytest.approx((390, 390), abs=0.01)
    assert all(pdf.fonts.values())
    assert page.find("Fête").box.centre == pytest.approx((195, 195), abs=3)
    board, _ = load_board()
    near = {square_id: [] for square_id in board.by_id}
    for run in page.runs:
        if run.text != "Fête":
            near[min(near, key=lambda square_id: math.dist(centre(board, square_id), run.box.centre))].append(
                run.text
            )
    for square in board.squares:
        label = square.group or {"start": "Départ", "junction": "Pont"}[square.kind]
        assert Counter(near[square.id]) == Counter([label, square.id])


def test_the_defaults_are_the_decks_name_and_carrefour():
    text = built().text
    assert "essai" in text
    assert text.count("Carrefour") == 12


def test_letters_are_white_on_the_colour_of_their_circle():
    # v-board-letter-squares, v-board-letter-label
    [page] = built().pages
    for square_id, colour in (("bleu-1", "#2671C4"), ("orange-1", "#E07600"), ("rouge-1", "#C4262E")):
        label = page.runs[[run.text for run in page.runs].index(square_id) - 1]
        commonest = sorted(page.picture(label.box).getcolors(10_000), reverse=True)[:2]
        assert {"#" + bytes(pixel).hex().upper() for _, pixel in commonest} == {colour, "#FFFFFF"}


@pytest.mark.parametrize("name", ["classic", "mine"])
def test_a_pawn_of_20_mm_stands_within_every_square_clear_of_its_label(name):
    write_board(CROWDED, sizes=(40, 30, 20))
    [page] = built(f'board = "{name}"').pages
    board, _ = load_board(name)
    picture = page.picture(grey=True)
    for square_id in board.by_id:
        x, y = centre(board, square_id)
        rim = [
            (x + 10.2 * math.cos(i * math.pi / 24), y + 10.2 * math.sin(i * math.pi / 24)) for i in range(48)
        ]
        # Joints and bands are dark. The rim meets nothing else but the small print of the id.
        dark = [point for point in rim if picture.getpixel((round(5 * point[0]), round(5 * point[1]))) < 160]
        small_print = next(run.box for run in page.runs if run.text == square_id).grown(0.5)
        assert all(small_print.holds(Rect(*point, *point)) for point in dark), square_id


def tips(page, colour):
    """Of the arrows, which have seven corners and start at their tip."""
    return [path.points[0] for path in page.paths if path.fill == colour and len(set(path.points)) == 7]


@pytest.mark.parametrize("arrow", ["clockwise", "anticlockwise"])
def test_the_arrows_are_those_of_the_graph(arrow):
    # v-board-start, v-board-vocabulon-squares
    write_board(BOTH_WAYS | {"bleu-7": ["orange-7"]}, head=f'arrow = "{arrow}"')
    [page] = built('board = "mine"').pages
    board, _ = load_board("mine")
    [start] = tips(page, "#1E7A62")
    [first] = board.moves("depart", 1, True)
    assert (start[0] < 195) == (centre(board, first)[0] < 195)
    arrows = [path for path in page.paths if path.points[0] in tips(page, "#14305F")]
    assert len(arrows) == len(board.links) == 5
    for link, path in zip(board.links, arrows, strict=True):
        target = centre(board, link.target)
        assert math.dist(path.points[0], target) < min(math.dist(path.points[3], target), 25)


def test_little_ink_is_black_outlines_on_white():
    write_toml("layouts/styles/mine.toml", "little_ink = true")
    [page] = built(style="mine").pages
    assert {colour for path in page.paths for colour in (path.fill, path.stroke)} <= {
        None,
        "#000000",
        "#FFFFFF",
    }
    assert ImageStat.Stat(ImageChops.invert(page.picture(grey=True))).mean[0] < 0.06 * 255


@pytest.mark.parametrize(
    ("setting", "code"),
    [
        ('title = "Anticonstitutionnellementissimement"', "text-overflow"),
        ('title = "Jeu 🎲"', "missing-glyph"),
        ('junction_label = "Le grand carrefour des lettres"', "text-overflow"),
        ('junction_label = "橋"', "missing-glyph"),
    ],
)
def test_a_setting_that_cannot_be_printed_is_one_finding_on_its_line(setting, code):
    report = cardgen.build(riddles(riddle_rows(), f"format = 1\n{setting}"), only=["board"]).report
    assert [(found.code, found.location.row) for found in report.errors] == [(code, 2)]


def test_the_longest_title_stays_in_the_medallion():
    title = "Le très grand tour des mots de la classe de CE2 de l’école Jacques-Prévert, 2025"
    runs = built(f'title = "{title}"').pages[0].runs_in(Rect(160, 160, 230, 230))
    assert "".join(run.text for run in runs).replace(" ", "") == title.replace(" ", "")
    assert all(math.dist((195, 195), corner) < 47 for run in runs for corner in (run.box[:2], run.box[2:]))


def test_a_faulty_board_stops_the_build_and_an_unknown_one_points_at_the_deck():
    write_board({})
    build = cardgen.build(riddles(riddle_rows(), 'board = "mine"'), only=["board"])
    assert (build.files, [found.code for found in build.report.errors]) == ((), ["unreachable-circle"])
    with pytest.raises(CardgenError, match=r"deck\.toml:1: error unknown-board"):
        built('board = "carré"')


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_the_board_takes_four_sheets(paper, size):
    pages = built(name="board-tiled", paper=paper).pages
    assert [(round(page.width, 1), round(page.height, 1)) for page in pages] == [size] * 4
