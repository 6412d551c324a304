"""Finds plain lists of riddles. The clue and answer columns are known by their headers or contents."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import mean
from typing import NamedTuple

from cardgen.core.findings import Finding, warning
from cardgen.french.categories import KNOWN, canonical_category, is_proper_noun
from cardgen.games.riddles.columns import ANSWER, CATEGORY, COLUMNS, DEFINITION, LENGTH
from cardgen.sheets.accounting import is_notes_header
from cardgen.sheets.asides import filled, is_comment
from cardgen.sheets.cell_text import header_key, tidy
from cardgen.sheets.records import texts_in
from cardgen.sheets.tables import HEAD_ROWS, WAIVERS, Headers, Table, headers_seen
from cardgen.sheets.worksheet import Row, Worksheet

ASSUMED_HEADER = warning(
    "assumed-header",
    "This row ({seen}) is taken for the headers, and is not printed. "
    "If it is a riddle, add a first row with “devinette” and “réponse”.",
)
LONE_TEXT = warning(
    "unread-content",
    "“{text}” is alone on its row, so it is taken for a title and is not printed. "
    "Complete the riddle, or start the cell with “# ” if it is a title.",
)

# These match the headers of each role, as `header_key` gives them. An earlier pattern outranks a later one.
_CLUE_HEADERS = [
    re.compile(rf"(?:l|la|les|ma|mes|texte?de(?:la|l))?(?:{names})")
    for names in (
        r"(?:definition|devinette|enigme|question|charade|riddle|clue|enonce)s?(?:[a-z]{0,12}|\d+)|quisuisje"
        r"|questcequecest|def|q",
        r"(?:indice|hint)s?(?:no?)?\d*|descriptions?|descriptif|sens|signification|meaning|consigne|texte|calculs?",
        r"recto|front|explications?|phrases?|evenements?",
    )
]
_ANSWER_HEADERS = [
    re.compile(rf"(?:l|la|le|les|bonnes?)?(?:{names})")
    for names in (
        r"(?:reponse|solution|answer)s?(?:[a-z]{0,14}|\d+)|rep|sol|r|resultats?|(?:mots?)?a(?:trouver|deviner)",
        r"mots?(?:cles?|mystere)?|words?|termes?|terms?|vocabulaire|notions?|concepts?|verso|back|expressions?",
    )
]
# A form's questions make headers such as "Écris ta devinette" and "Quelle est la réponse ?".
_IN_A_HEADER = [
    re.compile(rf"\b(?:{words})s?\b", re.IGNORECASE)
    for words in (
        "devinette|définition|énigme|question|indice|charade",
        "réponse|solution|à trouver|à deviner",
    )
]
_NUMBERED_HINT = re.compile(r"(?:indice|hint|clue|vers)s?(?:no?)?\d+")
_TITLE = re.compile(
    r"(?:les |th[èe]me|chapitre|p[ée]riode|semaine|niveau|s[ée]rie|le[çc]on|s[ée]quence|partie|unit[ée]|total"
    r"|cycle|manche|[-=*_–—]{2}).*|.*:",
    re.IGNORECASE,
)
_FIGURES = re.compile(r"#DATE|[\d :/.-]+")
_NUMBERING = r"(?:\d{1,4} ?[.)-] +|[-•] )?"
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
_SAMPLE = 300  # A column is judged by this many rows.
_WIDEST = 60  # Only this many columns are looked at.


class _Contents(NamedTuple):
    """The texts in the first rows of a column."""

    number: int
    texts: Sequence[str]  # Blank cells are left out.

    @property
    def length(self) -> float:
        return mean(map(len, self.texts))

    @property
    def variety(self) -> int:
        return len(set(self.texts))

    def share(self, test: Callable[[str], object]) -> float:
        return sum(bool(test(text)) for text in self.texts) / len(self.texts)

    @property
    def only_counts(self) -> bool:
        """Check whether the column only numbers or dates the rows."""
        if self.share(lambda text: re.fullmatch(r"#DATE|\d{1,4}[/-]\d\d?[/-]\d{1,4}", text)) > 0.8:
            return True
        found = [re.fullmatch(r"\D{0,9}(\d{1,5})\W?", text) for text in self.texts]
        numbers = [int(number[1]) for number in found if number]
        steps = sum(b - a == 1 for a, b in pairwise(numbers))
        return len(numbers) > 1 and steps >= 0.7 * (len(self.texts) - 1)


def is_clue_like(text: str) -> bool:
    words = len(text.split())
    if words < 2 * (commas := text.count(",") + text.count(";") + text.count(" - ")) + 2 and commas > 1:
        return False  # This is a run of words, as in "chat, vache, ruche".
    return words >= 4 or (words >= 2 and text.endswith((".", "?", "…", "=")))


def find_lists(worksheet: Worksheet, headers: Headers) -> list[Table]:
    rows = [row for row in worksheet.rows if filled(row)]
    rows[:HEAD_ROWS] = (_with_own_headers(row, headers) for row in rows[:HEAD_ROWS])
    starts = [index for index, row in enumerate(rows) if _is_header(row)]
    if not starts or starts[0] >= HEAD_ROWS or _pairs_by_contents(rows[: starts[0]], strict=True):
        tables = _unheaded(worksheet, rows[: starts[0] if starts else None])
    else:
        tables = []
    for start, end in zip(starts, [*starts[1:], len(rows)], strict=False):
        tables += _headed(worksheet, rows[start], rows[start + 1 : end])
    return tables


def _with_own_headers(row: Row, headers: Headers) -> Row:
    """Replace the headers that deck.toml defines with the standard ones that they stand for."""
    usual = (headers.columns[headers.field_of(t) or ""].header if headers.is_own(t) else t for t in row.texts)
    return Row(row.number, list(usual))


def _rank(text: str, patterns: Sequence[re.Pattern[str]]) -> int | None:
    if len(text) > 40 or (len(text.split()) > 1 and text.rstrip().endswith(".")):
        return None
    key = header_key(re.sub(r"\(.*\)", "", text))
    return next((rank for rank, pattern in enumerate(patterns) if pattern.fullmatch(key)), None)


def _best_columns(row: Row, patterns: Sequence[re.Pattern[str]]) -> list[int]:
    """Return the numbers of the columns whose headers best match a role's patterns."""
    ranks = {
        n: rank
        for n, text in enumerate(row.texts[:_WIDEST], 1)
        if (rank := _rank(text, patterns)) is not None
    }
    return [number for number, rank in ranks.items() if rank == min(ranks.values())]


