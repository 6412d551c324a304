import pytest

from cardgen.render.colour import BLACK, WHITE
from cardgen.render.layout import load_layout
from cardgen.render.ornament import band
from cardgen.render.palette import BLACK_LINES, FULL_COLOUR
from cardgen.render.shapes import Stroke, circle
from cardgen.render.style import load_style

NAVY, YELLOW = "#102060", "#FFE040"
DISC = circle((0, 0), 10, NAVY)
BAND = band(140, 0, 30, "points", 2, NAVY)


def test_full_colour_prints_a_design_as_it_is():
    assert FULL_COLOUR.ink(NAVY) == FULL_COLOUR.ground(NAVY) == NAVY
    assert (FULL_COLOUR.ink_on(NAVY), FULL_COLOUR.ink_on(YELLOW)) == (WHITE, BLACK)
    assert FULL_COLOUR.filled(DISC, 0.5) == DISC
    assert FULL_COLOUR.band(BAND, 0.5) == BAND
    assert FULL_COLOUR.decoration(iter([DISC])) == [DISC]


@pytest.mark.parametrize("colour", [NAVY, YELLOW, BLACK, WHITE])
def test_black_lines_keep_text_readable_on_any_ground(colour):
    assert BLACK_LINES.ground(colour) == WHITE
    assert BLACK_LINES.ink_on(colour) == BLACK_LINES.ink(colour) == BLACK


def test_black_lines_outline_a_shape_and_drop_decoration():
    assert BLACK_LINES.filled(DISC, 0.5) == circle((0, 0), 10, WHITE, Stroke(BLACK, 0.5))
    assert BLACK_LINES.filled(DISC, 0.5, inside=None).fill is None
    assert BLACK_LINES.decoration([DISC]) == []


def test_black_lines_keep_only_the_inner_edge_of_a_band():
    edge = BLACK_LINES.band(BAND, 0.5)
    assert {y for _x, y in (edge.start, *(point for step in edge.steps for point in step))} == {30, 32}
    assert (edge.fill, edge.stroke, edge.closed) == (None, Stroke(BLACK, 0.5), False)


@pytest.mark.parametrize(
    ("style", "layout", "palette"),
    [("classic", "home", FULL_COLOUR), ("eco", "home", BLACK_LINES), ("classic", "eco", BLACK_LINES)],
)
def test_little_ink_in_the_style_or_the_layout_chooses_the_palette(style, layout, palette):
    loaded, _findings = load_style(style, load_layout(layout, {})[0])
    assert loaded.palette is palette
    assert (set(loaded.colours.values()) == {BLACK, WHITE}) == (palette is BLACK_LINES)
