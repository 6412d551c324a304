"""This module sets the pictures of a rulebook's text, each above its caption."""

from collections.abc import Sequence

from cardgen.core.findings import Finding, Location
from cardgen.core.pictures import Bitmap
from cardgen.render.pictures.placing import check_sharpness, fitted
from cardgen.render.rulebook.emphasis import Passage
from cardgen.render.rulebook.flow import Strip
from cardgen.render.rulebook.prose import COLUMN, LEADING, Prose
from cardgen.render.shapes import MM, Box
from cardgen.render.text.lines import Run, measure, wrap_runs

# A picture is printed at this many pixels an inch, as far as the limits below allow.
_DPI = 200
_LEAST_LENGTH, _MOST_HEIGHT = 30 * MM, 95 * MM
CAPTION_SHARE = 0.88  # A caption's type is this share of the text's.


def picture_strip(bitmap: Bitmap, prose: Prose, where: Location) -> tuple[Strip, list[Finding]]:
    scale = max(72 / _DPI, _LEAST_LENGTH / max(bitmap.width, bitmap.height))
    height = bitmap.height * min(scale, COLUMN / bitmap.width, _MOST_HEIGHT / bitmap.height)
    grey = prose.style.palette.choose(colour=False, lines=True)
    picture = fitted(bitmap, Box(0, 0, COLUMN, height), grey=grey)
    strip = Strip(height + 0.3 * prose.size, [picture], gap=0.8 * prose.size)
    return strip, check_sharpness(picture, where)


def caption_strips(passages: Sequence[Passage], prose: Prose) -> tuple[list[Strip], str | None]:
    """Centre a caption. Return its strips, and the first word that is wider than the column."""
    style, size = prose.style, CAPTION_SHARE * prose.size
    runs = [Run(text, style.text_bold if bold else style.text, prose.main) for text, bold in passages]
    lines, too_wide = wrap_runs(measure(runs), size, COLUMN)
    shapes = (line.shapes((COLUMN - line.width * size) / 2, size, size) for line in lines)
    return [Strip(LEADING * size, each) for each in shapes], too_wide
