"""This module puts the pixels of an interlaced PNG back in order, where there is no Pillow to do it."""

import zlib
from dataclasses import replace
from functools import lru_cache

from cardgen.render.pictures.png import Png, unfiltered


@lru_cache(maxsize=8)  # This is slow, and the app draws the same card again and again.
def deinterlaced(picture: Png) -> Png:
    size, stored = max(1, picture.pixel_bits // 8), picture.rows()
    # A row begins with its filter's number, which stays 0. Until it is packed, a pixel takes a byte or more.
    whole = [bytearray(1 + picture.width * size) for _row in range(picture.height)]
    for columns, rows in picture.passes():
        above = [bytes(len(columns))] * size
        for y in rows:
            row = next(stored)
            for place in range(size):  # Filters treat each byte of a pixel apart.
                above[place] = unfiltered(row[:1] + row[1 + place :: size], above[place])
                values = _unpacked(above[place], picture.bits)[: len(columns)]
                whole[y][1 + columns.start * size + place :: columns.step * size] = values
    data = b"".join(b"\0" + _packed(row[1:], picture.bits) for row in whole)
    return replace(picture, interlaced=False, data=zlib.compress(data))


def _unpacked(row: bytes, bits: int) -> bytes:
    if bits >= 8:
        return row
    return bytes(byte >> shift & 2**bits - 1 for byte in row for shift in range(8 - bits, -1, -bits))


def _packed(values: bytearray, bits: int) -> bytes:
    if bits >= 8:
        return bytes(values)
    digits = "".join(f"{value:0{bits}b}" for value in values)
    length = (len(digits) + 7) // 8
    return int(digits.ljust(8 * length, "0"), 2).to_bytes(length)
