"""A title is free text. The names of folders and files are made from it, and are safe on every system."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count

from cardgen.core.file_names import DEVICE, REFUSED_CHARACTER
from cardgen.french.letters import unaccented

LONGEST_TITLE = 80  # The deck's schema allows no more.
_LONGEST_NAME = 40
# A leading dot or tilde hides a file.
_UNUSABLE_NAME = re.compile(
    rf".*{REFUSED_CHARACTER}.*|[.~ ].*|.*[. ]|{DEVICE}(\..*)?|.{{121,}}|",
    re.IGNORECASE | re.DOTALL,
)
_UNSTORABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff]")


def storable(text: str) -> str:
    """Leave out the control characters that would make a file look damaged. Line breaks stay."""
    return _UNSTORABLE.sub("", re.sub("\r\n?|[\v\f]", "\n", text))


def plain_title(title: str) -> str:
    return " ".join(unicodedata.normalize("NFC", storable(title)).split())[:LONGEST_TITLE].rstrip()


def free_name(title: str, taken: Iterable[str], fallback: str = "jeu") -> str:
    """Make a name such as `cp-ce1` that differs from all the `taken` ones, whatever their case."""
    words = re.findall("[a-z0-9]+", unaccented(title).lower())
    name = "-".join(words)[:_LONGEST_NAME].strip("-") or fallback
    if re.fullmatch(DEVICE, name):
        name = f"{name}-{fallback}"
    used = {each.casefold() for each in taken}
    numbered = (f"{name}-{number}" if number > 1 else name for number in count(1))
    return next(each for each in numbered if each not in used)


def is_plain_path(name: str) -> bool:
    """Tell whether a path stays inside its folder, and names a visible file on every system."""
    return len(name) <= 200 and not any(map(_UNUSABLE_NAME.fullmatch, name.split("/")))
