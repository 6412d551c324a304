"""Reads lists whose clues and answers do not stand in two columns."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import zip_longest

from cardgen.games.riddles.columns import ANSWER, DEFINITION
from cardgen.games.riddles.lists.contents import SAMPLE, column_contents, is_clue_like, is_sentence
from cardgen.games.riddles.lists.headers import ANSWER_HEADERS, CLUE_HEADERS, best_columns, is_header
from cardgen.sheets.cell_text import tidy
from cardgen.sheets.tables import Table
from cardgen.sheets.worksheet import Row, Worksheet, texts_in

_ANSWER_LINE = re.compile(r" *(?:(?:r[ée]ponse|solution|r[ée]p\.?|r) ?:|=>|->|→) *", re.IGNORECASE)
# The twelve of “12 - 5” is not the number of a line.
_NUMBERING = r"(?:\d{1,4} ?(?:[.)] +|- +(?! *\d))|[-•] )?"
# These are the ways to write a clue and its answer in one cell.
_IN_ONE_CELL = [
    re.compile(_NUMBERING + pattern, re.DOTALL)
    for pattern in (
        r"(?P<one>.+?)[ (-]*\b(?i:r[ée]ponse|solution|r) ?: ?(?P<two>[^()]+)\)?\.?",
        r"(?P<one>.+) \((?P<two>[^()]+)\)\.?",
        r"(?P<one>.+) (?:=|=>|->|→|\|) (?P<two>.+)",
        r"(?P<one>[^:]+?) ?: (?P<two>.+)",
        r"(?P<one>.+) [-–—] (?P<two>.+)",
        r"(?P<one>.+\?) (?P<two>[^?]+)",
    )
]


def in_one_cell(worksheet: Worksheet, rows: Sequence[Row]) -> list[Table]:
    """Read a list of a single column, whose cells each hold a clue and its answer."""
    column = max(column_contents(rows, every_row=True), key=lambda each: len(each.texts), default=None)
    pattern = column and next((way for way in _IN_ONE_CELL if column.share(way.fullmatch) >= 0.7), None)
    if not column or not pattern or len(column.texts) < 2:
        return []
    found = list(filter(None, map(pattern.fullmatch, column.texts)))
    answer, clue = sorted(("one", "two"), key=lambda group: sum(len(each[group]) for each in found))
    if sum(is_clue_like(each[clue]) for each in found) < len(found) / 2:
        return []

    def part(group: str) -> Callable[[str], str]:
        def taken(text: str) -> str:
            split = pattern.fullmatch(tidy(text))
            return split[group] if split else text if group == clue else ""

        return taken

    cells = zip(rows, texts_in(rows, column.number), strict=True)
    kept = [row for row, text in cells if pattern.fullmatch(tidy(text)) or is_sentence(text)]
    if not pattern.fullmatch(tidy("".join(kept[0].texts[column.number - 1 : column.number]))):
        del kept[0]  # This is the list's title.
    header = Row(0, [""] * (column.number - 1) + [ANSWER.header])
    fields = {DEFINITION.field: column.number, ANSWER.field: column.number}
    parts = {DEFINITION.field: part(clue), ANSWER.field: part(answer)}
    return [Table(worksheet, header, fields, kept, (), (), is_list=True, parts=parts)]


def in_two_columns(worksheet: Worksheet, tables: Sequence[Table]) -> Worksheet | None:
    """Rewrite a list that is not in two columns as one that is, with the clue first.

    The `tables` are those found in the worksheet. Lines that they could not split are each split in their own
    way, since a typed list may mix several.
    """
    is_unusual = (
        all(table.parts for table in tables) if tables else all(len(r.texts) < 2 for r in worksheet.rows)
    )
    if not is_unusual:
        return None
    pairs = [
        (row.number, [table.parts[name](row.texts[number - 1]) for name, number in table.columns.items()])
        for table in tables
        for row in table.rows
    ]
    if len(tables) > 1:  # The list runs across the worksheet.
        return Worksheet(worksheet.file, worksheet.name, [Row(n, p[1]) for n, p in enumerate(pairs, 1)])
    found, joined = dict(pairs), {number for table in tables for number in table.joined_rows}
    separator = "," if worksheet.name is None else " "
    rows = []
    for number, texts in worksheet.rows:
        if number not in joined:
            clue, answer = found.get(number, [separator.join(filter(None, texts)), ""])
            rows.append(Row(number, [clue, answer] if answer else _split(clue, may_be_short=not tables)))
    if not tables and 2 * sum(bool(row.texts[1]) for row in rows) < len(rows):
        return None
    return Worksheet(worksheet.file, worksheet.name, rows)


def _split(text: str, *, may_be_short: bool) -> list[str]:
    splits = list(filter(None, (pattern.fullmatch(tidy(text)) for pattern in _IN_ONE_CELL)))
    for split in splits:
        answer, clue = sorted((split["two"], split["one"]), key=len)
        # A word with a short definition, as in “menhir : grande pierre dressée”, is a riddle too.
        if is_clue_like(clue) or (" " not in answer and len(clue.split()) > 2):
            return [clue, answer]
    return [splits[0]["one"], splits[0]["two"]] if splits and may_be_short else [text, ""]


def across(worksheet: Worksheet, rows: Sequence[Row]) -> list[Table]:
    """Read a list that has one riddle in each column, and its two headers in the first."""
    if not 2 <= len(rows) <= 4 or not 2 < len(rows[0].texts) <= SAMPLE or is_header(rows[0]):
        return []
    titles = Row(0, [row.texts[0] for row in rows])
    if not is_header(titles):
        return []
    clues, answers = (
        rows[best_columns(titles, patterns)[0] - 1] for patterns in (CLUE_HEADERS, ANSWER_HEADERS)
    )
    pairs = enumerate(zip_longest(clues.texts[1:], answers.texts[1:], fillvalue=""), 2)
    return [
        _of_pairs(worksheet, column, {clues.number: pair}, [answers.number])
        for column, pair in pairs
        if any(pair)
    ]


def on_two_lines(worksheet: Worksheet, rows: Sequence[Row]) -> list[Table]:
    """Read a text in which each clue is followed by a line such as “Réponse : la neige”."""
    if sum(bool(_ANSWER_LINE.match(row.texts[0])) for row in rows[:SAMPLE]) < max(2, len(rows[:SAMPLE]) / 6):
        return []
    pairs: dict[int, tuple[str, str]] = {}
    clue: list[Row] = []
    for row in rows:
        if label := _ANSWER_LINE.match(row.texts[0]):
            text = "\n".join(",".join(line.texts) for line in clue)
            pairs[(clue or [row])[0].number] = (
                re.sub(f"^{_NUMBERING}", "", text),
                ",".join(row.texts)[label.end() :],
            )
            clue = []
        else:
            # Before the first answer, a line that stands apart from the next is the title.
            is_title = not pairs and clue and row.number > clue[-1].number + 1
            clue = [row] if is_title else [*clue, row]
    if clue:
        pairs[clue[0].number] = " ".join(",".join(line.texts) for line in clue), ""
    others = [row.number for row in rows if row.number > min(pairs) and row.number not in pairs]
    table = _of_pairs(worksheet, 1, pairs, others)
    return [replace(table, joined=range(2, max(len(row.texts) for row in rows) + 1))]


def _of_pairs(
    worksheet: Worksheet, column: int, pairs: Mapping[int, tuple[str, str]], joined_rows: Sequence[int]
) -> Table:
    """Make a table of clues and answers. Each pair is given by the row of its clue."""
    blanks = [""] * (column - 1)
    rows = [
        Row(number, [*blanks, f"{clue}\t{' '.join(answer.split())}"])
        for number, (clue, answer) in pairs.items()
    ]
    parts: dict[str, Callable[[str], str]] = {
        DEFINITION.field: lambda text: text.rpartition("\t")[0],
        ANSWER.field: lambda text: text.rpartition("\t")[2],
    }
    header = Row(0, [*blanks, ANSWER.header])
    fields = dict.fromkeys(parts, column)
    return Table(worksheet, header, fields, rows, (), (), is_list=True, parts=parts, joined_rows=joined_rows)
