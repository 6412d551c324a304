"""Reads a workbook that has numbered questions on one worksheet, and their answers on another."""

import re
from collections.abc import Sequence
from dataclasses import replace

from cardgen.core.findings import CardgenError, error
from cardgen.games.riddles.lists.contents import is_clue_like
from cardgen.games.riddles.lists.headers import CLUE_HEADERS, best_columns
from cardgen.games.riddles.lists.unusual import table_of_pairs
from cardgen.sheets.asides import is_comment
from cardgen.sheets.cell_text import tidy
from cardgen.sheets.formats.pasted import KEY_HEADING
from cardgen.sheets.tables import Table
from cardgen.sheets.worksheet import Worksheet, filled

UNMATCHED_KEY = error(
    "missing-column",
    "These answers cannot be matched with the questions of “{sheet}” by their numbers. "
    "Copy them beside the questions, under the header “réponse”.",
)

_NUMBER = re.compile(r"(\d{1,4}) ?[.)]?")
_NUMBERED = re.compile(r"(\d{1,4}) ?[.)] (.+)")
_Items = dict[int, tuple[int, int, str]]  # Each number has a row, a column and a text.


def with_key_sheet(worksheets: Sequence[Worksheet]) -> list[Table]:
    """Match the two worksheets by their numbers. Anything less certain is refused."""
    sheets = sorted((sheet for sheet in worksheets if sheet.rows), key=_is_key)
    if list(map(_is_key, sheets)) != [False, True]:
        return []
    questions, key = sheets
    clues, answers = _items(questions), _items(key)
    are_clues = 2 * sum(is_clue_like(text) for *_cell, text in clues.values()) > len(clues)
    columns = {column for _row, column, _text in clues.values()}
    if are_clues and len(columns) == 1 and len(answers) > 1 and answers.keys() <= clues.keys():
        pairs = {row: (text, answers[n][2] if n in answers else "") for n, (row, _c, text) in clues.items()}
        used = table_of_pairs(key, 1, {}, [row.number for row in key.rows])
        table = table_of_pairs(questions, min(columns), pairs, ())
        return [replace(table, joined=range(1, min(columns))), used]
    asked = sum(any(text.rstrip().endswith("?") for text in row.texts) for row in questions.rows)
    is_headed = any(best_columns(row, CLUE_HEADERS[:1]) for row in questions.rows[:3])
    if is_headed or 2 * asked > len(questions.rows):
        raise CardgenError(UNMATCHED_KEY.at(key.at(key.rows[0].number), sheet=questions.name))
    return []


def _is_key(sheet: Worksheet) -> bool:
    return KEY_HEADING.fullmatch(sheet.name or "") is not None


def _items(sheet: Worksheet) -> _Items:
    """Return the numbered texts, or nothing if the worksheet holds more than those and its headings."""
    items: _Items = {}
    for row in sheet.rows:
        if not filled(row) or is_comment(row):
            continue
        (column, first), *others = ((n, tidy(text)) for n, text in enumerate(row.texts, 1) if tidy(text))
        if (number := _NUMBER.fullmatch(first)) and len(others) < 2:
            column, text = others[0] if others else (column + 1, "")
        elif (number := _NUMBERED.fullmatch(first)) and not others:
            text = number[2]
        elif items or first[0].isdigit():
            return {}
        else:
            continue
        if int(number[1]) in items or (row.number, column) in sheet.faults:
            return {}
        items[int(number[1])] = row.number, column, text
    return {number: item for number, item in items.items() if item[2]}
