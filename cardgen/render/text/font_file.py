"""An editor's font file is checked here before any library parses it. Damage raises an exception."""

import struct
import sys

_SIGNATURES = (b"\0\1\0\0", b"true", b"OTTO")


def table_starts(content: bytes) -> dict[bytes, int]:
    """Return where each table starts. A collection of fonts stands for its first one."""
    header = struct.unpack_from(">I", content, 12)[0] if content.startswith(b"ttcf") else 0
    signature, count = struct.unpack_from(">4sH", content, header)
    if signature not in _SIGNATURES:
        raise ValueError("neither TrueType nor OpenType")
    tables = {}
    for index in range(count):
        tag, start, length = struct.unpack_from(">4s4xII", content, header + 12 + 16 * index)
        if start + length > len(content) + 3:  # Some fonts count padding that their last table lacks.
            raise ValueError("a table lies past the end of the file")
        tables[tag] = start
    _check_character_maps(content, tables[b"cmap"])
    return tables


def forbids_embedding(content: bytes, tables: dict[bytes, int]) -> bool:
    """Tell whether the font's maker forbids embedding all of it, a part of it, or its outlines."""
    if b"OS/2" not in tables:
        return False
    rights = struct.unpack_from(">H", content, tables[b"OS/2"] + 8)[0]
    return bool(rights & 0x000E == 0x0002 or rights & 0x0300)


def _check_character_maps(content: bytes, start: int) -> None:
    """Refuse a map with too many characters.

    reportlab goes through each range of characters, and a damaged one can hold billions.
    """
    for index in range(struct.unpack_from(">H", content, start + 2)[0]):
        at = start + struct.unpack_from(">I", content, start + 8 + 8 * index)[0]
        kind, doubled, groups = struct.unpack_from(">H4xH4xI", content[at : at + 16].ljust(16))
        if kind == 4:
            bounds = struct.unpack_from(f">{doubled // 2}H2x{doubled // 2}H", content, at + 14)
            firsts, lasts = bounds[doubled // 2 :], bounds[: doubled // 2]
        elif kind in (12, 13):
            bounds = struct.unpack_from(f">{3 * groups}I", content, at + 16)
            firsts, lasts = bounds[::3], bounds[1::3]
        else:
            continue
        if sum(max(last - first, 0) for first, last in zip(firsts, lasts, strict=True)) > sys.maxunicode:
            raise ValueError("more characters than there are")
