import pytest
from openpyxl.utils import get_column_letter

from cardgen.core.findings import Fault, Location, Report, column_letters

ERROR, WARNING = Fault("bad", "error", "Not {text}."), Fault("odd", "warning", "Odd.")


def test_columns_are_lettered_as_in_a_spreadsheet():
    assert all(column_letters(number) == get_column_letter(number) for number in range(1, 1000))


@pytest.mark.parametrize(
    ("parts", "shown"),
    [((), "f"), ((None, 3), "f:3"), ((None, 3, 2), "f:B3"), (("S",), "f:S"), (("S", 14, 5), "f:S!E14")],
)
def test_a_location_says_as_much_as_is_known(parts, shown):
    assert str(Location("f", *parts)) == shown


def test_a_finding_is_one_line_whatever_the_cell_holds():
    finding = ERROR.at(Location("f"), text="{a}\n\x1b")
    assert str(finding) == "f: error bad: Not {a}<U+000A><U+001B>."


def test_a_report_is_in_reading_order_without_repeats():
    places = [Location("f", None, row, column) for row, column in ((10, 1), (2, 27), (2, 3), (10, 1))]
    report = Report.of(WARNING.at(place) for place in places)
    assert [finding.location.cell for finding in report.findings] == ["C2", "AA2", "A10"]


def test_warnings_fail_only_a_strict_reading():
    doubt, fault = WARNING.at(Location("f")), ERROR.at(Location("f"), text="x")
    assert Report((doubt,)).passes()
    assert not Report((doubt,)).passes(strict=True)
    assert not Report((doubt, fault)).passes()
