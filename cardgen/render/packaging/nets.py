"""A net is a box laid flat, seen from its printed side: its panels, and the edges that meet."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from cardgen.render.shapes import MM, Box, Point

TOP, RIGHT, BOTTOM, LEFT = range(4)
TAB_DEPTH = 10 * MM

# A wall shows on the finished box. A tab is glued inside a wall, and a flap is only tucked in.
PanelKind = Literal["wall", "tab", "flap"]


class Edge(NamedTuple):
    panel: str
    side: int


class Notch(NamedTuple):
    """A notch is cut in the middle of a side, to let fingers reach the cards."""

    side: int
    width: float
    depth: float


class Panel(NamedTuple):
    part: int  # Panels of one part are cut out together, and share their coordinates.
    box: Box
    kind: PanelKind
    outline: tuple[Point, ...]
    notch: Notch | None = None

    def ends(self, side: int) -> tuple[Point, Point]:
        """Return the two ends of a side of the panel's box, clockwise."""
        return _corners(self.box)[side], _corners(self.box)[(side + 1) % 4]

    def across(self, side: int) -> float:
        """Return the distance from a side to the opposite one."""
        return self.box.height if side in (TOP, BOTTOM) else self.box.width


@dataclass
class Net:
    """A net is built one panel after the other. It may be in several parts."""

    panels: dict[str, Panel] = field(default_factory=dict)
    folds: list[tuple[Edge, Edge]] = field(default_factory=list)  # These edges touch on the sheet.
    seams: list[tuple[Edge, Edge]] = field(default_factory=list)  # These edges meet once it is folded.

    @property
    def parts(self) -> range:
        return range(len({panel.part for panel in self.panels.values()}))

    def bounds(self, part: int) -> Box:
        boxes = [panel.box for panel in self.panels.values() if panel.part == part]
        x, y = min(box.x for box in boxes), min(box.y for box in boxes)
        return Box(x, y, max(box.right for box in boxes) - x, max(box.bottom for box in boxes) - y)

    def start_part(self, name: str, width: float, height: float) -> None:
        box = Box(0, 0, width, height)
        self.panels[name] = Panel(len(self.parts), box, "wall", _corners(box))

    def attach(self, name: str, to: str, side: int, depth: float, kind: PanelKind = "wall") -> None:
        """Add a panel that folds along the whole of one side of the panel `to`."""
        parent = self.panels[to]
        old = parent.box
        box = (
            old._replace(y=old.y - depth, height=depth),
            old._replace(x=old.right, width=depth),
            old._replace(y=old.bottom, height=depth),
            old._replace(x=old.x - depth, width=depth),
        )[side]
        outline = _corners(box)
        if kind != "wall":
            # Slanted ends keep tabs clear of each other in a corner, and let a flap slide in.
            start, end = parent.ends(side)
            length = _length(start, end)
            slant = min(depth if kind == "tab" else depth / 4, length / 3)
            outline = (
                start,
                _beside(start, end, slant, -depth),
                _beside(start, end, length - slant, -depth),
                end,
            )
        self.panels[name] = Panel(parent.part, box, kind, outline)
        self.folds.append((Edge(to, side), Edge(name, (side + 2) % 4)))

    def glue(self, name: str, side: int, to: str, its_side: int) -> None:
        """Join two edges with a tab, which the first one carries."""
        depth = min(TAB_DEPTH, 0.8 * self.panels[to].across(its_side))
        self.attach(f"tab from {name} to {to}", name, side, depth, "tab")
        self.seams.append((Edge(name, side), Edge(to, its_side)))

    def cut_notch(self, name: str, notch: Notch) -> None:
        panel = self.panels[name]
        start, end = panel.ends(notch.side)
        margin = (_length(start, end) - notch.width) / 2
        slant = min(notch.depth, notch.width / 4)
        places = (0, 0), (slant, notch.depth), (notch.width - slant, notch.depth), (notch.width, 0)
        cut = [_beside(start, end, margin + along, inwards) for along, inwards in places]
        outline = (*panel.outline[: notch.side + 1], *cut, *panel.outline[notch.side + 1 :])
        self.panels[name] = panel._replace(outline=outline, notch=notch)

    def creases(self, part: int) -> list[tuple[Point, Point]]:
        edges = ((self.panels[edge.panel], edge.side) for edge, _other in self.folds)
        return [panel.ends(side) for panel, side in edges if panel.part == part]

    def cuts(self, part: int) -> Iterator[tuple[Point, Point]]:
        """Yield the segments of the panels' outlines that are not folds."""
        middles = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in self.creases(part)]
        for panel in self.panels.values():
            if panel.part == part:
                for a, b in zip(panel.outline, (*panel.outline[1:], panel.outline[0]), strict=True):
                    middle = (a[0] + b[0]) / 2, (a[1] + b[1]) / 2
                    if all(_length(middle, other) > 0.01 for other in middles):
                        yield a, b


def _corners(box: Box) -> tuple[Point, ...]:
    return (box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)


def _length(start: Point, end: Point) -> float:
    return abs(complex(*end) - complex(*start))


def _beside(start: Point, end: Point, along: float, inwards: float) -> Point:
    """Return a point measured from the start of a clockwise edge: along it, then into its panel."""
    direction = (complex(*end) - complex(*start)) / _length(start, end)
    point = complex(*start) + direction * complex(along, inwards)
    return point.real, point.imag
