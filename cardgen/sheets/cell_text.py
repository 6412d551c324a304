"""The text that an editor meant, from the text that a cell holds."""

import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal

from cardgen.sheets.worksheet import Span

_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]")
# A spreadsheet reads a CSV cell that starts like this as a formula, unless an apostrophe comes first.
FORMULA_START = re.compile("'*[=+@-]")
_GARBLED = re.compile(
    # UTF-8 that was read as Windows-1252 or Mac Roman, perhaps with its Ã then replaced by à.
    r"Ã[^A-Z]|Ã$|Â[«»°]|â€|Å[“’]|√[©®™†ß¢¥πªÆâ´Ø]|≈[ìí]|‚Äô|[àã][©¨ª§®¯¢¹]|^[^«]*à»[a-z]|à«[a-z](?![^«]*»)"
    # An accent that was replaced by a question mark. That of a web address, as in ?id=3, is sound.
    r"|\ufffd|\?(?!\w+=)[a-zà-ÿ]|[A-Z]\?[A-Z]"
    # A DOS, Mac or Windows file that was read as one of the others.
    r"|[a-z][ŠŽÕÚÞˆƒ‡‰‹]|[‚ˆƒ‡Ú][a-z]{2}|[a-z]‚[a-z]|‚[a-z]‚|[a-z][ÈËÍÓÁÙ][a-z]|[├┬╔╚][^ ]|[\x80-\x9f]"
    r"|[a-z][þ¶¹˚˘][a-z]|[a-z]{2}[‚È](?!\w)|ÈtÈ|ÔÇ[Öª]|┼[ôÆ]"
)
# Text that is pasted from a PDF has these in place of their letters.
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"})
_ANY_LIGATURE = re.compile("[ﬀ-ﬆ]")
# An exponent has its sign, as spreadsheets write it: 2e3 is more likely a slip than 2,000.
_NUMBER = re.compile(r"[+-]?\d{1,9}(?:[.,]\d*)?(?:[Ee]\+0{0,2}\d)?")


def tidy(text: str) -> str:
    """Composed accents, single ordinary spaces, and nothing invisible."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).replace("\u2010", "-")
        if _ANY_LIGATURE.search(text):
            text = text.translate(_LIGATURES)
    if (spaced := " ".join(text.split())) != text:  # otherwise a deck would hold each text twice
        text = spaced
    return text[1:] if text[:1] == "'" and FORMULA_START.match(text) else text


def tidy_lines(text: str) -> str:
    """As `tidy`, but each line that holds something stays a line."""
    if "\n" not in text and "\r" not in text:
        return tidy(text)
    return "\n".join(filter(None, map(tidy, text.splitlines())))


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


def with_comma(number: str) -> str:
    """Write the decimal point of a number as the comma that French uses."""
    return re.sub(r"(?<=\d)\.(?=\d)", ",", number)


def header_key(text: str) -> str:
    """Headers and keywords ignore case, accents, spacing and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold())))


def whole_number(text: str) -> int | str:
    """5, 5.0, 5,0 and 5,00E+00 are 5. Any other text is returned for the schema to refuse."""
    if not _NUMBER.fullmatch(text):
        return text
    number = Decimal(text.replace(",", "."))
    return int(number) if number == int(number) else text
