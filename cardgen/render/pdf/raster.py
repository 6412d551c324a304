"""Renders PDF pages as PNG images. PDFium is not thread-safe, so all use of it is here, behind one lock."""

import threading
from contextlib import closing
from io import BytesIO

import pypdfium2
from PIL import Image
from pypdfium2 import raw

from cardgen.render.shapes import Box

_ONE_AT_A_TIME = threading.Lock()


def render_png(pdf: bytes, page: int = 0, crop: Box | None = None, dpi: float = 300) -> bytes:
    """Render a page, counted from 0, as an RGB image. `crop` picks a part, in points from the top left."""
    with _ONE_AT_A_TIME:
        image = _rendered(pdf, page, crop, dpi / 72)
    output = BytesIO()
    image.save(output, "PNG", dpi=(dpi, dpi), compress_level=3)
    return output.getvalue()


def _rendered(pdf: bytes, index: int, crop: Box | None, scale: float) -> Image.Image:
    # Everything is closed here. Left to the garbage collector, it would be closed outside the lock.
    with closing(pypdfium2.PdfDocument(pdf)) as document, closing(document[index]) as page:
        whole = Box(0, 0, *page.get_size())
        # page.render() would round the size up, and a shop refuses an image that is one pixel too large.
        left, top, width, height = (round(length * scale) for length in crop or whole)
        size = max(width, 1), max(height, 1)
        with closing(pypdfium2.PdfBitmap.new_native(*size, raw.FPDFBitmap_BGRx)) as bitmap:
            bitmap.fill_rect((255, 255, 255, 255), 0, 0, *size)
            placing = -left, -top, round(whole.width * scale), round(whole.height * scale)
            raw.FPDF_RenderPageBitmap(bitmap, page, *placing, 0, 0)
            return Image.frombytes("RGB", size, bytes(bitmap.buffer), "raw", "BGRX", bitmap.stride)
