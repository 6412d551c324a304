"""Pictures of pages are drawn from real PDF and named after their content."""

import hashlib
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cardgen.render.pdf.painter import Document, Page, render_pdf
from cardgen.render.pdf.raster import render_png
from cardgen.render.shapes import Artwork, Group, Shape, Stamp, Text
from cardgen.render.text.fonts import Font

# These are pixels on the longer side: twice the room that the page gives, for dense screens.
_SMALL, _LARGE = 640, 2200


class Picture(NamedTuple):
    digest: str
    width: int
    height: int


class PictureCache:
    """Pages are kept by digest, so after an edit a browser fetches only those that have changed."""

    def __init__(self, font: Font) -> None:
        self.font = font
        self.pages: dict[str, Page] = {}
        self._artworks: dict[Artwork, str] = {}

    def add(self, page: Page) -> Picture:
        digest = self._digest(page.shapes, page.width, page.height)
        self.pages[digest] = page
        return Picture(digest, round(page.width), round(page.height))

    def png(self, digest: str, *, large: bool) -> bytes:
        page = self.pages[digest]
        dpi = 72 * (_LARGE if large else _SMALL) / max(page.width, page.height)
        return render_png(render_pdf(Document("", [page], self.font)), dpi=dpi)

    def _digest(self, shapes: Iterable[Shape], *others: object) -> str:
        return hashlib.sha256(ascii([*map(self._plain, shapes), *others]).encode()).hexdigest()[:20]

    def _plain(self, shape: Shape) -> tuple[object, ...]:
        """Fonts and artwork stand for their content, not for their place in memory."""
        if isinstance(shape, Text):
            return *shape[:3], shape.font.key, *shape[4:]
        if isinstance(shape, Group):
            return self._digest(shape.shapes), *shape[1:]
        if isinstance(shape, Stamp):
            if shape.artwork not in self._artworks:
                self._artworks[shape.artwork] = self._digest(shape.artwork.shapes, shape.artwork.bounds)
            return self._artworks[shape.artwork], *shape[1:]
        return tuple(shape)


def printed_words(shapes: Iterable[Shape]) -> Iterator[str]:
    for shape in shapes:
        if isinstance(shape, Text):
            yield shape.string
        elif isinstance(shape, Group):
            yield from printed_words(shape.shapes)
