"""This module finds which way up a camera was held."""

import struct

UPRIGHT = 1
_ORIENTATION_TAG = 0x0112


def orientation(exif: bytes) -> int:
    """Return EXIF's code, from 1 to 8. Damaged notes do not spoil a picture, so they count as upright."""
    order = "<" if exif.startswith(b"II") else ">"
    try:
        [start] = struct.unpack_from(f"{order}I", exif, 4)
        [count] = struct.unpack_from(f"{order}H", exif, start)
        for index in range(count):
            tag, _type, _count, value = struct.unpack_from(f"{order}HHIH", exif, start + 2 + 12 * index)
            if tag == _ORIENTATION_TAG and 1 <= value <= 8:
                return int(value)
    except struct.error:
        pass
    return UPRIGHT
