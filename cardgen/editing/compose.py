"""A composed phonics deck is written as a new folder, with a workbook that can be edited."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from cardgen.core.findings import Location
from cardgen.editing.new_deck import create_deck
from cardgen.pipeline.composing import compose_phonics


class ComposedDeck(NamedTuple):
    files: list[Path]
    unlisted: list[str]  # These words are not in the children's list, so the teacher should judge them.


def compose_deck(
    folder: Path,
    graphemes: str | Iterable[str],
    *,
    known: str | Iterable[str] | None = None,
    cards: int = 48,
    seed: int = 0,
) -> ComposedDeck:
    """Create the deck's folder. Raises CardgenError, and writes nothing, if the deck cannot be made."""
    sheet, settings, unlisted = compose_phonics(graphemes, known, cards, seed, Location(str(folder)))
    return ComposedDeck(create_deck(folder, "phonics", [sheet], settings), unlisted)
