"""Renders PDF pages as PNG images. PDFium is not thread-safe, so all use of it is here, behind one lock."""

import struct
import threading
import zlib
from contextlib import closing

import pypdfium2
from pypdfium2 import raw

from cardgen.render.pictures.png import SIGNATURE
from cardgen.render.shapes import Box

_ONE_AT_A_TIME = threading.Lock()


def render_png(pdf: bytes, page: int = 0, crop: Box | None = None, dpi: float = 300) -> bytes:
    """Render a page, counted from 0, as an RGB image. `crop` picks a part, in points from the top left."""
    with _ONE_AT_A_TIME:
        width, rows = _rendered(pdf, page, crop, dpi / 72)
    # The PNG is written here because the browser's Python has no Pillow. Each row begins with “no filter”.
    per_metre = round(dpi / 0.0254)
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", width, len(rows), 8, 2, 0, 0, 0),
        b"pHYs": struct.pack(">IIB", per_metre, per_metre, 1),
        b"IDAT": zlib.compress(b"\0".join([b"", *rows]), 3),
        b"IEND": b"",
    }
    return SIGNATURE + b"".join(_chunk(name, content) for name, content in chunks.items())


def _chunk(name: bytes, content: bytes) -> bytes:
    checksum = zlib.crc32(content, zlib.crc32(name))
    return struct.pack(">I", len(content)) + name + content + struct.pack(">I", checksum)


def _rendered(pdf: bytes, index: int, crop: Box | None, scale: float) -> tuple[int, list[bytes]]:
    """Return the width of the image, and its rows of RGB pixels."""
    # Everything is closed here. Left to the garbage collector, it would be closed outside the lock.
    with closing(pypdfium2.PdfDocument(pdf)) as document, closing(document[index]) as page:
        whole = Box(0, 0, *page.get_size())
        # page.render() would round the size up, and a shop refuses an image that is one pixel too large.
        left, top, width, height = (round(length * scale) for length in crop or whole)
        size = max(width, 1), max(height, 1)
        with closing(pypdfium2.PdfBitmap.new_native(*size, raw.FPDFBitmap_BGR)) as bitmap:
            bitmap.fill_rect((255, 255, 255, 255), 0, 0, *size)
            placing = -left, -top, round(whole.width * scale), round(whole.height * scale)
            raw.FPDF_RenderPageBitmap(bitmap, page, *placing, 0, raw.FPDF_REVERSE_BYTE_ORDER)
            pixels, length = bytes(bitmap.buffer), 3 * size[0]
            starts = range(0, size[1] * bitmap.stride, bitmap.stride)
            return size[0], [pixels[start : start + length] for start in starts]
