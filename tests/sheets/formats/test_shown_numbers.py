"""A number is read as its cell shows it, whatever the format of the file."""

import math
import re
import struct

import pytest
from openpyxl import Workbook
from openpyxl.styles.numbers import BUILTIN_FORMATS

from cardgen.games.riddles.columns import CARD, DEFINITION
from cardgen.sheets.records import read_records
from cardgen.sheets.tables import Headers
from tests.sheets.formats.workbooks import SAVED, fault_codes, ods, read, rows_of, saved

# A value, its format, and what a French spreadsheet shows. saved/numbers.xls holds these, written with xlwt.
SHOWN = [
    (0.5, "# ?/?", "1/2"),
    (1.5, "# ?/?", "1 1/2"),
    (1.5, "?/?", "3/2"),
    (2, "# ?/?", "2"),
    (-0.25, "# ??/??", "-1/4"),
    (0.5, "?/8", "4/8"),
    (0.3, "# ??/100", "30/100"),
    (0.75, '# ?/?" h"', "3/4 h"),
    (2.5, '#,##0.00\\ "€"', "2,50 €"),
    (1234.5, "#,##0.00\\ [$$-C0C];[Red]\\-#,##0.00\\ [$$-C0C]", "1 234,50 $"),
    (2.5, '_-* #,##0.00\\ "€"_-;\\-* #,##0.00\\ "€"_-;_-* "-"??\\ "€"_-;_-@_-', "2,50 €"),
    (1234.5, "#,##0.00_);(#,##0.00)", "1 234,50"),
    (2.675, "0.00", "2,68"),
    (0.125, "0.0%", "12,5%"),
    (1.5, '0.0" kg"', "1,5 kg"),
    (12000, "#,##0", "12 000"),
    (12000, "#\\ ##0", "12 000"),
    (1789, "General", "1789"),
    (123456789, '0#" "##" "##" "##" "##', "01 23 45 67 89"),
]
EXPECTED = {row: [shown] for row, (*_, shown) in enumerate(SHOWN, 1)}


def test_xlsx():
    book = Workbook()
    for row, (value, code, _shown) in enumerate(SHOWN, 1):
        book.active.cell(row, 1, value).number_format = code
    assert rows_of(saved(book)) == EXPECTED


def test_xls():
    assert rows_of((SAVED / "numbers.xls").read_bytes()) == EXPECTED


@pytest.mark.parametrize(("value", "shown"), [(3.14, "3,14"), *(case[::2] for case in SHOWN)])
def test_ods(value, shown):
    kind = "percentage" if "%" in shown else "float"
    cell = f'<table:table-cell office:value-type="{kind}" office:value="{value}"><text:p>{shown}</text:p>'
    assert rows_of(ods(f"<table:table-row>{cell}</table:table-cell></table:table-row>")) == {1: [shown]}


@pytest.mark.parametrize(
    ("identifier", "shown"),
    [(5, "1 234 €"), (7, "1 234,00 €"), (42, "1 234 €"), (44, "1 234,00 €"), (43, "1 234,00")],
)
def test_a_built_in_currency_format_keeps_a_symbol(identifier, shown):
    book = Workbook()
    book.active.cell(1, 1, 1234).number_format = BUILTIN_FORMATS[identifier]
    assert rows_of(saved(book)) == {1: [shown]}


def test_a_decimal_number_takes_a_comma_in_prose_and_keeps_its_point_in_a_label():
    book = Workbook()
    for row in (["carte", "définition"], [1.1, 2.5], [2.5, "3.5"]):
        book.active.append(row)
    (table,) = Headers([CARD, DEFINITION]).tables(*read(saved(book)))
    records, _findings = read_records(table, {CARD: 1, DEFINITION: 2}, {}, ["definition"])
    assert [list(record.values.values()) for record in records] == [["1.1", "2,5"], ["2.5", "3.5"]]


def test_a_number_that_is_none_spoils_only_its_cell_of_an_xls():
    # A NUMBER record has 14 bytes: a row, a column, a format, and then the value.
    record = re.compile(rb"(\x03\x02\x0e\x00.{6}).{8}", re.DOTALL)
    data = (SAVED / "numbers.xls").read_bytes()
    (worksheet,) = read(record.sub(lambda found: found[1] + struct.pack("<d", math.nan), data, count=1))
    assert list(fault_codes(worksheet).values()) == ["error-cell"]
