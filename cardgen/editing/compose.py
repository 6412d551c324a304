"""A whole phonics deck, from the graphemes that it is to teach."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from cardgen.core.findings import CardgenError, Location, error
from cardgen.core.schema import load_schema
from cardgen.editing.new_deck import create_deck
from cardgen.french.typography import respell
from cardgen.games.phonics.composer import compose_cards
from cardgen.games.phonics.proposals import Lesson
from cardgen.games.phonics.writing import card_sheet
from cardgen.render.layout import load_layout
from cardgen.render.style import Style, load_style
from cardgen.sheets.tables import WAIVERS

BAD_GRAPHEME = error(
    "invalid-grapheme",
    "“{grapheme}” is not a grapheme. Write letters only, with commas between, as in ou,on.",
)


class Composed(NamedTuple):
    files: list[Path]
    unlisted: list[str]  # words from outside the children's list, for the teacher to judge


def read_graphemes(typed: str | Iterable[str], where: Location) -> list[str]:
    """Each once, from "ou, on" or "au/eau" or a list."""
    text = typed if isinstance(typed, str) else ",".join(typed)
    pieces = re.findall(r"[^\s,;/\[\]]+", respell(text).lower().replace("oeu", "œu").replace("oeil", "œil"))
    pattern = load_schema("deck")["properties"]["graphemes"]["items"]["pattern"]
    if wrong := [piece for piece in pieces if not (piece.isalpha() and re.match(pattern, piece))]:
        raise CardgenError(*(BAD_GRAPHEME.at(where, grapheme=piece) for piece in dict.fromkeys(wrong)))
    return list(dict.fromkeys(pieces))


def usual_style() -> Style:
    """That of a deck that names none."""
    layout, _findings = load_layout("home", {})
    return load_style(layout.style)[0]


def compose_deck(
    folder: Path,
    graphemes: str | Iterable[str],
    *,
    known: str | Iterable[str] | None = None,
    cards: int = 48,
    seed: int = 0,
) -> Composed:
    """Create the deck's folder. Raises CardgenError, and writes nothing, if the deck cannot be made."""
    where = Location(str(folder))
    lesson = Lesson(read_graphemes(graphemes, where), None if known is None else read_graphemes(known, where))
    pairs = compose_cards(lesson, cards, usual_style(), seed, where)
    sheet = card_sheet(
        [
            [one.word.marked, two.word.marked, one.word.grapheme, two.word.grapheme, 1, ""]
            for one, two in pairs
        ]
    )
    files = create_deck(folder, "phonics", [sheet.without([WAIVERS.header])], {"graphemes": lesson.graphemes})
    return Composed(files, sorted(each.word.text for pair in pairs for each in pair if not each.listed))
