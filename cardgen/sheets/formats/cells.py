"""This describes what a workbook's reader finds in a cell, including cells with no trustworthy text."""

import math
import re
from typing import TYPE_CHECKING, NamedTuple

from cardgen.core.findings import Fault, error
from cardgen.sheets.cell_text import Span

if TYPE_CHECKING:
    from cardgen.sheets.formats.numbers import NumberFormat

DATE_CELL = error(
    "date-cell",
    "The spreadsheet has turned this cell into a date or a time: give it the Text format, "
    "then type it again.",
)
ERROR_CELL = error("error-cell", "This cell shows the error {text}: correct its formula, or type the value.")
UNCOMPUTED_FORMULA = error(
    "uncomputed-formula",
    "The result of this formula is not stored in the file: open the file in your spreadsheet program and "
    "save it, or type the value.",
)
STRUCK_TEXT = error(
    "struck-text",
    "This row has struck-through text, which would be printed like any other: delete it, or remove the line.",
)

# This matches error values as Excel and LibreOffice show them, in any language.
ERROR_VALUE = re.compile(
    r"#[¡¿]?[A-ZÀ-ÞĞİŞŁČŘĚŮА-Я]{3,14}(/0)? ?[!?]"
    r"|#(N/[ABD]|NV|Н/Д|GETTING_DATA)|#{4,}"
    r"|Err ?: ?\d{3}"
)


class Cell(NamedTuple):
    text: str
    emphasis: tuple[Span, ...] = ()
    fault: Fault | None = None
    partly_italic: bool = False
    has_decimal_point: bool = False  # This is true only of a number, never of a text that looks like one.
    grey: tuple[Span, ...] = ()


BLANK = Cell("")
# A faulty cell has some text, so that its row is not taken for a blank one.
DATE = Cell("#DATE", fault=DATE_CELL)
UNCOMPUTED = Cell("#FORMULA", fault=UNCOMPUTED_FORMULA)


def error_cell(shown: str) -> Cell:
    return Cell(shown or "#N/A", fault=ERROR_CELL)


def number_cell(value: float, number_format: "NumberFormat") -> Cell:
    if not math.isfinite(value):
        return error_cell("#NUM!")
    if number_format.is_date:
        return DATE
    text = number_format.text(value)
    return Cell(text, has_decimal_point="." in text and not value.is_integer())
