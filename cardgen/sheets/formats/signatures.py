"""This module recognises the format of a file from its first bytes."""

import re

OLE = b"\xd0\xcf\x11\xe0"
WORKBOOKS = (OLE, b"PK\x03\x04", b"PK\x05\x06")

_OTHERS = {
    "PDF": rb"%PDF-",
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "GIF": rb"GIF8[79]a",
    "RTF": rb"\{\\rtf",
    "HTML": rb"(?is)(<\?xml.*?|<!--.*?)?(<!doctype html|<(html|head|body|meta|style|table)[\s>])"
    rb"|MIME-Version:",
    "XML": rb"<\?xml\s",
}


def other_format(data: bytes) -> str | None:
    """Name the format of a file that is no spreadsheet, but of a kind that people save tables in."""
    # Without its zeros and byte order mark, markup in UTF-16 reads like any other.
    head = re.sub(rb"^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?\s*", b"", data[:1000].replace(b"\0", b""))
    return next((name for name, signature in _OTHERS.items() if re.match(signature, head)), None)
