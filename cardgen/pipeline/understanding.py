"""A list is read as cardgen understands it, or as its author corrects that, before it becomes a deck."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from cardgen.core.fileset import FileSet
from cardgen.core.findings import CardgenError, error
from cardgen.core.settings import Settings
from cardgen.games.base import Game
from cardgen.games.registry import KINDS, game_of
from cardgen.games.riddles.lists.one_cell import in_two_columns
from cardgen.pipeline.contents import deck_worksheets
from cardgen.pipeline.loading import LoadedDeck, read_tables, settings_of
from cardgen.pipeline.options import DeckOptions
from cardgen.pipeline.recognition import recognise
from cardgen.sheets.cell_text import header_key, tidy
from cardgen.sheets.formats.clipboard import clipboard_text
from cardgen.sheets.formats.pasted import pasted_file, pasted_rows
from cardgen.sheets.intake import FoundTables
from cardgen.sheets.tables import WAIVERS, Table, missing_columns
from cardgen.sheets.worksheet import Row, Worksheet

__all__ = ["Correction", "Understanding", "clipboard_text", "pasted_file", "pasted_rows", "understand"]

NOTHING_GIVEN = error("empty-file", "There is nothing to read here. Give a list of words or of riddles.")

MOST_COLUMNS = 60


class Correction(NamedTuple):
    """This is what the user says of one worksheet. None leaves the matter to cardgen."""

    is_used: bool | None = None
    has_header: bool | None = None
    roles: Sequence[str] | None = None  # There is one for each column, and that of notes is empty.


class WorksheetReading(NamedTuple):
    worksheet: Worksheet
    is_used: bool
    header: int  # This is the number of the row of headers, or 0.
    roles: Sequence[str]


@dataclass(frozen=True)
class Understanding:
    loaded: LoadedDeck
    worksheets: Sequence[WorksheetReading]
    is_as_written: bool  # The files are a deck in a game's own shape, and nothing was corrected.

    def role_labels(self) -> dict[str, str]:
        """Return the roles that a column may have. A rare one is offered only if a header names it."""
        game = self.loaded.game
        named = {role for sheet in self.worksheets for role in sheet.roles}
        named |= {name for table in self.loaded.tables for name in table.columns}
        headers = {column.field: column.header.capitalize() for column in (*game.columns, WAIVERS)}
        labels = {role: headers.get(role, role.capitalize()) for role in sorted(named - {""})}
        return {
            **game.list_roles,
            **{role: text for role, text in labels.items() if role not in game.list_roles},
        }


def understand(files: FileSet, options: DeckOptions, corrections: Mapping[int, Correction]) -> Understanding:
    """Read the files. The `corrections` are keyed by the place of their worksheet, from 0."""
    settings = settings_of(files, options)
    sheets = [sheet for sheet in deck_worksheets(files, settings) if any(map(_is_filled, sheet.rows))]
    if not sheets:
        raise CardgenError(NOTHING_GIVEN.at(files.location))
    told = [corrections.get(index, Correction()) for index in range(len(sheets))]
    wanted = [sheet for sheet, each in zip(sheets, told, strict=True) if each.is_used is not False]
    kind, found = _recognised(settings, wanted)
    game = game_of(kind)
    intake, readings = FoundTables(complete=found.complete), []
    for given, correction in zip(sheets, told, strict=True):
        sheet, tables = given, [table for table in found.tables if table.worksheet is given]
        is_used = bool(tables or not found.tables) if correction.is_used is None else correction.is_used
        if correction.is_used and not tables:
            tables = _recognised(settings.overridden(kind=kind), [sheet])[1].tables
        header, roles = _header_and_roles(game, sheet, tables)
        if kind == "riddles" and (split := in_two_columns(sheet, tables)):
            sheet, header, roles = split, 0, ["definition", "answer"]
        if correction.has_header is not None:
            header = (header or sheet.rows[0].number) if correction.has_header else 0
        if correction.roles is not None:
            known = {*game.list_roles, *roles, *(column.field for column in game.columns)}
            chosen = [role if role in known else "" for role in correction.roles]
            roles = [*chosen, *[""] * len(roles)][: len(roles)]
        readings.append(WorksheetReading(sheet, is_used, header, roles))
        if not is_used:
            continue
        if sheet is given and correction.has_header is None and correction.roles is None:
            intake.tables += tables
            intake.findings += (each for each in found.findings if each.location.whole_sheet == sheet.at())
        else:
            _add_chosen(intake, game, readings[-1])
            if sheet is not given:  # The doubts about how its lines were split still hold.
                intake.findings += (each for table in tables for each in table.findings)
    used = [each.worksheet for each in readings if each.is_used]
    is_as_written = not corrections and bool(intake.tables) and not any(t.is_list for t in intake.tables)
    return Understanding(read_tables(files, settings, used, kind, intake), readings, is_as_written)


def _is_filled(row: Row) -> bool:
    return any(map(tidy, row.texts))


def _recognised(settings: Settings, sheets: Sequence[Worksheet]) -> tuple[str, FoundTables]:
    """Return the kind and the tables. A doubtful kind is guessed, since the user can correct it."""
    try:
        kind, found = recognise(settings, sheets)
    except CardgenError:
        has_sentences = any(
            len(text.split()) > 3 for sheet in sheets for row in sheet.rows for text in row.texts
        )
        return recognise(settings.overridden(kind="riddles" if has_sentences else "phonics"), sheets)
    is_companion = game_of(kind).is_companion
    if settings.get("kind") or not found.tables or not all(map(is_companion, found.tables)):
        return kind, found
    # Secret words alone make no card, so they are taken for a list of the other game if they can be.
    others = (recognise(settings.overridden(kind=other), sheets) for other in KINDS if other != kind)
    return next((each for each in others if each[1].tables), (kind, found))


def _header_and_roles(game: Game[Any], sheet: Worksheet, tables: Sequence[Table]) -> tuple[int, list[str]]:
    width = max(number for row in sheet.rows for number, text in enumerate(row.texts, 1) if tidy(text))
    roles: dict[int, str] = {}
    for table in reversed(tables):
        roles |= dict.fromkeys(table.joined, "definition")
        roles |= {number: name for name, number in table.columns.items()}
        if game.is_companion(table):
            roles |= {number: "secret_word" for name, number in table.columns.items() if name == "answer"}
    header = tables[0].header.number if tables else 0
    return header, [roles.get(number, "") for number in range(1, min(width, MOST_COLUMNS) + 1)]


def _add_chosen(intake: FoundTables, game: Game[Any], reading: WorksheetReading) -> None:
    sheet = reading.worksheet
    roles = {number: role for number, role in enumerate(reading.roles, 1) if role}
    header = next((row for row in sheet.rows if row.number == reading.header), Row(0, ()))
    header = Row(header.number, [*header.texts, *[""] * (len(reading.roles) - len(header.texts))])
    repeated = _keys(header) if header.number else None
    rows = [row for row in sheet.rows if row.number > header.number and _keys(row) != repeated]
    above = [row for row in sheet.rows if row.number < header.number]
    columns = {role: number for number, role in reversed(roles.items())}
    for table in game.chosen_tables(Table(sheet, header, columns, rows, above, ()), roles):
        if missing := game.lacking(table):
            intake.findings.append(missing_columns(sheet, header, missing))
        elif table.rows:
            intake.tables.append(replace(table, header=header))
            intake.findings += table.findings


def _keys(row: Row) -> list[str]:
    return list(filter(None, map(header_key, row.texts)))
