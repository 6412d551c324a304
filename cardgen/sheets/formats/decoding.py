"""This module turns the bytes of a text file into text, whatever their encoding."""

import codecs
import re

# This stands for bytes that do not belong to the encoding of the rest. No decoder ever yields it.
STRAY = "\udc80"

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# The likeliest comes first, which settles a tie. Excel's "CSV (MS-DOS)" is cp850.
_LEGACY_ENCODINGS = ("cp1252", "mac_roman", "iso8859_15", "cp850")

# This matches accents, œ and French punctuation in UTF-8. Other valid sequences arise by chance in legacy
# text: "é", a no-break space and "»" make one.
_FRENCH_IN_UTF8 = re.compile(
    rb"\xc3[\x80-\xbf]|\xc2[\xa0\xab\xb0\xbb]|\xc5[\x92\x93]|\xcc[\x80-\xa7]|\xe2\x80[\x80-\xbf]"
)
# "l’école" in Mac Roman is valid UTF-8, with an Armenian letter in it.
_ELISION_IN_MAC_ROMAN = re.compile(rb"[A-Za-z]\xd5[\x80-\x9f]")

_LOWER = "àâæçéèêëîïôœùûüÿ"
_UPPER = _LOWER.upper()
_LETTER = f"[A-Za-z{_LOWER}{_UPPER}]"
_FOREIGN = f"[^\0-\x7f{_LOWER}{_UPPER}’‘“”«»…–—°€\xa0]"
_UNLIKE_FRENCH = "|".join(
    (
        _FOREIGN,
        f"(?<=[a-z{_LOWER}])[{_UPPER}]",
        f"(?<=[A-Z{_UPPER}])[{_UPPER}](?=[a-z])",
        f"(?<=[A-Z{_UPPER}]{{2}})[{_LOWER}]",
        f"[{_LOWER}](?=[A-Z{_UPPER}])",
        f"[…»”€°–—](?={_LETTER})",
        f"(?<={_LETTER})[«“‘]",
        "(?<=[A-Z])\xa0(?=[A-Z])",
        f"(?<!{_LETTER})[ËÏëï]",
        "[Îî](?=[AEIOUaeiou])",
    )
)


def decode(data: bytes) -> str:
    """Return the text without its byte order mark and end padding. Undecodable bytes become STRAY."""
    if encoding := _wide_encoding(data):
        text = _decode_as(data, encoding)
    elif data.startswith(codecs.BOM_UTF8) or _is_utf8(data):
        text = _decode_as(data, "utf-8")
    else:
        text = _decode_as(data, _legacy_encoding(data))
    # Ctrl-Z ends a DOS file. Joining two files leaves a byte order mark in the middle.
    return text.replace("\ufeff", "").rstrip("\0\x1a")


def _decode_as(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return data.decode(encoding, "replace").replace("\ufffd", STRAY)


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # In UTF-16, every other byte of Latin text is zero.
    sample = data[:4096].rstrip(b"\0")
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if abs(even - odd) > len(sample) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _is_utf8(data: bytes) -> bool:
    """Return whether the file is UTF-8, if only in part."""
    if data.isascii() or _FRENCH_IN_UTF8.search(data):
        return True
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return not _ELISION_IN_MAC_ROMAN.search(data)


def _legacy_encoding(data: bytes) -> str:
    """Return the encoding in which the accented words look most like French."""
    words = b" ".join(word for word in dict.fromkeys(data[:2_000_000].split()) if not word.isascii())
    oddity = re.compile(_UNLIKE_FRENCH)
    return min(_LEGACY_ENCODINGS, key=lambda name: len(oddity.findall(words.decode(name, "replace"))))
