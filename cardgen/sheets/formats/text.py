"""This module reads .csv, .tsv and .txt files."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import islice

from cardgen.core.findings import CardgenError, Finding, Location, error
from cardgen.sheets.formats import limits
from cardgen.sheets.formats.cells import ERROR_CELL, ERROR_VALUE
from cardgen.sheets.formats.decoding import STRAY, decode
from cardgen.sheets.formats.refusals import EMPTY, NOT_A_SPREADSHEET
from cardgen.sheets.formats.separator import split_separator
from cardgen.sheets.worksheet import CellPosition, Row, Worksheet

MIXED_ENCODING = error(
    "mixed-encoding",
    "Row {row} is not in the same encoding as the rest of the file (“{text}”): retype its accents, "
    "then save the file as CSV UTF-8.",
)
BINARY_IN_TEXT = error(
    "damaged-file", "Row {row} holds data that is not text, so the file is damaged: export it again."
)
UNCLOSED_QUOTE = error(
    "unclosed-quote",
    'A quotation mark (") opens a cell on row {row} and does not close at its end: close it or remove it, '
    "and double any quotation mark inside the cell.",
)

_CONTROLS = re.compile("[\0-\x08\x0e-\x1f]")
_LINE = re.compile("[^\r\n]*+(?:\r\n?|\n)|[^\r\n]++")
_SMALL_FILE_BYTES = 5 * limits.MEGABYTE
_RECORD = re.compile(rb'(?:[^"\r\n]++|"[^"]*+"?)++')
_ALPHANUMERIC = re.compile(rb"\w")
_LINE_BREAK = re.compile("\r\n?|\n")


def read_delimited(file: str, data: bytes) -> Worksheet:
    _refuse_too_many_rows(file, data)
    text = decode(data)
    if not text or text.isspace():
        raise CardgenError(EMPTY.at(Location(file)))
    if len(_CONTROLS.findall(text, 0, 1000)) > 3 + min(len(text), 1000) / 50:
        raise CardgenError(NOT_A_SPREADSHEET.at(Location(file)))
    separator, text = split_separator(text.rstrip("\r\n"))
    breaks = max(text.count("\n"), text.count("\r"))
    if breaks + (text.count(separator) if separator else 0) > limits.MAX_CELLS:
        raise limits.too_many_cells(file)
    rows = _read_rows(file, text, separator)
    if STRAY in text or "\0" in text or "\x1a" in text:
        _refuse_stray_bytes(file, rows)
    if separator and '"' in text and rows and rows[-1].number <= breaks:
        _refuse_swallowed_rows(file, rows, separator)
    faults = _cut_long_cells(file, rows)
    if "#" in text or "Err:" in text or "Err :" in text:
        faults |= _exported_errors(file, rows)
    return Worksheet(file, None, rows, faults=faults)


def _refuse_too_many_rows(file: str, data: bytes) -> None:
    """Refuse a huge file before decoding triples its memory. The exact count comes later."""
    if len(data) > _SMALL_FILE_BYTES and max(data.count(b"\n"), data.count(b"\r")) > limits.MAX_ROWS:
        filled = (row for row in _RECORD.finditer(data) if _ALPHANUMERIC.search(data, *row.span()))
        # One of them may be the line sep=; which is no row.
        if next(islice(filled, limits.MAX_ROWS + 1, None), None):
            raise limits.too_many_rows(file)


def _read_rows(file: str, text: str, separator: str | None) -> list[Row]:
    # The csv module is several times faster, and right wherever quotes are used by the book.
    if separator and not _has_spaced_quote(text, separator):
        try:
            return _filled(file, csv.reader(_lines(file, text, separator), delimiter=separator, strict=True))
        except csv.Error:
            pass
    return _filled(file, _typed_records(file, text, separator or ""))


def _lines(file: str, text: str, separator: str) -> Iterator[str]:
    """Yield the lines one at a time, since io.StringIO would copy the text at four bytes a character."""
    for match in _LINE.finditer(text):
        if len(line := match[0]) >= limits.MAX_COLUMNS:
            _refuse_width(file, line.count(separator) + 1)
        yield line


def _refuse_width(file: str, columns: int) -> None:
    if columns > limits.MAX_COLUMNS:
        raise limits.too_many_cells(file)


def _has_spaced_quote(text: str, separator: str) -> bool:
    if ' "' not in text:
        return False
    return bool(re.search(f'(?<![^{re.escape(separator)}\r\n]) ++"', text))


def _typed_records(file: str, text: str, separator: str) -> Iterator[list[str]]:
    """Read hand-typed records, where spaces may surround quotes and a quotation may open a plain cell."""
    ends = re.escape(separator) + "\r\n"
    cell = re.compile(f'(?: *+"((?:[^"]++|"")*+)" *+|([^{ends}]*+))(\r\n|[{ends}]|\\Z)')
    number = 1
    record: list[str] = []
    for match in cell.finditer(text):
        quoted, plain, end = match.groups()
        if plain and plain.count('"') % 2 and plain.lstrip(" ").startswith('"'):
            raise CardgenError(UNCLOSED_QUOTE.at(Location(file, None, number, len(record) + 1), row=number))
        record.append(plain if quoted is None else quoted.replace('""', '"'))
        _refuse_width(file, len(record))
        if not end or end != separator:
            yield record
            number, record = number + 1, []


def _filled(file: str, records: Iterable[list[str]]) -> list[Row]:
    rows = []
    shared: dict[str, str] = {}  # Most cells repeat another, and one string serves them all.
    for number, texts in enumerate(records, 1):
        if any(texts):
            rows.append(Row(number, list(map(shared.setdefault, texts, texts))))
            if len(rows) > limits.MAX_ROWS:
                raise limits.too_many_rows(file)
    return rows


def _cells(file: str, rows: Iterable[Row]) -> Iterator[tuple[Location, str]]:
    for number, texts in rows:
        for column, text in enumerate(texts, 1):
            yield Location(file, None, number, column), text


def _refuse_stray_bytes(file: str, rows: list[Row]) -> None:
    for where, text in _cells(file, rows):
        if "\0" in text or "\x1a" in text:
            raise CardgenError(BINARY_IN_TEXT.at(where, row=where.row))
        if (start := text.find(STRAY)) >= 0:
            excerpt = text[max(0, start - 20) : start + 20].replace(STRAY, "?")
            raise CardgenError(MIXED_ENCODING.at(where, row=where.row, text=excerpt))


def _refuse_swallowed_rows(file: str, rows: list[Row], separator: str) -> None:
    """Refuse a cell whose lines are each a whole row, which two stray quotes on different rows produce."""
    for number, texts in rows:
        width = len(texts)
        lines = _LINE_BREAK.split(separator.join(texts))
        if width < 2 or len(lines) == 1 or any(line.count(separator) < width - 1 for line in lines if line):
            continue
        for where, text in _cells(file, [Row(number, texts)]):
            # In prose, a comma comes before a space or ends a verse.
            bare = len(re.findall(f"{re.escape(separator)}(?![ \r\n])", text))
            if _LINE_BREAK.search(text) and bare >= width - 1:
                raise CardgenError(UNCLOSED_QUOTE.at(where, row=number))


def _exported_errors(file: str, rows: list[Row]) -> dict[CellPosition, Finding]:
    """Find the error values, such as #N/A, that a spreadsheet has exported as text."""
    return {
        (number, column): ERROR_CELL.at(Location(file, None, number, column), text=text)
        for number, texts in rows
        for column, text in enumerate(texts, 1)
        if text.startswith(("#", "Err")) and ERROR_VALUE.fullmatch(text)
    }


def _cut_long_cells(file: str, rows: list[Row]) -> dict[CellPosition, Finding]:
    limit = limits.MAX_CELL_CHARACTERS
    faults = {}
    for index, (number, texts) in enumerate(rows):
        if len("".join(texts)) > limit:
            rows[index] = Row(number, [text[:limit] for text in texts])
            for column, text in enumerate(texts, 1):
                if len(text) > limit:
                    where = Location(file, None, number, column)
                    faults[number, column] = limits.CELL_TOO_LONG.at(where, limit=limit)
    return faults
