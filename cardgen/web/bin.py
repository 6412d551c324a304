"""A deleted deck goes to a bin in the store, where it stays until it is restored or the bin is emptied."""

import os
import re
import time

from cardgen.core.findings import CardgenError, Location, error
from cardgen.web.open_deck import OpenDeck
from cardgen.web.opening import contents_of
from cardgen.web.state import AppState

NOT_IN_BIN = error("unknown-deck", "This deck is no longer in the bin.")

BIN = ".cardgen/bin"
# An entry's name gives the time of the deletion in milliseconds, a random part, and the deck's key.
_ENTRY = re.compile(r"([0-9]{1,15})-[0-9a-f]{6}-(.+)")


def move_to_bin(app: AppState, deck: OpenDeck) -> str:
    """Return the id of the new entry."""
    entry = _new_entry(deck)
    app.store.move(deck.key, f"{BIN}/{entry}")
    app.forget(deck.key)
    return entry


def keep_in_bin(app: AppState, deck: OpenDeck) -> None:
    """Put a copy of a deck in the bin, before its files are replaced."""
    app.store.create(f"{BIN}/{_new_entry(deck)}", contents_of(deck.files, deck.stamps))


def entries(app: AppState) -> dict[str, tuple[int, str]]:
    """Return the time of each deletion and the deck's key, by the entry's id, with the latest first."""
    found = filter(None, map(_ENTRY.fullmatch, reversed(app.store.names(BIN))))
    return {match[0]: (int(match[1]), match[2]) for match in found}


def restore(app: AppState, entry: str) -> OpenDeck:
    if entry not in (binned := entries(app)):
        raise CardgenError(NOT_IN_BIN.at(Location("")))
    key = app.key_like(binned[entry][1])
    app.store.move(f"{BIN}/{entry}", key)
    app.forget(key)
    return app.open(key)


def _new_entry(deck: OpenDeck) -> str:
    return f"{time.time_ns() // 1_000_000}-{os.urandom(3).hex()}-{deck.key}"
