"""This module reads the strings and cells of an .xlsx workbook from the events of its XML parts."""

import re
from functools import cache

from cardgen.sheets.formats import limits
from cardgen.sheets.formats.archive import Attributes
from cardgen.sheets.formats.cells import BLANK, DATE, UNCOMPUTED, Cell, error_cell, number_cell
from cardgen.sheets.formats.conditions import StrikeRule, column_number
from cardgen.sheets.formats.emphasis import CellRun, TextLook, formatted_cell
from cardgen.sheets.formats.grid import WorksheetBuilder
from cardgen.sheets.formats.numbers import boolean_text
from cardgen.sheets.formats.xlsx_styles import CellStyle, XlsxStyles, with_property
from cardgen.sheets.worksheet import CellPosition

# Plain text becomes a cell at once. Runs wait, since their emphasis depends on the font of their cell.
String = Cell | tuple[CellRun, ...]

_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")
# This is enough to see that a cell is too long, even if every character of it is escaped.
_KEPT_CHARACTERS = len("_x000D_") * (limits.MAX_CELL_CHARACTERS + 1)
_DIGITS = "0123456789"
_BOOLEANS = {"1": True, "true": True, "0": False, "false": False}
_PLAIN = CellStyle()


def _unescaped(text: str) -> str:
    if "_x" not in text:
        return text
    units = _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text)
    return units.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


@cache
def _column_number(letters: str) -> int:
    if not re.fullmatch("[A-Za-z]{1,3}", letters):
        raise ValueError(letters)
    return column_number(letters)


def _position(reference: str) -> CellPosition:
    letters = reference.rstrip(_DIGITS)
    return int(reference[len(letters) :]), _column_number(letters)


class StringReader:
    """This reads the table of shared strings, or the inline strings of a worksheet."""

    def __init__(self) -> None:
        self.strings: list[String] = []
        self._runs: list[CellRun] = []
        self._look: TextLook | None = None
        self._text: str | None = None
        self._length = 0
        self._phonetic = False

    def start(self, name: str, attributes: Attributes) -> None:
        name = name.rpartition(" ")[2]
        if name == "t":
            self._text = None if self._phonetic else ""
        elif name == "rPr":
            self._look = TextLook()
        elif name == "rPh":
            self._phonetic = True
        elif self._look is not None:
            self._look = with_property(self._look, name, attributes)

    def characters(self, text: str) -> None:
        if self._text is not None and self._length < _KEPT_CHARACTERS:
            self._text += text
            self._length += len(text)

    def end(self, name: str) -> None:
        name = name.rpartition(" ")[2]
        if name == "t":
            if self._text:
                self._runs.append(CellRun(_unescaped(self._text), self._look))
            self._text = None
        elif name in ("si", "is"):
            runs, self._runs, self._length = self._runs, [], 0
            is_rich = len(runs) > 1 or (runs and runs[0].look)
            self.strings.append(tuple(runs) if is_rich else Cell(runs[0].text) if runs else BLANK)
        elif name == "r":
            self._look = None
        elif name == "rPh":
            self._phonetic = False


class SheetReader:
    """This puts the cells and merged ranges of one worksheet part into a grid."""

    def __init__(
        self, grid: WorksheetBuilder, shared: list[String], styles: XlsxStyles, *, stale: bool
    ) -> None:
        self._grid = grid
        self._shared = shared
        self._styles = styles
        self._stale = stale
        self._row = self._column = 0
        self._cell: Attributes = {}
        self._value: str | None = None
        self._inline = StringReader()
        self._in_value = self._in_inline = self._has_formula = False
        self._ranges = ""  # The conditional formats that are being read apply to these ranges.
        self._in_striking_rule = False

    def start(self, name: str, attributes: Attributes) -> None:
        if self._in_inline:
            self._inline.start(name, attributes)
            return
        name = name.rpartition(" ")[2]
        if name == "c":
            self._cell, self._value, self._has_formula = attributes, None, False
            if reference := attributes.get("r"):
                self._row, self._column = _position(reference)
            else:
                self._column += 1
        elif name == "v":
            self._value, self._in_value = "", True
        elif name == "is":
            self._in_inline = True
        elif name == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), 0
            if attributes.get("hidden") in ("1", "true"):
                self._grid.hide(self._row)
        elif name == "f":
            self._has_formula = True
        elif name == "mergeCell":
            self._merge(attributes["ref"])
        elif name == "conditionalFormatting":
            self._ranges = attributes.get("sqref", "")
        elif name == "cfRule":
            self._in_striking_rule = attributes.get("dxfId") in self._styles.striking
            self._cell, self._value = attributes, None
        elif name == "formula" and self._in_striking_rule:
            self._value, self._in_value = "", True

    def characters(self, text: str) -> None:
        if self._in_inline:
            self._inline.characters(text)
        elif self._in_value and self._value is not None and len(self._value) < _KEPT_CHARACTERS:
            self._value += text

    def end(self, name: str) -> None:
        if self._in_value:
            self._in_value = False
        elif self._in_inline:
            self._inline.end(name)
            self._in_inline = not self._inline.strings
        elif name.rpartition(" ")[2] == "c":
            self._grid.put(self._row, self._column, self._read_cell())
        elif self._in_striking_rule:
            self._in_striking_rule = False
            formula = self._value if self._cell.get("type") == "expression" else None
            self._grid.strike_if(StrikeRule(self._ranges, formula or ""))

    def _read_cell(self) -> Cell:
        kind, value = self._cell.get("t", "n"), self._value
        if self._inline.strings:
            return self._styled(self._inline.strings.pop())
        if self._has_formula and self._is_uncomputed(kind):
            return UNCOMPUTED
        if kind == "e":
            return error_cell(value or "")
        if not value:
            return BLANK
        if kind == "s":
            if int(value) < 0:
                raise IndexError(value)
            return self._styled(self._shared[int(value)])
        if kind == "n":
            return number_cell(float(value), self._style().number_format)
        if kind == "b":
            return Cell(boolean_text(_BOOLEANS[value.strip().lower()]))
        if kind in ("str", "inlineStr"):
            return self._styled(Cell(_unescaped(value)))
        if kind == "d":
            return DATE
        raise ValueError(kind)

    def _is_uncomputed(self, kind: str) -> bool:
        if not self._value:
            return self._value is None or kind not in ("str", "s")
        # Programs that write formulas without computing them store 0, and ask for a full calculation.
        return self._stale and kind == "n" and float(self._value) == 0

    def _style(self) -> CellStyle:
        return self._styles.of_cells.get(self._cell.get("s", "0"), _PLAIN)

    def _styled(self, string: String) -> Cell:
        look = self._style().look
        if isinstance(string, Cell):
            return formatted_cell([CellRun(string.text, None)], look) if look.struck else string
        return formatted_cell(string, look)

    def _merge(self, reference: str) -> None:
        corners = reference.replace("$", "").split(":")
        first, last = corners[0], corners[-1]
        if first.isalpha():
            first, last = f"{first}1", f"{last}1048576"
        elif first.isdigit():
            first, last = f"A{first}", f"XFD{last}"
        self._grid.merge(_position(first), _position(last))
