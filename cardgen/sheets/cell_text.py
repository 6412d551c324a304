"""This module turns the text that a cell holds into the text that its editor meant."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal
from functools import lru_cache

Span = tuple[int, int]  # A span is the start and the end of a slice of a cell's text.

# Each cell is looked at several times, and a full edition has fewer distinct texts than this.
_MOST_REMEMBERED = 16_000
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]")
# A spreadsheet reads a CSV cell that starts like this as a formula, unless an apostrophe comes first.
FORMULA_START = re.compile("'*[=+@-]")
_GARBLED = re.compile(
    # This is UTF-8 that was read as Windows-1252 or Mac Roman, perhaps with its Ã then replaced by à.
    r"Ã[^A-Z]|Ã$|Â[«»°]|â€|Å[“’]|√[©®™†ß¢¥πªÆâ´Ø]|≈[ìí]|‚Äô|[àã][©¨ª§®¯¢¹]|^[^«]*à»[a-z]|à«[a-z](?![^«]*»)"
    # This is an accent that became a question mark. The one in a web address, as in ?id=3, is sound.
    r"|\ufffd|\?(?!\w+=)[a-zà-ÿ]|[A-Z]\?[A-Z]"
    # This is a DOS, Mac or Windows file that was read as one of the other two.
    r"|[a-z][ŠŽÕÚÞˆƒ‡‰‹]|[‚ˆƒ‡Ú][a-z]{2}|[a-z]‚[a-z]|‚[a-z]‚|[a-z][ÈËÍÓÁÙ][a-z]|[├┬╔╚][^ ]|[\x80-\x9f]"
    r"|[a-z][þ¶¹˚˘][a-z]|[a-z]{2}[‚È](?!\w)|ÈtÈ|ÔÇ[Öª]|┼[ôÆ]"
)
# Each kind of damage above leaves some other character, so most cells are spared that slow search.
_ORDINARY = re.compile(r"[\n ->@-~àâçéèêëîïôùûüœÉŒ’…]*+\??")
# Text that is pasted from a PDF has these in place of their letters.
_LIGATURE = re.compile("[ﬀ-ﬆ]")
_WORD = re.compile(r"(?:[^\W\d_]|[\[\]\u0300-\u036f])+")
# An exponent must have its sign, as spreadsheets write it, because 2e3 is more likely a slip than 2,000.
_NUMBER = re.compile(r"[+-]?\d{1,9}(?:[.,]\d*)?(?:[Ee]\+0{0,2}\d)?")


@lru_cache(maxsize=_MOST_REMEMBERED)
def tidy(text: str) -> str:
    """Return the text with composed accents, single ordinary spaces and no invisible characters."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).replace("\u2010", "-")
        text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    if (spaced := " ".join(text.split())) != text:  # Keeping the same string spares holding each text twice.
        text = spaced
    return without_guard(text)


def with_guard(text: str) -> str:
    """Put an apostrophe before a text that a spreadsheet would run as a formula."""
    return f"'{text}" if FORMULA_START.match(text) else text


def without_guard(text: str) -> str:
    """Remove the apostrophe that `with_guard` adds."""
    return text[1:] if text[:1] == "'" and FORMULA_START.match(text) else text


def tidy_lines(text: str) -> str:
    """Tidy each line of the text, and drop the empty ones."""
    if "\n" not in text and "\r" not in text:
        return tidy(text)
    return "\n".join(filter(None, map(tidy, text.splitlines())))


def is_garbled(text: str) -> bool:
    return not _ORDINARY.fullmatch(text) and _GARBLED.search(text) is not None


def ungarbled(text: str) -> str:
    """Restore UTF-8 that was read in an older encoding. Any other damage cannot be undone with certainty."""
    for encoding in ("cp1252", "mac_roman"):
        with suppress(UnicodeError):
            return text.encode(encoding).decode()
    return text


def with_brackets(text: str, spans: Sequence[Span], grey: Sequence[Span] = ()) -> str:
    """Put brackets around the emphasised spans, and parentheses around the grey letters of a word.

    Brackets that the editor has typed outrank emphasis. A whole word in grey, such as a note, stays as it is.
    """
    if not spans and not grey:
        return text.replace("][", "")
    characters = list(text)
    greyed = {index for start, end in grey for index in range(start, end)}
    for word in _WORD.finditer(text):
        letters = {index for index in range(*word.span()) if text[index] not in "[]"}
        if not letters <= greyed:
            for index in letters & greyed:
                characters[index] = f"({text[index]})"
    for start, end in () if "[" in text else spans:
        characters[start] = f"[{characters[start]}"
        characters[end - 1] += "]"
    joined = "".join(characters).replace(")(", "")
    return joined.replace("][", "") if "[" in text else joined


def with_comma(number: str) -> str:
    """Write the decimal point of a number as the comma that French uses."""
    return re.sub(r"(?<=\d)\.(?=\d)", ",", number)


@lru_cache(maxsize=_MOST_REMEMBERED)
def header_key(text: str) -> str:
    """Return the form in which headers are compared, without case, accents, spacing or punctuation."""
    key = unicodedata.normalize("NFKD", text.casefold())
    return key if key.isalnum() else "".join(filter(str.isalnum, key))


def whole_number(text: str) -> int | str:
    """Read 5, 5.0, 5,0 and 5,00E+00 as 5. Any other text is returned for the schema to refuse."""
    if not _NUMBER.fullmatch(text):
        return text
    number = Decimal(text.replace(",", "."))
    return int(number) if number == int(number) else text
