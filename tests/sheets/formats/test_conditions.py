"""Rows that a conditional format strikes out."""

from xml.sax.saxutils import quoteattr

import pytest
from openpyxl import Workbook
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Font

import cardgen
from tests.sheets.formats.workbooks import fault_codes, ods, read, saved, unzipped, zipped
from tests.support.decks import PHONICS_HEADER, phonics_rows

TICKS = ["x", "", "X", "non"]


def workbook(formula, ticks=TICKS, *, strike=True):
    book = Workbook()
    book.active.append([*PHONICS_HEADER, "notes"])
    for index, row in enumerate(phonics_rows()):
        book.active.append([*row, *ticks[index : index + 1]])
    book.active.conditional_formatting.add("A2:B13", FormulaRule([formula], font=Font(strike=strike, b=True)))
    return saved(book)


def struck(*rows):
    return {(row, column): "struck-text" for row in rows for column in (1, 2)}


@pytest.mark.parametrize(
    ("formula", "ticks", "rows"),
    [
        ('$C2="x"', TICKS, [2, 4]),
        ('$C2 = "x"', TICKS, [2, 4]),
        ('$C2<>""', TICKS, [2, 4, 5]),
        ('$C$3="x"', TICKS, []),
        ("$C2=TRUE", [False, True], [3]),
        ("$C2", [False, True, 2, 0], [3, 4]),
        ("$C2=1", [1, 0], [2]),
    ],
)
def test_a_simple_rule_strikes_its_rows(formula, ticks, rows):
    (worksheet,) = read(workbook(formula, ticks))
    assert fault_codes(worksheet) == struck(*rows)


@pytest.mark.parametrize(
    ("formula", "strike", "expected"),
    [('$C2="non"', True, ["error"]), ("LEN($C2)>1", True, ["warning"]), ('$C2="non"', False, [])],
)
def test_what_is_certain_is_an_error_and_a_doubt_a_warning(tmp_path, formula, strike, expected):
    (deck := tmp_path / "sons.xlsx").write_bytes(workbook(formula, strike=strike))
    assert [f.severity for f in cardgen.validate(deck).findings if f.code == "struck-text"] == expected


@pytest.mark.parametrize("name", ["Mots", "'Mots du CP. 2'"])
def test_ods(name):
    def cell(text):
        return f"<table:table-cell><text:p>{text}</text:p></table:table-cell>"

    rows = "".join(f"<table:table-row>{cell('loup')}{cell('roi')}{cell(t)}</table:table-row>" for t in TICKS)
    formula = quoteattr('formula-is([.$C1]="x")')
    rule = (
        '<c:conditional-format xmlns:c="urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0"'
        f' c:target-range-address="{name}.A1:{name}.B4">'
        f'<c:condition c:apply-style-name="Mot barré" c:value={formula}/></c:conditional-format>'
    )
    styles = (
        '<styles xmlns:s="urn:oasis:names:tc:opendocument:xmlns:style:1.0">'
        '<s:style s:name="Mot_20_barré" s:display-name="Mot barré" s:family="table-cell">'
        '<s:text-properties s:text-line-through-style="solid"/></s:style></styles>'
    )
    (worksheet,) = read(zipped(unzipped(ods(rows + rule)) | {"styles.xml": styles}))
    assert fault_codes(worksheet) == struck(1, 3)
