import pytest

from cardgen.sheets.cell_text import whole_number


@pytest.mark.parametrize(
    ("text", "number"),
    [("5", 5), ("-5", -5), ("5.", 5), ("5,0", 5), ("5E+00", 5), ("1,20E+01", 12), ("1.2e+001", 12)],
)
def test_whole_numbers(text, number):
    assert whole_number(text) == number


@pytest.mark.parametrize(
    "text", ["5.5", "5.00000000000000001", "1.25E+01", "5E-01", "2e3", "1E+999", "1" * 10, "E+00", "NaN", "²"]
)
def test_other_texts_are_left_for_the_schema(text):
    assert whole_number(text) == text
