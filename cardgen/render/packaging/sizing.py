"""This module chooses the boxes that hold a pile of cards, and whose nets fit on the paper."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.render.packaging.models import Size, open_boxes, tuck_box
from cardgen.render.packaging.nets import Net
from cardgen.render.shapes import MM, Box

# A box is this much wider and taller than its cards, which are cut by hand.
SIDE_PLAY, TOP_PLAY = 2.5 * MM, 2 * MM
# Cards never lie quite flat, so a pile is this much thicker than their sum.
_SWELL = 1.03
# A tray has more play along the pile than a tuck box, since fingers must part its cards.
_TUCK_PLAY, _TRAY_PLAY = 2 * MM, 6 * MM
# A thinner box cannot be folded, and a deeper one is too weak.
_THINNEST_TUCK, _DEEPEST_TUCK = 8 * MM, 45 * MM
_SHORTEST_TRAY, _LONGEST_TRAY = 30 * MM, 260 * MM
_LID_PLAY, _LID_HEIGHT = 2 * MM, 30 * MM
_SCOOP = 21 * MM  # The lid hides this notch, which shows the cards' tops and the dividers' tabs.


class Pile(NamedTuple):
    """These are the measurements of one item of a pile. The height includes a divider's tab."""

    width: float
    height: float
    thickness: float


class Section(NamedTuple):
    """These items stay in one box if they can. Only some of them may be the deck's own cards."""

    name: str
    cards: int
    others: int = 0

    @property
    def total(self) -> int:
        return self.cards + self.others


class Container(NamedTuple):
    size: Size
    body: Net
    lid: Net | None = None  # A tray has one, and a tuck box has none.


def fits(net: Net, room: Box) -> bool:
    """Check whether every part fits in `room`, upright or turned."""
    sizes = (sorted(net.bounds(part)[2:]) for part in net.parts)
    return all(short <= min(room[2:]) and long <= max(room[2:]) for short, long in sizes)


def container_for(count: int, pile: Pile, room: Box) -> Container | None:
    """Return a tuck box if one will do, or else a tray in the fewest parts, or else None."""
    width, height, depth = pile.width + SIDE_PLAY, pile.height + TOP_PLAY, count * pile.thickness * _SWELL
    size = Size(width, height, max(depth + _TUCK_PLAY, _THINNEST_TUCK))
    if size.depth <= _DEEPEST_TUCK and fits(net := tuck_box(size), room):
        return Container(size, net)
    size = Size(width, height, max(depth + _TRAY_PLAY, _SHORTEST_TRAY))
    around = Size(width + _LID_PLAY, _LID_HEIGHT, size.depth + _LID_PLAY)
    body = next((net for net in open_boxes(size, _SCOOP) if fits(net, room)), None)
    lid = next((net for net in open_boxes(around) if fits(net, room)), None)
    return Container(size, body, lid) if body and lid and size.depth <= _LONGEST_TRAY else None


def plan_boxes(
    sections: Sequence[Section], pile: Pile, room: Box
) -> tuple[Container, list[list[Section]]] | None:
    """Return one container, and what goes in each copy of it. None means that the cards are too large."""
    counts = range(1, sum(section.total for section in sections) + 1)
    if whole := container_for(len(counts), pile, room):
        return whole, [list(sections)]
    most = bisect_left(counts, True, key=lambda count: container_for(count, pile, room) is None)
    if not most:
        return None
    # The smallest size that needs no more boxes than the largest shares the cards out evenly.
    needed = len(_shared_out(sections, most, most))
    least = counts[
        bisect_left(counts, True, hi=most - 1, key=lambda n: len(_shared_out(sections, n, most)) <= needed)
    ]
    shares = _shared_out(sections, least, most)
    fullest = container_for(max(sum(section.total for section in share) for share in shares), pile, room)
    return (fullest, shares) if fullest else None


def _shared_out(sections: Sequence[Section], capacity: int, most: int) -> list[list[Section]]:
    """Fill boxes in order. A section is split only if it exceeds the `most` that a box can hold."""
    shares: list[list[Section]] = [[]]
    free = capacity
    for section in sections:
        stays_whole = section.total <= most
        while section.total:
            if shares[-1] and free < (section.total if stays_whole else 1):
                shares.append([])
                free = capacity
            taken = section.total if stays_whole else min(free, section.total)
            others = min(section.others, taken)
            shares[-1].append(Section(section.name, taken - others, others))
            section = Section(section.name, section.cards - taken + others, section.others - others)
            free -= taken
    return shares
