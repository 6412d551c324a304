"""This module reads the structure of a PNG file. A PDF takes its rows still filtered."""

import struct
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from cardgen.render.pictures import exif
from cardgen.render.pictures.pixels import DamagedPictureError, Samples

SIGNATURE = b"\x89PNG\r\n\x1a\n"

_GREY, _RGB, _PALETTE, _GREY_ALPHA, _RGB_ALPHA = 0, 2, 3, 4, 6
_CHANNELS = {_GREY: 1, _RGB: 3, _PALETTE: 1, _GREY_ALPHA: 2, _RGB_ALPHA: 4}
_DEPTHS = {_GREY: (1, 2, 4, 8, 16), _PALETTE: (1, 2, 4, 8)}
_SUB, _UP, _PAETH = 1, 2, 4  # These are filters. Number 0 changes nothing, and number 3 takes an average.
# Each of the seven passes has a first column, a step across, a first row and a step down.
_INTERLACED = (0, 8, 0, 8), (4, 8, 0, 8), (0, 4, 4, 8), (2, 4, 0, 4), (0, 2, 2, 4), (1, 2, 0, 2), (0, 1, 1, 2)


@dataclass(frozen=True)
class Png:
    width: int
    height: int
    bits: int
    colour_type: int
    interlaced: bool
    orientation: int
    palette: bytes
    transparency: bytes  # This holds the opacity of each colour of a palette, or else one clear colour.
    data: bytes

    @property
    def has_alpha(self) -> bool:
        return self.colour_type in (_GREY_ALPHA, _RGB_ALPHA)

    @property
    def transparent(self) -> bool:
        return self.has_alpha or bool(self.transparency)

    @property
    def pixel_bits(self) -> int:
        return _CHANNELS[self.colour_type] * self.bits

    def passes(self) -> list[tuple[range, range]]:
        """Return the columns and the rows of each pass. A picture that is not interlaced has one."""
        grids = _INTERLACED if self.interlaced else [(0, 1, 0, 1)]
        found = ((range(x, self.width, across), range(y, self.height, down)) for x, across, y, down in grids)
        return [(columns, rows) for columns, rows in found if columns and rows]

    def rows(self) -> Iterator[bytes]:
        """Inflate one row at a time, so that memory stays small. A row begins with its filter's number."""
        inflater, waiting, start = zlib.decompressobj(), b"", 0
        for width in (len(columns) for columns, rows in self.passes() for _row in rows):
            length = 1 + (width * self.pixel_bits + 7) // 8
            try:
                row = inflater.decompress(waiting, length)
                while len(row) < length and start < len(self.data) and not inflater.eof:
                    row += inflater.decompress(self.data[start : start + 65536], length - len(row))
                    start += 65536
            except zlib.error as failure:
                raise DamagedPictureError from failure
            if len(row) < length or row[0] > _PAETH:
                raise DamagedPictureError
            waiting = inflater.unconsumed_tail
            yield row

    def samples(self) -> Samples:
        """Return the pixels of a picture that is not interlaced."""
        colours, bits = _CHANNELS[self.colour_type] - self.has_alpha, min(self.bits, 8)
        data = self._channels(range(colours)) if self.has_alpha or self.bits == 16 else self.data
        samples = Samples(self.width, self.height, colours, data, "png", bits, self.palette)
        if self.has_alpha:
            alpha = self._channels(range(colours, colours + 1))
            return samples._replace(alpha=Samples(self.width, self.height, 1, alpha, "png"))
        if self.transparency and self.palette:
            return samples._replace(alpha=Samples(self.width, self.height, 1, self._opacities(), "deflate"))
        clear = tuple(self.transparency[self.bits < 16 :: 2])
        return samples._replace(clear_colour=clear if len(clear) == colours else ())

    def without_notes(self) -> bytes:
        """Return a file that holds the pixels and nothing else."""
        header = struct.pack(
            ">IIBBxxB", self.width, self.height, self.bits, self.colour_type, self.interlaced
        )
        is_sound = self.palette or len(self.transparency) == 2 * _CHANNELS[self.colour_type]
        clear = self.transparency[:256] if is_sound else b""
        chunks = {b"IHDR": header, b"PLTE": self.palette, b"tRNS": clear, b"IDAT": self.data}
        return png_file({name: body for name, body in chunks.items() if body})

    def _channels(self, wanted: range) -> bytes:
        """Keep the high byte of some channels. Filters treat each byte of a pixel apart."""
        size = self.bits // 8
        step = size * _CHANNELS[self.colour_type]
        deflater, parts, kept = zlib.compressobj(), [], bytearray(1 + self.width * len(wanted))
        for row in self.rows():
            kept[0] = row[0]
            for place, channel in enumerate(wanted):
                kept[1 + place :: len(wanted)] = row[1 + size * channel :: step]
            parts.append(deflater.compress(kept))
        return b"".join([*parts, deflater.flush()])

    def _opacities(self) -> bytes:
        """Look up the opacity of each pixel of a picture that has a palette."""
        opacity, last = self.transparency.ljust(256, b"\xff"), 2**self.bits - 1
        shifts = range(8 - self.bits, -1, -self.bits)
        of_byte = [bytes(opacity[byte >> shift & last] for shift in shifts) for byte in range(256)]
        deflater, parts, above = zlib.compressobj(), [], bytes(self.width)
        for row in self.rows():
            above = unfiltered(row, above)
            parts.append(deflater.compress(b"".join(map(of_byte.__getitem__, above))[: self.width]))
        return b"".join([*parts, deflater.flush()])


