"""This accounts for every filled cell: it was read, or it is set aside for a reason that can be stated.

What was read is taken from the records that a game made, not from the headers that it recognised.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from cardgen.core.findings import Finding, Location, column_letters, warning
from cardgen.core.i18n import Counted, Phrase
from cardgen.sheets.asides import is_comment
from cardgen.sheets.cell_text import header_key, tidy
from cardgen.sheets.records import Record
from cardgen.sheets.tables import Headers, Table
from cardgen.sheets.worksheet import INSTRUCTIONS, CellPosition, Row, Worksheet, is_summary

UNREAD_CONTENT = warning(
    "unread-content",
    "The cells {cells} look like this game’s content, but are not printed: {texts}. "
    "Move them under the headers of the table. If they are notes, head their column “notes”.",
)
RIVAL_COLUMN = warning(
    "rival-column",
    "The column “{seen}” is not printed, because “{winner}” is read as “{header}”. "
    "Rename the one that holds notes to “notes”.",
)

_MOST_SHOWN = 24
_NOTES = re.compile(
    r"(?:notes?|remarques?|comment|observation|source|auteur|author|relect|statut|etat|date|avis|correction"
    r"|theme|rubrique|chapitre|matiere|discipline|domaine|sujet|topic|difficulte|page|image|illustration"
    r"|exemple|example|phrase|explication|traduction|anglais|english|synonyme|ancien|vu|verifi|valid|eleve"
    r"|prenom|propose|ecritpar|origine|reference|info|astuce|complement|lesaviez|piege|erreur|lecon"
    r"|(?:ton|votre)(?:pre)?nom\b|horodat|relu|afaire|arevoir|todo|idee|anecdote).*"
)


class UnreadBlock(NamedTuple):
    """These are the cells that nothing reads in one table, or in the rows outside any table."""

    worksheet: Worksheet
    table: Table | None
    # The tidied texts are keyed by column, then by row. Notes are left out.
    columns: Mapping[int, Mapping[int, str]]
    headers: Mapping[int, str]  # This gives the header of each column that has one.


class Use(NamedTuple):
    """This tells the editor what became of a column, of some rows or of a whole worksheet."""

    location: Location
    label: str
    reading: Phrase


@dataclass
class Account:
    findings: list[Finding] = field(default_factory=list)
    remarks: list[Phrase] = field(default_factory=list)
    uses: list[Use] = field(default_factory=list)


def account(
    worksheets: Sequence[Worksheet],
    tables: Sequence[Table],
    records: Iterable[Record],
    headers: Headers,
    stray_content: Callable[[UnreadBlock], Collection[CellPosition]],
    reported: Iterable[Finding],
) -> Account:
    """Say what became of every filled cell, and warn of those that look like unread content.

    `reported` holds the findings so far, so that no cell gets two for one fault.
    """
    read: dict[object, dict[int, Mapping[str, int]]] = defaultdict(dict)
    for record in records:
        cells, rows = record.cells, read[record.cells.file, record.cells.sheet]
        if (earlier := rows.get(cells.row)) is None:
            rows[cells.row] = cells.columns
        else:  # A row may hold several records, which use the same field in different columns.
            rows[cells.row] = {**earlier, **{f"{name}:{at}": at for name, at in cells.columns.items()}}
    audit = _Audit(headers, stray_content, reported)
    for worksheet in worksheets:
        own = [table for table in tables if table.worksheet is worksheet]
        audit.worksheet(worksheet, own, read[worksheet.file, worksheet.name])
    audit.result.remarks += (*audit.remarks(), *_hidden(worksheets))
    return audit.result


class _Audit:
    def __init__(
        self,
        headers: Headers,
        stray_content: Callable[[UnreadBlock], Collection[CellPosition]],
        reported: Iterable[Finding],
    ) -> None:
        self.headers, self.stray_content, self.result = headers, stray_content, Account()
        self.reported: dict[object, list[Finding]] = defaultdict(list)
        for finding in reported:
            self.reported[finding.location.file, finding.location.sheet].append(finding)
        self.unread_columns: dict[str, None] = {}
        self.unread_worksheets: list[str] = []
        self.unread_rows = 0

    def worksheet(
        self, sheet: Worksheet, tables: Sequence[Table], read: Mapping[int, Mapping[str, int]]
    ) -> None:
        findings = self.reported[sheet.file, sheet.name]
        if not tables:
            if sheet.rows:
                # Nobody expects instructions to be printed, and a table in error has its own finding.
                is_refused = any(found.severity == "error" for found in findings)
                if not (is_refused or is_summary(sheet) or sheet.name == INSTRUCTIONS):
                    self.unread_worksheets.append(sheet.name or sheet.file)
                self._use(sheet.at(), "", Phrase("This is not read, since it holds no table of this game."))
                if not findings and not is_summary(sheet):
                    self._report_strays(_block(sheet, None, sheet.rows, set(), {}), findings)
            return
        self.result.findings += sheet.doubts
        # Tables that stand side by side share their rows, and are accounted for together.
        by_header: dict[int, list[Table]] = defaultdict(list)
        for table in tables:
            by_header[table.header.number].append(table)
        taken = {*by_header, *read}
        by_row: dict[int | None, list[Finding]] = defaultdict(list)
        for found in findings:
            by_row[found.location.row].append(found)
        for header, group in by_header.items():
            own_rows = {header, *(row.number for table in group for row in table.rows)}
            self._table(group, read, [found for number in own_rows for found in by_row.get(number, ())])
            taken.update(number for table in group for number in (*table.skipped, *table.joined_rows))
            taken.difference_update(number for table in group for number in table.unprinted_rows)
        others = [row for row in sheet.rows if row.number not in taken and any(map(tidy, row.texts))]
        self.unread_rows += sum(row.number > min(by_header) for row in others)
        for row in others:
            reason = Phrase("This row is set aside as a title, a comment or a row with no content.")
            self._use(sheet.at(row.number), next(filter(None, map(tidy, row.texts))), reason)
        noted = {n for t in tables for n, text in enumerate(t.header.texts, 1) if is_notes_header(text)}
        block = _block(sheet, None, [row for row in others if not is_comment(row)], noted, {})
        self._report_strays(block, findings)

    def _table(
        self, tables: Sequence[Table], read: Mapping[int, Mapping[str, int]], findings: Sequence[Finding]
    ) -> None:
        table, sheet = tables[0], tables[0].worksheet
        rows = list({row.number: row for each in tables for row in each.rows if row.number in read}.values())
        maps = {id(columns): columns for row in rows for columns in [read[row.number]]}.values()
        roles = {at: name.partition(":")[0] for columns in maps for name, at in columns.items()}
        roles |= {at: "" for each in tables for at in each.joined}
        titles = {n: tidy(text) for n, text in enumerate(table.header.texts, 1) if tidy(text)}
        if not table.header.number:
            titles = {}
        unread = _block(sheet, table, rows, set(roles), titles)
        for number in sorted({*roles, *unread.columns}):
            where, title = sheet.at(table.header.number or None, number), titles.get(number, "")
            if number in roles:
                self._use(where, title, self._reading(table, number, roles[number]))
            else:
                self._use(where, title, Phrase("This column is set aside as notes."))
                self.unread_columns[title or column_letters(number)] = None
        flagged = {found.location.column for found in findings if found.location.row == table.header.number}
        candidates = {}
        for number, texts in unread.columns.items():
            if number in flagged or is_notes_header(titles.get(number, "")):
                continue
            if rival := self._rival(table, number, texts, roles):
                self.result.findings.append(rival)
            else:
                candidates[number] = texts
        self._report_strays(unread._replace(columns=candidates), findings)

    def _reading(self, table: Table, number: int, role: str) -> Phrase:
        if not role:
            return Phrase("This column is added to the clue.")
        role = next((name for name, at in table.columns.items() if at == number), role)
        column = self.headers.columns.get(role)
        return Phrase("This column is read as “{header}”.", header=column.header if column else role)

    def _rival(
        self, table: Table, number: int, texts: Mapping[int, str], roles: Collection[int]
    ) -> Finding | None:
        """Warn of a column that lost its field to another, if the two hold different texts."""
        header = table.header
        role = (
            self.headers.field_of(header.texts[number - 1])
            if header.number and number <= len(header.texts)
            else None
        )
        if not role or (winner := table.columns.get(role)) not in roles or winner is None:
            return None
        if self.headers.is_own(header.texts[winner - 1]):
            return None  # The editor has chosen between them in deck.toml.
        if self.headers.columns[role].is_prose and all(map(str.isdigit, texts.values())):
            return None  # A column such as "Question #" only numbers the rows.
        chosen = {row.number: row.cell(winner) for row in table.rows}
        if all(header_key(text) == header_key(chosen.get(row, "")) for row, text in texts.items()):
            return None
        return RIVAL_COLUMN.at(
            table.worksheet.at(header.number, number),
            seen=tidy(header.texts[number - 1]),
            winner=tidy(header.texts[winner - 1]),
            header=self.headers.columns[role].header,
        )

    def _report_strays(self, block: UnreadBlock, findings: Sequence[Finding]) -> None:
        if not block.columns:
            return
        # These errors already speak of a whole row, or of all the rows above the header.
        errors = {found.location.row for found in findings if found.code in ("extra-cells", "missing-value")}
        if not block.table and any(
            found.code in ("row-above-header", "missing-column") for found in findings
        ):
            return
        strays = sorted(position for position in self.stray_content(block) if position[0] not in errors)
        if not strays:
            return
        sheet, columns = block.worksheet, [column for _row, column in strays]
        corners = sheet.at(strays[0][0], min(columns)).cell, sheet.at(strays[-1][0], max(columns)).cell
        texts = [block.columns[column][row][:60] for row, column in strays]
        self.result.findings.append(
            UNREAD_CONTENT.at(
                sheet.at(*strays[0]),
                cells=":".join(map(str, dict.fromkeys(corners))),
                texts=", ".join(texts[:_MOST_SHOWN]) + "…" * (len(texts) > _MOST_SHOWN),
            )
        )

    def _use(self, where: Location, label: str, reading: Phrase) -> None:
        self.result.uses.append(Use(where, label, reading))

    def remarks(self) -> Iterator[Phrase]:
        if self.unread_columns:
            yield Phrase("These columns are not printed: {names}.", names=_some(self.unread_columns))
        if self.unread_worksheets:
            yield Phrase("These worksheets are not read: {names}.", names=_some(self.unread_worksheets))
        if self.unread_rows:
            yield Counted(
                "{count} row is set aside as a title or a comment.",
                "{count} rows are set aside as titles or comments.",
                self.unread_rows,
            )


def is_notes_header(text: str) -> bool:
    return _NOTES.fullmatch(header_key(text)) is not None


def _block(
    sheet: Worksheet, table: Table | None, rows: Sequence[Row], left_out: set[int], headers: Mapping[int, str]
) -> UnreadBlock:
    columns: dict[int, dict[int, str]] = defaultdict(dict)
    first = next(number for number in count(1) if number not in left_out)
    for row in rows:
        if len(row.texts) < first:
            continue
        for number, text in enumerate(row.texts, 1):
            is_repeated = (row.number, number) in sheet.merged
            if text and number not in left_out and not is_repeated and (tidied := tidy(text)):
                columns[number][row.number] = tidied
    return UnreadBlock(sheet, table, dict(columns), headers)


def _hidden(worksheets: Sequence[Worksheet]) -> Iterator[Phrase]:
    if names := dict.fromkeys(name for sheet in worksheets for name in sheet.hidden_worksheets):
        yield Phrase("These hidden worksheets are not read: {names}.", names=_some(names))
    if hidden := sum(sheet.hidden_rows for sheet in worksheets):
        yield Counted(
            "{count} row is hidden or filtered out in the spreadsheet, and is read like the others.",
            "{count} rows are hidden or filtered out in the spreadsheet, and are read like the others.",
            hidden,
        )


def _some(names: Collection[str]) -> str:
    return ", ".join(name[:40] for name in list(names)[:8]) + "…" * (len(names) > 8)
