"""Turns a cure or a waiver into the changes that the `edit` operation takes."""

from collections.abc import Collection, Sequence
from typing import Any

from cardgen.core.cures import CellEdit, Cure, MoveRows, RemoveRow, SetSetting
from cardgen.core.findings import Finding, Location
from cardgen.editing.document import Document
from cardgen.pipeline.loading import LoadedDeck
from cardgen.pipeline.waivers import UNKNOWN_WAIVER
from cardgen.web.open_deck import OpenDeck

Change = dict[str, Any]


class _NotApplicableError(Exception):
    """An edit names a row or a column that the document does not have."""


def changes_of(cure: Cure, deck: OpenDeck, document: Document) -> list[Change]:
    """Return no change at all unless the whole cure can be made."""
    changes: list[Change] = []
    written: dict[str, dict[str, str]] = {}
    try:
        for edit in cure.edits:
            match edit:
                case SetSetting(name, value):
                    changes.append({"do": "settings", "values": {name: value}})
                case RemoveRow(where):
                    changes.append({"do": "remove", "rows": [_row_id(where, deck)]})
                case MoveRows():
                    changes.append(_move(edit, deck, document))
                case _:
                    _write(edit, deck, document, written)
    except _NotApplicableError:
        return []
    for row_id, cells in written.items():
        if any({**(document.cells(row_id) or {}), **cells}.values()):
            changes.append({"do": "set", "row": row_id, "cells": cells})
        else:
            changes.append({"do": "remove", "rows": [row_id]})
    return changes


def _row_id(where: Location, deck: OpenDeck) -> str:
    if row_id := deck.row_id(where):
        return row_id
    raise _NotApplicableError


def _write(edit: CellEdit, deck: OpenDeck, document: Document, written: dict[str, dict[str, str]]) -> None:
    row_id, header = _row_id(edit.where, deck), deck.header_at(edit.where)
    if not header:
        raise _NotApplicableError
    typed = {**(document.cells(row_id) or {}), **written.get(row_id, {})}[header]
    if (text := edit.applied_to(typed).strip()) != typed:
        written.setdefault(row_id, {})[header] = text


def _move(edit: MoveRows, deck: OpenDeck, document: Document) -> Change:
    rows, beside = [_row_id(row, deck) for row in edit.rows], _row_id(edit.beside, deck)
    before: str | None = beside
    if edit.after and (table := document.table_of(beside)):
        following = (row.id for row in table.rows[table.indexes[beside] + 1 :] if row.id not in rows)
        before = next(following, None)
    return {"do": "move", "rows": rows, "before": before}


def waiver_of(
    finding: Finding, deck: OpenDeck, loaded: LoadedDeck, read_rows: Collection[Location]
) -> Sequence[Change] | None:
    """A warning is waived on its row if that row is read, or else for the whole deck."""
    # A waiver that waives nothing is removed by its cure.
    if finding.severity != "warning" or finding.code == UNKNOWN_WAIVER.code:
        return None
    row = finding.location.whole_row
    if row in read_rows and (row_id := deck.row_id(row)):
        codes = f"{loaded.reading.waivers.get(row, '')} {finding.code}".strip()
        return [{"do": "set", "row": row_id, "cells": {"ignorer": codes}}]
    return [{"do": "settings", "values": {"ignorer": [*loaded.settings.get("ignorer", ()), finding.code]}}]
