"""The app that runs in a browser keeps its decks in memory, and its page commits them to storage."""

import zlib
from collections.abc import Mapping

from cardgen.core.files import ALREADY_THERE
from cardgen.core.fileset import FileSet
from cardgen.core.findings import CardgenError, Location
from cardgen.web.stores.base import ChangedMeanwhileError, DeckStore, Stamps


class MemoryStore(DeckStore):
    """Files are held by their whole path, such as `mon-jeu/cartes.csv`.

    After each call, the page commits what was written in one transaction. It passes to `load` what the
    storage holds at the start, and what another tab has written since.
    """

    def __init__(self, contents: Mapping[str, bytes] | None = None) -> None:
        self._contents: dict[str, bytes] = {}
        self._stamps: dict[str, Stamps] = {}  # These are by topmost folder, then by whole path.
        self._writes: dict[str, bytes | None] = {}
        self._replaced: dict[str, bytes | None] = {}
        self.load(contents or {})

    def load(self, contents: Mapping[str, bytes | None]) -> None:
        """Take in files that are in storage already. None stands for a file that is no longer there."""
        for path, content in contents.items():
            stamps = self._stamps.setdefault(top := path.partition("/")[0], {})
            if content is None:
                self._contents.pop(path, None)
                stamps.pop(path, None)
            else:
                self._contents[path], stamps[path] = content, (len(content), zlib.crc32(content))
            if not stamps:
                del self._stamps[top]

    def take_writes(self) -> dict[str, bytes | None]:
        """Return what was written since the last time, by path. None stands for a file to remove."""
        writes, self._writes = self._writes, {}
        return writes

    def mark(self) -> None:
        """Make the present files those that `roll_back` returns to."""
        self._replaced = {}

    def roll_back(self) -> None:
        self.load(self._replaced)
        self._writes = {}

    def names(self, parent: str = "") -> list[str]:
        return sorted({path.partition("/")[0] for path in self.stamps(parent)} if parent else self._stamps)

    def stamps(self, folder: str) -> Stamps:
        prefix, stamps = f"{folder}/", self._stamps.get(folder.partition("/")[0], {})
        return {path.removeprefix(prefix): s for path, s in stamps.items() if path.startswith(prefix)}

    def files(self, folder: str, known: Mapping[str, bytes] | None = None) -> FileSet:
        return FileSet(folder, {name: self._contents[f"{folder}/{name}"] for name in self.stamps(folder)})

    def can_write(self, folder: str) -> bool:
        return True

    def create(self, folder: str, files: Mapping[str, bytes]) -> None:
        if self.stamps(folder):
            raise CardgenError(ALREADY_THERE.at(Location(folder)))
        self.save(folder, files)

    def save(
        self, folder: str, changes: Mapping[str, bytes | None], expected: Stamps | None = None
    ) -> Stamps:
        if expected not in (None, self.stamps(folder)):
            raise ChangedMeanwhileError(folder)
        writes = {f"{folder}/{name}": content for name, content in changes.items()}
        self._replaced = {path: self._contents.get(path) for path in writes} | self._replaced
        self.load(writes)
        self._writes |= writes
        return self.stamps(folder)

    def move(self, folder: str, to: str) -> None:
        self.create(to, self.files(folder).contents)
        self.erase(folder)

    def erase(self, folder: str) -> None:
        self.save(folder, dict.fromkeys(self.stamps(folder)))
