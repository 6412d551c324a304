"""Reads a multiple-choice quiz, in which one column says which of the choices is right."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from cardgen.core.findings import error
from cardgen.games.riddles.columns import ANSWER, DEFINITION
from cardgen.games.riddles.lists.contents import column_contents, is_clue_like
from cardgen.games.riddles.lists.headers import (
    ABOUT_A_COLUMN,
    ANSWER_HEADERS,
    IN_A_HEADER,
    WRONG_ANSWER,
    header_rank,
)
from cardgen.games.riddles.lists.packed import is_key, named_choice
from cardgen.sheets.cell_text import header_key, tidy
from cardgen.sheets.tables import Table
from cardgen.sheets.worksheet import Row, texts_in

NO_SUCH_CHOICE = error(
    "invalid-value",
    "“{text}” names no choice of this row. Write the right one’s letter or number, or the answer itself.",
)

_CHOICE_WORD = r"(?:r[ée]ponse|r[ée]p|answer|choix|choice|proposition|option)s?"
_LABEL = rf"(?:{_CHOICE_WORD}[ _./]*(?:n° ?)?)?([a-f0-6])[.)]?"
_CHOICE_HEADER = re.compile(rf"{_LABEL}(?: [-(].*)?", re.IGNORECASE)
_KEY = re.compile(_LABEL, re.IGNORECASE)
_KEY_HEADER = re.compile(r"correct|bonne|juste|corrig|solution|r[ée]ponse|answer", re.IGNORECASE)


def choice_columns(header: Row) -> dict[str, int]:
    """Return the columns headed “A”, “Réponse B” or “Option 3”, by their letter or number."""
    found = ((_CHOICE_HEADER.fullmatch(tidy(text)), n) for n, text in enumerate(header.texts, 1))
    choices = {match[1].lower(): number for match, number in found if match}
    return choices if len(choices) > 1 else {}


def quiz_columns(header: Row) -> tuple[int, int] | None:
    """Return the columns of the question and of the key, if this is the header of a multiple-choice quiz."""
    choices = choice_columns(header).values()
    if not choices:
        return None
    others = {n: text for n, text in enumerate(header.texts, 1) if n not in choices}
    keys = [n for n, text in others.items() if _KEY_HEADER.search(text) and not WRONG_ANSWER.search(text)]
    keys.sort(key=lambda number: header_rank(others[number], ANSWER_HEADERS) is None)
    asking = [n for n, text in others.items() if IN_A_HEADER[0].search(text) and n not in keys]
    asking = [number for number in asking if not ABOUT_A_COLUMN.search(others[number])]
    if not keys or not asking or any(min(choices) < number < max(choices) for number in asking):
        return None
    # "Question" is preferred to "N° de la question".
    return min(asking, key=lambda number: len(header_key(others[number]))), keys[0]


def implied_header(rows: Sequence[Row], clue: int) -> Row | None:
    """Make up the header of a quiz that has none, if a column holds the letters of three choices or more."""
    after = [column for column in column_contents(rows) if column.number > clue]
    key = next((c for c in after if c.share(re.compile("[A-Fa-f]").fullmatch) == 1), None)
    choices = [
        c for c in after if c is not key and c.variety > len(c.texts) / 2 and c.share(is_clue_like) < 0.5
    ]
    if not key or not 3 <= len(choices) <= 6:
        return None
    names = {column.number: label for column, label in zip(choices, "ABCDEF", strict=False)}
    names |= {clue: DEFINITION.header, key.number: ANSWER.header}
    return Row(0, [names.get(number, "") for number in range(1, max(len(row.texts) for row in rows) + 1)])


def with_chosen_answers(table: Table) -> Table:
    """Replace each key, such as “B” or “2”, with the choice that it names."""
    choices, column = choice_columns(table.header), table.columns[ANSWER.field]
    keys = list(map(tidy, texts_in(table.rows, column)))
    offered = [{label: tidy(row.cell(number)) for label, number in choices.items()} for row in table.rows]
    named = [_labels(key, choices, first=0 if "0" in keys else 1) for key in keys]
    # In a quiz of sums, "2" may be the answer itself. The column is read in the way that fits more rows.
    written_out = sum(bool(key) and key in texts.values() for key, texts in zip(keys, offered, strict=True))
    if sum(bool(labels) or is_key(key) for key, labels in zip(keys, named, strict=True)) <= written_out:
        return table
    rows, findings = [], list(table.findings)
    for row, key, texts, labels in zip(table.rows, keys, offered, named, strict=True):
        answers = [texts.get(label, "") for label in labels]
        if not labels and is_key(key) and key not in texts.values():
            answers = [named_choice(key, texts)]  # An example is “B - le Soleil”.
        if not all(answers):
            findings.append(NO_SUCH_CHOICE.at(table.worksheet.at(row.number, column), text=key))
        cells = list(row.texts)
        if answers and all(answers):
            cells[column - 1] = " ou ".join(answers)
        rows.append(Row(row.number, cells))
    return replace(table, rows=rows, findings=tuple(findings))


def _labels(key: str, choices: Mapping[str, int], first: int) -> Sequence[str]:
    """Return the choices that a key names, as in “B” or “1, 3”. Numbers count from `first`."""
    found = [_KEY.fullmatch(part) for part in re.split(r" ?[,;] ?| et | ou ", key)]
    labels = [match[1].lower() for match in found if match]
    if len(labels) < len(found):
        return []
    if all(map(str.isalpha, choices)) or not first:
        by_rank = {str(rank): label for rank, label in enumerate(choices, first)}
    else:
        by_rank = dict(zip("abcdefg", choices, strict=False))
    return [by_rank.get(label, label) for label in labels]
