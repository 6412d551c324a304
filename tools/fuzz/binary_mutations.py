"""Ways to damage a font, a picture, a profile or a zip, past its checksums and where its sizes are."""

import io
import struct
import zipfile
import zlib
from random import Random

from tools.fuzz.made_files import zipped
from tools.fuzz.mutations import in_bytes, in_text

# fmt: off
PATHS = (
    "../a.csv", "a/../b.csv", "a\\b.csv", "con.csv", "a.csv ", "a.csv/b.csv", "A.CSV", "a.csv", ".a.csv",
    "a/", ".cardgen.json", ".cardgen/a.csv", "deck.toml", "deck.toml/a.png", "DECK.TOML", "regles.md",
    "a.zip", ".", "images", "images/a.png", "images/a.png/b.png", "progression.csv", "é" * 130 + ".csv",
    "a/" * 150 + "a.csv", "字" * 100 + ".png", "__MACOSX/._a.csv", "~$a.xlsx", "a.xlsx", "a.ods", "a.ttf",
    "a:b.csv", "e\u0301.csv",
)
# fmt: on


def _overwritten(data: bytes, at: int, random: Random) -> bytes:
    new = random.choice((b"\0", b"\1", b"\0\0", b"\0\1", b"\xff\xff", b"\x7f\xff", random.randbytes(2)))
    return (data[:at] + new + data[at + len(new) :])[: len(data)]


def _near_start(length: int, random: Random) -> int:
    return random.randrange(min(length, random.choice((16, 60, 2000, length))) or 1)


def in_font(data: bytes, random: Random) -> bytes:
    """Most of a font is outlines, so aim at the start of a table, where its counts and metrics are."""
    entry = 12 + 16 * random.randrange(int.from_bytes(data[4:6]))
    offset, length = struct.unpack_from(">II", data, entry + 8)
    return _overwritten(data, offset + _near_start(length, random) // 2 * 2, random)


def in_profile(data: bytes, random: Random) -> bytes:
    starts = [0, 128, *(at for at in range(len(data)) if data.startswith((b"mft1", b"desc"), at))]
    return _overwritten(data, random.choice(starts) + random.randrange(52), random)


def in_png(data: bytes, random: Random) -> bytes:
    """Damage one chunk, or the pixels before they are compressed, and keep every checksum right."""
    chunks, at = [], 8
    while at < len(data):
        size = int.from_bytes(data[at : at + 4])
        chunks.append((data[at + 4 : at + 8], data[at + 8 : at + 8 + size]))
        at += size + 12
    index = random.randrange(len(chunks))
    tag, body = chunks[index]
    if random.random() < 0.2:
        tag = random.choice((b"tRNS", b"PLTE", b"eXIf", b"iCCP", b"acTL", b"IHDR", b"zTXt", b"gAMA"))
        chunks.insert(index + 1, (tag, random.choice((body, random.randbytes(random.randrange(9))))))
    elif tag == b"IDAT":
        chunks[index] = tag, zlib.compress(in_bytes(zlib.decompress(body), random))
    else:
        damaged = _overwritten(body, _near_start(len(body), random), random)
        chunks[index] = tag, random.choice((damaged, damaged, in_bytes(body, random)))
    return data[:8] + b"".join(
        len(body).to_bytes(4) + tag + body + zlib.crc32(tag + body).to_bytes(4) for tag, body in chunks
    )


def in_jpeg(data: bytes, random: Random) -> bytes:
    markers = [at for at in range(len(data) - 1) if data[at] == 0xFF and data[at + 1] >= 0xC0] or [0]
    return _overwritten(data, random.choice(markers) + random.randrange(random.choice((12, 40))), random)


def in_zip_headers(data: bytes, random: Random) -> bytes:
    headers = [at for at in range(len(data)) if data.startswith(b"PK", at)] or [0]
    return _overwritten(data, random.choice(headers) + random.randrange(4, 50), random)


def in_zip_files(data: bytes, random: Random) -> bytes:
    """Return a sound zip in which one file is damaged, renamed or copied."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    name = random.choice(list(files))
    if random.random() < 0.3:
        return zipped({**files, name: in_bytes(files[name], random)})
    folder = random.choice(("", name.rpartition("/")[0] + "/", name.rpartition("/")[0] + "/"))
    new = random.choice((in_text(name, random), folder + random.choice(PATHS)))
    files[new] = files.pop(name) if random.random() < 0.5 else files[name]
    return zipped(files)
