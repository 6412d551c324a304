"""Whether a word is the printed answer: by ear, or letter by letter."""

import re
import unicodedata

from cardgen.french.letters import letters_of
from cardgen.french.typography import respell
from cardgen.games.riddles.model import headword

_THOUSANDS_SPACE = re.compile(r"(?<=\d)\s(?=\d{3}(?!\d))")
_NUMBER = re.compile(r"(?:(?<!\w)-)?\d+(?:[,/]\d+)*")


def as_written(text: str) -> str:
    """In capitals, with its accents. Œ is two letters."""
    return unicodedata.normalize("NFC", text).upper().replace("Œ", "OE").replace("Æ", "AE")


def _forms(text: str) -> set[str]:
    """Its letters, with and without se or s’."""
    whole = as_written(respell(" ".join(text.split())))
    return {"".join(filter(str.isalpha, form)) for form in (whole, headword(whole, "v.pr."))}


def initials(answer: str) -> set[str]:
    """Two for what may be a pronominal verb."""
    return {letters_of(form)[:1] for form in _forms(answer)}


def figures(text: str) -> list[str]:
    """The numbers that a text writes in digits. A text with no letter and no digit counts as one figure."""
    plain = _THOUSANDS_SPACE.sub("", text).replace(".", ",").replace("\N{MINUS SIGN}", "-")
    return _NUMBER.findall(plain) or ([] if letters_of(text) else ["".join(text.split())])


def sounds_like(word: str, answer: str) -> bool:
    return not set(map(letters_of, _forms(word))).isdisjoint(map(letters_of, _forms(answer)))


def spelt_like(word: str, answer: str) -> bool:
    return not _forms(word).isdisjoint(_forms(answer))
