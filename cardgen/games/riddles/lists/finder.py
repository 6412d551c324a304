"""Finds plain lists of riddles. The clue and answer columns are known by their headers or contents."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardgen.core.findings import Finding, warning
from cardgen.games.riddles.columns import ANSWER, CATEGORY, COLUMNS, DEFINITION, LENGTH, LEVEL
from cardgen.games.riddles.lists.choices import (
    implied_header,
    quiz_columns,
    with_chosen_answers,
)
from cardgen.games.riddles.lists.contents import (
    SAMPLE,
    column_contents,
    gives_examples,
    heads_a_list,
    is_clue_like,
    is_grammar,
    is_sentence,
    pairs_by_contents,
)
from cardgen.games.riddles.lists.footers import footers_of
from cardgen.games.riddles.lists.headers import (
    ABOUT_A_COLUMN,
    ANSWER_HEADERS,
    CLUE_HEADERS,
    IN_A_HEADER,
    NUMBERED_HINT,
    WRONG_ANSWER,
    best_columns,
    header_rank,
    is_header,
    verdict_columns,
    with_own_headers,
)
from cardgen.games.riddles.lists.lines import is_like_the_clues
from cardgen.games.riddles.lists.one_cell import LONE_TEXT, in_one_cell, stands_apart
from cardgen.games.riddles.lists.right_answers import with_bare_keys_reported, with_right_answers
from cardgen.games.riddles.lists.unusual import (
    across,
    on_alternate_lines,
    on_glossary_lines,
    on_mixed_lines,
    on_two_lines,
    with_key_below,
)
from cardgen.games.riddles.table_shapes import holds_levels
from cardgen.sheets.accounting import is_notes_header
from cardgen.sheets.asides import is_comment
from cardgen.sheets.cell_text import header_key, tidy
from cardgen.sheets.pupil_line import is_pupil_line
from cardgen.sheets.tables import HEAD_ROWS, WAIVERS, Headers, Table, headers_seen
from cardgen.sheets.worksheet import Row, Worksheet, filled, texts_in

ASSUMED_HEADER = warning(
    "assumed-header",
    "This row ({seen}) is taken for the headers, and is not printed. "
    "If it is a riddle, add a first row with “devinette” and “réponse”.",
)

_PLAIN_HEADERS = ("question", "definition", "devinette", "enigme", "reponse", "bonnereponse", "answer")
_FEW_LETTERS = re.compile(r"\W?[^\W\d]{1,4}\W?")
_INSTRUCTION = re.compile(r"\S+ .*(?:…|\.\.\.)")
_TITLE = re.compile(
    r"(?:les |th[èe]me|chapitre|p[ée]riode|semaine|niveau|s[ée]rie|le[çc]on|s[ée]quence|partie|unit[ée]|total"
    r"|cycle|manche|[-=*_–—]{2}).*|.*:",
    re.IGNORECASE,
)


def find_lists(worksheet: Worksheet, headers: Headers) -> list[Table]:
    rows = [row for row in worksheet.rows if filled(row) and not is_pupil_line(row.texts)]
    footers = footers_of(rows)
    tables = _lists(worksheet, rows[: len(rows) - len(footers)], headers)
    doubts = [LONE_TEXT.at(worksheet.at(row, 1), text=text[:80]) for row, text in footers.items() if text]
    tables[-1:] = (replace(table, findings=(*table.findings, *doubts)) for table in tables[-1:])
    return list(map(with_bare_keys_reported, tables))


def _lists(worksheet: Worksheet, rows: list[Row], headers: Headers) -> list[Table]:
    rows[:HEAD_ROWS] = (with_own_headers(row, headers) for row in rows[:HEAD_ROWS])
    for read in (across, with_key_below, on_glossary_lines, on_mixed_lines, on_two_lines, on_alternate_lines):
        if tables := read(worksheet, rows):
            return tables
    quizzes = [index for index, row in enumerate(rows[:HEAD_ROWS]) if quiz_columns(row)]
    ticked = [index for index, row in enumerate(rows[:HEAD_ROWS]) if verdict_columns(row)]
    # “Vrai” and “Faux” beside a sentence are its choices, and not headers.
    if (
        len(ticked) == 1
        and not any(map(is_sentence, rows[ticked[0]].texts))
        and not quizzes
        and ticked[0] < 5
    ):
        quizzes = ticked
    starts = [index for index, row in enumerate(rows) if index in quizzes or is_header(row)]
    if not starts or starts[0] >= HEAD_ROWS or pairs_by_contents(rows[: starts[0]], strict=True):
        tables = _unheaded(worksheet, rows[: starts[0] if starts else None])
    else:
        tables = []
    for start, end in zip(starts, [*starts[1:], len(rows)], strict=False):
        tables += _headed(worksheet, rows[start], rows[start + 1 : end])
    return tables


def _headed(worksheet: Worksheet, header: Row, rows: Sequence[Row]) -> list[Table]:
    if quiz := quiz_columns(header):
        return [with_chosen_answers(list_table(worksheet, header, rows, *quiz))]
    used = {column.number: column for column in column_contents(rows, every_row=True)}
    if (verdicts := verdict_columns(header)) and not is_header(header):
        others = [column for number, column in used.items() if number not in verdicts]
        clue = max(others, key=lambda column: column.variety * column.length, default=None)
        return [list_table(worksheet, header, rows, clue.number, min(verdicts))] if clue else []
    clues, answers = (
        [number for number in best_columns(header, patterns) if number in used or not used]
        or best_columns(header, patterns)
        for patterns in (CLUE_HEADERS, ANSWER_HEADERS)
    )
    if len(clues) == len(answers):
        pairs = list(zip(clues, answers, strict=True))
    else:
        pairs = [(_plainest(header, clues), _plainest(header, answers))]
    if gives_examples(rows, *pairs[0]):
        return []
    tables = [list_table(worksheet, header, rows, *pair, alone=len(pairs) == 1) for pair in pairs]
    return [with_hints_joined(tables[0], hints)] if (hints := _hints(header)) and len(pairs) == 1 else tables


def _hints(header: Row) -> list[int]:
    """Return the columns of the clue, if it is in several numbered hints."""
    clues = best_columns(header, CLUE_HEADERS)
    hints = [number for number in clues if NUMBERED_HINT.fullmatch(header_key(header.texts[number - 1]))]
    return hints if len(hints) > 1 else []


def _plainest(header: Row, numbers: Sequence[int]) -> int:
    """Choose “Réponse” over “Réponse des élèves” and “Question” over “Question type”, or else the first."""
    plain = (n for n in numbers if header_key(header.texts[n - 1]).removesuffix("s") in _PLAIN_HEADERS)
    return next(plain, numbers[0])


def with_hints_joined(table: Table, hints: Sequence[int]) -> Table:
    """Join columns such as “Indice 1”, “Indice 2” and “Indice 3” into one clue."""

    def joined(row: Row) -> Row:
        texts = [*row.texts, *[""] * (hints[-1] - len(row.texts))]
        parts = [text for number in hints if (text := tidy(texts[number - 1]))]
        texts[hints[0] - 1] = " ".join(part if part[-1] in ".!?…" else f"{part}." for part in parts)
        return Row(row.number, texts)

    return replace(table, rows=list(map(joined, table.rows)), joined=hints[1:])


def _unheaded(worksheet: Worksheet, rows: Sequence[Row]) -> list[Table]:
    """Find a list in rows that do not have known headers for both the clue and the answer."""
    # A “#” with a cell to itself heads the row numbers, and starts no comment.
    wide = [row for row in rows if len(filled(row)) > 1 and (row.cell(1) == "#" or not is_comment(row))]
    # A comma followed by a space is punctuation, and does not separate the columns of a text file.
    is_prose = worksheet.name is None and all(text[:1] == " " for row in wide for text in row.texts[1:])
    if is_prose and (tables := in_one_cell(worksheet, [Row(n, [",".join(texts)]) for n, texts in rows])):
        return [replace(tables[0], joined=range(2, max(len(row.texts) for row in rows) + 1))]
    if len(wide) < len(rows) / 2:
        return in_one_cell(worksheet, rows)
    first, *others = wide or [Row(0, ())]
    below = [row for row in rows if row.number > first.number]
    named = best_columns(first, CLUE_HEADERS), best_columns(first, ANSWER_HEADERS)
    titles = {n: text for n, text in enumerate(first.texts, 1) if not _is_set_aside(text)}
    asked = [[n for n, text in titles.items() if words.search(text)] for words in IN_A_HEADER]
    if (
        others
        and all(asked)
        and asked[0][0] != asked[1][-1]
        and not first.texts[asked[0][0] - 1].endswith(".")
    ):
        return [list_table(worksheet, first, below, asked[0][0], asked[1][-1])]
    has_sentence = any(is_sentence(text) and not _INSTRUCTION.fullmatch(text) for text in filled(first))
    if others and any(named) and not has_sentence:
        pair = _pair_under(first, below, *named)
        tables = [list_table(worksheet, first, below, *pair)] if pair else []
        return [with_hints_joined(table, hints) for table in tables] if (hints := _hints(first)) else tables
    if not (pair := pairs_by_contents(wide)):
        return []
    if others and heads_a_list(first, others, *pair):
        table = list_table(worksheet, first, below, *pair)
        if any(map(is_notes_header, first.texts)) or len(first.texts[pair[0] - 1].split()) == 1:
            return [table]
        doubt = ASSUMED_HEADER.at(worksheet.at(first.number), seen=headers_seen(first))
        return [replace(table, findings=(*table.findings, doubt))]
    if quiz := implied_header(wide, pair[0]):
        return _headed(worksheet, quiz, rows)
    names = {pair[0]: DEFINITION.header, pair[1]: ANSWER.header}
    header = Row(0, [names.get(number, "") for number in range(1, max(len(row.texts) for row in wide) + 1)])
    return [list_table(worksheet, header, rows, *pair)]


def _is_set_aside(header: str) -> bool:
    return is_notes_header(header) or bool(WRONG_ANSWER.search(header) or ABOUT_A_COLUMN.search(header))


def _pair_under(
    header: Row, rows: Sequence[Row], clues: list[int], answers: list[int]
) -> tuple[int, int] | None:
    """Return the clue and answer columns when the header names only one, by guessing the other."""
    named = (clues or answers)[0]
    taken = {named, *_hints(header)}
    columns = [c for c in column_contents(rows) if c.number not in taken and not c.only_counts]
    likely = [c for c in columns if not _is_set_aside(header.cell(c.number))]
    columns = likely or columns
    if answers and header_rank(header.texts[named - 1], ANSWER_HEADERS):
        # Beside "mot", only sentences that are not notes make riddles. Anything else is a list of words.
        columns = [column for column in likely if column.share(is_clue_like) >= 0.6]
        columns = [c for c in columns if c.variety > len(rows[:SAMPLE]) / 2]
    elif answers and len(set(texts_in(rows[:SAMPLE], named))) < len(rows[:SAMPLE]) / 2:
        # Answers that repeat beside single words are a teacher's notes, such as "trouvé".
        columns = [column for column in likely if column.share(is_clue_like) >= 0.3]
        columns = [c for c in columns if c.variety > len(rows[:SAMPLE]) / 2]
    elif answers:
        # A few letters that keep coming back are the sounds of a list of words that starts with "réponse".
        columns = [c for c in columns if c.share(_FEW_LETTERS.fullmatch) < 1 or c.variety == len(c.texts)]
    if not columns:
        return None
    if clues:
        most = max(column.variety for column in columns)
        varied = [column for column in columns if column.variety >= 0.8 * most]
        # Of several columns that could hold answers, the right one usually follows the clue.
        short = [column for column in varied if column.share(is_clue_like) < 0.5] or varied
        return named, min(short, key=lambda c: (c.number < named, abs(c.number - named))).number
    clue = max(columns, key=lambda column: column.variety * column.length).number
    return None if gives_examples(rows, clue, named) else (clue, named)


def list_table(
    worksheet: Worksheet, header: Row, rows: Sequence[Row], clue: int, answer: int, *, alone: bool = True
) -> Table:
    """Make the table of one list. Columns other than the clue and answer are read only if it is `alone`."""
    fields, known = {DEFINITION.field: clue, ANSWER.field: answer}, Headers(COLUMNS)
    for column in column_contents(rows):
        role = known.field_of(header.cell(column.number))
        if not alone or column.number in (clue, answer):
            continue
        if is_grammar(column) and (role == CATEGORY.field or column.share(lambda text: len(text) > 1) == 1):
            fields.setdefault(CATEGORY.field, column.number)
        elif role in (WAIVERS.field, LENGTH.field):
            fields.setdefault(role, column.number)
        elif holds_levels(rows, column.number, is_headed=role == LEVEL.field):
            fields.setdefault(LEVEL.field, column.number)
    padded = Row(header.number, [*header.texts, *[""] * (max(fields.values()) - len(header.texts))])
    titles = dict(_titles(worksheet, rows, clue, answer, is_headed=header.number > 0))
    kept = [row for row in rows if row.number not in titles]
    table = Table(worksheet, padded, fields, kept, (), tuple(filter(None, titles.values())), is_list=True)
    return _with_instruction(with_right_answers(table))


def _with_instruction(table: Table) -> Table:
    """Start each clue with its header, if that is an unfinished sentence such as “Le contraire de…”."""
    column = table.columns[DEFINITION.field]
    header = tidy(table.header.texts[column - 1])
    if not _INSTRUCTION.fullmatch(header) or header_rank(header.rstrip("."), CLUE_HEADERS) is not None:
        return table
    start = re.sub(r" ?\.\.\.$", "…", header)

    def completed(row: Row) -> Row:
        texts = [f"{start} {t}" if n == column and tidy(t) else t for n, t in enumerate(row.texts, 1)]
        return Row(row.number, texts) if len(filled(row)) > 1 else row

    return replace(table, rows=list(map(completed, table.rows)))


def _titles(
    worksheet: Worksheet, rows: Sequence[Row], clue: int, answer: int, *, is_headed: bool
) -> Iterator[tuple[int, Finding | None]]:
    """Yield the number of each title row, with a warning if it may be an unfinished riddle."""
    previous, has_begun, width = 0, False, max(clue, answer)
    in_capitals = sum(map(str.isupper, texts_in(rows[:SAMPLE], answer))) > len(rows[:SAMPLE]) / 2
    for index, row in enumerate(rows):
        opens_a_block, previous = row.number > previous + 1 > 1, row.number
        if len(row.texts) >= width and "" != row.texts[clue - 1] != row.texts[answer - 1] != "":
            has_begun = True
            continue
        texts = filled(row)
        if len(texts) != 1:
            continue
        text = min(texts)
        column = next(number for number, typed in enumerate(row.texts, 1) if tidy(typed))
        is_banner = (row.number, column + 1) in worksheet.merged or is_comment(row)
        # Under the headers, a title starts at the left. A text further on is half of a riddle.
        may_be_first_title = not has_begun and not (is_headed and column == width)
        if may_be_first_title and column == clue and not is_banner:
            is_set_off = not is_headed and stands_apart(rows[index : index + 3])
            if not is_set_off and is_like_the_clues(text, texts_in(rows[index + 1 : index + 21], clue)):
                continue
        if is_banner or may_be_first_title or column not in (clue, answer):
            yield row.number, None
        elif column == clue and (is_sentence(text) or text.endswith("?")):
            continue  # A clue with no answer is an error of its row.
        elif opens_a_block or _TITLE.fullmatch(text) or (text.isupper() and not in_capitals):
            yield row.number, None
        else:
            yield row.number, LONE_TEXT.at(worksheet.at(row.number, column), text=text)


def find_pairs(worksheet: Worksheet) -> list[Table]:
    """Take any two columns for riddles, the first as the clue, as with countries and their capitals."""
    lines = [row for row in worksheet.rows if not is_pupil_line(row.texts)]
    if all(len(filled(row)) < 2 for row in lines):
        return in_one_cell(worksheet, lines, is_sure=True)
    rows = [row for row in lines if len(filled(row)) > 1]
    columns = [column.number for column in column_contents(rows[1:]) if not column.only_counts]
    if len(columns) < 2:
        return []
    header = rows[0]
    table = list_table(worksheet, header, [row for row in lines if row.number > header.number], *columns[:2])
    doubt = ASSUMED_HEADER.at(worksheet.at(header.number), seen=headers_seen(header))
    return [replace(table, findings=(*table.findings, doubt))]
