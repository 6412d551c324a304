"""This module tells a deck's content from the editor's notes, without dropping anything in silence."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from cardgen.core.findings import Finding, column_letters, error, warning
from cardgen.core.i18n import N_, Phrase, reworded
from cardgen.core.settings import Settings
from cardgen.sheets.cell_text import header_key
from cardgen.sheets.tables import Column, Headers, Table, headers_seen, missing_columns
from cardgen.sheets.worksheet import Row, Worksheet, filled

SKIPPED_WORKSHEET = warning(
    "skipped-worksheet",
    "This worksheet is not read: its first row ({seen}) holds none of the game’s headers. "
    "Add them, or list the worksheet under exclude in deck.toml.",
    in_app=N_(
        "This worksheet is not read: its first row ({seen}) holds none of the game’s headers. Add them "
        "if it holds cards."
    ),
)
BARE_LIST = error(
    "missing-column", "This list has no header. If these are secret words, write “mot” in a new first row."
)
UNKNOWN_COLUMN = error(
    "invalid-setting",
    "Under [columns], “{meaning}” is no column of this game. Write one of: {known}.",
    in_app=N_(
        "The settings name a column “{meaning}”, which this game does not have. Its columns are: {known}."
    ),
)

_NOTES = re.compile(
    "notes?|remarques?|modedemploi|instructions?|consignes?|aide|lisezmoi|readme|corrections"
    "|resumedelexportation|exportsummary"
)
_MARKED_WORDS = re.compile(r"(?:[^\w\[]*+\w*+\[\w++\]\w*+)++\W*")
_READ_AS_LIST = reworded(
    N_("This is read as a plain list, with these columns: {columns}."),
    in_form=N_("The cards are made from a plain list."),
)


@dataclass
class FoundTables:
    tables: list[Table] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    complete: bool = True  # This is false when a table could not be read.
    remarks: list[Phrase] = field(default_factory=list)  # These say what was worked out for the whole deck.


def gather_tables(
    worksheets: Sequence[tuple[Worksheet, Sequence[Table]]],
    headers: Headers,
    lacking: Callable[[Table | None], Sequence[str]],
) -> FoundTables:
    """Gather the tables that are in a game's own shape. `lacking` names the headers that a table needs."""
    intake, needed = FoundTables(), lacking(None)
    for _file, in_file in groupby(worksheets, key=lambda pair: pair[0].file):
        found = list(in_file)
        has_content = any(not lacking(table) for _worksheet, tables in found for table in tables)
        if found and not any(tables for _worksheet, tables in found):
            intake.findings.append(_headerless([sheet for sheet, _tables in found], headers, needed))
            intake.complete = False
            continue
        for worksheet, tables in found:
            for table in tables:
                if not (missing := lacking(table)):
                    intake.tables.append(table)
                    intake.findings += (*table.findings, *headers.near_misses(table))
                elif named_as_notes(worksheet) and len(found) > 1:
                    continue
                elif has_content and not any(headers.columns[name].is_content for name in table.columns):
                    intake.findings += _skipped(worksheet, len(needed))
                else:
                    intake.findings.append(missing_columns(worksheet, table.header, missing))
                    intake.complete = False
            if not tables and not named_as_notes(worksheet):
                intake.findings += _skipped(worksheet, len(needed))
    return intake


def gather_lists(lists: Sequence[Table], companions: Sequence[Table], headers: Headers) -> FoundTables:
    """Gather the tables of a deck of plain lists, with a remark on how the first few were read."""
    tables = [*lists, *companions]
    intake = FoundTables(tables, [finding for table in tables for finding in table.findings])
    readings = dict.fromkeys(
        ", ".join(
            f"{column_letters(number)} = {headers.columns[name].header}"
            for name, number in table.columns.items()
            if name in headers.columns
        )
        for table in lists
    )
    if said := " ; ".join(list(filter(None, readings))[:3]):
        intake.remarks.append(Phrase(_READ_AS_LIST, columns=said))
    return intake


def unknown_columns(settings: Settings, columns: Sequence[Column]) -> Iterator[Finding]:
    """Report each entry under [columns] that names no column, since it would leave a column unread."""
    headers = Headers(columns)
    for header, meaning in settings.get("columns", {}).items():
        if not headers.field_of(meaning) and not headers.field_of(header):
            known = ", ".join(column.header for column in headers.columns.values())
            yield UNKNOWN_COLUMN.at(settings.at("columns", header), meaning=meaning, known=known)


def _headerless(worksheets: Sequence[Worksheet], headers: Headers, needed: Sequence[str]) -> Finding:
    """Return the single finding for a file in which no table was found."""
    first = next((sheet for sheet in worksheets if not named_as_notes(sheet)), worksheets[0])
    if "secret_word" in headers.columns and _is_word_list(first):
        return BARE_LIST.at(first.at(first.rows[0].number))
    widest = max(first.rows[:5], key=lambda row: sum(map(bool, row.texts)))
    return missing_columns(first, widest, needed)


def _is_word_list(worksheet: Worksheet) -> bool:
    rows = [filled(row) for row in worksheet.rows[:200]]
    words = sum(len(texts) == 1 and min(texts).isalpha() for texts in rows)
    return words >= max(3, 0.8 * len(rows))


def named_as_notes(worksheet: Worksheet) -> bool:
    return _NOTES.fullmatch(header_key(worksheet.name or "")) is not None


def _holds_only_marked_words(row: Row) -> bool:
    texts = filled(row)
    return bool(texts) and all(map(_MARKED_WORDS.fullmatch, texts))


def _skipped(worksheet: Worksheet, width: int) -> Iterator[Finding]:
    """Warn of an unread worksheet whose rows look like content that has lost its headers."""
    wide = [row for row in worksheet.rows[:200] if len({text for text in row.texts if text.strip()}) >= width]
    if _is_word_list(worksheet):
        wide = list(worksheet.rows)
    elif not wide:
        wide = [row for row in worksheet.rows[:200] if _holds_only_marked_words(row)]
    if len(wide) >= 3 or any("[" in text for row in wide for text in row.texts):
        yield SKIPPED_WORKSHEET.at(worksheet.at(wide[0].number), seen=headers_seen(wide[0]))
