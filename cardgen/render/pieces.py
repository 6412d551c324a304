"""What goes in a game's box, ready to print. A piece's name is that of its file."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.render.faces import PrintedCard
from cardgen.render.pages import PagedDocument


class CardSet(NamedTuple):
    """Cards of the style's size, which the layout puts on paper."""

    name: str
    cards: Sequence[PrintedCard]


class Printout(NamedTuple):
    """Pages that no layout rearranges."""

    name: str
    document: PagedDocument


Piece = CardSet | Printout
