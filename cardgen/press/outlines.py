"""Filled artwork redrawn in black lines, for styles that use little ink."""

from cardgen.press.colour import BLACK, WHITE
from cardgen.press.shapes import Path, Stroke


def outlined(shape: Path, width: float) -> Path:
    return shape._replace(fill=WHITE, stroke=Stroke(BLACK, width))


def edge_of(band: Path, width: float) -> Path:
    """The inner edge of an ornament's band. Its other sides would make a frame, which shows any drift."""
    (start,), *steps, _to_the_outer_edge = band.steps
    return Path(start, tuple(steps), stroke=Stroke(BLACK, width), closed=False)
