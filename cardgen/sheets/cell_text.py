"""The text that an editor meant, from the text that a cell holds."""

import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal

from cardgen.sheets.worksheet import Span

_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]")
# A spreadsheet reads a CSV cell that starts like this as a formula, unless an apostrophe comes first.
FORMULA_START = re.compile("'*[=+@-]")
# Accents lost in an earlier conversion: UTF-8 read as Windows-1252 or Mac Roman, or replaced by "?".
_GARBLED = re.compile(r"Ã[^A-Z]|Ã$|Â[«»°]|â€|Å[“’]|√[©®™†ß¢¥πªÆâ]|‚Äô|\ufffd|\?[a-zà-ÿ]|[A-Z]\?[A-Z]")
# An exponent has its sign, as spreadsheets write it: 2e3 is more likely a slip than 2,000.
_NUMBER = re.compile(r"[+-]?\d{1,9}(?:[.,]\d*)?(?:[Ee]\+0{0,2}\d)?")


def tidy(text: str) -> str:
    """Composed accents, single ordinary spaces, and nothing invisible."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).replace("\u2010", "-")
    if (spaced := " ".join(text.split())) != text:  # otherwise a deck would hold each text twice
        text = spaced
    return text[1:] if text[:1] == "'" and FORMULA_START.match(text) else text


def is_garbled(text: str) -> bool:
    return _GARBLED.search(text) is not None


def with_brackets(text: str, spans: Sequence[Span]) -> str:
    """Write emphasis as brackets. Brackets that the editor typed outrank it, and may touch."""
    if "[" in text:
        return text.replace("][", "")
    for start, end in reversed(spans):
        if marked := text[start:end].strip():
            text = text[:start] + text[start:end].replace(marked, f"[{marked}]") + text[end:]
    return text


def header_key(text: str) -> str:
    """Headers and keywords ignore case, accents, spacing and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold())))


def whole_number(text: str) -> int | str:
    """5, 5.0, 5,0 and 5,00E+00 are 5. Any other text is returned for the schema to refuse."""
    if not _NUMBER.fullmatch(text):
        return text
    number = Decimal(text.replace(",", "."))
    return int(number) if number == int(number) else text
