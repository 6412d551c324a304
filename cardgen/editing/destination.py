"""A spreadsheet that cardgen writes must stay out of the decks."""

import os
from pathlib import Path

from cardgen.core.fileset import FileSet
from cardgen.core.findings import CardgenError, Location, error
from cardgen.pipeline.contents import SETTINGS_NAMES, named_as_content
from cardgen.pipeline.sources import Source

OUTPUT_IS_INPUT = error(
    "output-is-input", "This is one of the deck’s own files, which are never replaced. Choose another name."
)
OUTPUT_IN_DECK = error(
    "output-is-input",
    "In the deck’s folder, this file would be read as more cards. Write it in another folder.",
)
OUTPUT_IS_ANOTHER_DECK = error(
    "output-is-input", "This file belongs to another deck, and is never replaced. Choose another name."
)


def check_outside(files: FileSet, output: Path) -> None:
    """Refuse an output that would replace a file of any deck, or become one of this deck's."""
    source = Source(files.path)
    beside = source.is_folder and _same_file(output.parent, source.path)
    inputs = [*source.files(), *(source.path / name for name in SETTINGS_NAMES)]
    if any(_same_file(output, path) for path in inputs) or (beside and os.path.lexists(output)):
        raise CardgenError(OUTPUT_IS_INPUT.at(Location(str(output))))
    if beside and named_as_content(output):
        raise CardgenError(OUTPUT_IN_DECK.at(Location(str(output))))
    real = Path(os.path.realpath(output))
    if os.path.lexists(real) and named_as_content(real) and _is_deck_folder(real.parent):
        raise CardgenError(OUTPUT_IS_ANOTHER_DECK.at(Location(str(output))))


def _is_deck_folder(folder: Path) -> bool:
    return folder.parent.name == "content" or any(os.path.lexists(folder / name) for name in SETTINGS_NAMES)


def _same_file(path: Path, other: Path) -> bool:
    try:
        # Resolved first: "new/../cards.csv" leads nowhere until writing creates "new".
        return Path(os.path.realpath(path)).samefile(os.path.realpath(other))
    except (OSError, ValueError):
        return False
