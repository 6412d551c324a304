"""These are the nets of a tuck box, a tray, a lid and a sleeve. Each is made from its inner size."""

from collections.abc import Iterator
from typing import NamedTuple

from cardgen.render.packaging.nets import BOTTOM, LEFT, RIGHT, TAB_DEPTH, TOP, Net, Notch
from cardgen.render.shapes import MM

_TUCK_DEPTH = 15 * MM
# The walls of an open box go round its base in this order, each on one side of it.
WALLS = {"front": TOP, "right": RIGHT, "back": BOTTOM, "left": LEFT}


class Size(NamedTuple):
    """This is a box's inner size. The cards stand upright, one behind the other along its depth."""

    width: float
    height: float
    depth: float


def tuck_box(size: Size) -> Net:
    """Return the net of a box whose top opens. Its bottom is glued, so that no card falls through."""
    width, height, depth = size
    net = Net()
    net.start_part("left", depth, height)
    net.attach("front", "left", RIGHT, width)
    net.attach("right", "front", RIGHT, depth)
    net.attach("back", "right", RIGHT, width)
    net.attach("bottom", "front", BOTTOM, depth)
    net.attach("top", "back", TOP, depth)
    net.attach("tuck", "top", TOP, _TUCK_DEPTH, "flap")
    for wall in ("left", "right"):
        net.attach(f"{wall} flap", wall, TOP, min(depth, _TUCK_DEPTH), "flap")
    net.glue("back", RIGHT, "left", LEFT)
    for wall, side in (("left", LEFT), ("right", RIGHT), ("back", BOTTOM)):
        net.glue(wall, BOTTOM, "bottom", side)
    net.cut_notch("front", Notch(TOP, 20 * MM, 7 * MM))
    return net


def open_boxes(size: Size, scoop: float = 0) -> Iterator[Net]:
    """Yield the nets of a box that has no top: in one part, then in three, then in five.

    Its front and its back run along the pile of cards. A notch `scoop` deep is cut in both.
    """
    for net, rims in (_in_one_part(size), _in_strips(size, 2), _in_strips(size, 1)):
        if scoop:
            for wall, rim in zip(("front", "back"), rims, strict=True):
                net.cut_notch(wall, Notch(rim, max(size.depth - 3 * TAB_DEPTH, size.depth / 4), scoop))
        yield net


def _in_one_part(size: Size) -> tuple[Net, tuple[int, int]]:
    net = Net()
    net.start_part("base", size.depth, size.width)
    for wall, side in WALLS.items():
        net.attach(wall, "base", side, size.height)
    for end in ("left", "right"):
        net.glue(end, TOP, "front", WALLS[end])
        net.glue(end, BOTTOM, "back", WALLS[end])
    return net, (TOP, BOTTOM)


def _in_strips(size: Size, walls_in_a_strip: int) -> tuple[Net, tuple[int, int]]:
    """The walls are glued end to end into a ring, and then around the base."""
    net, walls = Net(), list(WALLS)
    for index, wall in enumerate(walls):
        length = size.width if index % 2 else size.depth
        if index % walls_in_a_strip:
            net.attach(wall, walls[index - 1], RIGHT, length)
        else:
            net.start_part(wall, length, size.height)
    for index in range(0, len(walls), walls_in_a_strip):
        net.glue(walls[index - 1], RIGHT, walls[index], LEFT)
    net.start_part("base", size.depth, size.width)
    for wall, side in WALLS.items():
        net.glue("base", side, wall, BOTTOM)
    return net, (TOP, TOP)


def sleeve(width: float, height: float, pocket: float, lip: float) -> Net:
    """Return the net of a sleeve.

    Two narrow lips fold over a card's edges, and the pocket folds up and is glued on their wide feet.
    """
    net = Net()
    net.start_part("back", width, height)
    net.attach("pocket", "back", BOTTOM, pocket)
    for name, side, x, outwards in (("left lip", LEFT, 0, -1), ("right lip", RIGHT, width, 1)):
        net.attach(name, "back", side, TAB_DEPTH, "flap")
        step = height - pocket
        corners = (0, 0), (lip, lip), (lip, step), (TAB_DEPTH, step), (TAB_DEPTH, height - MM), (0, height)
        outline = tuple((x + outwards * across, y) for across, y in corners)
        net.panels[name] = net.panels[name]._replace(outline=outline)
    return net
