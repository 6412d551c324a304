"""This module writes .xlsx workbooks in which an editor's text stays text."""

import datetime
import re
import tempfile
from collections.abc import Iterable, Sequence
from io import BytesIO
from math import ceil
from typing import Any

from openpyxl import Workbook
from openpyxl.cell.cell import ERROR_CODES, Cell
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet as Tab

from cardgen.core.files import write_failure
from cardgen.core.findings import CardgenError, Finding, Location, column_letters
from cardgen.sheets.cell_text import FORMULA_START
from cardgen.sheets.formats import cells, limits
from cardgen.sheets.worksheet import INSTRUCTIONS
from cardgen.sheets.writing import Sheet, Value

TEXT_FORMAT = "@"
LONGEST_NAME = 31
# Drop-down lists reach this far below the last row, for the rows that are still to be written.
SPARE_ROWS = 6000

# This matches the characters that XML cannot hold, and text that would be mistaken for their escapes.
_TO_ESCAPE = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")


def new_workbook() -> Workbook:
    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    workbook.properties.creator = "cardgen"
    return workbook


def workbook_bytes(workbook: Workbook) -> bytes:
    output = BytesIO()
    try:
        workbook.save(output)
    except OSError as failure:  # openpyxl puts each worksheet in a temporary file first.
        raise CardgenError(write_failure(failure, Location(tempfile.tempdir or "."))) from failure
    return output.getvalue()


def add_tab(workbook: Workbook, name: str) -> Tab:
    """Add a worksheet with the nearest name that Excel allows and the workbook does not have yet."""
    plain = re.sub(r"[\[\]:*?/\\\x00-\x1f\ud800-\udfff]", " ", name)[:LONGEST_NAME].strip("' ") or "feuille"
    taken, title, number = {title.lower() for title in workbook.sheetnames} | {"history"}, plain, 1
    while title.lower() in taken:
        number += 1
        title = f"{plain[: LONGEST_NAME - len(str(number)) - 3]} ({number})"
    tab: Tab = workbook.create_sheet(title)
    # The columns are scaled to the paper's width, so that a printed row stays on one page.
    tab.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    tab.page_setup.orientation, tab.page_setup.fitToHeight = "landscape", 0
    return tab


def escaped(text: str) -> str:
    return _TO_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)


def font(size: int = 11, **look: Any) -> Font:
    """Return the workbook's font. The family is named, or else spreadsheets would pick another."""
    return Font(name="Calibri", size=size, **look)


def wrap(tab: Tab, cell: Cell) -> None:
    """Show a long text whole. Left to work out the row's height, LibreOffice may overlap the next row."""
    cell.number_format = "General"  # Excel shows a long cell in the Text format as ####.
    cell.alignment = Alignment(wrap_text=True, vertical="top")
    width = tab.column_dimensions[cell.column_letter].width
    tab.row_dimensions[cell.row].height = 15 * ceil(len(str(cell.value)) / width) + 4


def cell_at(tab: Tab, row: int, column: int) -> Cell:
    cell = tab.cell(row, column)
    assert isinstance(cell, Cell), "ranges are merged last"
    return cell


def put(tab: Tab, row: int, column: int, value: Value) -> Cell:
    cell = cell_at(tab, row, column)
    cell.number_format = TEXT_FORMAT
    if isinstance(value, int):
        cell.value = value
    elif value:
        cell.value = escaped(value)
        cell.data_type = "s"  # Otherwise =… would be a formula, and #N/A an error.
        if FORMULA_START.match(value):
            cell.quotePrefix = True
    return cell


def fit_columns(tab: Tab, rows: Iterable[Sequence[Value]]) -> None:
    longest: dict[int, int] = {}
    for row in rows:
        for column, value in enumerate(row, 1):
            longest[column] = max(longest.get(column, 0), len(str(value)))
    for column, length in longest.items():
        dimension = tab.column_dimensions[column_letters(column)]
        dimension.width = min(max(1.2 * length + 4, 10), 90)
        dimension.number_format = TEXT_FORMAT  # type: ignore[attr-defined,unused-ignore]


def add_sheet(workbook: Workbook, sheet: Sheet) -> Tab:
    tab = add_tab(workbook, sheet.name)
    for column, header in enumerate(sheet.header, 1):
        cell = put(tab, 1, column, header)
        cell.font, cell.fill = font(bold=True, color="FFFFFF"), PatternFill("solid", "14305F")
        if choices := sheet.choices.get(header):
            _drop_down(tab, column, choices, len(sheet.rows) + SPARE_ROWS)
    for number, row in enumerate(sheet.rows, 2):
        for column, value in enumerate(row, 1):
            # Reading takes one apostrophe off '=…, as it must in a CSV.
            guarded = isinstance(value, str) and value[:1] == "'" and FORMULA_START.match(value)
            put(tab, number, column, f"'{value}" if guarded else value)
    fit_columns(tab, [sheet.header, *sheet.rows])
    tab.freeze_panes = "A2"
    return tab


def _drop_down(tab: Tab, column: int, choices: Sequence[Value], last_row: int) -> None:
    """Offer choices in a column without refusing other text, since cardgen knows more spellings."""
    listed = DataValidation(type="list", formula1=f'"{",".join(map(str, choices))}"', allow_blank=True)
    listed.add(f"{column_letters(column)}2:{column_letters(column)}{last_row}")
    tab.add_data_validation(listed)


def add_prose(workbook: Workbook, name: str, text: str) -> None:
    """Add a worksheet with one paragraph on each row. A line that starts with "# " is a heading."""
    tab = add_tab(workbook, name)
    tab.sheet_view.showGridLines = False
    tab.column_dimensions["A"].width = 90
    for row, line in enumerate(text.splitlines(), 1):
        cell = put(tab, row, 1, line.removeprefix("# "))
        wrap(tab, cell)
        if line.startswith("# "):
            cell.font = font(bold=True, size=13, color="14305F")


def xlsx_file(sheets: Iterable[Sheet], instructions: str = "") -> bytes:
    workbook = new_workbook()
    for sheet in sheets:
        add_sheet(workbook, sheet)
    if instructions:
        add_prose(workbook, INSTRUCTIONS, instructions)
    return workbook_bytes(workbook)


def keep_faulty(cell: Cell, text: str, fault: Finding) -> None:
    """Write a cell that could not be read so that it is still faulty in the copy."""
    if fault.code == cells.DATE_CELL.code:
        cell.value = datetime.date(2000, 1, 1)
        cell.number_format = '"#DATE "yyyy'
    elif fault.code == cells.ERROR_CELL.code:
        cell.value = text if text in ERROR_CODES else "#N/A"
    elif fault.code == cells.UNCOMPUTED_FORMULA.code:
        cell.value, cell.number_format = "=NA()", "General"
    elif fault.code == limits.CELL_TOO_LONG.code:
        cell.value = f"{escaped(text)}…"  # Reading has cut it at the limit.
