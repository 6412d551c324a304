"""Reads what a teacher writes above or beside her words: a sound, a week, or both."""

import re
from functools import lru_cache
from typing import NamedTuple

from cardgen.french.alignment import usual_sounds
from cardgen.french.graphemes import SOUNDS, from_ipa
from cardgen.french.typography import respell

_WEEK = re.compile(
    r"\b(?:semaine|sem|s|p[ée]riode|p|liste|le[çc]on|s[ée]ance|s[ée]quence|s[ée]rie|jour|dict[ée]e|fiche"
    r"|niveau|module|unit[ée]|[ée]tape|groupe|bloc|[ée]chelon|palier|chapitre|th[èe]me"
    r"|week|list|lesson)\.? ?(?:n[°o] ?|# ?)?\d+\b"
    r"|\bsemaine (?:du )?\d[^:(\[]*|^\d+ ?[.)-] "
)
_EXAMPLE = re.compile(r"(?<=[\w\]/]) \(?(?:comme(?: dans)?|de|as in) [\w’ ]{3,}\)?$")
_INTRODUCTION = re.compile(
    r"\b(?:(?:liste (?:de |des )?)?(?:les )?mots? (?:avec|en|contenant|du)|words with|j’entends|je vois"
    r"|(?:les? |la |du |the )?(?:sons?|graph[èe]mes?|graphies?|phon[èe]mes?|lettres?|sounds?))\b"
)
# A word's class, as a dictionary shortens it, is no sound: n.m., n. f., v.
WORD_CLASS = re.compile(r"(?:(?:[nmfv]|adj|adv|inv|pl|masc|fém|prép|pron|dét|conj)\. ?)+[mf]?|n[mf]")
_SYMBOLS = re.compile(r"(?:[^\W\d_]|\u0303)+")
# Classes also study these runs of letters, which are more than one grapheme.
_RUNS = re.compile(r"[bcdfgptv]r|[bcfgp]l|(?:[aiou]|ou|oi|eu|ai)r|[aiou]l|ion|ian|ier|ieu|ui|[aou]y|ge|wa")


class Heading(NamedTuple):
    sounds: tuple[str, ...]  # They are kept as they are written: ou, wa, ɔ̃.
    has_week: bool
    is_certain: bool  # This is false if it could be a word of the list, as eau could.


@lru_cache(maxsize=4096)
def read_heading(text: str) -> Heading | None:
    """Read “ou”, “[on]”, “/wa/”, “son OI”, “o/au/eau” or “Semaine 3 : an - en”."""
    if text.isalpha():  # Nearly every cell is one word, which needs none of what follows.
        text = respell(text).lower()
        return Heading((text,), False, False) if _is_sound(text) else None
    if len(text) > 60 or WORD_CLASS.fullmatch(text):
        return None
    text, weeks = _WEEK.subn(" ", respell(text).lower())
    has_week = bool(weeks) and not re.search(r"\d", text)
    text, introductions = _INTRODUCTION.subn(" ", _EXAMPLE.sub("", text.strip()))
    if re.search(r"\d|\w\[\w|\w\]\w|[#*?’]|muet", text):
        return None
    sounds = _SYMBOLS.findall(re.sub(r"(?<=[\w\]/]) et (?=[\w\[/])", " ", text))
    is_framed = re.fullmatch(r"\W*[\[/«“\"].*[\]/»”\"]\W*", text) is not None
    if not sounds:
        return Heading((), True, True) if has_week else None
    if not all(_is_sound(each) or ((introductions or is_framed) and len(each) <= 4) for each in sounds):
        return None
    if len(sounds) == 2 and sounds[0] == "un" and text.strip() == " ".join(sounds):
        return None  # “Un an” and “un œil” are words with their article.
    if text.strip() == "il y a":
        return None
    is_certain = bool(has_week or introductions or len(sounds) > 1 or "/" in text or ":" in text)
    return Heading(tuple(dict.fromkeys(sounds)), has_week, is_certain)


def sounds_in(text: str) -> tuple[str, ...]:
    heading = read_heading(text)
    return heading.sounds if heading else ()


def _is_sound(text: str) -> bool:
    is_phonetic = len(text) <= 4 and re.search("[^a-zà-ÿœ]|[ãõø]", text) and from_ipa(text)
    return bool(text in SOUNDS or usual_sounds(text) or _RUNS.fullmatch(text) or is_phonetic)
