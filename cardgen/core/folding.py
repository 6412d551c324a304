"""Names that people type are compared without their capitals and accents."""

import unicodedata


def without_accents(text: str) -> str:
    """Drop the accents, and give the plain form of characters such as a no-break space."""
    return "".join(each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each))


def folded_name(text: str) -> str:
    """Return a text in small letters, without accents, and with single spaces."""
    return " ".join(without_accents(text.casefold()).split())
