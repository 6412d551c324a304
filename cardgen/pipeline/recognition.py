"""This module works out which game a deck is for, and which of its tables hold the content."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from cardgen.core.findings import CardgenError, Location, error
from cardgen.core.i18n import N_, Phrase, reworded
from cardgen.core.settings import Settings
from cardgen.games.base import Game
from cardgen.games.registry import KINDS, game_of
from cardgen.sheets.intake import FoundTables, gather_lists, gather_tables, named_as_notes
from cardgen.sheets.tables import HEAD_ROWS, Headers, Table, headers_seen
from cardgen.sheets.worksheet import Worksheet, is_summary

UNKNOWN_GAME = error(
    "unknown-game",
    "No riddles and no words for reading were found here ({seen}). For riddles, head two columns "
    "“devinette” and “réponse”. For phonics cards, write one word a row under “mot”.",
)
_AS_SECRET_WORDS = reworded(
    N_("These words are checked as secret words. For phonics cards, add --kind phonics."),
    in_app=N_("These words are checked as secret words. For phonics cards, start a phonics game from them."),
)


class _Candidate:
    """This holds a deck's worksheets as one game would read them."""

    def __init__(self, game: Game[Any], settings: Settings, worksheets: Sequence[Worksheet]) -> None:
        self.game, self.worksheets = game, worksheets
        self.headers = Headers(game.columns, settings.get("columns"))
        self.found = [(sheet, self.headers.tables(sheet)) for sheet in worksheets if sheet.rows]
        self.tables = [table for _sheet, tables in self.found for table in tables]
        self.shaped = [table for table in self.tables if self._is_shaped(table)]
        self.companions = [table for table in self.tables if game.is_companion(table)]

    def _is_shaped(self, table: Table) -> bool:
        is_content = any(self.headers.columns[name].is_content for name in table.columns)
        return (
            is_content
            and self.game.has_own_shape(table)
            and (len(table.columns) > 1 or not self.game.lacking(table))
        )

    def fit(self, tables: Sequence[Table]) -> tuple[bool, int]:
        return max(
            ((not self.game.lacking(table), len(table.columns)) for table in tables), default=(False, 0)
        )

    def is_claimed(self) -> bool:
        sheets = [sheet for sheet, _tables in self.found if not named_as_notes(sheet)]
        return bool(sheets) and all(map(self.game.claims_list, sheets))

    def lists(self, *, is_named: bool) -> list[Table]:
        taken = {id(table.worksheet) for table in self.companions}
        sheets = [sheet for sheet in self.worksheets if id(sheet) not in taken and not is_summary(sheet)]
        content = [sheet for sheet in sheets if not named_as_notes(sheet)] or sheets
        found = [
            table for sheet in content if sheet.rows for table in self.game.find_lists(sheet, self.headers)
        ]
        if not found and len(content) > 1:
            found = self.game.find_split_lists(content)
        if found or not is_named:
            return found
        return [table for sheet in content for table in self.game.find_unlikely_lists(sheet)]

    def in_own_shape(self) -> FoundTables:
        return gather_tables(self.found, self.headers, self.game.lacking)


def recognise(settings: Settings, worksheets: Sequence[Worksheet]) -> tuple[str, FoundTables]:
    """Return the deck's kind and its tables.

    A game's own shape comes first, then plain lists, then any known header. A list is tried with the game
    that claims it, and then in the order of the games.
    """
    kinds = [settings.get("kind")] if settings.get("kind") else _likely_kinds(settings, worksheets)
    seen = {kind: _Candidate(game_of(kind), settings, worksheets) for kind in kinds}
    best = max(seen, key=lambda kind: seen[kind].fit(seen[kind].shaped))
    if seen[best].shaped:
        return best, seen[best].in_own_shape()
    for kind, candidate in sorted(seen.items(), key=lambda item: not item[1].is_claimed()):
        lists = candidate.lists(is_named=bool(settings.get("kind")))
        # One or two cells under no known header are too little to tell a game by.
        is_named = len(seen) == 1 or any(each.tables for each in seen.values())
        if lists and (
            is_named
            or sum(len(table.rows) for table in lists) > 2
            or all(len(table.columns) > 1 for table in lists)
        ):
            # The worksheet of a list of riddles may come with one of secret words under a bare "mot".
            listed = {id(table.worksheet) for table in lists}
            whole = [
                t for t in candidate.tables if id(t.worksheet) not in listed and not candidate.game.lacking(t)
            ]
            return kind, gather_lists(lists, whole, candidate.headers)
        if candidate.companions:
            intake = candidate.in_own_shape()
            if len(seen) > 1:
                intake.remarks.append(Phrase(_AS_SECRET_WORDS))
            return kind, intake
    best = max(seen, key=lambda kind: seen[kind].fit(seen[kind].tables))
    if len(seen) > 1 and not seen[best].tables:
        first = next((sheet for sheet in worksheets if sheet.rows), None)
        where = first.at(first.rows[0].number) if first else Location(settings.file)
        raise CardgenError(UNKNOWN_GAME.at(where, seen=headers_seen(first.rows[0]) if first else ""))
    return best, seen[best].in_own_shape()


def _likely_kinds(settings: Settings, worksheets: Sequence[Worksheet]) -> list[str]:
    """List the games to try. Complete headers at the top settle it, which spares a search of every row."""
    heads = [replace(sheet, rows=sheet.rows[:HEAD_ROWS]) for sheet in worksheets]
    widest = max((len(row.texts) for sheet in heads for row in sheet.rows), default=0)
    fits = {}
    for kind in KINDS:
        candidate = _Candidate(game_of(kind), settings, heads)
        fits[kind] = candidate.fit(candidate.shaped)
        if fits[kind] == (True, widest):
            break  # No other game can read more columns, so none needs importing.
    best = max(fits, key=fits.__getitem__)
    return [best] if fits[best][0] else list(KINDS)
