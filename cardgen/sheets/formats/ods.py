"""This module reads OpenDocument spreadsheets.

The reader is our own because calamine flattens runs, turns error cells into blanks and allocates every
cell of a repeated range.
"""

import re
from bisect import bisect_left

from cardgen.core.findings import CardgenError, Location
from cardgen.sheets.formats import limits
from cardgen.sheets.formats.archive import Archive, Attributes
from cardgen.sheets.formats.cells import DATE, ERROR_VALUE, UNCOMPUTED, Cell, error_cell, number_cell
from cardgen.sheets.formats.conditions import StrikeRule
from cardgen.sheets.formats.emphasis import CellRun, TextLook, formatted_cell
from cardgen.sheets.formats.grid import Budget, WorksheetBuilder
from cardgen.sheets.formats.numbers import boolean_text, displayed_format
from cardgen.sheets.formats.ods_styles import OdsStyles
from cardgen.sheets.formats.refusals import PASSWORD
from cardgen.sheets.worksheet import Worksheet

_OFFICE = "urn:oasis:names:tc:opendocument:xmlns:office:1.0 "
_TABLE = "urn:oasis:names:tc:opendocument:xmlns:table:1.0 "
_TEXT = "urn:oasis:names:tc:opendocument:xmlns:text:1.0 "
_CALC = "urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0 "
_CALC_VALUE_TYPE = _CALC + "value-type"
_WORKSHEET_NAME = re.compile(r"(?:'[^']{0,99}'|[^ :.]{0,99})\.")
_VALUE_TYPE = _OFFICE + "value-type"
_FORMULA = _TABLE + "formula"
_COLUMNS_REPEATED = _TABLE + "number-columns-repeated"
_ROWS_REPEATED = _TABLE + "number-rows-repeated"
_COLUMNS_SPANNED = _TABLE + "number-columns-spanned"
_ROWS_SPANNED = _TABLE + "number-rows-spanned"
_DEFAULT_STYLE = _TABLE + "default-cell-style-name"
_CELLS = (_TABLE + "table-cell", _TABLE + "covered-table-cell")
_PARAGRAPHS = (_TEXT + "p", _TEXT + "h")
_CHARACTERS = {_TEXT + "s": " ", _TEXT + "tab": "\t", _TEXT + "line-break": "\n"}
_NOT_THE_TEXT = (_TEXT + "ruby-text", _TEXT + "note")
_NOT_A_WORKSHEET = (_TABLE + "dde-links", _TABLE + "tracked-changes", _TABLE + "shapes")
_MANIFEST = "META-INF/manifest.xml"


def read_ods(archive: Archive) -> list[Worksheet]:
    if _MANIFEST in archive and archive.elements(_MANIFEST, "encryption-data"):
        raise CardgenError(PASSWORD.at(Location(archive.file)))
    archive.refuse_too_many_rows("content.xml", b"</table:table-row>", rb"</text:p>(?<!></text:p>)")
    styles = OdsStyles()
    if "styles.xml" in archive:
        archive.parse("styles.xml", styles.start)
    reader = _ContentReader(styles, Budget(archive.file))
    archive.parse("content.xml", reader.start, reader.end, reader.characters)
    return reader.worksheets


def _count(attributes: Attributes, name: str) -> int:
    count = int(attributes.get(name, 1))
    if count < 1:
        raise ValueError(name)
    return count


class _CellText:
    """This gathers a cell's paragraphs as pieces of text, each with the styles of the spans around it."""

    def __init__(self) -> None:
        self.pieces: list[tuple[str, tuple[str, ...]]] = []
        self.paragraphs = 0
        self._spans: tuple[str, ...] = ()
        self._in_paragraph = False
        self._length = 0

    def start(self, name: str, attributes: Attributes) -> None:
        if name in _PARAGRAPHS:
            self._in_paragraph = True
            if self.paragraphs:
                self.add("\n")
            self.paragraphs += 1
        elif name in _CHARACTERS:
            count = int(attributes.get(_TEXT + "c", 1))
            self.add(_CHARACTERS[name] * min(count, limits.MAX_CELL_CHARACTERS + 1))
        elif name == _TEXT + "span":
            self._spans += (attributes.get(_TEXT + "style-name", ""),)

    def add(self, text: str) -> None:
        if self._in_paragraph and self._length <= limits.MAX_CELL_CHARACTERS:
            self.pieces.append((text, self._spans))
            self._length += len(text)

    def end(self, name: str) -> None:
        if name in _PARAGRAPHS:
            self._in_paragraph = False
        elif name == _TEXT + "span":
            self._spans = self._spans[:-1]


