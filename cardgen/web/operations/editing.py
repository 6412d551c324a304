"""These operations read a deck's rows and change them. Each change is saved before it is answered."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from cardgen.core.findings import CardgenError, Location
from cardgen.editing.changes import apply_changes
from cardgen.editing.document import Document
from cardgen.editing.history import History
from cardgen.web.bin import keep_in_bin
from cardgen.web.calls import BAD_REQUEST, Json, operation
from cardgen.web.deck_view.describing import written_texts
from cardgen.web.open_deck import OpenDeck
from cardgen.web.opening import listed_origin
from cardgen.web.saving import document_of, request_digest, save
from cardgen.web.state import AppState
from cardgen.web.stores.base import ChangedMeanwhileError
from cardgen.web.titles import copy_title

Step = tuple[Document, History, Sequence[str]]  # The last part holds the ids of the added rows.


@operation
def rows(app: AppState, key: str, ids: list[str]) -> Json:
    """Return rows in the order of their ids. Those that are no longer in the deck are left out."""
    deck = app.open(key)
    found = [
        {"id": row_id, "table": table.name, "cells": cells, "texts": written_texts(cells, deck)}
        for row_id in ids
        for table in deck.tables
        if row_id in table.indexes
        for cells in [table.cells_of(table.rows[table.indexes[row_id]])]
    ]
    return {"version": deck.version, "rows": found}


@operation
def tables(app: AppState, key: str) -> Json:
    """The page does not need this. Tests and benchmarks read a whole deck through it, on either host."""
    deck = app.open(key)
    found = [
        {
            "name": table.name,
            "headers": table.headers,
            "rows": [{"id": row.id, "table": table.name, "cells": table.cells_of(row)} for row in table.rows],
        }
        for table in deck.tables
    ]
    return {"version": deck.version, "tables": found}


@operation
def edit(app: AppState, key: str, version: str, changes: list[Json]) -> Json:
    """Apply changes to the `version` that the page shows, as one step. Sending them again does no harm."""

    def step(document: Document, history: History) -> Step:
        changed, added = apply_changes(document, changes, version)
        if changed == document:
            return document, history, ()
        return changed, history.after_edit(document, changes, app.clock()), added

    return _take(app, key, version, changes, step)


@operation
def undo(app: AppState, key: str, version: str) -> Json:
    def step(document: Document, history: History) -> Step:
        return (
            (history.past[-1], history.after_undo(document), ()) if history.past else (document, history, ())
        )

    return _take(app, key, version, "undo", step)


@operation
def redo(app: AppState, key: str, version: str) -> Json:
    def step(document: Document, history: History) -> Step:
        if not history.future:
            return document, history, ()
        return history.future[-1], history.after_redo(document), ()

    return _take(app, key, version, "redo", step)


@operation
def resolve(app: AppState, key: str, version: str, changes: list[Json], choice: str) -> Json:
    """Settle a conflict between the deck's files and `changes` that were made to an earlier `version`.

    "theirs" drops the changes. "mine" puts the page's deck in place, and the other one in the bin. "both"
    saves the page's deck as a new one, whose key is returned.
    """
    deck = app.open(key, at_once=True)
    request = request_digest(version, [changes, choice])
    if choice == "theirs":
        return _saved(deck)
    for place in app.places().values():
        if (record := listed_origin(place)[1]) and record.last_edit == request:
            return _saved(app.open(place.key, at_once=True), record.last_added)
    if choice not in ("mine", "both"):
        raise CardgenError(BAD_REQUEST.at(Location(choice)))
    # After a restart the page's version is no longer known, and its changes go onto the present one.
    mine, added = app.document_at(version) or document_of(deck), []
    for number, change in enumerate(changes):
        with suppress(CardgenError):  # The other program may have removed the row.
            mine, new = apply_changes(mine, [change], f"{version} {number}")
            added += new
    if choice == "both" or deck.document is None:
        title = copy_title(app, str(mine.settings.get("title", deck.title)))
        return _saved(app.add(replace(mine, settings={**mine.settings, "title": title}), request), added)
    keep_in_bin(app, deck)
    try:
        return _saved(save(app, deck, mine, History((deck.document,)), request, added), added)
    except ChangedMeanwhileError:
        return _saved(app.open(key, at_once=True), conflict=True)


def _take(
    app: AppState, key: str, version: str, asked: object, step: Callable[[Document, History], Step]
) -> Json:
    deck, request = app.open(key, at_once=True), request_digest(version, asked)
    if deck.failure:
        raise CardgenError(*deck.failure)
    if deck.record and deck.record.last_edit == request:
        return _saved(deck, deck.record.last_added)
    if deck.version != version and deck.record:
        return _saved(deck, conflict=True)
    document, history, added = step(document_of(deck), deck.history)
    try:
        return _saved(save(app, deck, document, history, request, added), added)
    except ChangedMeanwhileError:
        return _saved(app.open(key, at_once=True), conflict=True)


def _saved(deck: OpenDeck, added: Sequence[str] = (), *, conflict: bool = False) -> Json:
    return {
        "key": deck.key,
        "version": deck.version,
        "conflict": conflict,
        "added": added,
        "canUndo": deck.can_undo,
        "canRedo": deck.can_redo,
    }
