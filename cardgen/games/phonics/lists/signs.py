"""Tells a list of words from one of riddles, where the sentences of a dictation would pass for clues."""

import re

from cardgen.sheets.cell_text import header_key, tidy
from cardgen.sheets.tables import HEAD_ROWS
from cardgen.sheets.worksheet import Row, Worksheet

_OF_RIDDLES = re.compile(
    r"\W*(?:r[ée]ponse|solution|devinette|d[ée]finition|[ée]nigme|question|indice)", re.I
)
_RUN_OF_WORDS = re.compile(
    r"(?:(?:les )?mots\b|(?:semaine|dict[ée]e|liste) (?:du |n° ?)?\d)[^:]{0,30}: ?[^,.? ]+(?: [^,.? ]+)?,",
    re.IGNORECASE,
)
_WORDS = re.compile(r"(?:les)?mot(?!s?(?:secr|myst|cach|crois|atrouv|adevin))")
_DICTATION = re.compile(r"(?:phrases?(?:de|dela)?)?dictee\w*")
_SOUND = re.compile(r"sons?(?:etudies?)?|notions?|graphemes?|graphies?|phonemes?")


def says_it_lists_words(worksheet: Worksheet) -> bool:
    """Look at the top for lines such as “Mots : loup, poule”, or for the headers of a dictation."""
    rows = worksheet.rows[:HEAD_ROWS]
    if any(_OF_RIDDLES.match(text) for row in rows for text in row.texts):
        return False
    runs = sum(bool(_RUN_OF_WORDS.match(tidy(",".join(filter(None, row.texts))))) for row in rows)
    return runs > 1 or any(map(_heads_words, rows[:5]))


def _heads_words(row: Row) -> bool:
    keys = [header_key(text) for text in row.texts]
    # A riddle may have a sound and a “mot” too, but not several “mots”.
    is_by_sound = any(map(_SOUND.fullmatch, keys)) and any(key.startswith("mots") for key in keys)
    return any(map(_WORDS.match, keys)) and (is_by_sound or any(map(_DICTATION.fullmatch, keys)))
