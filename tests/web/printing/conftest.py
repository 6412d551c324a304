from io import BytesIO

import pytest
from pypdf import PdfReader

from tests.web.keeping.support import Server


class Tab:
    """The Print tab of one deck, which calls the operations as the page does."""

    def __init__(self, server, key):
        self.server, self.key = server, key

    def plan(self, **choices):
        return self.server("print_plan", key=self.key, choices=choices)

    def pieces(self, **choices):
        return {piece["name"]: piece for piece in self.plan(**choices)["pieces"]}

    def download(self, piece="cards", half=None, **choices):
        return self.server("print_piece", key=self.key, choices=choices, piece=piece, sides=half)

    def text(self, **choices):
        return " ".join(page.extract_text() for page in PdfReader(BytesIO(self.download(**choices))).pages)

    def last(self, **choices):
        return self.plan(what="changed", **choices)["lastPrint"]

    def card_ids(self):
        return [card["id"] for card in self.server("deck", key=self.key)["cards"]]

    def edit(self, *changes):
        self.server.edit(self.key, *changes)

    def write(self, index, word):
        self.edit({"do": "set", "row": self.server.ids(self.key)[index], "cells": {"mot 1": word}})


@pytest.fixture
def server():
    return Server()


@pytest.fixture
def tab(server):
    """This is the tab of an app's own phonics deck."""
    return Tab(server, server.create())


@pytest.fixture(params=["folder", "memory"])
def either(request):
    server = Server(in_memory=request.param == "memory")
    return Tab(server, server.create())
