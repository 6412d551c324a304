"""A face is one side of a card, already fitted: what validation measures is what is printed."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from cardgen.core.findings import Cells, Location
from cardgen.render.reprints.manifest import ManifestEntry
from cardgen.render.shapes import MM, Box, Shape, Text

# Backgrounds run this far past the cut. A layout shows as much of that as it needs.
OVERRUN = 5 * MM

ItemT = TypeVar("ItemT")


class Region(NamedTuple):
    """A region is a named part of a face, such as its label or an answer, with the row that it shows."""

    name: str
    box: Box
    cells: Cells
    fields: tuple[str, ...] = ()  # A draft frames the region if one of these fields has an error.


def box_around(text: Text, descent: float = 0.25) -> Box:
    """Return a box that clears the text's letters. `descent` is its depth under the baseline, in ems."""
    ascent, margin = 0.85, 1.2
    width = text.font.width(text.string, text.size) + 2 * margin
    return Box(text.x - margin, text.y - ascent * text.size, width, (ascent + descent) * text.size)


class Face(NamedTuple):
    shapes: Sequence[Shape]
    regions: Sequence[Region] = ()


class OnDemand(Sequence[ItemT]):
    """This sequence takes no memory, because its items are made again whenever it is read."""

    __slots__ = ("make",)

    def __init__(self, make: Callable[[], Sequence[ItemT]]) -> None:
        self.make = make

    def __iter__(self) -> Iterator[ItemT]:
        return iter(self.make())

    def __len__(self) -> int:
        return len(self.make())

    def __getitem__(self, index: Any) -> Any:
        return self.make()[index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)


class PrintedCard(NamedTuple):
    """This card is ready to print. It knows what it is and which rows it comes from."""

    label: str  # This is the card's name as it is printed, such as “B · 01”.
    entry: ManifestEntry
    rows: Sequence[Cells]  # A card that the game itself provides, such as a chance card, has none.
    front: Face
    back: Face | None = None
    # The app searches these: the card's answers or words, and its other texts, such as its clues.
    words: tuple[str, ...] = ()
    texts: tuple[str, ...] = ()

    @property
    def faces(self) -> tuple[Face, ...]:
        """Return the front, then the back if the card has one."""
        return (self.front,) if self.back is None else (self.front, self.back)

    def places(self) -> Iterator[Location]:
        """Yield the card's rows, and the cells that they inherit from rows above."""
        for cells in self.rows:
            yield cells.whole_row
            yield from map(cells.at, cells.inherited)


def any_has_back(cards: Iterable[PrintedCard]) -> bool:
    """Tell whether the cards need both sides of the paper."""
    return any(card.back is not None for card in cards)
