"""Letters as the games count and sort them."""

import re
import unicodedata

_ACCENTS = re.compile("[\u0300-\u036f]")


def unaccented(text: str) -> str:
    """Remove accents and cedillas, and write œ and æ as two letters."""
    if text.isascii():
        return text
    text = text.replace("œ", "oe").replace("Œ", "OE").replace("æ", "ae").replace("Æ", "AE")
    return _ACCENTS.sub("", unicodedata.normalize("NFD", text))


def letters_of(text: str) -> str:
    """Return only the letters of a text, in unaccented capitals, without spaces, hyphens or apostrophes."""
    plain = unaccented(text).upper()
    return plain if plain.isalpha() else "".join(filter(str.isalpha, plain))


def dictionary_order(word: str) -> tuple[str, str]:
    """Return a key that sorts words as a dictionary does, where accents only break ties."""
    return letters_of(word), word.lower()
