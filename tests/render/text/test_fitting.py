import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.render.text.fitting import wrap
from cardgen.render.text.fonts import BUNDLED_FONTS, load_font

FONT = load_font(BUNDLED_FONTS / "RobotoCondensed-Regular.ttf")


@given(
    words=st.lists(st.text("aéWiœ’\N{NO-BREAK SPACE}", min_size=1, max_size=14), min_size=1, max_size=20),
    width=st.integers(30, 200),
)
def test_lines_lose_nothing_and_fit_unless_a_word_is_reported(words, width):
    lines, too_wide = wrap(" ".join(words), FONT, 8, width)
    assert [word for line in lines if line for word in line.split(" ")] == words
    assert too_wide == next((word for word in words if FONT.width(word, 8) > width), None)
    if not too_wide:
        assert all(FONT.width(line, 8) <= width + 1e-6 for line in lines)


@pytest.mark.parametrize(
    ("room_for", "lines"),
    [("un arc-en-cie", ["un", "arc-en-ciel"]), ("arc-en-c", ["un", "arc-en-", "ciel"])],
)
def test_a_compound_breaks_only_when_no_line_holds_it(room_for, lines):
    assert wrap("un arc-en-ciel", FONT, 8, FONT.width(room_for, 8)) == (lines, None)
