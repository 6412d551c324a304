"""A face is one side of a card, already fitted: what validation measures is what is printed."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from cardgen.core.findings import Cells
from cardgen.render.reprints.manifest import ManifestEntry
from cardgen.render.shapes import MM, Box, Shape

# Backgrounds run this far past the cut. A layout shows as much of that as it needs.
OVERRUN = 5 * MM

Item = TypeVar("Item")


class Region(NamedTuple):
    """The part of a face that shows a spreadsheet row, or some fields of it."""

    box: Box
    cells: Cells
    fields: tuple[str, ...] = ()


class Face(NamedTuple):
    shapes: Sequence[Shape]
    regions: Sequence[Region] = ()


class _Redrawn(Sequence[Item]):
    def __init__(self, draw: Callable[[], Sequence[Item]]) -> None:
        self.draw = draw

    def __iter__(self) -> Iterator[Item]:
        return iter(self.draw())

    def __len__(self) -> int:
        return len(self.draw())

    def __getitem__(self, index: Any) -> Any:
        return self.draw()[index]


def redrawn(draw: Callable[[], Face]) -> Face:
    """A face that takes no memory, since it is drawn again whenever it is read."""
    return Face(_Redrawn(lambda: draw().shapes), _Redrawn(lambda: draw().regions))


class PrintedCard(NamedTuple):
    """A card that is ready to print. It knows what it is and which rows it comes from."""

    label: str  # This is the card's name as it is printed, such as “B · 01”.
    entry: ManifestEntry
    rows: Sequence[Cells]  # A card that the game itself provides, such as a chance card, has none.
    front: Face
    back: Face | None = None

    @property
    def faces(self) -> tuple[Face, ...]:
        """The front, then the back if the card has one."""
        return (self.front,) if self.back is None else (self.front, self.back)


def any_has_back(cards: Iterable[PrintedCard]) -> bool:
    """Cards that all lack a back are printed on one side of the paper only."""
    return any(card.back is not None for card in cards)
