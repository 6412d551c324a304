"""This module reads a print shop's ICC profile, and converts colours with it.

Pillow is loaded only if there is one.
"""

import hashlib
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from io import BytesIO
from typing import TYPE_CHECKING

from cardgen.core.fileset import File
from cardgen.core.findings import CardgenError, Location, error
from cardgen.render.colour import Colour
from cardgen.render.pdf.separation import Inks, takes_black_alone
from cardgen.render.pictures.pixels import has_pillow

if TYPE_CHECKING:
    from PIL.Image import Image
    from PIL.ImageCms import ImageCmsTransform

MOST_MEGABYTES = 20

UNREADABLE = error("unreadable-file", "This colour profile cannot be opened ({reason}). Check its name.")
NOT_A_PROFILE = error(
    "wrong-profile", "This file is not a colour profile. Ask your print shop for its .icc or .icm file."
)
NOT_FOR_A_PRESS = error(
    "wrong-profile",
    "This colour profile does not describe a press with four inks. Ask your print shop for its CMYK profile.",
)
TOO_RECENT = error(
    "wrong-profile",
    "This layout makes PDF/X-1a files, which cannot hold a profile of version {version}. "
    "Ask your print shop for a profile of version 2.",
)
TOO_HEAVY = error(
    "wrong-profile", "This colour profile takes more than {limit} MB. Ask your print shop for a smaller one."
)
DAMAGED = error("damaged-profile", "This colour profile is damaged or incomplete. Download it again.")
NO_CONVERSION = error(
    "unused-profile",
    "A colour profile cannot be used here. Leave it out, "
    "or use the version of cardgen that is installed on a computer.",
)

# Any press can print white and these muted colours, so a sound profile gives them back nearly unchanged.
_PRINTABLE = bytes.fromhex("FFFFFF C0C0C0 808080 C08080 80B080 8090C0 D0C080")
_MOST_DRIFT = 48


@dataclass(frozen=True)
class Profile:
    name: str
    content: bytes = field(repr=False)

    def separate(self, colour: Colour, limit: int) -> Inks:
        """Return the inks of a flat colour. They add up to `limit` at most."""
        rgb = bytes.fromhex(colour[1:])
        if takes_black_alone(colour):
            return 0, 0, 0, min(range(101), key=lambda black: abs(self._greys[black] - rgb[1]))
        *colours, black = (round(ink / 2.55) for ink in self.to_inks(rgb))
        share = min(1, (limit - black) / (sum(colours) or 1))
        cyan, magenta, yellow = (int(ink * share) for ink in colours)
        return cyan, magenta, yellow, black

    def to_inks(self, rgb: bytes) -> bytes:
        return converted(_row("RGB", rgb), None, self.content).tobytes()

    def to_screen(self, inks: bytes) -> bytes:
        return converted(_row("CMYK", inks), self.content, None).tobytes()

    @cached_property
    def _greys(self) -> bytes:
        """Return how light each percentage of black looks."""
        return self.to_screen(b"".join(bytes([0, 0, 0, round(2.55 * black)]) for black in range(101)))[1::3]


def _row(mode: str, pixels: bytes) -> "Image":
    from PIL import Image

    return Image.frombytes(mode, (len(pixels) // len(mode), 1), pixels)


def converted(image: "Image", source: bytes | None, press: bytes | None) -> "Image":
    """Convert from one profile to another. None stands for sRGB."""
    return _transform(image.mode, source, press).apply(image)


@lru_cache(maxsize=8)
def _transform(mode: str, source: bytes | None, press: bytes | None) -> "ImageCmsTransform":
    """As in prepress programs, white goes to the paper's white, and black to the press's deepest black."""
    from PIL import ImageCms

    start, end = (
        ImageCms.ImageCmsProfile(BytesIO(content) if content else ImageCms.createProfile("sRGB"))
        for content in (source, press)
    )
    intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
    return ImageCms.ImageCmsTransform(start, end, mode, "CMYK" if press else "RGB", intent, flags=flags)


def load_profile(file: File, *, for_pdfx: bool = False) -> Profile:
    where = Location(str(file))
    if not has_pillow():
        raise CardgenError(NO_CONVERSION.at(where))
    try:
        content = file.read(MOST_MEGABYTES * 2**20)
    except OSError as failure:
        raise CardgenError(UNREADABLE.at(where, reason=failure.strerror)) from failure
    if content[36:40] != b"acsp":
        raise CardgenError(NOT_A_PROFILE.at(where))
    if content[12:20] != b"prtrCMYK":
        raise CardgenError(NOT_FOR_A_PRESS.at(where))
    if len(content) > MOST_MEGABYTES * 2**20:
        raise CardgenError(TOO_HEAVY.at(where, limit=MOST_MEGABYTES))
    if for_pdfx and content[8] > 2:
        raise CardgenError(TOO_RECENT.at(where, version=content[8]))
    try:
        profile = Profile(_description(content) or file.path.stem, content)
        returned = profile.to_screen(profile.to_inks(_PRINTABLE))
    except (OSError, ValueError) as failure:
        raise CardgenError(DAMAGED.at(where)) from failure
    if not _is_whole(content) or any(
        abs(a - b) > _MOST_DRIFT for a, b in zip(returned, _PRINTABLE, strict=True)
    ):
        raise CardgenError(DAMAGED.at(where))
    return profile


def _description(content: bytes) -> str:
    from PIL import ImageCms

    text = ImageCms.ImageCmsProfile(BytesIO(content)).profile.profile_description or ""
    return " ".join("".join(filter(str.isprintable, text)).split())[:80]


def _is_whole(content: bytes) -> bool:
    """Tell whether a profile is complete.

    The header gives the profile's length. From version 4, it may also give a digest of the rest.
    """
    length, digest = int.from_bytes(content[:4]), content[84:100]
    if content[8] < 4 or not any(digest):
        return length <= len(content)
    blanked = content[:44] + bytes(4) + content[48:64] + bytes(4) + content[68:84] + bytes(16)
    return hashlib.md5(blanked + content[100:length], usedforsecurity=False).digest() == digest
