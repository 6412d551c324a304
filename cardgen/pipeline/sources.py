"""Finding a deck on disk, and opening its settings and worksheets."""

import os
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from cardgen.core.findings import CardgenError, Finding, Location, error, warning
from cardgen.core.resources import search_path
from cardgen.core.settings import UNREADABLE, Settings, read_settings
from cardgen.sheets.formats import SUFFIXES, read_worksheets
from cardgen.sheets.tables import HEAD_ROWS, Headers
from cardgen.sheets.worksheet import Worksheet

# Notepad adds .txt unless it is told not to.
SETTINGS_NAMES = ("deck.toml", "deck.toml.txt")

UNKNOWN_DECK = error(
    "unknown-deck", "There is no such deck, folder or file. Give a spreadsheet, a folder, or one of: {known}."
)
NO_SPREADSHEET = error(
    "no-spreadsheet",
    "This folder holds no spreadsheet. Put the deck’s .xlsx, .ods, .xls or .csv files in it.",
)
SKIPPED_FILE = warning(
    "skipped-file",
    "This is not read. If it holds cards, save them in the deck’s own folder as .xlsx, .ods or .csv; "
    "if not, list it under exclude in deck.toml.",
)

_OTHER_SPREADSHEETS = (".fods", ".gsheet", ".numbers", ".ots", ".xlsb", ".xlt", ".xltx")


@dataclass(frozen=True)
class Source:
    """A deck's folder, or a lone spreadsheet."""

    path: Path

    @property
    def is_folder(self) -> bool:
        return self.path.is_dir()

    @property
    def location(self) -> Location:
        return Location(str(self.path))

    @property
    def name(self) -> str:
        path = Path(os.path.abspath(self.path))  # noqa: PTH100 (a link keeps its own name)
        name = path.name if self.is_folder else path.stem
        # The name is printed, and is a folder of the output.
        return unicodedata.normalize("NFC", name.encode(errors="replace").decode()).strip(". ") or "deck"

    def settings(self) -> Settings:
        for name in SETTINGS_NAMES if self.is_folder else ():
            if os.path.isfile(self.path / name):  # noqa: PTH113 (`files` reports an unreadable folder)
                return read_settings(self.path / name, "deck")
        return Settings(str(self.path))

    def files(self) -> list[Path]:
        if not self.is_folder:
            return [self.path]
        try:
            paths = [path for path in self.path.iterdir() if named_as_content(path) and not path.is_dir()]
        except OSError as failure:
            raise CardgenError(UNREADABLE.at(self.location, reason=failure.strerror)) from failure
        return sorted(paths, key=_natural_order)

    def skipped(self, settings: Settings, headers: Headers) -> Iterator[Finding]:
        """What may hold cards in the deck's folder, and is not read."""
        for path in sorted(self.path.glob("[!.~]*")) if self.is_folder else ():
            if not _excluded(path.name, settings) and _may_hold_cards(path, headers):
                yield SKIPPED_FILE.at(Location(str(path)))

    def worksheets(self, settings: Settings) -> list[Worksheet]:
        files = [path for path in self.files() if not _excluded(path.name, settings)]
        if not files:
            raise CardgenError(NO_SPREADSHEET.at(self.location))
        worksheets: list[Worksheet] = []
        unreadable: list[Finding] = []
        for path in files:
            try:
                worksheets += (
                    sheet for sheet in read_worksheets(path) if not _excluded(sheet.name, settings)
                )
            except CardgenError as failure:
                unreadable += failure.findings
        if unreadable:
            raise CardgenError(*unreadable)
        return worksheets


def named_as_content(path: Path) -> bool:
    """Office's lock files start with ~$ or a dot, and a .txt beside the content is for people."""
    return path.suffix.lower() in SUFFIXES - {".txt"} and not path.name.startswith(("~", "."))


def _excluded(name: str | None, settings: Settings) -> bool:
    plain = unicodedata.normalize("NFC", name or "").lower()
    patterns = (pattern.lower() for pattern in settings.get("exclude", ()))
    return bool(name) and any(plain == pattern or fnmatchcase(plain, pattern) for pattern in patterns)


def _may_hold_cards(path: Path, headers: Headers) -> bool:
    if path.suffix.lower() in _OTHER_SPREADSHEETS:
        return True
    try:
        if path.is_dir():
            return path.name != "output" and bool(Source(path).files())
        if path.suffix.lower() == ".txt":
            rows = (row for sheet in read_worksheets(path) for row in sheet.rows[:HEAD_ROWS])
            return any(len(headers.fields_in(row)) >= 2 for row in rows)
    except (CardgenError, OSError):
        pass  # what cannot be opened as a table is somebody's notes
    return False


def _natural_order(path: Path) -> list[tuple[int, str]]:
    """part 2 comes before part 10, on any system."""
    parts = re.split(r"([0-9]+)", unicodedata.normalize("NFC", path.name).lower())
    return [(int(part), "") if index % 2 else (0, part) for index, part in enumerate(parts)]


def known_decks() -> dict[str, Source]:
    """By name. A deck in the current folder's content/ hides the packaged one."""
    folders = (path for content in reversed(search_path("content")) for path in content.glob("[!.]*"))
    sources = (Source(path) for path in folders if os.path.isdir(path))  # noqa: PTH112 (it never fails)
    decks = {source.name: source for source in sources if _holds_a_deck(source)}
    return dict(sorted(decks.items()))


def _holds_a_deck(source: Source) -> bool:
    """A folder that cannot be opened may hold one. Only a command that uses that deck fails, and says why."""
    try:
        return any((source.path / name).is_file() for name in SETTINGS_NAMES) or bool(source.files())
    except (CardgenError, OSError):
        return True


def find_deck(deck: str | os.PathLike[str]) -> Source:
    """A deck by its name, its folder or its one spreadsheet."""
    path = Path(deck)
    if os.path.isfile(path):  # noqa: PTH113 (false, rather than an error, for an impossible name)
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
