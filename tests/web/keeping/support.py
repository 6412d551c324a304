import base64
from pathlib import Path

from cardgen.sheets.writing import Sheet
from cardgen.web.flask_host import create_host
from cardgen.web.state import AppState
from cardgen.web.stores.memory import MemoryStore
from tests.support.decks import PHONICS_HEADER, phonics_rows


class RefusedError(Exception):
    """Its text is the codes of the findings."""


class Server:
    """The app behind Flask's test client, with a clock that only a test moves."""

    def __init__(self, in_memory=False, named=None):
        self.now, self.named = 0.0, named
        self.storage = {} if in_memory else None
        self.restart()

    def restart(self):
        store = {} if self.storage is None else {"store": MemoryStore(self.storage)}
        self.app = AppState(self.named, clock=lambda: self.now, **store)
        self.client = create_host(self.app).test_client()

    def commit(self):
        if self.storage is not None:
            merged = self.storage | self.app.store.take_writes()
            self.storage = {path: content for path, content in merged.items() if content is not None}

    def __call__(self, operation, **arguments):
        sent = {k: base64.b64encode(v).decode() if isinstance(v, bytes) else v for k, v in arguments.items()}
        response = self.client.post(f"/api/{operation}", json=sent)
        self.commit()
        assert response.status_code in (200, 422), response.text
        if response.status_code == 422:
            raise RefusedError(" ".join(found["code"] for found in response.json["findings"]))
        return response.json["result"] if response.is_json else response.data

    def create(self, title="Sons", files=None):
        deck = self.app.create(title, "phonics", [Sheet("cartes", PHONICS_HEADER, phonics_rows())], {}, files)
        self.commit()
        return deck.key

    def version(self, key):
        """Return the version that the page shows once the files have stayed still."""
        return self.app.open(key, at_once=True).version

    def edit(self, key, *changes):
        return self("edit", key=key, version=self.version(key), changes=changes)

    def step(self, key, direction):
        return self(direction, key=key, version=self.version(key))

    def rows(self, key):
        self.version(key)
        return [row for table in self("tables", key=key)["tables"] for row in table["rows"]]

    def ids(self, key):
        return [row["id"] for row in self.rows(key)]

    def first_word(self, key):
        return self.rows(key)[0]["cells"]["mot 1"]

    def own_decks(self):
        return {deck["key"]: deck for deck in self("decks") if deck["origin"] != "shipped"}


def typing(row, text, header="mot 1"):
    return {"do": "set", "row": row, "cells": {header: text}}


def files_under(folder):
    return {path.as_posix(): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}
