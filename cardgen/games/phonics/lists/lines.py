"""Turns a worksheet into the lines that may hold a list of words, without its comments and greetings."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardgen.games.phonics.lists.headings import read_heading
from cardgen.sheets.asides import without_asides
from cardgen.sheets.cell_text import tidy
from cardgen.sheets.pupil_line import is_pupil_line
from cardgen.sheets.tables import Table
from cardgen.sheets.worksheet import Row, Worksheet

NO_HEADER = Row(0, ())
_WITH_FIGURE = re.compile(r"\s*(?:\d+ +)?([^\W\d_][^\s\d]*) +\d[\d .]*")
_LABELLED_ASIDE = re.compile(
    r"\s*(?:(?:la |les )?phrases?|consignes?|signature)\b[^:]{0,30}:\s*\S", re.IGNORECASE
)
_OF_A_LETTER = re.compile(
    r"\s*(?:(?:Chers|Bonjour(?: chers| les)?) parents|(?:Mme|M\.|Madame|Monsieur) [A-ZÉ][\w-]+)\W*"
)
_COMMENTED_WORD = re.compile(r"\s*# ?[\w\[\]’'-]+\s*")


class Line(NamedTuple):
    row: Row
    cells: Mapping[int, str]  # These are the filled cells, by column.


def lines_of(worksheet: Worksheet) -> list[Line]:
    whole = Table(worksheet, NO_HEADER, {}, worksheet.rows, (), ())
    kept = {row.number for row in without_asides(whole).rows}
    lines = []
    for row in _without_figures([row for row in worksheet.rows if not _is_aside(row)]):
        cells = {
            column: text.strip() if "\n" in text else tidy(text)
            for column, text in enumerate(row.texts, 1)
            if tidy(text) and worksheet.merged.get((row.number, column), (0, column))[1] == column
        }
        is_telling = (_COMMENTED_WORD.fullmatch(text) or read_heading(text) for text in cells.values())
        if cells and (row.number in kept or (len(cells) == 1 and any(is_telling))):
            lines.append(Line(row, cells))
    return lines


def _is_aside(row: Row) -> bool:
    """Recognise a line to fill in, the greeting or signature of a letter, and “Phrase : Le loup dort.”."""
    line = " ".join(row.texts)
    if line.isalpha():
        return False
    return is_pupil_line(row.texts) or bool(_LABELLED_ASIDE.match(line) or _OF_A_LETTER.fullmatch(line))


def _without_figures(rows: Sequence[Row]) -> Sequence[Row]:
    """Keep only the words of a frequency list whose lines are written as “maison 1520”."""
    found = [len(row.texts) == 1 and _WITH_FIGURE.fullmatch(row.texts[0]) for row in rows]
    if len({match[1] for match in found if match}) < 0.8 * len(rows):
        return rows
    return [Row(row.number, [match[1]]) if match else row for row, match in zip(rows, found, strict=True)]
