"""Calls the app's operations on a store of its own, and tells whether the app coped."""

import base64
import io
import json
import os
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, redirect_stderr
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any
from unittest.mock import patch

from cardgen.editing.document import Document
from cardgen.web.calls import JSON_TYPE, call
from cardgen.web.state import AppState
from cardgen.web.stores.folder import FolderStore
from cardgen.web.stores.memory import MemoryStore

# These add a deck file for file, however damaged it is.
_ADD_AS_GIVEN = ("bring_back", "restore_deck")
_WRITING_EVENTS = ("os.mkdir", "os.remove", "os.rename", "os.rmdir", "shutil.rmtree")
STATUSES: Counter[tuple[str, int]] = Counter()  # This counts the replies of each operation.
_allowed_folders: list[Path] = []


class AppFailureError(Exception):
    """The app did something that no request may make it do."""


class AppSession:
    """The decks are in `folder`/content, or else in memory. Each call is noted in `folder`/calls.jsonl."""

    def __init__(self, folder: Path, files: Mapping[str, bytes], *, on_disk: bool, language: str = "fr"):
        self.folder, self.language = folder.resolve(), language
        self.store = FolderStore(self.folder / "content") if on_disk else MemoryStore(files)
        self.folder.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            (path := self.folder / "content" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        self._documents = self._stored_documents(self._stamps())
        self.restart()

    def restart(self) -> None:
        self.app = AppState(store=self.store, clock=count().__next__)

    def ask(self, operation: str, /, **arguments: object) -> Any:
        """Return the result, or None if the call is refused."""
        request = json.dumps(arguments, default=lambda content: base64.b64encode(content).decode())
        with (self.folder / "calls.jsonl").open("a", encoding="utf-8") as log:
            log.write(f'["{operation}", {request}]\n')
        before = self._stamps()
        with _writing_only_in(self.folder / "content"), redirect_stderr(io.StringIO()) as printed:
            reply = call(self.app, operation, request.encode(), self.language)
        STATUSES[operation, reply.status] += 1
        if reply.status not in (200, 422):
            raise AppFailureError(f"{operation}\n{printed.getvalue()}")
        answer = json.loads(reply.content, parse_constant=_not_json) if reply.media_type == JSON_TYPE else {}
        if reply.status == 422 and not (answer["findings"] and all(f["message"] for f in answer["findings"])):
            raise AppFailureError(f"{operation} was refused without a word")
        if self._stamps() != before:
            if reply.status == 422:
                raise AppFailureError(f"{operation} was refused, and yet changed a deck")
            self._check_decks(operation, before)
        return answer.get("result") if answer else reply.content

    def _stamps(self) -> dict[str, object]:
        return {key: self.store.stamps(key) for key in self.store.names() if not key.startswith(".")}

    def _stored_documents(self, keys: Iterable[str]) -> dict[str, Document | None]:
        """Read the decks as the app would after a restart."""
        app = AppState(store=self.store)
        return {key: app.open(key).document for key in keys if app.place(key)}

    def _check_decks(self, operation: str, before: Mapping[str, object]) -> None:
        changed = [key for key, stamps in self._stamps().items() if stamps != before.get(key)]
        earlier, self._documents = self._documents, self._documents | self._stored_documents(changed)
        for key in changed:
            if key not in before and operation in _ADD_AS_GIVEN:
                continue
            if key in before and not earlier.get(key):
                raise AppFailureError(f"{operation} changed a deck that is not the app's own")
            if not (document := self._documents.get(key)):
                raise AppFailureError(f"{operation} left a deck that no longer opens")
            # As text, a number that is not one is equal to itself.
            if _as_text(document) != _as_text(self.app.open(key, at_once=True).document):
                raise AppFailureError(f"{operation} left a deck that differs after a restart")


def _as_text(document: Document | None) -> object:
    return document and (document.tables, document.files, json.dumps(document.settings, sort_keys=True))


def _not_json(word: str) -> None:
    raise AppFailureError(f"A browser cannot read {word} in JSON")


@contextmanager
def _writing_only_in(folder: Path) -> Iterator[None]:
    """Stop any write elsewhere before it happens, but for the printer's offset and temporary files."""
    _watch_writes()
    (temporary := folder.with_name("temporary")).mkdir(exist_ok=True)
    _allowed_folders[:] = folder, temporary, Path(os.environ["CARDGEN_CONFIG"]).resolve()
    try:
        with patch("tempfile.tempdir", str(temporary)):
            yield
    finally:
        _allowed_folders.clear()


@cache
def _watch_writes() -> None:
    def check(event: str, arguments: tuple[Any, ...]) -> None:
        if not _allowed_folders:
            return
        if event in _WRITING_EVENTS or (event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)):
            if event in ("os.remove", "os.rmdir") and arguments[1] not in (None, -1):
                return  # The name is within a folder that rmtree has opened.
            for name in arguments[: 1 + (event == "os.rename")]:
                if isinstance(name, str | Path) and "__pycache__" not in str(name):
                    path = Path(str(name).removeprefix("\\\\?\\")).resolve()
                    if not any(map(path.is_relative_to, _allowed_folders)):
                        raise AppFailureError(f"A write outside the store: {path}")

    sys.addaudithook(check)
