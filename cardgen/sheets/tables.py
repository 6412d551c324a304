"""This module finds the tables in a worksheet: their header rows, and which column holds what."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches

from cardgen.core.findings import Finding, Location, error, warning
from cardgen.core.i18n import N_
from cardgen.sheets.cell_text import header_key, tidy
from cardgen.sheets.worksheet import Row, Worksheet, filled

LONGEST_HEADER = 60
HEAD_ROWS = 30  # Headers are first sought within this many rows of the top.
# These rank the ways in which a header can match a column, from the surest to the least sure.
_OWN, _CANONICAL, _PLURAL, _SYNONYM, _ALTERED, _VAGUE = range(6)

MISSING_COLUMN = error(
    "missing-column",
    "No column is headed {missing}. The headers here are: {seen}. "
    "Add or rename the column, or name it under [columns] in deck.toml.",
    in_app=N_("No column is headed {missing}. The headers here are: {seen}. Add or rename the column."),
)
DUPLICATE_COLUMN = error(
    "duplicate-column", "This column and {other} both stand for “{header}”. Rename or remove one of them."
)
MISSPELT_COLUMN = warning(
    "misspelt-column", "The column “{seen}” is not read. If it is meant as “{header}”, rename it."
)


@dataclass(frozen=True)
class Column:
    field: str
    header: str  # This is the canonical header, which is also the column's name in the row schema.
    synonyms: str = ""  # Here and in `doubtful` and `vague`, commas separate the headers.
    # This turns the tidied text into the value that the schema checks.
    parse: Callable[[str], object] = str
    fills_down: bool = False  # A value may be written once for a block of rows.
    keeps_emphasis: bool = False  # Bold, underlined or coloured letters are read as if in brackets.
    is_prose: bool = False  # The cells hold sentences, which may contain a CSV file's separator.
    doubtful: str = ""  # These headers may mean this column or something else, so they only raise a warning.
    is_content: bool = False  # A table with no such column is notes.
    stands_alone: bool = False  # Its header, alone on a row, starts a table.
    keeps_lines: bool = False  # Line breaks are left for `parse` to judge.
    one_line: bool = False  # Several lines may be several values.
    vague: str = ""  # These synonyms count only if no other header names this column.


WAIVERS = Column("waivers", "ignorer", "ignore, ignorés, waive, waivers")


@dataclass(frozen=True)
class Table:
    worksheet: Worksheet
    header: Row
    columns: Mapping[str, int]  # This gives the column number of each field.
    rows: Sequence[Row]
    above: Sequence[Row]  # These rows stand above the header, and are usually a title.
    findings: tuple[Finding, ...]  # These findings concern the headers.
    # A plain list is not in a game's own shape. If it has no header, its header row has the number 0.
    is_list: bool = False
    # These are the numbers of the faulty rows that --skip-faulty leaves out.
    skipped: frozenset[int] = frozenset()
    # Where a cell holds several fields, as "clue : answer" does, these functions pick out each field's part.
    parts: Mapping[str, Callable[[str], str]] = field(default_factory=dict)
    joined: Sequence[int] = ()  # The text of these columns has been added to that of another.
    joined_rows: Sequence[int] = ()  # The rows whose text has been added to that of another.
    unprinted_rows: Sequence[int] = ()  # These joined rows belong to an entry, but give it no text.

    @property
    def location(self) -> Location:
        return self.worksheet.at(self.header.number)


class Headers:
    """This recognises the headers that a game knows, and those that a deck adds."""

    def __init__(self, columns: Iterable[Column], own: Mapping[str, str] | None = None) -> None:
        self.columns = {column.field: column for column in (*columns, WAIVERS)}
        # When two headers claim a field, the one of the lower rank has it.
        self._known: dict[str, tuple[str, int]] = {}
        for column in self.columns.values():
            for synonym in filter(None, column.synonyms.split(",")):
                self._known[header_key(synonym)] = column.field, _SYNONYM
            for synonym in filter(None, column.vague.split(",")):
                self._known[header_key(synonym)] = column.field, _VAGUE
            self._known[header_key(column.header)] = column.field, _CANONICAL
        for header, meaning in (own or {}).items():
            # Both "Mon titre" = "définition" and "définition" = "Mon titre" are accepted.
            if role := self.field_of(meaning):
                self._known[header_key(header)] = role, _OWN
            elif role := self.field_of(header):
                self._known[header_key(meaning)] = role, _OWN
        self._keys = {*self._known, *(f"{key}s" for key in self._known)}

    def _claim(self, text: str) -> tuple[str, int] | None:
        if not text or len(text) > LONGEST_HEADER:
            return None
        key = header_key(text)
        if claim := self._known.get(key):
            return claim
        # "Réponses" and "Réponse (en majuscules)" are the same column.
        bare = header_key(re.sub(r"\(.*\)", "", text)) if "(" in text else key
        claim = self._known.get(bare) or self._known.get(bare.removesuffix("s"))
        if not claim:
            return None
        role, rank = claim
        if rank == _VAGUE:
            # "Nombre (syllabes)" counts something else, and "Nombre (de cartes)" does not.
            aside = header_key(text.partition("(")[2])
            names = {known for known, (its_role, _rank) in self._known.items() if its_role == role}
            return claim if not aside or not names.isdisjoint((key, aside, f"nb{aside}")) else None
        return role, _PLURAL if rank == _CANONICAL and bare == key else _ALTERED

    def field_of(self, text: str) -> str | None:
        claim = self._claim(text)
        return claim[0] if claim else None

    def is_own(self, text: str) -> bool:
        """Return whether deck.toml gives this header its meaning."""
        claim = self._claim(text)
        return claim is not None and claim[1] == _OWN

    def fields_in(self, row: Row) -> set[str]:
        return set(filter(None, map(self.field_of, row.texts)))

    def tables(self, worksheet: Worksheet) -> list[Table]:
        """Return one table for each header row, since headers may come again, even in another order."""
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
            # Under "mot" and "thème", the row of CARTE and "classe" is content that holds two known words.
            if counts[best] == 2 and (above := self._list_header(rows[: best + 1])) is not None:
                return above
            earlier = (i for i in range(best) if counts[i] >= 2 and self._is_header(rows[i], rows[best]))
            return next((i for i in earlier if self._heads(rows[i], rows[i + 1 : best])), best)
        headers = self._headers_among(rows[:5000], LONGEST_HEADER)
        likely = ((i, row) for i, row in enumerate(rows[:5000]) if not headers.isdisjoint(row.texts))
        sunk = (i for i, row in likely if len(self.fields_in(row)) >= 2)
        return next(sunk, counts.index(1) if 1 in counts[:5] else None)

    def _list_header(self, rows: Sequence[Row]) -> int | None:
        """Find an earlier row with one known header that is a better header than the last of `rows`."""
        *earlier, last = rows
        if sum(self.columns[role].is_content for role in self.fields_in(last)) == 2:
            return None
        for index, row in enumerate(earlier):
            is_as_wide = list(map(bool, row.texts)) == list(map(bool, last.texts))
            if is_as_wide and any(self.columns[role].is_content for role in self.fields_in(row)):
                return index
        return None

    def _heads(self, header: Row, rows: Sequence[Row]) -> bool:
        known = {index for index, text in enumerate(header.texts) if self.field_of(text)}
        return any(sum(bool(t.strip()) for i, t in enumerate(row.texts) if i in known) >= 2 for row in rows)

    def _is_header(self, row: Row, model: Row) -> bool:
        """Return whether a row is a header like `model`.

        Two known words are not always enough, since a riddle may have "Solution." for RÉPONSE.
        """
        known = len(self.fields_in(row))
        if len(self.fields_in(model)) < 2 and known <= 2:
            return known == 2 and all(self.columns[role].is_content for role in self.fields_in(row))
        others = {text for text in row.texts if text.strip() and not self.field_of(text)} - set(model.texts)
        return known >= 2 and (known >= min(4, len(self.fields_in(model))) or len(others) <= known - 2)

    def _headers_among(self, rows: Sequence[Row], longest: int) -> set[str]:
        """Return the texts of these rows that are known headers, and have at most `longest` characters."""
        short = [text for text in set().union(*(row.texts for row in rows)) if len(text) <= longest]
        likely = (text for text in short if "(" in text or header_key(text) in self._keys)
        return set(filter(self.field_of, likely))

    def _later_headers(self, rows: Sequence[Row], first: int) -> Iterator[int]:
        headers = self._headers_among(rows, 29)
        for index in range(first + 1, len(rows)):
            row = rows[index]
            if not headers.isdisjoint(row.texts) and (
                self._is_header(row, rows[first]) or self._is_lone(row)
            ):
                yield index

    def _is_lone(self, row: Row) -> bool:
        """Return whether the row holds nothing but a header that can start a table by itself."""
        texts = filled(row)
        role = self.field_of(min(texts)) if len(texts) == 1 else None
        return role is not None and self.columns[role].stands_alone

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
        for rank, number, role in claims:
            if role not in columns:
                columns[role], ranks[role] = number, rank
            elif ranks[role] == rank:
                other = worksheet.at(header.number, columns[role]).cell
                where = worksheet.at(header.number, number)
                findings.append(DUPLICATE_COLUMN.at(where, other=other, header=self.columns[role].header))
        return Table(worksheet, header, columns, rows, above, tuple(findings))

    def near_misses(self, table: Table) -> Iterator[Finding]:
        absent = {key: role for key, (role, _rank) in self._known.items() if role not in table.columns}
        for role in set(absent.values()):
            absent |= {header_key(text): role for text in self.columns[role].doubtful.split(",") if text}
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
