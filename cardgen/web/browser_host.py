"""The host of cardgen.html, where Python runs in a browser's worker. All that differs there is set up here.

- Decks are held in memory. Only the page can reach the browser's storage, so it commits what a call wrote.
- Pillow has no WebAssembly wheel. reportlab imports it, but is never asked to use it; see `_without_pillow`.
- jsonschema is version 4.17, since later ones need rpds-py, which has no such wheel. No code depends on that.
- reportlab has no accelerator. Its own Python functions give the same bytes.
- Flask, click, rich and pandas are left out, since only the installed commands use them.
"""

import os
import sys
from collections.abc import Mapping
from copy import copy
from types import ModuleType
from typing import TYPE_CHECKING, Any

from cardgen.core.garbage import collect_rarely
from cardgen.web.stores.memory import MemoryStore

if TYPE_CHECKING:
    from cardgen.web.calls import Reply

Files = Mapping[str, bytes | None]  # None stands for a file that is removed.


class BrowserHost:
    def __init__(self) -> None:
        _without_pillow()
        os.environ["CARDGEN_CONFIG"] = "/config"  # click, which would name this folder, is not here.
        collect_rarely()
        from cardgen.web.state import AppState  # This imports reportlab, so it waits for Pillow's stand-in.

        self._store = MemoryStore()
        self._app = AppState(store=self._store)
        self._before: dict[str, Any] = {}

    def answer(self, name: str, request: str, language: str, stored: Files) -> tuple["Reply", Files]:
        """Take in the files that changed in storage, run an operation, and return what it wrote."""
        from cardgen.web.calls import call

        self._store.load(stored)
        self._store.mark()
        self._before = {part: copy(held) for part, held in vars(self._app).items() if isinstance(held, dict)}
        reply = call(self._app, name, request.encode(errors="surrogatepass"), language)
        if reply.status == 500:  # The operation may have stopped between two writes.
            self.take_back()
        return reply, self._store.take_writes()

    def take_back(self) -> None:
        """Forget the last call, as when another tab has overtaken it. The steps to undo are as they were."""
        self._store.roll_back()
        vars(self._app).update(self._before)


def _without_pillow() -> None:
    """Let `from PIL import Image` succeed. PIL is no package, so `has_pillow` is still false."""
    stand_in = sys.modules["PIL"] = ModuleType("PIL")
    vars(stand_in)["Image"] = ModuleType("PIL.Image")
