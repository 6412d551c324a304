"""A piece is one thing in a game's box, ready to print. Its name is that of its file."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.render.faces import PrintedCard
from cardgen.render.pages import PagedDocument


class CardSet(NamedTuple):
    """These cards have the style's size, and the layout puts them on paper."""

    name: str
    cards: Sequence[PrintedCard]


class Printout(NamedTuple):
    """No layout rearranges these pages."""

    name: str
    document: PagedDocument


Piece = CardSet | Printout
