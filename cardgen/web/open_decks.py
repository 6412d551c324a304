"""The page offers the editor's own decks, which it only reads, and temporary ones."""

import os
import re
import secrets
import shutil
import threading
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cardgen.core.files import create_folder
from cardgen.core.findings import CardgenError, Finding
from cardgen.core.i18n import Phrase
from cardgen.editing.compose import compose_deck
from cardgen.editing.new_deck import new_folder
from cardgen.pipeline.contents import SETTINGS_NAMES
from cardgen.pipeline.sources import Source, in_teaching_order, known_decks
from cardgen.web.choices import Choices
from cardgen.web.watching import Watch

# Views are kept up to this many cards in all. Each counts for some more, for the rest of its box.
MOST_CARDS, _BOX = 1600, 30
MOST_TEMPORARY = 20
_AS_WORDED = "{message}"


class Deck(NamedTuple):
    key: str  # This names the deck in its address.
    source: Source
    origin: str = "own"  # The other origins are "upload" and "composed".
    unlisted: Sequence[str] = ()  # The teacher should judge these composed words.


class OpenDecks:
    def __init__(self, scratch: Path, named: Source | None = None) -> None:
        """Nothing is written outside `scratch`. The `named` deck may lie outside content/."""
        self.scratch, self.named = scratch, named
        self._own: dict[str, Deck] = {}
        self._temporary: dict[str, Deck] = {}
        self._watches: dict[tuple[Source, Choices], Watch] = {}  # The latest used comes last.
        self._lock = threading.Lock()

    def decks(self) -> list[Deck]:
        sources = in_teaching_order(known_decks()) | ({self.named.name: self.named} if self.named else {})
        own = {name: Deck(name, source) for name, source in sources.items()}
        with self._lock:
            self._own |= own  # No deck is forgotten, since its only file may be missing during a save.
            return [*own.values(), *self._temporary.values()]

    def find(self, key: str) -> Deck | None:
        if key not in self._own and key not in self._temporary:
            self.decks()
        return self._temporary.get(key) or self._own.get(key)

    def watch(self, deck: Deck, choices: Choices) -> Watch:
        key = deck.source, choices
        with self._lock:
            watch = self._watches.pop(key, None) or Watch(*key)
            while sum(map(_weight, self._watches.values())) > MOST_CARDS:
                del self._watches[next(iter(self._watches))]
            self._watches[key] = watch
            return watch

    def upload(self, name: str, content: bytes) -> Deck:
        with self._new_folder() as folder:
            [path] = create_folder(folder, {safe_name(name): content})
            return self._keep(Deck(folder.name, Source(path), "upload"))

    def compose(self, name: str, graphemes: Sequence[str], known: str | None, cards: int, seed: int) -> Deck:
        with self._new_folder() as folder:
            path = folder / safe_name(name)
            composed = compose_deck(path, graphemes, known=known, cards=cards, seed=seed)
            return self._keep(Deck(folder.name, Source(path), "composed", composed.unlisted))

    def plainly(self, finding: Finding) -> Finding:
        """Word a finding now, leaving out the temporary folder, which means nothing to the editor."""
        folder = re.escape(f"{self.scratch}{os.sep}") + r"\w+" + re.escape(os.sep)
        return replace(finding, phrase=Phrase(_AS_WORDED, message=re.sub(folder, "", finding.message)))

    @contextmanager
    def _new_folder(self) -> Iterator[Path]:
        folder = self.scratch / secrets.token_hex(6)
        try:
            yield folder
        except CardgenError:
            shutil.rmtree(folder, ignore_errors=True)
            raise

    def _keep(self, deck: Deck) -> Deck:
        if failure := self.watch(deck, Choices()).refreshed().failure:
            raise CardgenError(*failure)
        with self._lock:
            self._temporary[deck.key] = deck
            for key in list(self._temporary)[:-MOST_TEMPORARY]:
                del self._temporary[key]
                shutil.rmtree(self.scratch / key, ignore_errors=True)
        return deck


def _weight(watch: Watch) -> int:
    return _BOX + (len(view.cards) if (view := watch.state.view) else 0)


def safe_name(name: str) -> str:
    """Return the nearest name that is one plain file on every system. Accents stay, for printing."""
    last = re.split(r"[/\\]", unicodedata.normalize("NFC", name))[-1]
    path = Path(re.sub(r"[^\w .,'’()&+-]", "_", last).strip(". ") or "deck")
    plain = (path.stem[:50] + path.suffix[:8]).strip(". ")
    try:
        new_folder(plain, Path())
    except CardgenError:
        return f"_{plain}"
    return f"_{plain}" if plain in SETTINGS_NAMES else plain