def _is_header(row: Row) -> bool:
    if any(len(text) > 40 for text in row.texts[:2]) or len(filled(row)) < 2:
        return False
    return bool(_best_columns(row, _CLUE_HEADERS) and _best_columns(row, _ANSWER_HEADERS))


def _headed(worksheet: Worksheet, header: Row, rows: Sequence[Row]) -> list[Table]:
    used = {column.number: column for column in _columns(rows, every_row=True)}
    clues, answers = (
        [number for number in _best_columns(header, patterns) if number in used or not used]
        or _best_columns(header, patterns)
        for patterns in (_CLUE_HEADERS, _ANSWER_HEADERS)
    )
    pairs = list(zip(clues, answers, strict=True)) if len(clues) == len(answers) else [(clues[0], answers[0])]
    if _gives_examples(rows, *pairs[0]):
        return []
    tables = [_table(worksheet, header, rows, *pair, alone=len(pairs) == 1) for pair in pairs]
    hints = [number for number in clues if _NUMBERED_HINT.fullmatch(header_key(header.texts[number - 1]))]
    return [_with_hints_joined(tables[0], hints)] if len(hints) > 1 and len(pairs) == 1 else tables


def _with_hints_joined(table: Table, hints: Sequence[int]) -> Table:
    """Join columns such as “Indice 1”, “Indice 2” and “Indice 3” into one clue."""

    def joined(row: Row) -> Row:
        texts = [*row.texts, *[""] * (hints[-1] - len(row.texts))]
        parts = [text for number in hints if (text := tidy(texts[number - 1]))]
        texts[hints[0] - 1] = " ".join(part if part[-1] in ".!?…" else f"{part}." for part in parts)
        return Row(row.number, texts)

    return replace(table, rows=list(map(joined, table.rows)), joined=hints[1:])


def _columns(rows: Sequence[Row], *, every_row: bool = False) -> list[_Contents]:
    sample = [row for row in rows[:_SAMPLE] if every_row or len(filled(row)) > 1]
    width = min(max((len(row.texts) for row in sample), default=0), _WIDEST)
    columns = (_Contents(n, list(filter(None, map(tidy, texts_in(sample, n))))) for n in range(1, width + 1))
    return [column for column in columns if column.texts]


