"""Converts pixels to a press's inks where there is no Pillow, with the same table as picture_inks.py.

Arithmetic on each pixel would take minutes in a browser. So many values are laid side by side in one very
large integer, with room between them, and one multiplication or addition acts on them all.
"""

import struct
import zlib
from array import array
from functools import lru_cache

from cardgen.render.pdf.separation import TABLE, TABLE_SIDE, separate
from cardgen.render.pictures.pixels import Samples

_LEVELS = 128  # Red, green and blue each keep 7 bits, so the finer table takes 8 MB.
_HALVED = bytes(value // 2 for value in range(256))
# Soft edges are blended with the ground. Clear pixels are cut away, so that what is under them shows.
_IS_INKED = bytes(b"01"[opacity > 8] for opacity in range(256))


def in_four_inks(width: int, rows: list[bytes], limit: int) -> Samples:
    """Convert rows of RGBA pixels, whose opacity is ignored."""
    inks_at, deflater, parts = _fine_table(limit).__getitem__, zlib.compressobj(), []
    for row in rows:
        red, green, blue = (_spaced(row[channel::4].translate(_HALVED), 4) for channel in range(3))
        places = (red + _LEVELS * green + _LEVELS**2 * blue).to_bytes(4 * width, "little")
        parts.append(deflater.compress(array("I", map(inks_at, struct.unpack(f"<{width}I", places)))))
    return Samples(width, len(rows), 4, b"".join([*parts, deflater.flush()]), "deflate")


def in_black_ink(width: int, rows: list[bytes], limit: int) -> Samples:
    """Convert rows of RGBA pixels that are all grey."""
    tints = bytes(round(2.55 * (100 - separate("#" + f"{v:02X}" * 3, limit)[3])) for v in range(256))
    data = b"".join(row[1::4] for row in rows).translate(tints)
    return Samples(width, len(rows), 1, zlib.compress(data), "deflate")


def outline(width: int, rows: list[bytes]) -> Samples:
    """Return one bit for each RGBA pixel, which is 0 where the pixel is clear."""
    length = (width + 7) // 8
    digits = (row[3::4].translate(_IS_INKED).ljust(8 * length, b"0") for row in rows)
    data = b"".join(int(row, 2).to_bytes(length) for row in digits)
    return Samples(width, len(rows), 1, zlib.compress(data), "deflate", bits=1)


@lru_cache(maxsize=1)
def _fine_table(limit: int) -> memoryview:
    """Return the four inks of each colour as one item. Red changes fastest."""
    table = bytearray()
    for percents in struct.iter_unpack("4B", TABLE.read_bytes()):
        *colours, black = (round(2.55 * percent) for percent in percents)
        # Where there is too much ink, keep the black and thin the three others alike.
        share = min(1, (limit * 255 // 100 - black) / (sum(colours) or 1))
        table.extend([*(int(ink * share) for ink in colours), black])
    for axis in range(3):
        table = _refined(table, 4 * _LEVELS**axis)
    return memoryview(table).cast("I")


def _refined(table: bytearray, size: int) -> bytearray:
    """Add steps between neighbouring blocks of this size. Rounding down keeps within the limit of ink."""
    finer = bytearray()
    for start in range(0, len(table), size * TABLE_SIDE):
        blocks = [_spaced(table[at : at + size], 2) for at in range(start, start + size * TABLE_SIDE, size)]
        for level in range(_LEVELS):
            step, weight = divmod(256 * level * (TABLE_SIDE - 1) // (_LEVELS - 1), 256)
            mixed = (256 - weight) * blocks[step] + weight * blocks[min(step + 1, TABLE_SIDE - 1)]
            finer += mixed.to_bytes(2 * size, "little")[1::2]
    return finer


def _spaced(values: bytes | bytearray, room: int) -> int:
    """Return one integer in which each value takes `room` bytes."""
    spread = bytearray(room * len(values))
    spread[::room] = values
    return int.from_bytes(spread, "little")
