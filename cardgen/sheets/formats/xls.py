"""This module reads Excel 97-2003 workbooks, through xlrd."""

import io
from collections.abc import Sequence
from itertools import pairwise

import xlrd
from xlrd.biffh import XLRDError
from xlrd.book import Book
from xlrd.compdoc import CompDoc
from xlrd.formatting import std_format_strings
from xlrd.sheet import Sheet

from cardgen.core.findings import CardgenError, Location
from cardgen.sheets.formats.cells import Cell, error_cell, number_cell
from cardgen.sheets.formats.emphasis import CellRun, TextLook, formatted_cell, rgb_colour
from cardgen.sheets.formats.grid import Budget, WorksheetBuilder
from cardgen.sheets.formats.numbers import NumberFormat, boolean_text, excel_format
from cardgen.sheets.formats.refusals import NOT_A_SPREADSHEET, OTHER_FORMAT, PASSWORD
from cardgen.sheets.worksheet import Worksheet

_LIGHTEST_BOLD = 600
_SUPERSCRIPT = 1


def read_xls(file: str, data: bytes) -> list[Worksheet]:
    log = io.StringIO()
    _check_container(Location(file), CompDoc(data, logfile=log))
    try:
        book = xlrd.open_workbook(
            file_contents=data, logfile=log, formatting_info=True, on_demand=True, ragged_rows=True
        )
    except XLRDError as failure:
        if "encrypted" in str(failure):
            raise CardgenError(PASSWORD.at(Location(file))) from None
        raise
    budget = Budget(file)
    codes = {key: known.format_str for key, known in book.format_map.items()}
    for key, code in std_format_strings.items():
        # Where the file does not spell out a built-in currency format, xlrd supplies one in dollars.
        if "$" in code and codes.get(key) == code:
            del codes[key]
    formats = [excel_format(style.format_key, codes.get(style.format_key)) for style in book.xf_list]
    worksheets = []
    for index in range(book.nsheets):
        sheet = book.sheet_by_index(index)
        if sheet.visibility:
            budget.hidden_worksheets.append(sheet.name)
        else:
            worksheets.append(_read_sheet(book, sheet, formats, WorksheetBuilder(sheet.name, budget)))
        book.unload_sheet(index)
    return worksheets


def _check_container(where: Location, container: CompDoc) -> None:
    """Refuse Word documents, encrypted .xlsx files and others that use the same container as .xls."""
    streams = {container.dirlist[child].name.lower() for child in container.dirlist[0].children}
    if "encryptedpackage" in streams:
        raise CardgenError(PASSWORD.at(where))
    if "worddocument" in streams:
        raise CardgenError(OTHER_FORMAT.at(where, format="Word"))
    if streams and not streams & {"workbook", "book"}:
        raise CardgenError(NOT_A_SPREADSHEET.at(where))
    # xlrd would follow a looping chain of short sectors until memory runs out.
    shortest_long_stream = container.min_size_std_stream  # type: ignore[attr-defined]  # The stubs lack it.
    for entry in container.dirlist:
        if entry.name.lower() in ("workbook", "book") and entry.tot_size < shortest_long_stream:
            sector, seen = entry.first_SID, set()
            while sector >= 0:
                if sector in seen:
                    raise ValueError("looping sector chain")
                seen.add(sector)
                sector = container.SSAT[sector]


def _read_sheet(book: Book, sheet: Sheet, formats: list[NumberFormat], grid: WorksheetBuilder) -> Worksheet:
    for row in range(sheet.nrows):
        for column, kind in enumerate(sheet.row_types(row)):
            if kind in (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK):
                continue
            value = sheet.cell_value(row, column)
            if kind == xlrd.XL_CELL_TEXT:
                cell = Cell(str(value))
                changes = sheet.rich_text_runlist_map.get((row, column), ())
                font = book.xf_list[sheet.cell_xf_index(row, column)].font_index
                if changes or book.font_list[font].struck_out:
                    cell = formatted_cell(_runs(book, cell.text, [(0, font), *changes]), _look(book, font))
            elif kind == xlrd.XL_CELL_BOOLEAN:
                cell = Cell(boolean_text(bool(value)))
            elif kind == xlrd.XL_CELL_ERROR:
                cell = error_cell(xlrd.error_text_from_code.get(int(value), ""))
            else:
                cell = number_cell(float(value), formats[sheet.cell_xf_index(row, column)])
            grid.put(row + 1, column + 1, cell)
        if row in sheet.rowinfo_map and sheet.rowinfo_map[row].hidden:
            grid.hide(row + 1)
    for top, bottom, left, right in sheet.merged_cells:
        grid.merge((top + 1, left + 1), (bottom, right))
    return grid.worksheet()


def _runs(book: Book, text: str, changes: Sequence[tuple[int, int]]) -> list[CellRun]:
    """Split the text into runs at each change of font. The offsets count UTF-16 units."""
    units = text.encode("utf-16-le")
    return [
        CellRun(units[2 * start : 2 * stop].decode("utf-16-le"), _look(book, font))
        for (start, font), (stop, _) in pairwise([*changes, (len(units), 0)])
        if start < stop
    ]


def _look(book: Book, index: int) -> TextLook:
    font = book.font_list[index]
    rgb = book.colour_map.get(font.colour_index)
    colour = rgb_colour(bytes(rgb).hex()) if rgb else None
    bold, raised = font.weight >= _LIGHTEST_BOLD, font.escapement == _SUPERSCRIPT
    return TextLook(bold, bool(font.underline_type), colour, bool(font.struck_out), raised, bool(font.italic))