def _pairs_by_contents(rows: Sequence[Row], *, strict: bool = False) -> tuple[int, int] | None:
    """Guess the clue and answer columns from their contents.

    With `strict`, at least three different rows are needed, so that a title of two cells is not a list.
    """
    columns = [column for column in _columns(rows) if not column.only_counts]
    most = max((column.variety for column in columns), default=0)
    varied = [column for column in columns if column.variety >= 0.6 * most]
    clues = [column for column in varied if column.share(is_clue_like) >= 0.5]
    if not clues or (strict and most < 3):
        return None
    clue = max(clues, key=lambda column: (column.share(is_clue_like) >= 0.8, -column.number))
    others = [column for column in columns if column is not clue and column.length < 0.8 * clue.length]
    others = [column for column in others if column.variety >= 0.4 * clue.variety and not _is_grammar(column)]
    if not others:
        return None

    def merit(column: _Contents) -> tuple[bool, bool, int, bool]:
        is_varied = column.variety >= 0.8 * max(other.variety for other in others)
        distance = abs(column.number - clue.number)
        return is_varied, column.share(is_clue_like) < 0.5, -distance, column.number > clue.number

    answer = max(others, key=merit)
    return None if _gives_examples(rows, clue.number, answer.number) else (clue.number, answer.number)


def _gives_examples(rows: Sequence[Row], clue: int, answer: int) -> bool:
    """Check whether the supposed clues contain their answers, as a word list's example sentences do."""
    pairs = zip(texts_in(rows[:_SAMPLE], clue), texts_in(rows[:_SAMPLE], answer), strict=True)
    holds = [
        word.split()[-1].lower() in text.lower() for text, word in pairs if text and len(word.strip()) > 2
    ]
    return len(holds) > 2 and sum(holds) > 0.7 * len(holds)


def _unheaded(worksheet: Worksheet, rows: Sequence[Row]) -> list[Table]:
    """Find a list in rows that do not have known headers for both the clue and the answer."""
    wide = [row for row in rows if len(filled(row)) > 1 and not is_comment(row)]
    # A comma followed by a space is punctuation, and does not separate the columns of a text file.
    is_prose = worksheet.name is None and all(text[:1] == " " for row in wide for text in row.texts[1:])
    if is_prose and (tables := _in_one_cell(worksheet, [Row(n, [",".join(texts)]) for n, texts in rows])):
        return [replace(tables[0], joined=range(2, max(len(row.texts) for row in rows) + 1))]
    if len(wide) < len(rows) / 2:
        return _in_one_cell(worksheet, rows)
    first, *others = wide or [Row(0, ())]
    below = [row for row in rows if row.number > first.number]
    named = _best_columns(first, _CLUE_HEADERS), _best_columns(first, _ANSWER_HEADERS)
    asked = [[n for n, text in enumerate(first.texts, 1) if words.search(text)] for words in _IN_A_HEADER]
    if (
        others
        and all(asked)
        and asked[0][0] != asked[1][-1]
        and not first.texts[asked[0][0] - 1].endswith(".")
    ):
        return [_table(worksheet, first, below, asked[0][0], asked[1][-1])]
    if others and any(named) and not any(map(_is_sentence, filled(first))):
        pair = _pair_under(first, below, *named)
        return [_table(worksheet, first, below, *pair)] if pair else []
    if not (pair := _pairs_by_contents(wide)):
        return []
    if others and _heads_a_list(first, others, *pair):
        table = _table(worksheet, first, below, *pair)
        if any(map(is_notes_header, first.texts)) or len(first.texts[pair[0] - 1].split()) == 1:
            return [table]
        doubt = ASSUMED_HEADER.at(worksheet.at(first.number), seen=headers_seen(first))
        return [replace(table, findings=(*table.findings, doubt))]
    names = {pair[0]: DEFINITION.header, pair[1]: ANSWER.header}
    header = Row(0, [names.get(number, "") for number in range(1, max(len(row.texts) for row in wide) + 1)])
    return [_table(worksheet, header, rows, *pair)]


def _is_sentence(text: str) -> bool:
    return len(text.split()) > 5 or (is_clue_like(text) and text.endswith("."))


def _pair_under(
    header: Row, rows: Sequence[Row], clues: list[int], answers: list[int]
) -> tuple[int, int] | None:
    """Return the clue and answer columns when the header names only one, by guessing the other."""
    named = (clues or answers)[0]
    columns = [column for column in _columns(rows) if column.number != named and not column.only_counts]
    columns = [
        c for c in columns if not is_notes_header("".join(header.texts[c.number - 1 : c.number]))
    ] or columns
    if answers and _rank(header.texts[named - 1], _ANSWER_HEADERS):
        # Beside "mot", only sentences make riddles. Anything else is a list of words.
        columns = [column for column in columns if column.share(is_clue_like) >= 0.6]
        columns = [c for c in columns if c.variety > len(rows[:_SAMPLE]) / 2]
    if not columns:
        return None
    if clues:
        return named, max(columns, key=lambda column: (column.variety, -column.length)).number
    clue = max(columns, key=lambda column: column.variety * column.length).number
    return None if _gives_examples(rows, clue, named) else (clue, named)


