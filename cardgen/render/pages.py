"""Pages of shapes, and the document that they make, are plain data until the painter writes them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardgen.render.pdf.profile import Profile
from cardgen.render.shapes import Shape
from cardgen.render.text.fonts import Font


class Page(NamedTuple):
    width: float
    height: float
    shapes: Sequence[Shape]
    bleed: float | None = None  # A print shop cuts this much away, all round the page.


class PagedDocument(NamedTuple):
    title: str
    pages: Iterable[Page]
    font: Font  # Without one of the document's own fonts, reportlab adds an unembedded Helvetica.
    flip: str | None = None  # A sheet printed on both sides turns on its "long" or "short" edge.
    ink_limit: int | None = None  # With this limit, which is a percentage, colours are written as CMYK.
    pdfx: bool = False
    profile: Profile | None = None  # A shop's profile converts the colours in place of our own model.
