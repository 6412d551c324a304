"""Says what a line of a typed text may be: a clue, an answer or a heading."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

from cardgen.games.riddles.lists.contents import is_clue_like
from cardgen.sheets.asides import is_comment
from cardgen.sheets.cell_text import tidy
from cardgen.sheets.worksheet import Row

ANSWER_LINE = re.compile(
    r"\s*(?:(?:(?:bonne )?r[ée]ponse|solution|r[ée]p\.?|r|answer)\s?(?:n° ?)?\d*\s?:|r\d*[.)] |=>|->|→"
    r"|\((?=[^()]+\)\s*$)(?:(?:r[ée]ponse|solution|r[ée]p\.?|r)\s?:)?)\s*",
    re.IGNORECASE,
)
# The twelve of “12 - 5” is not the number of a line.
NUMBERING = (
    r"(?:\d{1,4} ?(?:[.)] +|(?:-|(?<! )/) +(?! *\d))|[-•] "
    r"|(?i:q|question|devinette|[ée]nigme|charade)\s?(?:(?:n° ?)?\d+\s?[.):–-]|:)\s*)?+"
)
_NUMBER = re.compile(NUMBERING)
IN_A_RIDDLE = re.compile(r"\b(?:je|on|m[ea]|mon|mes|tu|il|elle)\b|\bj['’]", re.IGNORECASE)
_INSTRUCTION = re.compile(r"(?:consignes?|(?:li|répond|écri)(?:s|s?v?ez)|(?:trouv|devin|cherch)ez?)\b", re.I)
ASKING = re.compile(r"(?:\w+ )?(?:qu[ei’']|quel|quoi|où|combien|comment|pourquoi|quand).*\?", re.IGNORECASE)
# These head a whole sheet, as “Quel est cet animal ?” and “Je lis et je devine.” do.
OF_ANY_RIDDLE = re.compile(
    r"[^.!]*(?:suis-je|sommes-nous|est-ce|c['’]est|s['’]agit-il|\bce(?:t|tte|s)? \w+) ?\?"
    r"|j(?:e |['’])(?:lis|trouve|devine|réponds|écris|révise|apprends|relie|complète|cherche|découvre)\b.*",
    re.IGNORECASE,
)
WHO_AM_I = re.compile(r"(?:\w+,? )?qu[ie] (?:suis-je|sommes-nous|est-ce) ?\?", re.IGNORECASE)
CHOICE = re.compile(r"\(?[A-Fa-f] ?[.):-]")
ENDINGS = (".", "?", "!", "…")
_LONE_NUMBER = re.compile(r"(?:question|devinette|[ée]nigme|charade|carte) ?(?:n° ?)?\d+ ?[.:]?", re.I)
DAY = re.compile(
    r"^(?:(?:(?:lun|mar|mercre|jeu|vendre|same)di|dimanche)(?: \d\d?(?: \w+)?)?"
    r"|(?:jour|semaine) \d+) ?[:–-] ",
    re.IGNORECASE,
)
_ABOUT_A_DAY = re.compile(
    r"\b(?:(?:quel|ce) jour|(?:len)?demain|hier|veille|jours? (?:\w+ )?(?:d.)?(?:après|avant))\b", re.I
)
_COMPARED = 20  # A line is compared with this many clues.
_LONGEST_ANSWER = 4  # This is in words, and so is the next.
LONGEST_HEADING = 5


class Line(NamedTuple):
    number: int
    text: str  # Its number is left out.
    typed: str
    is_numbered: bool
    is_apart: bool  # An empty row stands above it.


@dataclass
class LinedRiddle:
    rows: list[int]
    clue: str
    answer: str = ""
    is_labelled: bool = False  # Its answer has a line of its own, such as “Réponse : la neige”.
    is_bare: bool = False  # Its answer has a line of its own, with nothing to announce it.
    is_guessed: bool = False  # Its first line may instead be a title, or a riddle that lacks its answer.
    may_be_titles: bool = False  # Its answer may instead head the riddles below it.


def labelled_answer(line: str) -> str | None:
    label = ANSWER_LINE.match(line)
    return line[label.end() :].strip().removesuffix(")" if "(" in label[0] else "") if label else None


def is_like_the_clues(line: str, clues: Sequence[str]) -> bool:
    """Check whether a line above a list is a riddle that lacks its answer, and not a title."""
    text, *others = (_NUMBER.sub("", tidy(each), count=1) for each in (line, *clues[:_COMPARED]))
    if len(text.split()) < 2 or OF_ANY_RIDDLE.fullmatch(text) or _INSTRUCTION.match(text):
        return False
    # Clues are often built alike, as in “Capitale du Pérou”. An article says nothing of that.
    opening = text.split()[0]
    if len(opening) > 3 and sum(clue.startswith(f"{opening} ") for clue in others) > max(1, len(others) / 2):
        return True
    if text.endswith("?"):
        return bool(ASKING.fullmatch(text) or IN_A_RIDDLE.match(text)) and any("?" in c for c in others)
    if text != tidy(line) and any(re.match(r"\s*2\b", clue) for clue in clues[:1]):
        return True
    is_riddle = IN_A_RIDDLE.match(text) and text.endswith(ENDINGS)
    return bool(is_riddle) and any(map(IN_A_RIDDLE.match, others))


def is_lone_number(row: Row) -> bool:
    """Check whether a row, such as “Devinette 3”, only numbers the riddle below it."""
    return len(row.texts[0]) < 30 and _LONE_NUMBER.fullmatch(tidy("".join(row.texts))) is not None


def lines_of(rows: Sequence[Row]) -> list[Line]:
    lines = []
    for above, row in pairwise([*rows[:1], *rows]):
        typed = tidy(",".join(row.texts))
        text = _NUMBER.sub("", typed, count=1)
        if text and not is_comment(row) and not is_lone_number(row):
            is_numbered = text != typed or is_lone_number(above)
            lines.append(Line(row.number, text, typed, is_numbered, row.number > above.number + 1))
    return lines


def is_short(text: str) -> bool:
    is_sentence = re.search("[ '’]", text) and IN_A_RIDDLE.search(text)
    is_closed = re.search(r"[?:;…]|,(?!\d)", text) is None and any(map(str.isalnum, text))
    return is_closed and len(text.split()) <= _LONGEST_ANSWER and not is_sentence


def is_heading(line: Line, below: Line, *, is_first: bool) -> bool:
    if line.is_numbered or ANSWER_LINE.match(below.text):
        return False
    if is_first and (below.is_numbered or below.is_apart) and not is_short(below.text):
        return True
    if is_first and _INSTRUCTION.match(line.text):
        return True
    if line.text.endswith((*ENDINGS, ",")) or below.text[0].islower() or IN_A_RIDDLE.search(line.text):
        return False
    is_set_off = line.is_apart or below.is_numbered
    return is_first or (is_set_off and len(line.text.split()) <= LONGEST_HEADING)


def mark_doubtful_joins(riddles: Sequence[LinedRiddle], lines: Sequence[Line]) -> None:
    """Mark each riddle that has more statements than most, unless gaps or numbers show where it starts."""
    whole = [riddle for riddle in riddles if riddle.answer and riddle.rows]
    if not any("\n" in riddle.clue for riddle in whole):
        return
    by_number = {line.number: line for line in lines}
    do_gaps_part = not all(line.is_apart for line in lines[len(lines) // 2 :])
    starts = [by_number[riddle.rows[0]] for riddle in whole]
    are_set_off = [line.is_numbered or (do_gaps_part and line.is_apart) for line in starts]
    is_usual = 2 * sum(are_set_off[1:]) > len(whole) - 1
    counts = [sum(_may_start(*pair) for pair in pairwise(riddle.clue.split("\n"))) for riddle in whole]
    usual = median_low(counts)
    for index, (riddle, count) in enumerate(zip(whole, counts, strict=True)):
        is_shown = is_usual and (are_set_off[index] or not index)
        asks_twice = len(WHO_AM_I.findall(riddle.clue)) > 1
        riddle.is_guessed |= count > usual and (asks_twice or not is_shown)


def _may_start(above: str, line: str) -> bool:
    goes_on = above.endswith((",", ":", ";")) or line[:1].islower() or CHOICE.match(line)
    return not goes_on and not WHO_AM_I.fullmatch(line) and (is_clue_like(line) or line.endswith("!"))


def without_days(clues: Sequence[str]) -> Sequence[str]:
    """Take off the days that only date the riddles, as in “Lundi : Je miaule.”."""
    if len(clues) < 3 or not all(map(DAY.match, clues)):
        return clues
    bare = [DAY.sub("", clue) for clue in clues]
    are_whole = all(is_clue_like(clue) and not _ABOUT_A_DAY.search(clue) for clue in bare)
    return bare if are_whole and len(set(bare)) == len(bare) else clues
