"""An edit is saved only over the version that the page was showing."""

import json
from collections.abc import Sequence
from dataclasses import replace

from cardgen.core.findings import CardgenError, Location, error
from cardgen.core.settings import LARGEST_FILE
from cardgen.editing.document import Document, digest
from cardgen.editing.history import History
from cardgen.editing.record import RECORD_NAME, SETTINGS_NAME, changed_files
from cardgen.pipeline.uploads import check_upload_size
from cardgen.web.open_deck import OpenDeck, inputs_among, version_of
from cardgen.web.state import AppState
from cardgen.web.stores.base import ChangedMeanwhileError

NOT_EDITABLE = error("not-editable", "This deck was not made here, so it is left as it is. Edit a copy.")
NOT_OUR_FILE = error(
    "not-editable", "This file was not made here, so it is left as it is. Use another name, or remove it."
)
DECK_TOO_LARGE = error("file-too-large", "This deck would be too large to open. Split it in several.")

MOST_ROWS = 50_000
MOST_FILES = 2_000


def request_digest(version: str, request: object) -> str:
    """No two saves start from the same version, so the same request on the same version is a repeat."""
    return digest(json.dumps([version, request], sort_keys=True).encode())


def document_of(deck: OpenDeck) -> Document:
    if deck.document is None:
        raise CardgenError(*deck.failure or [NOT_EDITABLE.at(Location(deck.key))])
    return deck.document


def save(
    app: AppState,
    deck: OpenDeck,
    document: Document,
    history: History,
    request: str = "",
    added: Sequence[str] = (),
) -> OpenDeck:
    """Write what differs from the deck's document. Raise ChangedMeanwhileError if its files have changed."""
    changes = changed_files(document_of(deck), document)
    if not changes and document == deck.document:
        return app.keep(replace(deck, history=history))
    assert deck.record, "a deck that has a document has a record"
    _check(deck, document, changes)
    record = deck.record.describing(document, request, tuple(added))
    changes[RECORD_NAME] = record.content
    stamps = app.store.stamps(deck.key)
    if inputs_among(stamps) != inputs_among(deck.stamps):
        raise ChangedMeanwhileError(deck.key)
    stamps = app.store.save(deck.key, changes, stamps)
    written = {name: content for name, content in changes.items() if content is not None}
    digests = {name: each for name, each in deck.digests.items() if name not in changes}
    known = {name: deck.files.contents[name] for name in digests} | written
    digests |= {name: digest(content) for name, content in written.items()}
    files, version = app.store.files(deck.key, known), version_of(stamps, digests)
    return app.keep(OpenDeck(deck.key, "app", version, files, stamps, (), record, document, digests, history))


def _check(deck: OpenDeck, document: Document, changes: dict[str, bytes | None]) -> None:
    others = {name.casefold() for name in deck.stamps.keys() - deck.digests.keys()}
    for name, content in changes.items():
        if name.casefold() in others:
            raise CardgenError(NOT_OUR_FILE.at(Location(name)))
        check_upload_size(name, len(content or b""))
    rows = sum(len(table.rows) for table in document.tables)
    files = len(document.tables) + len(document.files)
    if rows > MOST_ROWS or files > MOST_FILES or len(changes.get(SETTINGS_NAME) or b"") > LARGEST_FILE:
        raise CardgenError(DECK_TOO_LARGE.at(Location(deck.key)))