def _heads_a_list(row: Row, others: Sequence[Row], clue: int, answer: int) -> bool:
    """Check whether a first row with no known header is so unlike the riddles below that it is a header."""
    text = tidy("".join(row.texts[clue - 1 : clue]))
    columns = {column.number: column for column in _columns(others)}
    if not text or clue not in columns or _is_sentence(text) or text.endswith((".", "?", "…")):
        return False
    is_punctuated = columns[clue].share(lambda other: other.endswith((".", "?", "!", "…"))) >= 0.8
    is_short = len(text.split()) <= 2 and columns[clue].share(is_clue_like) >= 0.9
    is_over_numbers = any(
        column.share(_FIGURES.fullmatch) == 1 and "".join(row.texts[number - 1 : number]).isalpha()
        for number, column in columns.items()
        if number != answer
    )
    return is_punctuated or is_short or is_over_numbers


def _in_one_cell(worksheet: Worksheet, rows: Sequence[Row]) -> list[Table]:
    """Read a list of a single column, whose cells each hold a clue and its answer."""
    column = max(_columns(rows, every_row=True), key=lambda each: len(each.texts), default=None)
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
    kept = [row for row, text in cells if pattern.fullmatch(tidy(text)) or _is_sentence(text)]
    if not pattern.fullmatch(tidy("".join(kept[0].texts[column.number - 1 : column.number]))):
        del kept[0]  # This is the list's title.
    header = Row(0, [""] * (column.number - 1) + [ANSWER.header])
    fields = {DEFINITION.field: column.number, ANSWER.field: column.number}
    parts = {DEFINITION.field: part(clue), ANSWER.field: part(answer)}
    return [Table(worksheet, header, fields, kept, (), (), is_list=True, parts=parts)]


def _is_grammar(column: _Contents) -> bool:
    """Check whether a column holds grammatical categories. One headed "catégorie" may hold themes."""
    return column.share(lambda text: canonical_category(text) in KNOWN or is_proper_noun(text)) >= 0.6


def _table(
    worksheet: Worksheet, header: Row, rows: Sequence[Row], clue: int, answer: int, *, alone: bool = True
) -> Table:
    """Make the table of one list. Its category, length and waiver columns are read only if it is `alone`."""
    fields, known = {DEFINITION.field: clue, ANSWER.field: answer}, Headers(COLUMNS)
    for column in _columns(rows) if alone else ():
        role = known.field_of("".join(header.texts[column.number - 1 : column.number]))
        if column.number in (clue, answer):
            continue
        if _is_grammar(column) and (role == CATEGORY.field or column.share(lambda text: len(text) > 1) == 1):
            fields.setdefault(CATEGORY.field, column.number)
        elif role in (WAIVERS.field, LENGTH.field):
            fields.setdefault(role, column.number)
    padded = Row(header.number, [*header.texts, *[""] * (max(fields.values()) - len(header.texts))])
    titles = dict(_titles(worksheet, rows, clue, answer))
    kept = [row for row in rows if row.number not in titles]
    return Table(worksheet, padded, fields, kept, (), tuple(filter(None, titles.values())), is_list=True)


def _titles(
    worksheet: Worksheet, rows: Sequence[Row], clue: int, answer: int
) -> Iterator[tuple[int, Finding | None]]:
    """Yield the number of each title row, with a warning if it may be an unfinished riddle."""
    previous, has_begun = 0, False
    in_capitals = sum(map(str.isupper, texts_in(rows[:_SAMPLE], answer))) > len(rows[:_SAMPLE]) / 2
    for row in rows:
        opens_a_block, previous = row.number > previous + 1 or not has_begun, row.number
        if all(row.texts[number - 1 : number] not in ([], [""]) for number in (clue, answer)) and (
            row.texts[clue - 1] != row.texts[answer - 1]
        ):
            has_begun = True
            continue
        texts = filled(row)
        if len(texts) != 1:
            continue
        text = min(texts)
        column = next(number for number, typed in enumerate(row.texts, 1) if tidy(typed))
        is_banner = (row.number, column + 1) in worksheet.merged or is_comment(row)
        if is_banner or not has_begun or column not in (clue, answer):
            yield row.number, None
        elif column == clue and (_is_sentence(text) or text.endswith("?")):
            continue  # A clue with no answer is an error of its row.
        elif opens_a_block or _TITLE.fullmatch(text) or (text.isupper() and not in_capitals):
            yield row.number, None
        else:
            yield row.number, LONE_TEXT.at(worksheet.at(row.number, column), text=text)
