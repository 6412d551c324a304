"""A bitmap is a picture file that has been checked. Its pixels stay compressed until it is printed."""

from dataclasses import dataclass, field
from importlib import import_module
from typing import NamedTuple


class DamagedPictureError(Exception):
    """The file begins as a picture does, but cannot be read to its end."""


@dataclass(frozen=True)
class Bitmap:
    """Two bitmaps are equal if their files have the same bytes, whatever their names."""

    digest: str
    name: str = field(compare=False)  # This is the file's path within the deck.
    content: bytes = field(compare=False, repr=False)
    # The size is in pixels, once the picture has been turned the right way up.
    width: int = field(compare=False)
    height: int = field(compare=False)
    orientation: int = field(compare=False)  # This is EXIF's code, from 1 to 8.
    transparent: bool = field(compare=False)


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
