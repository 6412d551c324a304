"""Pictures are drawn from real PDF, and named after their content, so that a page fetches each once."""

import hashlib
import marshal
from collections.abc import Iterable
from weakref import WeakKeyDictionary

from cardgen.render.pages import Page, PagedDocument
from cardgen.render.pdf.painter import render_pdf
from cardgen.render.shapes import Artwork, Group, Shape, Stamp, Text
from cardgen.render.text.fonts import Font

# These are pixels on the longer side: twice the room that the app gives, for dense screens.
PIXELS = {"small": 640, "medium": 1200, "large": 2200}
# Later versions of marshal record which values are one object, and that differs from run to run.
_BY_VALUE = 2

_artwork_digests: WeakKeyDictionary[Artwork, str] = WeakKeyDictionary()


def png_of(page: Page, font: Font, size: str) -> bytes:
    """Draw a page at one of the sizes of PIXELS. `font` is one that the page's document would use."""
    # PDFium is slow to load, and the first screen needs no picture.
    from cardgen.render.pdf.raster import render_png

    dpi = 72 * PIXELS[size] / max(page.width, page.height)
    return render_png(render_pdf(PagedDocument("", [page], font)), dpi=dpi)


def digest_of(page: Page) -> str:
    """The same page has the same digest in every run. It covers the content of its fonts and pictures."""
    return _digest(page.shapes, page.width, page.height)


def _digest(shapes: Iterable[Shape], *others: float) -> str:
    return hashlib.sha256(marshal.dumps([*map(_plain, shapes), *others], _BY_VALUE)).hexdigest()[:20]


def _plain(shape: Shape) -> object:
    """Return a shape as values that marshal takes, which is several times quicker than its `repr`."""
    if isinstance(shape, Text):
        x, y, string, font, size, colour, spacing, glyphs = shape
        return x, y, string, font.key, size, colour, spacing, repr(glyphs) if glyphs else ""
    if isinstance(shape, Group):
        return _digest(shape.shapes), repr(shape[1:])
    if isinstance(shape, Stamp):
        if (digest := _artwork_digests.get(shape.artwork)) is None:
            digest = _artwork_digests[shape.artwork] = _digest(shape.artwork.shapes, *shape.artwork.bounds)
        return digest, shape.x, shape.y
    return repr(shape)  # That of a picture holds the digest of its file.
