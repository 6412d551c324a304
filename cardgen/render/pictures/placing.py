"""This module places a bitmap in a box without stretching it, and checks that it is sharp enough there."""

import math

from cardgen.core.findings import Finding, Location, warning
from cardgen.core.pictures import Bitmap
from cardgen.render.colour import WHITE, Colour
from cardgen.render.shapes import MM, Box, Picture

LEAST_DPI, GOOD_DPI = 150, 300

COARSE = warning(
    "coarse-picture",
    "The picture “{name}” will look blurred: it has {dpi} pixels an inch when printed {millimetres} mm wide. "
    "Use one of about {width} × {height} pixels.",
)


def fitted(bitmap: Bitmap, box: Box, *, grey: bool = False, ground: Colour = WHITE) -> Picture:
    """Show the whole picture, as large as it can be, in the middle of `box`."""
    scale = min(box.width / bitmap.width, box.height / bitmap.height)
    return Picture(bitmap, _centred(bitmap, box, scale), grey, ground)


def covering(bitmap: Bitmap, box: Box, *, grey: bool = False, ground: Colour = WHITE) -> Picture:
    """Fill `box`. The picture sticks out on two sides, so put it in a `Group` that clips it."""
    scale = max(box.width / bitmap.width, box.height / bitmap.height)
    return Picture(bitmap, _centred(bitmap, box, scale), grey, ground)


def _centred(bitmap: Bitmap, box: Box, scale: float) -> Box:
    (x, y), width, height = box.centre, bitmap.width * scale, bitmap.height * scale
    return Box(x - width / 2, y - height / 2, width, height)


def check_sharpness(picture: Picture, where: Location) -> list[Finding]:
    bitmap, box = picture.bitmap, picture.box
    if box.width <= 0 or (dpi := round(72 * bitmap.width / box.width)) >= LEAST_DPI:
        return []
    width, height = (10 * math.ceil(length / 72 * GOOD_DPI / 10) for length in (box.width, box.height))
    printed = round(box.width / MM)
    return [COARSE.at(where, name=bitmap.name, dpi=dpi, millimetres=printed, width=width, height=height)]