def unfiltered(row: bytes, above: bytes) -> bytes:
    """Undo the filter of a row whose pixels take one byte at most."""
    method, result, left, corner = row[0], bytearray(), 0, 0
    if not method:
        return row[1:]
    for byte, up in zip(row[1:], above, strict=False):
        if method == _PAETH:
            distances = [abs(up - corner), abs(left - corner), abs(left + up - 2 * corner)]
            guess = (left, up, corner)[distances.index(min(distances))]
        else:
            guess = left if method == _SUB else up if method == _UP else (left + up) // 2
        left, corner = (byte + guess) % 256, up
        result.append(left)
    return bytes(result)


def read_png(content: bytes) -> Png:
    chunks: dict[bytes, bytearray] = {}
    position = len(SIGNATURE)
    while b"IEND" not in chunks:
        end = position + 8 + int.from_bytes(content[position : position + 4])
        named = content[position + 4 : end]
        if end + 4 > len(content) or zlib.crc32(named) != int.from_bytes(content[end : end + 4]):
            raise DamagedPictureError
        chunks.setdefault(named[:4], bytearray()).extend(named[4:])
        position = end + 4
    header, palette, transparency, notes, data = (
        bytes(chunks.get(name, b"")) for name in (b"IHDR", b"PLTE", b"tRNS", b"eXIf", b"IDAT")
    )
    if len(header) != 13:
        raise DamagedPictureError
    width, height, bits, kind, compression, filtering, interlacing = struct.unpack(">IIBBBBB", header)
    is_known = kind in _CHANNELS and bits in _DEPTHS.get(kind, (8, 16)) and not compression and not filtering
    if not (is_known and width and height) or (kind == _PALETTE and (not palette or len(palette) % 3)):
        raise DamagedPictureError
    palette = palette[: 3 * 2**bits] if kind == _PALETTE else b""
    return Png(
        width, height, bits, kind, bool(interlacing), exif.orientation(notes), palette, transparency, data
    )


def png_file(chunks: Mapping[bytes, bytes]) -> bytes:
    """Return a PNG file that holds these chunks, which are given by name."""
    parts = [SIGNATURE]
    for name, body in {**chunks, b"IEND": b""}.items():
        parts += (len(body).to_bytes(4), name, body, zlib.crc32(body, zlib.crc32(name)).to_bytes(4))
    return b"".join(parts)
