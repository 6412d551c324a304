from hypothesis import given
from hypothesis import strategies as st

from cardgen.render.rulebook.flow import PAGE_BREAK, Strip, height_of, paginate

rows = st.builds(Strip, st.integers(1, 60), st.just(()), st.integers(0, 20), st.booleans())


@given(st.lists(rows | st.just(PAGE_BREAK)))
def test_every_row_is_printed_in_order_on_pages_that_hold_it(given_rows):
    pages = paginate(given_rows, 100)
    assert [row for page in pages for row in page] == [row for row in given_rows if row is not PAGE_BREAK]
    assert all(0 < height_of(page) <= 100 for page in pages)


def test_a_row_that_is_kept_follows_the_next_one():
    text, heading = Strip(40), Strip(10, keep=True)
    assert paginate([text, text, heading, text], 100) == [[text, text], [heading, text]]


def test_a_break_starts_one_page_and_a_gap_is_dropped_at_its_head():
    row = Strip(50, gap=30)
    assert paginate([PAGE_BREAK, row, PAGE_BREAK, PAGE_BREAK, row, Strip(50)], 100) == [
        [row],
        [row, Strip(50)],
    ]
