"""Finding the tables in a worksheet: their header rows, and which column holds what."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from cardgen.findings import Finding, Location, error, warning
from cardgen.sheets.cell_text import header_key, tidy
from cardgen.sheets.worksheet import Row, Worksheet

LONGEST_HEADER = 60
HEAD_ROWS = 30  # where headers are sought first

MISSING_COLUMN = error(
    "missing-column",
    "No column is headed {missing}. The headers here are: {seen}. "
    "Add or rename the column, or name it under [columns] in deck.toml.",
)
DUPLICATE_COLUMN = error(
    "duplicate-column", "This column and {other} both stand for “{header}”. Rename or remove one of them."
)
MISSPELT_COLUMN = warning(
    "misspelt-column", "The column “{seen}” is not read. If it is meant as “{header}”, rename it."
)
ABOVE_HEADER = error(
    "row-above-header",
    "This row looks like content, but it stands above the headers of row {header_row}. "
    "Move the headers to the top.",
)


@dataclass(frozen=True)
class Column:
    field: str
    header: str  # the canonical one, which is also its name in the row's schema
    synonyms: str = ""  # separated by commas
    # From tidied text to the value that the schema checks.
    parse: Callable[[str], object] = str
    fills_down: bool = False  # may be written once for a block of rows
    keeps_emphasis: bool = False  # as brackets
    is_prose: bool = False  # may hold a CSV file's separator
    doubtful: str = ""  # headers that may mean this column or something else, separated by commas


WAIVERS = Column("waivers", "ignorer", "ignore, ignorés, waive, waivers")


@dataclass(frozen=True)
class Table:
    worksheet: Worksheet
    header: Row
    columns: Mapping[str, int]  # by field
    rows: Sequence[Row]
    above: Sequence[Row]  # a title, as a rule
    findings: tuple[Finding, ...]  # about the headers
    # A plain list is not in a game's own shape. If it has no header, its header row has the number 0.
    is_list: bool = False
    skipped: frozenset[int] = frozenset()  # the numbers of the faulty rows that --skip-faulty leaves out

    @property
    def location(self) -> Location:
        return self.worksheet.at(self.header.number)


class Headers:
    """The headers that a game knows, with those that a deck adds."""

    def __init__(self, columns: Iterable[Column], own: Mapping[str, str] | None = None) -> None:
        self.columns = {column.field: column for column in (*columns, WAIVERS)}
        # When two headers claim a field, the lower rank has it, and the other is the editor's notes.
        self._known: dict[str, tuple[str, int]] = {}
        for column in self.columns.values():
            for synonym in filter(None, column.synonyms.split(",")):
                self._known[header_key(synonym)] = column.field, 2
            self._known[header_key(column.header)] = column.field, 1
        for header, meaning in (own or {}).items():
            # Either way round: "Mon titre" = "définition", or "définition" = "Mon titre".
            if field := self.field_of(meaning):
                self._known[header_key(header)] = field, 0
            elif field := self.field_of(header):
                self._known[header_key(meaning)] = field, 0

    def _claim(self, text: str) -> tuple[str, int] | None:
        if not text or len(text) > LONGEST_HEADER:
            return None
        key = header_key(text)
        if claim := self._known.get(key):
            return claim
        # "Réponses" and "Réponse (en majuscules)" are the same column.
        key = header_key(re.sub(r"\(.*\)", "", text)) if "(" in text else key
        claim = self._known.get(key) or self._known.get(key.removesuffix("s"))
        return claim and (claim[0], 3)

    def field_of(self, text: str) -> str | None:
        claim = self._claim(text)
        return claim[0] if claim else None

    def fields_in(self, row: Row) -> set[str]:
        return set(filter(None, map(self.field_of, row.texts)))

    def tables(self, worksheet: Worksheet) -> list[Table]:
        """One table for each header row: a header may come again, even in another order."""
        rows = worksheet.rows
        first = self._first_header(rows)
        if first is None:
            return []
        starts = [first, *self._later_headers(rows, first)]
        return [
            self._table(worksheet, rows[start], rows[start + 1 : end], rows[:start] if start == first else ())
            for start, end in zip(starts, [*starts[1:], len(rows)], strict=True)
        ]

    def _first_header(self, rows: Sequence[Row]) -> int | None:
        counts = [len(self.fields_in(row)) for row in rows[:HEAD_ROWS]]
        if max(counts, default=0) >= 2:
            # A title may hold known words too, but it has no content under them.
            best = counts.index(max(counts))
            earlier = (i for i in range(best) if counts[i] >= 2 and self._is_header(rows[i], rows[best]))
            return next((i for i in earlier if self._heads(rows[i], rows[i + 1 : best])), best)
        sunk = (i for i, row in enumerate(rows[:5000]) if len(self.fields_in(row)) >= 2)
        return next(sunk, counts.index(1) if 1 in counts[:5] else None)

    def _heads(self, header: Row, rows: Sequence[Row]) -> bool:
        known = {index for index, text in enumerate(header.texts) if self.field_of(text)}
        return any(sum(bool(t.strip()) for i, t in enumerate(row.texts) if i in known) >= 2 for row in rows)

    def _is_header(self, row: Row, model: Row) -> bool:
        """Whether a row is a header like `model`. A riddle may hold two known words: "Solution.", RÉPONSE."""
        known = len(self.fields_in(row))
        others = {text for text in row.texts if text.strip() and not self.field_of(text)} - set(model.texts)
        return known >= 2 and (known >= min(4, len(self.fields_in(model))) or len(others) <= known - 2)

    def _later_headers(self, rows: Sequence[Row], first: int) -> Iterator[int]:
        # Each distinct text is looked up once, and the long ones not at all.
        short = {text for row in rows for text in row.texts if len(text) < 30}
        headers = set(filter(self.field_of, short))
        for index in range(first + 1, len(rows)):
            if not headers.isdisjoint(rows[index].texts) and self._is_header(rows[index], rows[first]):
                yield index

    def _table(self, worksheet: Worksheet, header: Row, rows: Sequence[Row], above: Sequence[Row]) -> Table:
        claims = sorted(
            (claim[1], number, claim[0])
            for number, text in enumerate(header.texts, 1)
            if (claim := self._claim(text))
            and worksheet.merged.get((header.number, number), (0, number))[1] == number
        )
        columns: dict[str, int] = {}
        ranks: dict[str, int] = {}
        findings = []
        for rank, number, field in claims:
            if field not in columns:
                columns[field], ranks[field] = number, rank
            elif ranks[field] == rank:
                other = worksheet.at(header.number, columns[field]).cell
                where = worksheet.at(header.number, number)
                findings.append(DUPLICATE_COLUMN.at(where, other=other, header=self.columns[field].header))
        return Table(worksheet, header, columns, rows, above, tuple(findings))

    def near_misses(self, table: Table) -> Iterator[Finding]:
        absent = {key: field for key, (field, _rank) in self._known.items() if field not in table.columns}
        for field in set(absent.values()):
            absent |= {header_key(text): field for text in self.columns[field].doubtful.split(",") if text}
        for number, text in enumerate(table.header.texts, 1):
            if self.field_of(text) or len(text) > LONGEST_HEADER:
                continue
            if close := get_close_matches(header_key(text), absent, 1, cutoff=0.8):
                header = self.columns[absent[close[0]]].header
                where = table.worksheet.at(table.header.number, number)
                yield MISSPELT_COLUMN.at(where, seen=tidy(text), header=header)


def headers_seen(row: Row) -> str:
    return ", ".join([tidy(text)[:LONGEST_HEADER] for text in row.texts if text.strip()][:20])


def missing_columns(worksheet: Worksheet, header: Row, missing: Iterable[str]) -> Finding:
    return MISSING_COLUMN.at(
        worksheet.at(header.number), missing=", ".join(missing), seen=headers_seen(header)
    )


def words_above(table: Table, column: int) -> Iterator[Finding]:
    """In a list that has no header, the word "mot" would pass for one, and those before it for a title."""
    words = [row for row in table.above if "".join(row.texts[column - 1 : column]).strip().isalpha()]
    if len(words) > 1 or (words and words[0].texts[column - 1].islower()):
        yield ABOVE_HEADER.at(table.worksheet.at(words[0].number), header_row=table.header.number)


def content_above(table: Table, columns: Sequence[int]) -> Iterator[Finding]:
    """Sorting a whole worksheet sinks its header among the rows, which would then pass for a title."""
    worksheet = table.worksheet
    for number, texts in table.above:
        cells = {texts[column - 1].strip() if column <= len(texts) else "" for column in columns}
        if "" in cells or len(cells) < len(columns):
            continue
        marked = any("[" in text for text in cells) or any((number, c) in worksheet.emphasis for c in columns)
        if len(columns) > 2 or marked or len(table.above) > 5:
            yield ABOVE_HEADER.at(worksheet.at(number), header_row=table.header.number)
            return
