"""Styled runs, measured and wrapped."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.render.text.fonts import BUNDLED_FONTS, load_font
from cardgen.render.text.lines import Run, measure
from cardgen.render.text.paragraphs import Paragraph

REGULAR = load_font(BUNDLED_FONTS / "RobotoCondensed-Regular.ttf")
BOLD = load_font(BUNDLED_FONTS / "RobotoCondensed-Bold.ttf")
POULE = measure([Run("p", REGULAR), Run("ou", BOLD, "#ff0000", 0.1, 0.2), Run("le", REGULAR)])
P, OU = REGULAR.widths["p"], BOLD.widths["ou"]


def wrapped(runs, ems):
    return [line.text for line in Paragraph(runs).wrap(1, ems).lines()]


def test_a_line_is_as_wide_as_its_runs_and_their_padding():
    assert POULE.width == pytest.approx(P + 0.1 + OU + 0.2 + REGULAR.widths["le"])
    assert measure([]).width == 0


def test_a_span_leaves_out_the_padding_around_it_and_may_cross_runs():
    assert POULE.span(1, 3) == pytest.approx((P + 0.1, P + 0.1 + OU))
    left, right = POULE.span(2, 4)
    assert left == pytest.approx(P + 0.1 + BOLD.widths["o"])
    assert right == pytest.approx(POULE.width - REGULAR.widths["e"])
    with pytest.raises(ValueError, match="no character"):
        POULE.span(2, 2)


def test_a_run_is_drawn_where_it_was_measured():
    drawn = POULE.shapes(100, 50, 20)[1]
    assert (drawn.string, drawn.font, drawn.colour, drawn.y) == ("ou", BOLD, "#ff0000", 50)
    assert drawn.x == pytest.approx(100 + 20 * POULE.span(1, 3)[0])


def test_a_word_does_not_break_where_its_look_changes():
    assert wrapped([Run("la p", REGULAR), *POULE.runs[1:]], POULE.width + 0.1) == ["la", "poule"]


def test_a_line_breaks_after_an_unbroken_run_and_not_within_it():
    runs = [Run("8 lettres", BOLD, padding_right=0.4, unbroken=True), Run("Un mot", REGULAR)]
    room = BOLD.widths["8 lettres"] + 0.4 + REGULAR.widths["Un"]
    assert wrapped(runs, room + 0.01) == ["8 lettresUn", "mot"]
    assert wrapped(runs, room - 0.01) == ["8 lettres", "Un mot"]
    assert Paragraph(runs).wrap(1, 3).too_wide == "8 lettres"


def test_line_breaks_are_kept():
    assert wrapped([Run("un\n\ndeux", REGULAR), Run("\ntrois", BOLD)], 50) == ["un", "", "deux", "trois"]


PADDING = st.sampled_from([0, 0.3])
RUNS = st.builds(
    Run,
    st.text("aéW- \n", min_size=1, max_size=12),
    st.sampled_from([REGULAR, BOLD]),
    st.sampled_from(["#000000", "#808080"]),
    PADDING,
    PADDING,
)


@given(st.lists(RUNS, max_size=6), st.integers(2, 15))
def test_wrapping_keeps_each_letter_with_its_look_and_lines_fit(runs, room):
    def letters(runs):
        return [(c, run.font, run.colour) for run in runs for c in run.text if not c.isspace()]

    result = Paragraph(runs).wrap(1, room)
    assert letters(run for line in result.lines() for run in line.runs) == letters(runs)
    assert result.too_wide or all(line.width <= room + 1e-9 for line in result.lines())
