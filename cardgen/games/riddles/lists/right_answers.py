"""Finds the right answer of a quiz whose key is a letter beside packed choices, a star, or a tick."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from cardgen.core.findings import error, warning
from cardgen.games.riddles.columns import ANSWER, DEFINITION
from cardgen.games.riddles.lists.choices import NO_SUCH_CHOICE, choice_columns
from cardgen.games.riddles.lists.contents import column_contents
from cardgen.games.riddles.lists.headers import verdict_columns
from cardgen.games.riddles.lists.packed import Packed, is_key, marked_choice, named_choice, unpacked
from cardgen.sheets.accounting import RIVAL_COLUMN
from cardgen.sheets.cell_text import tidy
from cardgen.sheets.tables import Table
from cardgen.sheets.worksheet import Row, texts_in

BARE_KEYS = warning(
    "bare-key",
    "The answers are letters such as “{text}”, and are printed so. If they name choices, write the right "
    "choice in their place.",
)
NO_MARK = error(
    "invalid-value", "No one choice of this row is marked as right. Put a star after the right one alone."
)

_UNTICKED = ("", "0", "-", "☐", "FALSE", "FAUX")  # A workbook's empty checkbox is FAUX.
_CHOICES_HEADER = re.compile(r"choi[xc]|proposition|option|possible", re.IGNORECASE)
_LETTER = re.compile(r"[A-Fa-f][.)]?")
_DIVIDERS = ("\n", "|", " / ", ";", " - ", ", ", "/")


def with_right_answers(table: Table) -> Table:
    """Put the right answer in the answer's column. A list that is no quiz comes back as it is."""
    answer = table.columns[ANSWER.field]
    if answer in (verdicts := verdict_columns(table.header)):
        return replace(table, rows=[_with(row, {answer: _ticked(row, verdicts)}) for row in table.rows])
    if answer in choice_columns(table.header).values():
        return _with_marked_columns(table)
    columns = {column.number: column for column in column_contents(table.rows)}
    if answer not in columns:
        return table
    if columns[answer].share(unpacked) < 0.5:
        return _with_named_choices(table) if columns[answer].share(is_key) else table
    # The column that was taken for the answers holds the choices.
    offered = [(row, packed) for row in table.rows if (packed := unpacked(row.cell(answer)))]
    for number, column in columns.items():
        named = sum(bool(named_choice(row.cell(number), packed.choices)) for row, packed in offered)
        if 2 * named > len(offered) and not column.only_counts and number not in table.columns.values():
            return _with_named_choices(replace(table, columns={**table.columns, ANSWER.field: number}))
    marked = {row.number: marked_choice(packed.choices) for row, packed in offered}
    return _with_answers(table, marked) if any(marked.values()) else table


def with_bare_keys_reported(table: Table) -> Table:
    column, part = table.columns[ANSWER.field], table.parts.get(ANSWER.field, str)
    answers = [tidy(part(text)) for text in texts_in(table.rows, column)]
    letters = [(row, text) for row, text in zip(table.rows, answers, strict=True) if _LETTER.fullmatch(text)]
    if len(letters) < max(2, 0.7 * len(answers)) or any(f.severity == "error" for f in table.findings):
        return table
    doubt = BARE_KEYS.at(table.worksheet.at(letters[0][0].number, column), text=letters[0][1])
    return replace(table, findings=(*table.findings, doubt))


def _with_marked_columns(table: Table) -> Table:
    """Read a quiz that has a column for each choice, and none for the key."""
    columns, header = choice_columns(table.header), table.header
    marked = {
        row.number: marked_choice({label: tidy(row.cell(number)) for label, number in columns.items()})
        for row in table.rows
    }
    if any(marked.values()):
        return _with_answers(table, marked)
    # Nothing says which choice is right, so the first is only a guess.
    last = max(columns.values())
    seen, winner = (tidy(header.texts[number - 1]) for number in (last, table.columns[ANSWER.field]))
    where = table.worksheet.at(header.number, last)
    doubt = RIVAL_COLUMN.at(where, seen=seen, winner=winner, header=ANSWER.header)
    return replace(table, findings=(*table.findings, doubt))


def _with_answers(table: Table, answers: Mapping[int, str]) -> Table:
    """Give rows their marked choice. One that has none is reported, since its first would be a guess."""
    column = table.columns[ANSWER.field]
    rows = [_with(row, {column: text}) if (text := answers.get(row.number)) else row for row in table.rows]
    unmarked = (row for row in rows if answers.get(row.number) == "" and tidy(row.cell(column)))
    faults = (NO_MARK.at(table.worksheet.at(row.number, column)) for row in unmarked)
    return replace(table, rows=rows, findings=(*table.findings, *faults))


def _with_named_choices(table: Table) -> Table:
    clue, answer = table.columns[DEFINITION.field], table.columns[ANSWER.field]
    rows, faults = [], []
    for row in table.rows:
        key = tidy(row.cell(answer))
        column, packed = _choices_of(row, table, key)
        if packed and (text := named_choice(key, packed.choices)):
            rows.append(_with(row, {answer: text} | ({clue: packed.question} if column == clue else {})))
            continue
        if packed and is_key(key) and not key.isdigit():
            faults.append(NO_SUCH_CHOICE.at(table.worksheet.at(row.number, answer), text=key))
        rows.append(row)
    return replace(table, rows=rows, findings=(*table.findings, *faults))


def _choices_of(row: Row, table: Table, key: str) -> tuple[int, Packed | None]:
    """Return the column that holds a row's choices, and the choices."""
    clue, answer = table.columns[DEFINITION.field], table.columns[ANSWER.field]
    for number, text in enumerate(row.texts, 1):
        is_headed = bool(_CHOICES_HEADER.search(table.header.cell(number)))
        packed = unpacked(text) if number != answer else None
        if packed and number == clue:
            packed = packed if packed.question else None
        elif packed and "1" in packed.choices and not is_headed:
            packed = None  # These may be the numbered hints of a riddle whose answer is a number.
        elif not packed and is_headed and number not in (clue, answer) and _LETTER.fullmatch(key):
            packed = _unlabelled(text)
        if packed:
            return number, packed
    return 0, None


def _unlabelled(cell: str) -> Packed | None:
    divider = next((mark for mark in _DIVIDERS if mark in cell.strip()), None)
    texts = list(filter(None, map(tidy, cell.split(divider)))) if divider else []
    return Packed("", dict(zip("abcdef", texts, strict=False))) if len(texts) > 1 else None


def _ticked(row: Row, verdicts: Mapping[int, str]) -> str:
    marks = {text: tidy(row.cell(number)).upper() for number, text in verdicts.items()}
    ticked = [text for text, mark in marks.items() if mark not in _UNTICKED]
    ticked = ticked or [text for text, mark in marks.items() if mark == text.upper() and "" in marks.values()]
    return ticked[0] if len(ticked) == 1 else ""


def _with(row: Row, texts: Mapping[int, str]) -> Row:
    cells: Sequence[str] = [*row.texts, *[""] * (max(texts) - len(row.texts))]
    return Row(row.number, [texts.get(number, text) for number, text in enumerate(cells, 1)])
