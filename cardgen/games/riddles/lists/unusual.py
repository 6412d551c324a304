"""Reads lists whose clues and answers do not stand in two columns."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise, zip_longest

from cardgen.core.findings import warning
from cardgen.core.i18n import N_
from cardgen.games.riddles.columns import ANSWER, DEFINITION
from cardgen.games.riddles.lists.contents import SAMPLE, is_sentence
from cardgen.games.riddles.lists.glossary import REMARK, glossary_entries
from cardgen.games.riddles.lists.headers import ANSWER_HEADERS, CLUE_HEADERS, best_columns, is_header
from cardgen.games.riddles.lists.labelled_lines import labelled_riddles
from cardgen.games.riddles.lists.lines import (
    ANSWER_LINE,
    NUMBERING,
    LinedRiddle,
    is_lone_number,
    lines_of,
    without_days,
)
from cardgen.games.riddles.lists.mixed_lines import riddles_in
from cardgen.games.riddles.lists.one_cell import under_header
from cardgen.games.riddles.lists.packed import without_choices
from cardgen.sheets.cell_text import tidy
from cardgen.sheets.formats.pasted import KEY_HEADING
from cardgen.sheets.tables import Table
from cardgen.sheets.worksheet import Row, Worksheet

JOINED_LINES = warning(
    "joined-lines",
    "“{text}” is printed as the start of the riddle below it. If that is right, put them on one line. "
    "If not, give it an answer, or start it with “# ” if it is a title.",
    in_form=N_("“{text}” is taken for the start of the riddle below it. Check that it belongs there."),
)
HEADING_AS_ANSWER = warning(
    "joined-lines",
    "“{answer}” is printed as the answer to “{text}”. If that is right, write “Réponse :” before it. "
    "If it is a title, start it with “# ”.",
    in_form=N_("“{answer}” is taken for the answer to “{text}”. Check that it is not a title."),
)

_NUMBERED = re.compile(r"\s*(\d{1,4}) ?[.):-]\s+(\S.*)", re.DOTALL)
_NEXT_ITEM = re.compile(r"(?: ?[,;/–-])? (?=\d{1,4} ?[.):-] )")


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
        table_of_pairs(worksheet, column, {clues.number: pair}, [answers.number])
        for column, pair in pairs
        if any(pair)
    ]


def on_two_lines(worksheet: Worksheet, rows: Sequence[Row]) -> list[Table]:
    """Read a text in which each clue is followed by a line such as “Réponse : la neige”."""
    if sum(bool(ANSWER_LINE.match(row.texts[0])) for row in rows[:SAMPLE]) < max(2, len(rows[:SAMPLE]) / 6):
        return []
    riddles = labelled_riddles(rows)
    return [_of_riddles(worksheet, rows, riddles, 0)] if riddles else []


def on_glossary_lines(worksheet: Worksheet, rows: Sequence[Row]) -> list[Table]:
    """Read a text in which each word stands above its definition, or has an example on a line below."""
    riddles = glossary_entries(rows) if _is_prose(rows) else []
    if not riddles:
        return []
    remarks = [line.number for line in lines_of(rows) if REMARK.match(line.text)]
    return [replace(_of_riddles(worksheet, rows, riddles, 0), unprinted_rows=remarks)]


def on_alternate_lines(worksheet: Worksheet, rows: Sequence[Row]) -> list[Table]:
    """Read a text in which each question is followed by its answer, with no word to announce it."""
    if not _is_prose(rows):
        return []
    lines = [tidy(",".join(row.texts)) for row in rows]
    first = len(lines) % 2  # An odd line is the title.
    clues, answers = lines[first::2], lines[first + 1 :: 2]
    if len(clues) < 3 or not all(clue.endswith("?") and " " in clue for clue in clues):
        return []
    if any(answer.endswith("?") or is_sentence(answer) for answer in answers):
        return []
    texts = zip((re.sub(f"^{NUMBERING}", "", clue) for clue in clues), answers, strict=True)
    pairs = {row.number: pair for row, pair in zip(rows[first::2], texts, strict=True)}
    return [_of_lines(worksheet, rows, pairs, [row.number for row in rows[first + 1 :: 2]])]


def on_mixed_lines(worksheet: Worksheet, rows: Sequence[Row]) -> list[Table]:
    """Read a text whose riddles do not all take the same number of lines."""
    header, rows = under_header(rows)
    if not _is_prose(rows) or not (riddles := riddles_in(rows)):
        return []
    return [_of_riddles(worksheet, rows, riddles, header)]


def _of_riddles(
    worksheet: Worksheet, rows: Sequence[Row], riddles: Sequence[LinedRiddle], header: int
) -> Table:
    clues = without_days([riddle.clue for riddle in riddles])
    pairs = {riddle.rows[0]: (clue, riddle.answer) for riddle, clue in zip(riddles, clues, strict=True)}
    joined = [number for riddle in riddles for number in riddle.rows[1:]]
    table = _of_lines(worksheet, rows, pairs, joined + [row.number for row in rows if is_lone_number(row)])
    doubts = [
        JOINED_LINES.at(worksheet.at(riddle.rows[0], 1), text=riddle.clue.partition("\n")[0][:80])
        for riddle in riddles
        if riddle.is_guessed
    ]
    doubts += (
        HEADING_AS_ANSWER.at(worksheet.at(riddle.rows[-1], 1), text=riddle.clue[:80], answer=riddle.answer)
        for riddle in riddles
        if riddle.may_be_titles
    )
    return replace(table, header=table.header._replace(number=header), findings=tuple(doubts))


def _is_prose(rows: Sequence[Row]) -> bool:
    """Check whether the rows are lines of text, which only their commas have cut into cells."""
    return all(text[:1] == " " for row in rows for text in row.texts[1:])


def with_key_below(worksheet: Worksheet, rows: Sequence[Row]) -> list[Table]:
    """Read numbered clues whose answers have the same numbers, further down under “Réponses”."""
    start = next((i for i, row in enumerate(rows) if KEY_HEADING.fullmatch(_line(row))), 0)
    if not start or (worksheet.name and any(len(row.texts) > 1 for row in rows)):
        return []
    clues, answers = _numbered(rows[:start]), _numbered(_key_lines(rows[start:]))
    if not clues or not answers or len(answers.keys() & clues.keys()) < max(2, len(answers)):
        return []
    pairs = {lines[0]: (text, answers.get(n, ([], ""))[1]) for n, (lines, text) in clues.items()}
    read = [number for lines, _text in (*clues.values(), *answers.values()) for number in lines]
    others = sorted({rows[start].number, *read} - pairs.keys())
    return [_of_lines(worksheet, rows, pairs, others)]


def _line(row: Row) -> str:
    return ",".join(row.texts).strip(",")


def _key_lines(rows: Sequence[Row]) -> list[Row]:
    """Give each answer its own line, where the key runs on as in “Réponses : 1. chat, 2. chien”."""
    heading = KEY_HEADING.fullmatch(_line(rows[0]))
    lines = [(rows[0].number, heading["answers"] or "")] if heading else []
    lines += [(row.number, _line(row)) for row in rows[1:]]
    return [Row(number, [item]) for number, line in lines if line for item in _items(line)]


def _items(line: str) -> list[str]:
    items = _NEXT_ITEM.split(line)
    numbers = [int(match[1]) for match in map(_NUMBERED.fullmatch, items) if match]
    is_run = len(numbers) == len(items) and all(b == a + 1 for a, b in pairwise(numbers))
    return items if is_run else [line]


def _numbered(rows: Sequence[Row]) -> dict[int, tuple[list[int], str]]:
    """Return the rows and the text of each numbered item, or nothing if a number comes twice."""
    items: dict[int, tuple[list[int], str]] = {}
    for row in rows:
        line = ",".join(row.texts)
        if match := _NUMBERED.fullmatch(line):
            if int(match[1]) in items:
                return {}
            items[int(match[1])] = [row.number], match[2]
        elif items:
            number, (lines, text) = items.popitem()
            if row.number == lines[-1] + 1:
                lines, text = [*lines, row.number], f"{text}\n{line}"
            items[number] = lines, text
    return items


def _of_lines(
    worksheet: Worksheet,
    rows: Sequence[Row],
    pairs: Mapping[int, tuple[str, str]],
    joined_rows: Sequence[int],
) -> Table:
    """Make the table of a text, whose commas may have been taken for the ends of columns."""
    table = table_of_pairs(worksheet, 1, pairs, joined_rows)
    return replace(table, joined=range(2, max(len(row.texts) for row in rows) + 1))


def table_of_pairs(
    worksheet: Worksheet, column: int, pairs: Mapping[int, tuple[str, str]], joined_rows: Sequence[int]
) -> Table:
    """Make a table of clues and answers. Each pair is given by the row of its clue."""
    blanks = [""] * (column - 1)
    rows = [
        Row(number, [*blanks, f"{clue}\t{' '.join(answer.split())}"])
        for number, pair in pairs.items()
        for clue, answer in [without_choices(*pair)]
    ]
    parts: dict[str, Callable[[str], str]] = {
        DEFINITION.field: lambda text: text.rpartition("\t")[0],
        ANSWER.field: lambda text: text.rpartition("\t")[2],
    }
    header = Row(0, [*blanks, ANSWER.header])
    fields = dict.fromkeys(parts, column)
    return Table(worksheet, header, fields, rows, (), (), is_list=True, parts=parts, joined_rows=joined_rows)
