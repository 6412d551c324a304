"""Reads lists whose clues and answers do not stand in two columns."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise, zip_longest

from cardgen.core.findings import warning
from cardgen.core.i18n import N_
from cardgen.games.riddles.columns import ANSWER, DEFINITION
from cardgen.games.riddles.lists.contents import SAMPLE, column_contents, is_clue_like, is_sentence
from cardgen.games.riddles.lists.descriptions import are_descriptions
from cardgen.games.riddles.lists.glossary import REMARK, glossary_entries
from cardgen.games.riddles.lists.headers import ANSWER_HEADERS, CLUE_HEADERS, best_columns, is_header
from cardgen.games.riddles.lists.labelled_lines import labelled_riddles
from cardgen.games.riddles.lists.lines import (
    ANSWER_LINE,
    NUMBERING,
    LinedRiddle,
    is_like_the_clues,
    is_lone_number,
    lines_of,
)
from cardgen.games.riddles.lists.mixed_lines import riddles_in
from cardgen.games.riddles.lists.packed import without_choices
from cardgen.sheets.cell_text import tidy
from cardgen.sheets.formats.pasted import KEY_HEADING
from cardgen.sheets.pupil_line import is_pupil_line
from cardgen.sheets.tables import Table
from cardgen.sheets.worksheet import Row, Worksheet, texts_in

JOINED_LINES = warning(
    "joined-lines",
    "“{text}” is printed as the start of the riddle below it. If that is right, put them on one line. "
    "If not, give it an answer, or start it with “# ” if it is a title.",
    in_form=N_("“{text}” is taken for the start of the riddle below it. Check that it belongs there."),
)

_NUMBERED = re.compile(r"\s*(\d{1,4}) ?[.):-]\s+(\S.*)", re.DOTALL)
_NEXT_ITEM = re.compile(r"(?: ?[,;/–-])? (?=\d{1,4} ?[.):-] )")
_LABEL = re.compile(r"([^\W\d]+)\.? ?(?:n° ?)?\d+\b.*")
# These are the ways to write a clue and its answer in one cell.
_IN_ONE_CELL = [
    re.compile(NUMBERING + pattern, re.DOTALL)
    for pattern in (
        r"(?P<one>.+?)[ (-]*\b(?i:r[ée]ponse|solution|r) ?: ?(?P<two>[^()]+)\)?\.?",
        r"(?P<one>.+) \((?P<two>[^()]+)\)\.?",
        r"(?P<one>.+) (?:=|=>|->|→|\|) (?P<two>.+)",
        r"(?P<one>[^:]+?) ?: (?P<two>.+)",
        r"(?P<one>.+) [-–—] (?P<two>.+)",
        r"(?P<one>.+\?) (?P<two>[^?]+)",
    )
]


def in_one_cell(worksheet: Worksheet, rows: Sequence[Row], *, is_sure: bool = False) -> list[Table]:
    """Read a list of a single column, whose cells each hold a clue and its answer.

    If it `is_sure` to be of riddles, any run of words is a clue.
    """
    header, rows = _under_header(rows)
    column = max(column_contents(rows, every_row=True), key=lambda each: len(each.texts), default=None)
    if column:  # A lone word, such as “Horizontalement”, heads a part.
        riddles = [text for text in column.texts if " " in text or not text.istitle()]
        column = column._replace(texts=riddles) if 2 * len(riddles) > len(column.texts) else column
    pattern = column and next((way for way in _IN_ONE_CELL if column.share(way.fullmatch) >= 0.7), None)
    if not column or not pattern or len(column.texts) < 2:
        return []
    found = list(filter(None, map(pattern.fullmatch, column.texts)))
    answer, clue = sorted(("one", "two"), key=lambda group: sum(len(each[group]) for each in found))
    has_clues = sum(is_clue_like(each[clue]) for each in found) >= len(found) / 2
    are_runs = sum("," in each["two"] and "," not in each["one"] for each in found) >= 0.7 * len(found)
    if are_runs and not has_clues:
        answer, clue = "one", "two"  # The answer may be the longer, as in “hippopotame : gros, gris”.
    pairs = [(each[clue], each[answer]) for each in found]
    has_clues = has_clues or (is_sure and are_runs) or are_descriptions(pairs)
    if _are_labels([text for _clue, text in pairs]) or not has_clues:
        return []

    def part(group: str) -> Callable[[str], str]:
        def taken(text: str) -> str:
            split = pattern.fullmatch(tidy(text))
            texts = without_choices(split[clue], split[answer]) if split else (text, "")
            return texts[group == answer]

        return taken

    cells = zip(rows, texts_in(rows, column.number), strict=True)
    clues = [each.string if clue == "one" else each[clue] for each in found[:SAMPLE]]
    kept = [
        row
        for row, text in cells
        if pattern.fullmatch(tidy(text)) or is_sentence(text) or is_like_the_clues(text, clues)
    ]
    first = tidy(kept[0].cell(column.number))
    if not pattern.fullmatch(first) and (stands_apart(kept) or not is_like_the_clues(first, clues)):
        del kept[0]  # This is the list's title.
    titles = Row(header, [""] * (column.number - 1) + [ANSWER.header])
    fields = {DEFINITION.field: column.number, ANSWER.field: column.number}
    parts = {DEFINITION.field: part(clue), ANSWER.field: part(answer)}
    return [Table(worksheet, titles, fields, kept, (), (), is_list=True, parts=parts)]


def stands_apart(rows: Sequence[Row]) -> bool:
    """Check whether the first row has an empty row below it, and the next has none."""
    return [b.number - a.number > 1 for a, b in pairwise(rows[:3])] == [True, False]


def _under_header(rows: Sequence[Row]) -> tuple[int, list[Row]]:
    """Return the number of a row such as “Devinette : réponse”, or else 0, and the rows below it."""
    header = next((row.number for row in rows[:3] if _is_header_in_one_cell(row)), 0)
    return header, [row for row in rows if row.number > header]


def _is_header_in_one_cell(row: Row) -> bool:
    return is_header(Row(0, re.split(r"[:=→|(/]| [-–—]>? ", tidy("".join(row.texts)).rstrip(")"))))


def _are_labels(answers: Sequence[str]) -> bool:
    """Check whether the supposed answers only number the lines, as “Semaine 3” and “Q1” do."""
    names = [label[1].lower() for label in map(_LABEL.fullmatch, answers) if label]
    return len(names) >= 0.7 * len(answers) and len(set(names)) <= min(2, len(names) - 1)


def in_two_columns(worksheet: Worksheet, tables: Sequence[Table]) -> Worksheet | None:
    """Rewrite a list that is not in two columns as one that is, with the clue first.

    The `tables` are those found in the worksheet. Lines that they could not split are each split in their own
    way, since a typed list may mix several.
    """
    lines = [row for row in worksheet.rows if not is_pupil_line(row.texts)]
    is_unusual = all(table.parts for table in tables) if tables else all(len(r.texts) < 2 for r in lines)
    if not is_unusual or not lines:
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
    # An unread first line is a title, even with a dash, if it stands apart or the riddles take several lines.
    title = lines[0].number if joined or stands_apart(lines) else 0
    rows = []
    for number, texts in lines:
        if number not in joined:
            clue, answer = found.get(number, [separator.join(filter(None, texts)), ""])
            is_whole = answer or (tables and number == title)
            rows.append(Row(number, [clue, answer] if is_whole else _split(clue, may_be_short=not tables)))
    if not tables and 2 * sum(bool(row.texts[1]) for row in rows) < len(rows):
        return None
    return Worksheet(worksheet.file, worksheet.name, rows)


def _split(text: str, *, may_be_short: bool) -> list[str]:
    splits = list(filter(None, (pattern.fullmatch(tidy(text)) for pattern in _IN_ONE_CELL)))
    for split in splits:
        answer, clue = sorted((split["two"], split["one"]), key=len)
        if "," in split["two"] and "," not in split["one"] and not is_clue_like(split["one"]):
            return [split["two"], split["one"]]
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
    header, rows = _under_header(rows)
    if not _is_prose(rows) or not (riddles := riddles_in(rows)):
        return []
    return [_of_riddles(worksheet, rows, riddles, header)]


def _of_riddles(
    worksheet: Worksheet, rows: Sequence[Row], riddles: Sequence[LinedRiddle], header: int
) -> Table:
    pairs = {riddle.rows[0]: (riddle.clue, riddle.answer) for riddle in riddles}
    joined = [number for riddle in riddles for number in riddle.rows[1:]]
    table = _of_lines(worksheet, rows, pairs, joined + [row.number for row in rows if is_lone_number(row)])
    doubts = (
        JOINED_LINES.at(worksheet.at(riddle.rows[0], 1), text=riddle.clue.partition("\n")[0][:80])
        for riddle in riddles
        if riddle.is_guessed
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
    table = _of_pairs(worksheet, 1, pairs, joined_rows)
    return replace(table, joined=range(2, max(len(row.texts) for row in rows) + 1))


def _of_pairs(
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
