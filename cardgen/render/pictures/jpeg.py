"""This module reads the structure of a JPEG file. A PDF takes its pixels undecoded."""

import re
import struct
from dataclasses import dataclass

from cardgen.render.pictures import exif
from cardgen.render.pictures.pixels import DamagedPictureError, Samples

SIGNATURE = b"\xff\xd8\xff"

_END, _SCAN, _QUANTISATION, _EXIF, _ADOBE = 0xD9, 0xDA, 0xDB, 0xE1, 0xEE
_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_USUAL_FRAMES = (0xC0, 0xC1, 0xC2)  # These are baseline, extended and progressive, which PDF readers know.
# These segments hold thumbnails, comments and the place where a photo was taken.
_NOTES = {*range(0xE1, 0xEE), 0xEF, 0xFE}
_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd8\xff]")


@dataclass(frozen=True)
class Jpeg:
    width: int
    height: int
    channels: int
    orientation: int
    is_usual: bool
    inverted: bool
    segments: list[memoryview]  # The notes are left out.
    transparent = False

    def samples(self) -> Samples:
        data = b"".join([b"\xff\xd8", *self.segments, b"\xff\xd9"])
        return Samples(self.width, self.height, self.channels, data, "jpeg", inverted=self.inverted)


def read_jpeg(content: bytes) -> Jpeg:
    view, position = memoryview(content), 2
    segments: list[memoryview] = []
    first: dict[int, bytes] = {}
    while (found := _MARKER.search(content, position)) and (marker := found[0][1]) != _END:
        position = found.end() + max(2, int.from_bytes(content[found.end() : found.end() + 2]))
        body = content[found.end() + 2 : position]
        if marker != _EXIF or body.startswith(b"Exif\0"):
            first.setdefault(marker, body)
        if marker == _SCAN and (following := _MARKER.search(content, position)):
            position = following.start()
        if marker not in _NOTES:
            segments.append(view[found.start() : position])
    frame = next((marker for marker in first if marker in _FRAMES), None)
    if not found or frame is None or len(first[frame]) < 6 or _SCAN not in first:
        raise DamagedPictureError
    bits, height, width, channels = struct.unpack_from(">BHHB", first[frame])
    is_usual = frame in _USUAL_FRAMES and bits == 8 and channels in (1, 3, 4)
    if not width or not height or (is_usual and _QUANTISATION not in first):
        raise DamagedPictureError
    orientation = exif.orientation(first.get(_EXIF, b"")[6:])
    return Jpeg(width, height, channels, orientation, is_usual, channels == 4 and _ADOBE in first, segments)
