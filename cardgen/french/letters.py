"""Letters as the games count and sort them."""

import re
import unicodedata

_ACCENTS = re.compile("[\u0300-\u036f]")


def unaccented(text: str) -> str:
    """É is E, ç is c, and œ is two letters."""
    if text.isascii():
        return text
    text = text.replace("œ", "oe").replace("Œ", "OE").replace("æ", "ae").replace("Æ", "AE")
    return _ACCENTS.sub("", unicodedata.normalize("NFD", text))


def letters_of(text: str) -> str:
    """The letters that count, in plain capitals: no space, hyphen or apostrophe."""
    plain = unaccented(text).upper()
    return plain if plain.isalpha() else "".join(filter(str.isalpha, plain))


def dictionary_order(word: str) -> tuple[str, str]:
    """A sort key: accents only break ties."""
    return letters_of(word), word.lower()
