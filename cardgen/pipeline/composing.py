"""A whole phonics deck is composed from the graphemes that it is to teach."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from cardgen.core.findings import CardgenError, Location, error
from cardgen.core.schema import load_schema
from cardgen.french.typography import respell
from cardgen.games.phonics.composer import FEWEST_CARDS, MOST_CARDS, compose_cards
from cardgen.games.phonics.proposals import Lesson
from cardgen.games.phonics.writing import card_sheet
from cardgen.render.layout import load_layout
from cardgen.render.style import Style, load_style
from cardgen.sheets.tables import WAIVERS
from cardgen.sheets.writing import Sheet

COMPOSED_CARD_COUNTS = range(FEWEST_CARDS, MOST_CARDS + 1)

BAD_GRAPHEME = error(
    "invalid-grapheme",
    "“{grapheme}” is not a grapheme. Write letters only, with commas between, as in ou,on.",
)


class ComposedCards(NamedTuple):
    sheet: Sheet
    settings: dict[str, object]
    unlisted: list[str]  # These words are not in the children's list, so the teacher should judge them.


def read_graphemes(typed: str | Iterable[str], where: Location) -> list[str]:
    """Return each grapheme once, from a text such as "ou, on" or "au/eau", or from a list."""
    text = typed if isinstance(typed, str) else ",".join(typed)
    pieces = re.findall(r"[^\s,;/\[\]]+", respell(text).lower().replace("oeu", "œu").replace("oeil", "œil"))
    pattern = load_schema("deck")["properties"]["graphemes"]["items"]["pattern"]
    if wrong := [piece for piece in pieces if not (piece.isalpha() and re.match(pattern, piece))]:
        raise CardgenError(*(BAD_GRAPHEME.at(where, grapheme=piece) for piece in dict.fromkeys(wrong)))
    return list(dict.fromkeys(pieces))


def usual_style() -> Style:
    """Return the style of a deck that names none."""
    layout, _findings = load_layout("home", {})
    return load_style(layout.style)[0]


def compose_phonics(
    graphemes: str | Iterable[str], known: str | Iterable[str] | None, cards: int, seed: int, where: Location
) -> ComposedCards:
    """Raises CardgenError, located at `where`, if the deck cannot be made."""
    lesson = Lesson(read_graphemes(graphemes, where), None if known is None else read_graphemes(known, where))
    pairs = compose_cards(lesson, cards, usual_style(), seed, where)
    sheet = card_sheet(
        [
            [one.word.marked, two.word.marked, one.word.grapheme, two.word.grapheme, 1, ""]
            for one, two in pairs
        ]
    )
    unlisted = sorted(each.word.text for pair in pairs for each in pair if not each.listed)
    return ComposedCards(sheet.without([WAIVERS.header]), {"graphemes": lesson.graphemes}, unlisted)
