"""This module decodes pictures with Pillow, for all that cannot be passed to a PDF as it is."""

import struct
import warnings
import zlib
from io import BytesIO

from PIL import Image

from cardgen.render.pictures import png
from cardgen.render.pictures.pixels import DamagedPictureError, Samples

_REFUSALS = OSError, ValueError, SyntaxError, EOFError, IndexError, struct.error, Image.DecompressionBombError


def decoded(content: bytes, longest: int | None = None) -> Image.Image:
    """Return the pixels as they are stored, in L, LA, RGB, RGBA or CMYK, with no side over `longest`."""
    try:
        with warnings.catch_warnings(action="ignore"):  # Pillow warns of damaged notes, which do no harm.
            image: Image.Image = Image.open(BytesIO(content), formats=("PNG", "JPEG"))
            if longest:
                image.draft(None, (longest, longest))
            image.load()
    except _REFUSALS as failure:
        # Pillow also refuses a sound PNG for its notes, such as the long history that Photoshop leaves.
        if content.startswith(png.SIGNATURE) and (bare := png.read_png(content).without_notes()) != content:
            return decoded(bare, longest)
        raise DamagedPictureError from failure
    if image.mode.startswith("I"):  # Pillow would clip 16-bit greys instead of scaling them.
        image = Image.frombytes("L", image.size, image.tobytes("raw", "I;16B")[::2])
    if image.mode in ("1", "P") or "transparency" in image.info:
        plain = "L" if image.mode in ("1", "L") else "RGB"
        image = image.convert(f"{plain}A" if "transparency" in image.info else plain)
    if longest:
        image.thumbnail((longest, longest), Image.Resampling.LANCZOS)
    return image


def samples_of(image: Image.Image) -> Samples:
    if image.mode in ("LA", "RGBA"):
        return samples_of(image.convert(image.mode[:-1]))._replace(alpha=samples_of(image.getchannel("A")))
    data, bits = zlib.compress(image.tobytes()), 1 if image.mode == "1" else 8
    return Samples(*image.size, len(image.getbands()), data, "deflate", bits)


def in_grey(image: Image.Image) -> Image.Image:
    return image.convert("LA" if image.mode in ("LA", "RGBA") else "L")
