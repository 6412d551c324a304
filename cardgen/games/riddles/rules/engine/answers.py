"""Tells whether a word is the printed answer, either when spoken or when spelt out."""

import re
import unicodedata

from cardgen.french.letters import letters_of
from cardgen.french.typography import respell
from cardgen.games.riddles.model import headword

_THOUSANDS_SPACE = re.compile(r"(?<=\d)\s(?=\d{3}(?!\d))")
_NUMBER = re.compile(r"(?:(?<!\w)-)?\d+(?:[,/]\d+)*")


def as_written(text: str) -> str:
    """Write a text in capitals, keeping its accents. Œ becomes two letters."""
    return unicodedata.normalize("NFC", text).upper().replace("Œ", "OE").replace("Æ", "AE")


def _forms(text: str) -> set[str]:
    """Return the letters of a text, both with and without a leading se or s’."""
    whole = as_written(respell(" ".join(text.split())))
    return {"".join(filter(str.isalpha, form)) for form in (whole, headword(whole, "v.pr."))}


def initials(answer: str) -> set[str]:
    """Return an answer's initial, or both possible initials if it may be a pronominal verb."""
    return {letters_of(form)[:1] for form in _forms(answer)}


def figures(text: str) -> list[str]:
    """Return the numbers that a text writes in digits. A text of symbols alone counts as one number."""
    plain = _THOUSANDS_SPACE.sub("", text).replace(".", ",").replace("\N{MINUS SIGN}", "-")
    return _NUMBER.findall(plain) or ([] if letters_of(text) else ["".join(text.split())])


def sounds_like(word: str, answer: str) -> bool:
    return not set(map(letters_of, _forms(word))).isdisjoint(map(letters_of, _forms(answer)))


def spelt_like(word: str, answer: str) -> bool:
    return not _forms(word).isdisjoint(_forms(answer))
