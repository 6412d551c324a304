import pytest

import cardgen
from cardgen.render.imposition.printer import printer_file
from tests.support.decks import RIDDLE_HEADER, riddle_rows, write_deck
from tests.support.pdf import Pdf
from tests.support.printing import write_toml


def strokes(page, length, vertical):
    """The places of the lines of that length, across their direction, and along it."""
    boxes = [path.box for path in page.paths]
    sizes = (0, length) if vertical else (length, 0)
    return sorted(
        box.centre[:: 1 if vertical else -1]
        for box in boxes
        if (box.width, box.height) == pytest.approx(sizes, abs=0.02)
    )


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("vertical", [True, False])
def test_the_sheet_reads_the_drift_to_a_tenth(run, paper, flip, vertical):
    run("calibrate", "--paper", paper, "--flip", flip)
    front, back = Pdf("output/calibration.pdf").pages
    over_top = (front.width > front.height) == (flip == "long")
    span, drift = (front.width if vertical else front.height), -1.3

    def seen_from_behind(length):
        places = [across for across, _along in strokes(front, length, vertical)]
        return [(span - place if vertical != over_top else place) + drift for place in places]

    [pointer], zero = seen_from_behind(32), strokes(back, 7, vertical)[2][0]
    assert pointer - zero == pytest.approx(drift, abs=0.02)
    teeth, comb = [across for across, _along in strokes(back, 16.5, vertical)], seen_from_behind(24)
    misses = [min(abs(tooth - other) for other in comb) for tooth in teeth[9::-1]]
    assert misses.index(min(misses)) == 3
    assert "100 mm" in front.text
    assert f"cardgen calibrate --paper {paper} --flip {flip} --save A B" in back.text


def places(**options):
    deck = write_deck("jeu", RIDDLE_HEADER, riddle_rows())
    front, back = Pdf(cardgen.build(deck, only="cards", **options).files[0]).pages
    return [*front.find("PAPILLON").box.centre, *back.find("PHARE").box.centre]


@pytest.mark.parametrize(
    ("options", "moved"),
    [
        ({}, (1.5, -2)),
        ({"flip": "short"}, (-1.5, 2)),
        ({"paper": "letter"}, (2, 1.5)),
        ({"layout": "own"}, (0, 0)),
    ],
)
def test_a_saved_offset_moves_the_backs_alone_and_turns_with_the_page(run, options, moved):
    write_toml("layouts/own.toml", "back_offset = [1, 1]")
    before = places(**options)
    assert run("calibrate", "--save", "1,5", "-2").exit_code == 0
    shifts = [now - then for now, then in zip(places(**options), before, strict=True)]
    assert shifts == pytest.approx([0, 0, *moved], abs=0.02)
    run("calibrate", "--save", "0", "0")
    assert places(**options) == before


def test_a_print_shop_gets_no_offset(run):
    before = places(layout="shop")
    run("calibrate", "--save", "1", "1")
    assert places(layout="shop") == before


@pytest.mark.parametrize("number", ["11", "nan", "un"])
def test_an_impossible_offset_is_not_saved(run, number):
    assert run("calibrate", "--save", number, "0").exit_code == 2
    assert not printer_file().exists()


def test_a_damaged_file_is_named(run):
    printer_file().write_text("back_offset = [50, 0]", "utf-8")
    result = run("build", "--deck", write_deck("jeu", RIDDLE_HEADER, riddle_rows()), "--only", "cards")
    assert (result.exit_code, "printer.toml:1: error invalid-setting" in result.stderr) == (2, True)


@pytest.mark.parametrize("layout", ["fold", "shop"])
def test_only_a_two_sided_home_layout_is_calibrated(run, layout):
    result = run("calibrate", "--layout", layout)
    assert (result.exit_code, "nothing to line up" in result.stderr) == (2, True)
