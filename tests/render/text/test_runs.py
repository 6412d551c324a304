"""Styled runs, measured and wrapped."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.render.text.fonts import BUNDLED_FONTS, load_font
from cardgen.render.text.lines import Run, measure, wrap_runs

REGULAR = load_font(BUNDLED_FONTS / "RobotoCondensed-Regular.ttf")
BOLD = load_font(BUNDLED_FONTS / "RobotoCondensed-Bold.ttf")
POULE = measure([Run("p", REGULAR), Run("ou", BOLD, "#ff0000", 0.1, 0.2), Run("le", REGULAR)])
P, OU = REGULAR.widths["p"], BOLD.widths["ou"]


def wrapped(runs, ems):
    return [line.text for line in wrap_runs(measure(runs), 1, ems).lines]


def test_a_line_is_as_wide_as_its_runs_and_their_padding():
    assert POULE.width == pytest.approx(P + 0.1 + OU + 0.2 + REGULAR.widths["le"])
    assert measure([]).width == 0


def test_a_span_leaves_out_the_padding_around_it_and_may_cross_runs():
    assert POULE.span(1, 3) == pytest.approx((P + 0.1, P + 0.1 + OU))
    left, right = POULE.span(2, 4)
    assert left == pytest.approx(P + 0.1 + BOLD.widths["o"])
    assert right == pytest.approx(POULE.width - REGULAR.widths["e"])
    with pytest.raises(ValueError, match="must hold characters"):
        POULE.span(2, 2)


def test_a_run_is_drawn_where_it_was_measured():
    drawn = POULE.shapes(100, 50, 20)[1]
    assert (drawn.string, drawn.font, drawn.colour, drawn.y) == ("ou", BOLD, "#ff0000", 50)
    assert drawn.x == pytest.approx(100 + 20 * POULE.span(1, 3)[0])


def test_a_word_does_not_break_where_its_look_changes():
    assert wrapped([Run("la p", REGULAR), *POULE.runs[1:]], POULE.width + 0.1) == ["la", "poule"]


def test_a_wrapped_line_counts_its_spans_from_its_own_start():
    second = wrap_runs(measure([Run("la ", BOLD), *POULE.runs]), 1, POULE.width + 0.1).lines[1]
    assert second.span(1, 3) == pytest.approx(POULE.span(1, 3))
    assert [text.x for text in second.shapes(0, 0, 1)] == pytest.approx([0, P + 0.1, P + OU + 0.3])


def test_a_compound_breaks_at_its_hyphens_across_runs():
    runs = [Run("arc-", BOLD), Run("en-ciel bleu", REGULAR)]
    assert wrapped(runs, measure(runs).span(0, 8)[1] + 0.5) == ["arc-en-", "ciel bleu"]
    assert wrap_runs(measure(runs), 1, 1).too_wide == "arc-"


def test_line_breaks_are_kept():
    assert wrapped([Run("un\n\ndeux", REGULAR), Run("\ntrois", BOLD)], 50) == ["un", "", "deux", "trois"]


PADDING = st.sampled_from([0, 0.3])
RUNS = st.builds(
    lambda *look: Run(*look),
    st.text("aéW- \n", min_size=1, max_size=12),
    st.sampled_from([REGULAR, BOLD]),
    st.sampled_from(["#000000", "#808080"]),
    PADDING,
    PADDING,
)


@given(st.lists(RUNS, max_size=6), st.integers(2, 15))
def test_wrapping_keeps_each_letter_with_its_look_and_lines_fit(runs, room):
    lines, too_wide = wrap_runs(measure(runs), 1, room)
    texts = [text for line in lines for text in line.shapes(0, 0, 1)]
    drawn = [(c, text.font, text.colour) for text in texts for c in text.string if c != " "]
    assert drawn == [(c, run.font, run.colour) for run in runs for c in run.text if not c.isspace()]
    if not too_wide:
        assert all(text.x + text.font.width(text.string, 1) <= room + 1e-9 for text in texts)
