"""Reads lists whose lines each hold a clue and its answer."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise

from cardgen.core.findings import warning
from cardgen.core.i18n import N_
from cardgen.games.riddles.columns import ANSWER, DEFINITION
from cardgen.games.riddles.lists.contents import (
    SAMPLE,
    are_short_clues,
    column_contents,
    is_clue_like,
    is_sentence,
)
from cardgen.games.riddles.lists.descriptions import are_descriptions
from cardgen.games.riddles.lists.footers import footers_of
from cardgen.games.riddles.lists.headers import is_header
from cardgen.games.riddles.lists.lines import (
    DAY,
    NUMBERING,
    is_like_the_clues,
    without_days,
)
from cardgen.games.riddles.lists.packed import without_choices
from cardgen.sheets.cell_text import tidy
from cardgen.sheets.pupil_line import is_pupil_line
from cardgen.sheets.tables import Table
from cardgen.sheets.worksheet import Row, Worksheet, texts_in

LONE_TEXT = warning(
    "unread-content",
    "“{text}” is alone on its row, so it is taken for a title and is not printed. "
    "Complete the riddle, or start the cell with “# ” if it is a title.",
    in_form=N_("Only “{text}” is written here so far. Complete it, or remove it."),
)

_LETTER = re.compile(r"^[a-zA-Z][.)] ")
_NUMBER = re.compile(r"\d{1,4} ?[.)-] ")
_TASK = re.compile(
    r"(?:consignes?|objectifs?) ?: ?"
    r"(?:\w+ez|(?:li|écri|répond|apprend)(?:s|re)|(?:trouve|devine|cherche)r?) ",
    re.IGNORECASE,
)
_ABOUT_THE_SHEET = re.compile(
    r"(?:consignes?|objectifs?|thème|titre|classe|niveau|matière|date|école) ?:", re.I
)
_PART = re.compile(
    r"(?:(?:leçon|chapitre|thème|période|séquence|semaine|partie|fiche|exercice|liste) (?:n° ?)?\d+"
    r"|à (?:retenir|apprendre|savoir|faire)|n\.? ?b\.?) ?[:–-] (?P<rest>.*)",
    re.IGNORECASE,
)
_MOST_TITLES = 6
_LABEL = re.compile(r"([^\W\d]+)\.? ?(?:n° ?)?\d+\b.*")
# These are the ways to write a clue and its answer in one cell.
_IN_ONE_CELL = [
    re.compile(NUMBERING + pattern, re.DOTALL)
    for pattern in (
        r"(?P<one>.+?)[ (-]*\b(?i:r[ée]ponse|solution|r) ?: ?(?P<two>[^()]+)\)?\.?",
        r"(?P<one>.+) \((?P<two>[^()]+)\)\.?",
        r"(?P<one>.+[^.][.?!]) (?:\.{4,}|…{2,}\.*|_{3,}) ?(?P<two>[^\W_][^?_]*)",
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
    header, rows = under_header(rows)
    top = _heading_length(rows)
    if not (tables := _one_a_line(worksheet, header, rows[top:], is_sure=is_sure)):
        return _one_a_line(worksheet, header, rows, is_sure=is_sure) if top else []
    answer_of = tables[0].parts[ANSWER.field]
    doubts = (
        LONE_TEXT.at(worksheet.at(row.number, 1), text=text[:80])
        for row in rows[:top]
        if not _TASK.match(text := _line(row)) and (answer_of(text) or not _is_no_entry(text))
    )
    return [replace(tables[0], findings=(*doubts, *tables[0].findings))]


def _line(row: Row) -> str:
    return tidy(",".join(row.texts).strip(","))


def _heading_length(rows: Sequence[Row]) -> int:
    """Count the lines of the heading, which an empty row or the first number parts from the list."""
    top = [_line(row) for row in rows[: _MOST_TITLES + 3]]
    length = 0
    for index, text in enumerate(top[:-3]):
        is_label = _ABOUT_THE_SHEET.match(text)
        parts = _split(text, may_be_short=False)
        is_entry = parts[1] and (is_sentence(parts[0]) or parts[0].endswith("?") or text[0].islower())
        if _NUMBER.match(text) or is_like_the_clues(text, top[index + 1 :]) or (is_entry and not is_label):
            break
        is_first_below = re.match(r"1 ?[.)-]", top[index + 1])
        is_divided = any(way.fullmatch(text) for way in _IN_ONE_CELL)
        is_plain_title = length == index and not is_divided and not is_sentence(text)
        if is_first_below or is_plain_title or stands_apart(rows[index : index + 3]):
            length = index + 1
    entries = sum(bool(_split(text, may_be_short=False)[1]) for text in top[:length])
    return length if entries < 2 or all(map(_is_no_entry, top[:length])) else 0


def _is_no_entry(text: str) -> bool:
    return bool(_ABOUT_THE_SHEET.match(text)) or not _split(text, may_be_short=False)[1]


def _one_a_line(worksheet: Worksheet, header: int, rows: Sequence[Row], *, is_sure: bool) -> list[Table]:
    column = max(column_contents(rows, every_row=True), key=lambda each: len(each.texts), default=None)
    if column:  # A lone word, such as “Horizontalement”, heads a part.
        riddles = [text for text in column.texts if " " in text or not text.istitle()]
        column = column._replace(texts=riddles) if 2 * len(riddles) > len(column.texts) else column
    letters = [text[0].lower() for text in column.texts if _LETTER.match(text)] if column else []
    is_lettered = letters[:3] == ["a", "b", "c"]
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
    has_clues = has_clues or (is_sure and are_runs) or are_descriptions(pairs) or are_short_clues(pairs)
    if _are_labels([text for _clue, text in pairs]) or not has_clues:
        return []

    typed = [each[clue] for each in found]
    is_dated = clue == "one" and without_days(typed) != typed

    def part(group: str) -> Callable[[str], str]:
        def taken(text: str) -> str:
            split = pattern.fullmatch(_LETTER.sub("", tidy(text)) if is_lettered else tidy(text))
            texts = without_choices(split[clue], split[answer]) if split else (text, "")
            return DAY.sub("", texts[0]) if is_dated and group == clue else texts[group == answer]

        return taken

    cells = zip(rows, texts_in(rows, column.number), strict=True)
    clues = [each.string if clue == "one" else each[clue] for each in found[:SAMPLE]]
    kept = [
        row
        for row, text in cells
        if pattern.fullmatch(tidy(text)) or is_sentence(text) or is_like_the_clues(text, clues)
    ]
    notes = _notes(kept, column.number, pattern, is_word_first=answer == "one")
    kept = [row for row in kept if row.number not in notes]
    doubts = tuple(
        LONE_TEXT.at(worksheet.at(number, column.number), text=text[:80]) for number, text in notes.items()
    )
    first = tidy(kept[0].cell(column.number))
    if not pattern.fullmatch(first) and (stands_apart(kept) or not is_like_the_clues(first, clues)):
        del kept[0]  # This is the list's title.
    titles = Row(header, [""] * (column.number - 1) + [ANSWER.header])
    fields = {DEFINITION.field: column.number, ANSWER.field: column.number}
    parts = {DEFINITION.field: part(clue), ANSWER.field: part(answer)}
    return [Table(worksheet, titles, fields, kept, (), doubts, is_list=True, parts=parts)]


def _notes(
    rows: Sequence[Row], column: int, pattern: re.Pattern[str], *, is_word_first: bool
) -> dict[int, str]:
    """Return the few lines that only look like riddles, such as “Leçon 4 : le château”, by their rows."""
    notes = {}
    for index, row in enumerate(rows):
        text = tidy(row.cell(column))
        label = _PART.match(text) or (_ABOUT_THE_SHEET.match(text) if index < 3 else None)
        if not label or not (split := pattern.fullmatch(text)):
            continue
        if label.re is _PART:
            is_note = split.end("one") < label.start("rest")
        else:  # In a glossary, “École : lieu où l’on apprend” is an entry.
            is_entry = is_word_first and (is_clue_like(split["two"]) or text[0].islower())
            is_note = split.end("one") < label.end() and (not is_entry or bool(_TASK.match(text)))
        if is_note:
            notes[row.number] = text
    # A title such as “Histoire - Le Moyen Âge” has capitals where none of the entries has any.
    splits = [pattern.fullmatch(tidy(row.cell(column))) for row in rows[:SAMPLE]]
    capitals = [[split[half][0].isupper() for half in ("one", "two")] for split in splits if split]
    if splits[0] and len(capitals) > 3 and all(capitals[0]) and not any(map(any, capitals[1:])):
        notes[rows[0].number] = splits[0].string
    return notes if 2 * len(notes) < len(rows) else {}


def stands_apart(rows: Sequence[Row]) -> bool:
    """Check whether the first row has an empty row below it, and the next has none."""
    return [b.number - a.number > 1 for a, b in pairwise(rows[:3])] == [True, False]


def under_header(rows: Sequence[Row]) -> tuple[int, list[Row]]:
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
    asides = {each.location.row for table in tables for each in table.findings if each.code == LONE_TEXT.code}
    asides.update(footers_of(lines) if tables else ())
    unsplit = {title, *(row.number for row in lines[: _heading_length(lines)])}
    rows = []
    for number, texts in lines:
        if number in asides:
            rows.append(Row(number, [f"# {separator.join(filter(None, texts))}", ""]))
        elif number not in joined:
            clue, answer = found.get(number, [separator.join(filter(None, texts)), ""])
            is_whole = answer or (tables and number in unsplit)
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
