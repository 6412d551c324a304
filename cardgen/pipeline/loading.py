"""Loading turns a deck's files into the game's model of that deck."""

import json
import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from cardgen.core.fileset import FileSet
from cardgen.core.findings import CardgenError, Finding, Location
from cardgen.core.i18n import Phrase
from cardgen.core.schema import expectation, is_valid, load_schema
from cardgen.core.settings import BAD_SETTING, Settings
from cardgen.games.base import Game, Reading
from cardgen.games.registry import KINDS, game_of
from cardgen.pipeline.contents import deck_settings, deck_worksheets, skipped_files
from cardgen.pipeline.options import NO_DECK_OPTIONS, DeckOptions
from cardgen.pipeline.recognition import recognise
from cardgen.pipeline.sources import find_deck
from cardgen.sheets.accounting import Use, account
from cardgen.sheets.intake import FoundTables
from cardgen.sheets.tables import Headers, Table
from cardgen.sheets.worksheet import Worksheet

# A deck is given by its name, by its path, or as its files.
DeckName = str | os.PathLike[str] | FileSet

_KIND_SCHEMA = {"enum": list(KINDS)}


@dataclass(frozen=True)
class LoadedDeck:
    """This is a deck as its files give it, before the game's rules are applied."""

    source: FileSet
    settings: Settings
    worksheets: Sequence[Worksheet]
    tables: Sequence[Table]
    kind: str
    reading: Reading[Any]
    findings: Sequence[Finding]
    complete: bool  # This is false when a table could not be read.
    remarks: Sequence[Phrase]  # They say what was worked out and what was left aside.
    uses: Sequence[Use]  # They say what became of each column.

    @property
    def game(self) -> Game[Any]:
        return game_of(self.kind)

    @property
    def title(self) -> str:
        return str(self.settings.get("title") or self.source.name)


def load(deck: DeckName, options: DeckOptions = NO_DECK_OPTIONS) -> LoadedDeck:
    """Read a deck. The `options` outrank its settings."""
    source = deck if isinstance(deck, FileSet) else find_deck(deck).read()
    settings = settings_of(source, options)
    worksheets = deck_worksheets(source, settings)
    kind, intake = recognise(settings, worksheets)
    if not settings.get("title") and any(table.is_list for table in intake.tables):
        # A deck in a game's own shape is spared this import.
        from cardgen.pipeline.list_title import title_from, title_row_of

        if heading := title_row_of(intake.tables):
            title, remark = title_from(heading)
            settings = settings.overridden(title=title)
            intake.remarks.append(remark)
    return read_tables(source, settings, worksheets, kind, intake)


def settings_of(source: FileSet, options: DeckOptions) -> Settings:
    return with_options(_with_known_kind(deck_settings(source)), options)


def read_tables(
    source: FileSet, settings: Settings, worksheets: Sequence[Worksheet], kind: str, intake: FoundTables
) -> LoadedDeck:
    """Read a deck whose game and tables are known."""
    game = game_of(kind)
    headers = Headers(game.columns, settings.get("columns"))
    reading = game.read(source, settings, intake.tables)
    skipped = skipped_files(source, settings, headers)
    findings = [*settings.findings, *skipped, *intake.findings, *reading.findings]
    cells = account(worksheets, intake.tables, reading.records, headers, game.stray_content, findings)
    findings += cells.findings
    remarks = [*intake.remarks, *reading.remarks, *cells.remarks]
    return LoadedDeck(
        source,
        settings,
        worksheets,
        intake.tables,
        kind,
        reading,
        findings,
        intake.complete,
        remarks,
        cells.uses,
    )


def _with_known_kind(settings: Settings) -> Settings:
    """Report an unknown kind, and leave it out. The schema cannot, since the registry lists the kinds."""
    if (kind := settings.get("kind")) is None or kind in KINDS:
        return settings
    shown = json.dumps(kind, ensure_ascii=False, default=str)
    refusal = BAD_SETTING.at(
        settings.at("kind"), name="kind", value=shown, expected=expectation(_KIND_SCHEMA)
    )
    values = {name: value for name, value in settings.values.items() if name != "kind"}
    return replace(settings, values=values, findings=(*settings.findings, refusal))


def with_options(settings: Settings, options: DeckOptions) -> Settings:
    values = options.as_settings()
    for name, value in values.items():
        schema = _KIND_SCHEMA if name == "kind" else load_schema("deck")["properties"][name]
        if not is_valid(schema, value):
            where = Location(f"--{name.replace('_', '-')}")
            raise CardgenError(BAD_SETTING.at(where, name=name, value=value, expected=expectation(schema)))
    # A week and a list each say all that a class knows, so one given as an option replaces the deck's other.
    replaced = {
        *(["known"] if "week" in values else []),
        *(["week", "progression"] if "known" in values else []),
    }
    if values.keys() & {"week", "progression"}:
        replaced -= {"week", "progression"}
    kept = {name: value for name, value in settings.values.items() if name not in replaced}
    return replace(settings, values=kept, from_options=frozenset(values)).overridden(**values)


def read_again(loaded: LoadedDeck, settings: Settings, tables: Sequence[Table]) -> LoadedDeck:
    """Read the same deck from other settings and tables."""
    old, new = loaded.reading, loaded.game.read(loaded.source, settings, tables)
    outdated = set(map(id, (*old.findings, *old.remarks)))
    # A table loses the findings about the rows that are left out of it.
    kept = {id(found) for table in tables for found in table.findings}
    outdated |= {id(found) for table in loaded.tables for found in table.findings} - kept
    return replace(
        loaded,
        settings=settings,
        tables=tables,
        reading=new,
        findings=[*(found for found in loaded.findings if id(found) not in outdated), *new.findings],
        remarks=[*(remark for remark in loaded.remarks if id(remark) not in outdated), *new.remarks],
    )