class _ContentReader:
    def __init__(self, styles: OdsStyles, budget: Budget) -> None:
        self.worksheets: list[Worksheet] = []
        self._styles = styles
        self._budget = budget
        self._grid: WorksheetBuilder | None = None
        self._skipped_depth = 0
        # Each pair is the last column of a group of columns, and the style of its cells.
        self._column_styles: list[tuple[int, str]] = []
        self._row = self._column = 1
        self._row_attributes: Attributes = {}
        self._row_cells: list[tuple[range, Cell]] = []
        self._cell: Attributes = {}
        self._text: _CellText | None = None
        self._ranges = ""  # The conditional format that is being read applies to these ranges.

    def start(self, name: str, attributes: Attributes) -> None:
        if self._skipped_depth:
            self._skipped_depth += 1
        elif self._text:
            # Comments and drawings sit inside a cell, with paragraphs of their own.
            if name.startswith(_TEXT) and name not in _NOT_THE_TEXT:
                self._text.start(name, attributes)
            else:
                self._skipped_depth = 1
        elif name in _CELLS:
            self._cell, self._text = attributes, _CellText()
        elif name == _TABLE + "table-row":
            self._row_attributes, self._row_cells, self._column = attributes, [], 1
        elif name == _TABLE + "table-column":
            last = self._column_styles[-1][0] if self._column_styles else 0
            last += _count(attributes, _COLUMNS_REPEATED)
            self._column_styles.append((last, attributes.get(_DEFAULT_STYLE, "Default")))
        elif name == _TABLE + "table":
            if self._styles.hides_table(attributes.get(_TABLE + "style-name", "")):
                self._budget.hidden_worksheets.append(attributes.get(_TABLE + "name", ""))
                self._skipped_depth = 1
            else:
                self._grid = WorksheetBuilder(attributes.get(_TABLE + "name", ""), self._budget)
                self._row, self._column_styles = 1, []
        elif name in _NOT_A_WORKSHEET:
            self._skipped_depth = 1
        elif not self._grid:
            self._styles.start(name, attributes)
        elif name == _CALC + "conditional-format":
            self._ranges = _WORKSHEET_NAME.sub("", attributes.get(_CALC + "target-range-address", ""))
        elif name == _CALC + "condition":
            style = attributes.get(_CALC + "apply-style-name", "")
            if self._styles.look("table-cell", style, TextLook()).struck:
                formula = re.sub(r"^formula-is\(|\)$|\[\.|\]", "", attributes.get(_CALC + "value", ""))
                self._grid.strike_if(StrikeRule(self._ranges, formula))

    def characters(self, text: str) -> None:
        if self._text and not self._skipped_depth:
            self._text.add(text)

    def end(self, name: str) -> None:
        if self._skipped_depth:
            self._skipped_depth -= 1
        elif self._text and name not in _CELLS:
            self._text.end(name)
        elif not self._grid:
            self._text = None
        elif self._text:
            self._end_cell(self._grid, self._text)
            self._text = None
        elif name == _TABLE + "table-row":
            self._end_row(self._grid)
        elif name == _TABLE + "table":
            self.worksheets.append(self._grid.worksheet())
            self._grid = None

    def _end_cell(self, grid: WorksheetBuilder, text: _CellText) -> None:
        attributes = self._cell
        columns = range(self._column, self._column + _count(attributes, _COLUMNS_REPEATED))
        cell = self._read_cell(text)
        if cell.text:
            self._row_cells.append((columns, cell))
        if _ROWS_SPANNED in attributes or _COLUMNS_SPANNED in attributes:
            bottom = self._row + _count(attributes, _ROWS_SPANNED) - 1
            right = self._column + _count(attributes, _COLUMNS_SPANNED) - 1
            for down in range(_count(self._row_attributes, _ROWS_REPEATED) if cell.text else 1):
                grid.merge((self._row + down, self._column), (bottom + down, right))
        self._column = columns.stop

    def _end_row(self, grid: WorksheetBuilder) -> None:
        count = _count(self._row_attributes, _ROWS_REPEATED)
        if self._row_cells:
            if self._row_attributes.get(_TABLE + "visibility") in ("collapse", "filter"):
                grid.hide(self._row, count)
            self._budget.require(rows=count, cells=count * self._row_cells[-1][0][-1])
            for row in range(self._row, self._row + count):
                for columns, cell in self._row_cells:
                    for column in columns:
                        grid.put(row, column, cell)
        self._row += count

    def _read_cell(self, text: _CellText) -> Cell:
        attributes = self._cell
        kind = attributes.get(_VALUE_TYPE)
        shown = "".join([piece for piece, _ in text.pieces])
        if attributes.get(_CALC_VALUE_TYPE) == "error":
            return error_cell(shown)
        if _FORMULA in attributes:
            if ERROR_VALUE.fullmatch(shown):
                return error_cell(shown)
            if not text.paragraphs and not any(key.endswith("value") for key in attributes):
                return UNCOMPUTED
        if kind in ("date", "time"):
            return DATE
        if kind == "boolean":
            return Cell(boolean_text(attributes[_OFFICE + "boolean-value"] in ("true", "1")))
        if kind in ("float", "percentage", "currency") and (value := attributes.get(_OFFICE + "value")):
            number = float(value)
            # Google Sheets stores a boolean as a number, and only its formula tells what it is.
            if attributes.get(_FORMULA, "").endswith(("=TRUE()", "=FALSE()")) and number in (0, 1):
                return Cell(boolean_text(bool(number)))
            return number_cell(number, displayed_format(number, shown, is_percentage=kind == "percentage"))
        stored = attributes.get(_OFFICE + "string-value") or shown
        if stored != shown or not shown:
            return Cell(stored)
        look = self._styles.look("table-cell", self._cell_style(), TextLook())
        if not look.struck and not any(spans for _piece, spans in text.pieces):
            return Cell(shown)
        return formatted_cell([self._run(*piece, look) for piece in text.pieces], look)

    def _cell_style(self) -> str:
        if name := self._cell.get(_TABLE + "style-name") or self._row_attributes.get(_DEFAULT_STYLE):
            return name
        index = bisect_left(self._column_styles, (self._column, ""))
        return self._column_styles[index][1] if index < len(self._column_styles) else "Default"

    def _run(self, text: str, spans: tuple[str, ...], look: TextLook) -> CellRun:
        for name in spans:
            look = self._styles.look("text", name, look)
        return CellRun(text, look if spans else None)
