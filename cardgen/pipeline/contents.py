"""This module decides which of a deck's files are its settings and its spreadsheets, and reads them."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from cardgen.core.fileset import File, FileSet
from cardgen.core.findings import CardgenError, Finding, Location, error, warning
from cardgen.core.i18n import N_
from cardgen.core.settings import UNREADABLE, Settings, read_settings
from cardgen.sheets.formats import SUFFIXES, read_worksheets
from cardgen.sheets.tables import HEAD_ROWS, Headers
from cardgen.sheets.worksheet import Worksheet

# Notepad adds .txt unless it is told not to.
SETTINGS_NAMES = ("deck.toml", "deck.toml.txt")
# Besides its spreadsheets, a deck may have settings, the text of its rules, fonts and pictures.
INPUT_SUFFIXES = SUFFIXES | {".toml", ".md", ".ttf", ".otf", ".png", ".jpg", ".jpeg"}
# These settings may name a file that lies outside the deck.
FILE_SETTINGS = ("font", "word_font", "progression", "layout", "style", "board")

NO_SPREADSHEET = error(
    "no-spreadsheet",
    "This folder holds no spreadsheet. Put the deck’s .xlsx, .ods, .xls or .csv files in it.",
)
SKIPPED_FILE = warning(
    "skipped-file",
    "This is not read. If it holds cards, save them in the deck’s own folder as .xlsx, .ods or .csv; "
    "if not, list it under exclude in deck.toml.",
    in_app=N_(
        "This is not read. If it holds cards, save them as a spreadsheet in the game’s own folder; if "
        "not, move it out of that folder."
    ),
)

_OTHER_SPREADSHEETS = (".fods", ".gsheet", ".numbers", ".ots", ".xlsb", ".xlt", ".xltx")


def deck_name(written: str) -> str:
    """Make a file's or a folder's name fit to be printed, and to name a folder of the output."""
    return unicodedata.normalize("NFC", written.encode(errors="replace").decode()).strip(". ") or "deck"


def deck_settings(files: FileSet) -> Settings:
    for name in SETTINGS_NAMES:
        if files.is_folder and files.file(name).exists():
            return read_settings(files.file(name), "deck")
    return Settings(str(files.path))


def settings_to_copy(settings: Settings) -> dict[str, Any]:
    """Leave out the settings that describe a deck's own spreadsheets, or its place among the shipped ones."""
    left_out = ("columns", "exclude", "stage")
    return {name: value for name, value in settings.values.items() if name not in left_out}


def spreadsheets(files: FileSet, folder: str = "") -> list[File]:
    """List the spreadsheets in the order in which they are read, with those that the settings exclude."""
    if not files.is_folder:
        return files.files_in()
    try:
        found = [file for file in files.files_in(folder) if named_as_content(file.path)]
    except OSError as failure:
        raise CardgenError(UNREADABLE.at(files.location, reason=failure.strerror)) from failure
    return sorted(found, key=lambda file: reading_order(file.name))


def deck_worksheets(files: FileSet, settings: Settings) -> list[Worksheet]:
    wanted = [file for file in spreadsheets(files) if not is_excluded(file.name, settings)]
    if not wanted:
        raise CardgenError(NO_SPREADSHEET.at(files.location))
    worksheets: list[Worksheet] = []
    unreadable: list[Finding] = []
    for file in wanted:
        try:
            worksheets += (sheet for sheet in read_worksheets(file) if not is_excluded(sheet.name, settings))
        except CardgenError as failure:
            unreadable += failure.findings
    if unreadable:
        raise CardgenError(*unreadable)
    if settings.get("progression") or any("progression" in file.name.lower() for file in wanted):
        # Only a phonics class has a progression, and other decks need not load that game.
        from cardgen.games.phonics.progression.files import without_progression

        return without_progression(files, settings, worksheets)
    return worksheets


def skipped_files(files: FileSet, settings: Settings, headers: Headers) -> Iterator[Finding]:
    """Warn of each file or subfolder that may hold cards and is not read."""
    if not files.is_folder:
        return
    folders = files.subfolders()
    for name in sorted([*folders, *(file.name for file in files.files_in())]):
        if name.startswith((".", "~")) or is_excluded(name, settings):
            continue
        if _may_hold_cards(files.file(name), name in folders, headers):
            yield SKIPPED_FILE.at(Location(str(files.file(name))))


def named_as_content(path: Path) -> bool:
    """Tell whether a file's name is that of a spreadsheet of cards.

    Office's lock files start with ~$ or a dot, and a .txt beside the content is for people.
    """
    return path.suffix.lower() in SUFFIXES - {".txt"} and not path.name.startswith(("~", "."))


def is_excluded(name: str | None, settings: Settings) -> bool:
    plain = unicodedata.normalize("NFC", name or "").lower()
    patterns = (pattern.lower() for pattern in settings.get("exclude", ()))
    return bool(name) and any(plain == pattern or fnmatchcase(plain, pattern) for pattern in patterns)


def _may_hold_cards(file: File, is_folder: bool, headers: Headers) -> bool:
    suffix = file.path.suffix.lower()
    if suffix in _OTHER_SPREADSHEETS:
        return True
    with suppress(CardgenError):  # What cannot be opened as a table is somebody's notes.
        if is_folder:
            return file.name != "output" and bool(spreadsheets(file.files, file.name))
        if suffix == ".txt":
            rows = (row for sheet in read_worksheets(file) for row in sheet.rows[:HEAD_ROWS])
            return any(len(headers.fields_in(row)) >= 2 for row in rows)
    return False


def reading_order(name: str) -> list[tuple[int, str]]:
    """Sort “part 2” before “part 10”, on any system."""
    parts = re.split(r"([0-9]+)", unicodedata.normalize("NFC", name).lower())
    return [(int(part), "") if index % 2 else (0, part) for index, part in enumerate(parts)]
