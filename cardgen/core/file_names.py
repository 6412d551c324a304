"""Windows and macOS refuse some names for files, and add files of their own to a folder."""

import posixpath
import re

DEVICE = r"(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³])"
# Windows refuses these characters, and the names of its devices.
REFUSED_CHARACTER = r'[<>:"|?*/\\\x00-\x1f\ud800-\udfff]'

_CLUTTER = re.compile(
    r"(^|/)(__MACOSX(/|$)|\._|(\.DS_Store|Icon\r|Thumbs\.db|desktop\.ini)\Z)", re.IGNORECASE
)
_STAND_IN = re.compile(r"(?<![^/])\.([^/]+)\.icloud\Z")


def is_clutter(path: str) -> bool:
    """Tell whether the system added this file to a folder without being asked."""
    return _CLUTTER.search(path) is not None


def is_hidden(path: str) -> bool:
    """Tell whether this is a hidden file, a lock file or clutter, and so no part of a deck."""
    return is_clutter(path) or any(part.startswith((".", "~")) for part in shown_name(path).split("/"))


def icloud_stand_in(path: str) -> str:
    """Return the path of the hidden file that iCloud leaves when it takes this one off the disk."""
    folder, name = posixpath.split(path)
    return posixpath.join(folder, f".{name}.icloud")


def shown_name(path: str) -> str:
    """Return a path as the Finder shows it, where iCloud's stand-in has the name of the real file."""
    return _STAND_IN.sub(r"\1", path)


def portable_name(name: str) -> str:
    """Change a name from another computer as little as Windows requires."""
    return re.sub(rf"^{DEVICE}(?=\.|\Z)", r"\1-", re.sub(REFUSED_CHARACTER, "-", name), flags=re.IGNORECASE)
