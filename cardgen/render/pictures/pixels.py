"""The readers of PNG and JPEG give a picture's pixels in the same form, with or without Pillow."""

from importlib import import_module
from typing import NamedTuple


class DamagedPictureError(Exception):
    """The file begins as a picture does, but cannot be read to its end."""


class Samples(NamedTuple):
    """These are pixels in a form that a PDF takes as it is."""

    width: int
    height: int
    channels: int  # There is 1 for grey or a palette, 3 for RGB and 4 for CMYK.
    data: bytes
    encoding: str  # This is "jpeg", "png" (filtered rows, deflated) or "deflate".
    bits: int = 8
    palette: bytes = b""
    inverted: bool = False  # Adobe's programs store CMYK with 0 for full ink.
    clear_colour: tuple[int, ...] = ()  # Pixels of exactly this colour are not drawn.
    alpha: "Samples | None" = None  # With one bit a pixel, this cuts the picture out and blends nothing.


def has_pillow() -> bool:
    try:
        import_module("PIL.Image")
    except ImportError:
        return False
    return True
