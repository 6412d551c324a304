"""A composed phonics deck is a new folder, with a workbook that can be edited."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from cardgen.core.files import create_folder
from cardgen.core.fileset import File, FileSet
from cardgen.core.findings import Location
from cardgen.core.i18n import Phrase
from cardgen.editing.new_deck import deck_files
from cardgen.pipeline.composing import Request, compose_phonics, list_on_disk, progression_copy


class ComposedFiles(NamedTuple):
    files: FileSet
    unlisted: list[str]  # Children may not know these words, so the teacher should judge them.
    remarks: list[Phrase]  # They say what was chosen, and what was left out.


class ComposedDeck(NamedTuple):
    files: list[Path]
    unlisted: list[str]
    remarks: list[Phrase]


def compose_files(name: str, request: Request, where: Location | None = None) -> ComposedFiles:
    """Make the deck's files in memory. Raises CardgenError if the deck cannot be made."""
    sheet, settings, unlisted, remarks, _left_out = compose_phonics(request, where or Location(name))
    companions = {}
    if request.progression:
        copy, content = progression_copy(request.progression, name)
        settings["progression"], companions[copy] = copy, content
    files = deck_files(name, "phonics", [sheet], settings, companions)
    return ComposedFiles(FileSet(name, files), unlisted, remarks)


def compose_deck(
    folder: Path,
    graphemes: str | Iterable[str],
    *,
    known: str | Iterable[str] | None = None,
    progression: str | None = None,
    week: int | None = None,
    words: Path | None = None,
    cards: int | None = None,
    seed: int = 0,
) -> ComposedDeck:
    """Create the deck's folder. Raises CardgenError, and writes nothing, if the deck cannot be made."""
    own_progression = None if progression is None else File.on_disk(Path(progression))
    own_words = None if words is None else list_on_disk(words)
    request = Request(graphemes, known, own_progression, week, own_words, cards, seed)
    files, unlisted, remarks = compose_files(folder.name, request, Location(str(folder)))
    return ComposedDeck(create_folder(folder, files.contents), unlisted, remarks)
