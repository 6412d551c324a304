"""A deck is found on disk as a folder, a zip or a lone spreadsheet."""

import os
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from cardgen.core.fileset import DiskFolder, File, FileSet
from cardgen.core.findings import CardgenError, Location, error
from cardgen.core.resources import search_path
from cardgen.core.settings import Settings
from cardgen.pipeline.contents import NO_SPREADSHEET, SETTINGS_NAMES, deck_name, deck_settings, spreadsheets
from cardgen.sheets.formats import spreadsheet_bytes

ZIP_SUFFIX = ".zip"

UNKNOWN_DECK = error(
    "unknown-deck", "There is no such deck, folder or file. Give a spreadsheet, a folder, or one of: {known}."
)


@dataclass(frozen=True)
class Source:
    """This is the place of a deck on disk: a folder, a zip or a lone spreadsheet."""

    path: Path

    @property
    def is_folder(self) -> bool:
        return self.path.is_dir()

    @property
    def name(self) -> str:
        path = Path(os.path.abspath(self.path))  # noqa: PTH100 (A link keeps its own name.)
        return deck_name(path.name if self.is_folder else path.stem)

    def read(self) -> FileSet:
        """Return the deck's files as they are now."""
        if self.is_folder:
            return DiskFolder(self.name, origin=self.path)
        content = spreadsheet_bytes(File.on_disk(self.path))
        if self.path.suffix.lower() == ZIP_SUFFIX:
            from cardgen.pipeline.zips import read_zip  # Few decks come as a zip.

            return read_zip(self.path, content)
        folder = DiskFolder.at(self.path.parent)
        return FileSet(self.name, {self.path.name: content}, self.path, is_folder=False, surroundings=folder)

    def settings(self) -> Settings:
        """Read the settings of a folder. A file is not opened, and has the default settings."""
        return deck_settings(self.read()) if self.is_folder else Settings(str(self.path))

    @property
    def stage(self) -> int | None:
        """Return the deck's place in a teaching order, if its settings can be read and give one."""
        try:
            stage: int | None = self.settings().get("stage")
        except CardgenError:
            return None
        return stage

    def files(self) -> list[Path]:
        """List the files on disk that hold the deck's cards."""
        return [file.path for file in spreadsheets(self.read())] if self.is_folder else [self.path]


def known_decks() -> dict[str, Source]:
    """Return the decks by name. A deck in the current folder's content/ hides the packaged one."""
    folders = (path for content in reversed(search_path("content")) for path in content.glob("[!.]*"))
    sources = (Source(path) for path in folders if os.path.isdir(path))  # noqa: PTH112 (It never fails.)
    decks = {source.name: source for source in sources if _holds_a_deck(source)}
    return dict(sorted(decks.items()))


def in_teaching_order(decks: Mapping[str, Source]) -> dict[str, Source]:
    """Keep the decks without a stage first, and put the others after them in the order of their stages."""
    return dict(sorted(decks.items(), key=lambda named: named[1].stage or 0))


def _holds_a_deck(source: Source) -> bool:
    """Tell whether a folder may hold a deck, as one that cannot be opened may."""
    try:
        return any((source.path / name).is_file() for name in SETTINGS_NAMES) or bool(source.files())
    except (CardgenError, OSError):
        return True


def find_deck(deck: str | os.PathLike[str]) -> Source:
    """Find a deck by its name, its folder, its zip or its one spreadsheet."""
    path = Path(deck)
    if File.on_disk(path).exists():
        return Source(path.parent if path.name in SETTINGS_NAMES else path)
    is_folder = bool(os.fspath(deck)) and os.path.isdir(path)  # noqa: PTH112
    if is_folder and _holds_a_deck(Source(path)):
        return Source(path)
    known = known_decks()
    if source := known.get(unicodedata.normalize("NFC", os.fspath(deck))):
        return source
    if is_folder:
        raise CardgenError(NO_SPREADSHEET.at(Location(str(path))))
    raise CardgenError(UNKNOWN_DECK.at(Location(os.fspath(deck)), known=", ".join(known)))
