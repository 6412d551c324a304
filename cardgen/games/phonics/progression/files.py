"""Finds what a deck's class has been taught, from the deck's settings and the teacher's progression."""

import os
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from cardgen.core.fileset import File, FileSet
from cardgen.core.findings import CardgenError, Finding, Location, error, errors_among
from cardgen.core.i18n import N_
from cardgen.core.settings import Settings
from cardgen.french.notation import is_notation
from cardgen.games.phonics.progression.cells import NOT_A_GRAPHEME
from cardgen.games.phonics.progression.sheet import NO_WEEKS, has_weeks, read_weeks
from cardgen.games.phonics.progression.taught import Taught
from cardgen.games.phonics.progression.weeks import Progression, usual_progression
from cardgen.sheets.formats import SUFFIXES, read_worksheets
from cardgen.sheets.worksheet import Worksheet

NO_WEEK = error(
    "missing-week",
    "A progression is given, but not the week that the class has reached. Add --week 9, for instance, or "
    "week = 9 in deck.toml.",
    in_app=N_(
        "This game follows a progression. Choose the week that the class has reached, in the settings."
    ),
)


def class_taught(
    files: FileSet, settings: Settings, graphemes: Iterable[str] = ()
) -> tuple[Taught | None, list[Finding]]:
    """Return what the class can read, or None if nothing says so or the progression has an error.

    The deck's own `graphemes` count as taught with a plain `known` list. With a week, they do not.
    """
    name, week, known = map(settings.get, ("progression", "week", "known"))
    findings = [
        NOT_A_GRAPHEME.at(settings.at("known"), text=each) for each in known or () if not is_notation(each)
    ]
    if week is None:
        if name is not None:
            return None, [NO_WEEK.at(settings.at("progression"))]
        return None if known is None else Taught.from_known(known, graphemes), findings
    progression = usual_progression()
    if file := progression_file(files, settings):
        progression, faults = read_progression(file)
        findings += faults
    if errors_among(findings):
        return None, findings
    return progression.taught_by(week).with_graphemes(known or ()), findings


def progression_file(files: FileSet, settings: Settings) -> File | None:
    """Return the file that the settings name, or else the deck's own file whose name says progression."""
    if settings.get("progression") is not None:
        return settings.named_file("progression", files)
    with suppress(OSError):
        return next(filter(looks_like_progression, files.files_in() if files.is_folder else ()), None)
    return None


def without_progression(files: FileSet, settings: Settings, worksheets: list[Worksheet]) -> list[Worksheet]:
    """Leave out the worksheets that belong to a progression, since they hold no cards."""
    named = settings.get("progression") and settings.named_file("progression", files).path
    kept = []
    for file in dict.fromkeys(sheet.file for sheet in worksheets):
        sheets = [sheet for sheet in worksheets if sheet.file == file]
        is_named = bool(named) and _folded(Path(file)) == _folded(named)
        if not is_named and not _says_progression(Path(file).stem):
            kept += sheets
        elif len(sheets) > 1 and not _says_progression(Path(file).stem) and any(map(has_weeks, sheets)):
            # One workbook may hold both the cards and the progression.
            kept += (sheet for sheet in sheets if not has_weeks(sheet))
        elif not is_named and not any(map(has_weeks, sheets)):
            kept += sheets
    return kept


def _folded(path: Path) -> str:
    """Two paths lead to the same file of a deck if they differ only by case or by how accents are stored."""
    return unicodedata.normalize("NFC", os.path.abspath(path)).casefold()  # noqa: PTH100 (It drops “..”.)


def _says_progression(name: str) -> bool:
    return "progression" in name.lower() and not name.startswith(("~", "."))


def looks_like_progression(file: File) -> bool:
    if not _says_progression(file.path.stem) or file.path.suffix.lower() not in SUFFIXES:
        return False
    try:
        return any(map(has_weeks, read_worksheets(file)))
    except CardgenError:
        return False


def read_progression(file: File) -> tuple[Progression, list[Finding]]:
    try:
        worksheets = read_worksheets(file)
    except CardgenError as failure:
        return Progression(()), list(failure.findings)
    weeks, findings = read_weeks(worksheets)
    if not weeks and not errors_among(findings):
        findings.append(NO_WEEKS.at(Location(str(file))))
    return Progression(weeks), findings
