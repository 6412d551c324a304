"""This module renders PDF pages as PNG images.

PDFium is not thread-safe, so all use of it is here, behind one lock.
"""

import struct
import sys
import threading
import zlib
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial

import pypdfium2
from pypdfium2 import raw

from cardgen.render.pictures.png import png_file
from cardgen.render.shapes import Box

_ONE_AT_A_TIME = threading.Lock()
# Compressing an image takes about twice as long as drawing it, and needs no lock, so more would only wait.
_THREADS = 3


def render_png(pdf: bytes, page: int = 0, crop: Box | None = None, dpi: float = 300) -> bytes:
    """Render a page, counted from 0, as an RGB image. `crop` picks a part, in points from the top left."""
    with _opened(pdf) as document:
        return _png(document, page, crop, dpi)


def render_pngs(pdf: bytes, dpi: float) -> list[bytes]:
    """Render every page. Loading the fonts takes longer than drawing a card, so it is done only once."""
    with _opened(pdf) as document:
        with _ONE_AT_A_TIME:
            pages = range(len(document))
        render = partial(_png, document, crop=None, dpi=dpi)
        if sys.platform == "emscripten":  # A browser's Python has no threads.
            return list(map(render, pages))
        with ThreadPoolExecutor(_THREADS) as threads:
            return list(threads.map(render, pages))


def render_pixels(pdf: bytes, ground: bytes) -> list[bytes]:
    """Return the first page's rows of RGBA pixels, one for each point, drawn over a colour in RGBA."""
    with _opened(pdf) as document, _ONE_AT_A_TIME, closing(document[0]) as page:
        width, height = map(round, page.get_size())
        with closing(pypdfium2.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGRA)) as bitmap:
            pixels = memoryview(bitmap.buffer).cast("B")
            pixels[:] = ground * (width * height)
            raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, raw.FPDF_REVERSE_BYTE_ORDER)
            return [bytes(pixels[start : start + 4 * width]) for start in range(0, len(pixels), 4 * width)]


@contextmanager
def _opened(pdf: bytes) -> Iterator[pypdfium2.PdfDocument]:
    with _ONE_AT_A_TIME:
        document = pypdfium2.PdfDocument(pdf)
    try:
        yield document
    finally:
        with _ONE_AT_A_TIME:  # Left to the garbage collector, it would be closed outside the lock.
            document.close()


def _png(document: pypdfium2.PdfDocument, page: int, crop: Box | None, dpi: float) -> bytes:
    """Render a page as PNG. The PNG is written here because the browser's Python has no Pillow."""
    with _ONE_AT_A_TIME:
        width, height, rows = _rendered(document, page, crop, dpi / 72)
    per_metre = round(dpi / 0.0254)
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0),
        b"pHYs": struct.pack(">IIB", per_metre, per_metre, 1),
        b"IDAT": zlib.compress(rows, 3),
    }
    return png_file(chunks)


def _rendered(
    document: pypdfium2.PdfDocument, index: int, crop: Box | None, scale: float
) -> tuple[int, int, bytes]:
    """Return the image's width and height, and its rows of RGB pixels, each begun by PNG's “no filter”."""
    with closing(document[index]) as page:
        whole = Box(0, 0, *page.get_size())
        # page.render() would round the size up, and a shop refuses an image that is one pixel too large.
        left, top, width, height = (round(length * scale) for length in crop or whole)
        width, height = max(width, 1), max(height, 1)
        with closing(pypdfium2.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGR)) as bitmap:
            bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
            placing = -left, -top, round(whole.width * scale), round(whole.height * scale)
            raw.FPDF_RenderPageBitmap(bitmap, page, *placing, 0, raw.FPDF_REVERSE_BYTE_ORDER)
            pixels, starts = memoryview(bitmap.buffer), range(0, height * bitmap.stride, bitmap.stride)
            return width, height, b"\0".join([b"", *(pixels[start : start + 3 * width] for start in starts)])
