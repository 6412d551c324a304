"""Reads a text in which some riddles take one line and others several."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from cardgen.games.riddles.lists.contents import gives_examples, is_clue_like
from cardgen.sheets.asides import is_comment
from cardgen.sheets.cell_text import tidy
from cardgen.sheets.worksheet import Row

ANSWER_LINE = re.compile(
    r"\s*(?:(?:(?:bonne )?r[ée]ponse|solution|r[ée]p\.?|r|answer)\s?(?:n° ?)?\d*\s?:|r\d*[.)] |=>|->|→"
    r"|\((?=[^()]+\)\s*$)(?:r[ée]ponse\s?:)?)\s*",
    re.IGNORECASE,
)
# The twelve of “12 - 5” is not the number of a line.
NUMBERING = (
    r"(?:\d{1,4} ?(?:[.)] +|- +(?! *\d))|[-•] "
    r"|(?i:q|question|devinette|[ée]nigme|charade)\s?(?:(?:n° ?)?\d+\s?[.):–-]|:)\s*)?+"
)
_NUMBER = re.compile(NUMBERING)
_MARKED_ANSWERS = [
    re.compile(pattern)
    for pattern in (
        r"(?P<clue>.*[^ (–—-])[ (–—-]+(?i:r[ée]ponse|solution|r) ?: ?(?P<answer>[^()]+)\)?\.?",
        r"(?P<clue>.+[.?!…]) \((?P<answer>[^()]+)\)\.?",
        r"(?P<clue>.+[.?!…]) (?:=>|->|[=→|:–—-]) (?P<answer>[^?]+)",
    )
]
_AFTER_A_QUESTION = re.compile(r"(?P<clue>.+\?) (?P<answer>[^?]+)")
_IN_A_RIDDLE = re.compile(r"\b(?:je|on|m[ea]|mon|mes|tu|il|elle)\b|\bj['’]", re.IGNORECASE)
_WHO_AM_I = re.compile(r"(?:\w+ )?qu[ie] (?:suis-je|sommes-nous|est-ce) ?\?", re.IGNORECASE)
_INSTRUCTION = re.compile(r"(?:consignes?|(?:li|répond|écri)(?:s|s?v?ez)|(?:trouv|devin|cherch)ez?)\b", re.I)
_ENDINGS = (".", "?", "!", "…")
_LONGEST_ANSWER = 4  # This is in words, and so is the next.
_LONGEST_HEADING = 5


class _Line(NamedTuple):
    number: int
    text: str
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


def labelled_answer(line: str) -> str | None:
    label = ANSWER_LINE.match(line)
    return line[label.end() :].strip().removesuffix(")" if "(" in label[0] else "") if label else None


def riddles_in(rows: Sequence[Row]) -> list[LinedRiddle]:
    """Return the riddles of a text, or nothing if it is not made of riddles or a plainer reading suits it."""
    lines = _lines(rows)
    riddles = _joined(_pieces(lines), lines)
    whole = [riddle for riddle in riddles if riddle.answer]
    if len(whole) < max(2, 0.6 * len(riddles)) or sum(is_clue_like(r.clue) for r in whole) < 0.7 * len(whole):
        return []
    if all(len(riddle.rows) == 1 for riddle in whole) or all(riddle.is_labelled for riddle in whole):
        return []
    if any(riddle.is_bare and not riddle.clue.endswith("?") for riddle in whole):
        # Words that each stand above their definition or their example leave a sentence at the end.
        pairs = [Row(0, [riddle.clue, riddle.answer]) for riddle in whole]
        if len(whole) < 3 or not riddles[-1].answer or gives_examples(pairs, 1, 2):
            return []
    return riddles


def _lines(rows: Sequence[Row]) -> list[_Line]:
    lines = []
    for above, row in pairwise([*rows[:1], *rows]):
        typed = tidy(",".join(row.texts))
        text = _NUMBER.sub("", typed, count=1)
        if text and not is_comment(row):
            lines.append(_Line(row.number, text, text != typed, row.number > above.number + 1))
    return lines


def _pieces(lines: Sequence[_Line]) -> list[LinedRiddle]:
    """Make a piece of each line of a clue, with the answer that ends or follows it. Headings are left out."""
    pieces: list[LinedRiddle] = []
    has_labels = any(ANSWER_LINE.match(line.text) for line in lines)
    for index, line in enumerate(lines):
        below = lines[index + 1] if index + 1 < len(lines) else None
        waiting = pieces[-1] if pieces and not pieces[-1].answer else None
        answer = labelled_answer(line.text)
        if waiting and (answer or _is_bare_answer(line, below, waiting.clue, has_labels=has_labels)):
            waiting.rows.append(line.number)
            waiting.answer, waiting.is_labelled, waiting.is_bare = (
                answer or line.text,
                bool(answer),
                not answer,
            )
        elif not (below and ANSWER_LINE.match(below.text)) and (split := _with_answer(line.text, below)):
            pieces.append(LinedRiddle([line.number], split["clue"], split["answer"].strip()))
        elif waiting or not below or not _is_heading(line, below, is_first=not pieces):
            pieces.append(LinedRiddle([line.number], line.text))
    return pieces


def _with_answer(text: str, below: _Line | None) -> re.Match[str] | None:
    if marked := next(filter(None, (pattern.fullmatch(text) for pattern in _MARKED_ANSWERS)), None):
        return marked
    split = _AFTER_A_QUESTION.fullmatch(text)
    if not split or _is_short(split["answer"]):
        return split
    # In “Qui suis-je ? Je miaule.”, the clue goes on after the question.
    return None if _IN_A_RIDDLE.search(split["answer"]) or (below and _is_short(below.text)) else split


def _is_short(text: str) -> bool:
    is_sentence = " " in text and _IN_A_RIDDLE.search(text)
    is_closed = re.search(r"[?:;…]|,(?!\d)", text) is None and any(map(str.isalnum, text))
    return is_closed and len(text.split()) <= _LONGEST_ANSWER and not is_sentence


def _is_bare_answer(line: _Line, below: _Line | None, clue: str, *, has_labels: bool) -> bool:
    if line.is_numbered or not _is_short(line.text):
        return False
    # Several short lines under a question are its choices.
    is_followed = below and not below.is_apart and not below.is_numbered
    if below and is_followed and (_is_short(below.text) or ANSWER_LINE.match(below.text)):
        return is_clue_like(below.text) and not ANSWER_LINE.match(below.text) and clue.endswith("?")
    return clue.endswith("?") or (not has_labels and clue.endswith(_ENDINGS) and not is_clue_like(line.text))


def _is_heading(line: _Line, below: _Line, *, is_first: bool) -> bool:
    if line.is_numbered or ANSWER_LINE.match(below.text):
        return False
    if is_first and (below.is_numbered or below.is_apart) and not _is_short(below.text):
        return True
    if is_first and _INSTRUCTION.match(line.text):
        return True
    if line.text.endswith((*_ENDINGS, ",")) or below.text[0].islower() or _IN_A_RIDDLE.search(line.text):
        return False
    is_set_off = line.is_apart or below.is_numbered
    return is_first or (is_set_off and len(line.text.split()) <= _LONGEST_HEADING)


def _joined(pieces: Sequence[LinedRiddle], lines: Sequence[_Line]) -> list[LinedRiddle]:
    """Join the lines of each clue. In doubt they stay apart, so that a forgotten answer is reported."""
    by_number = {line.number: line for line in lines}
    is_set_off = all(
        by_number[after.rows[0]].is_numbered or after.rows[0] > before.rows[-1] + 1
        for before, after in pairwise(pieces)
        if before.answer
    )
    all_ask = all(piece.clue.endswith("?") for piece in pieces if piece.answer)
    riddles: list[LinedRiddle] = []
    for piece in pieces:
        line, last = by_number[piece.rows[0]], riddles[-1] if riddles else None
        if last and not last.answer and not line.is_numbered and not line.is_apart:
            is_unfinished = last.clue.endswith((",", ":", ";")) or piece.clue[0].islower()
            is_sure = is_set_off or is_unfinished or piece.is_labelled or _WHO_AM_I.fullmatch(piece.clue)
            # A sentence under an unanswered question is more likely its answer than the start of the next.
            is_fresh = "?" not in last.clue and all(each.answer for each in riddles[-2:-1])
            if is_sure or (is_fresh and (all_ask or piece.is_bare)):
                piece.rows, piece.clue = [*last.rows, *piece.rows], f"{last.clue}\n{piece.clue}"
                piece.is_guessed = not is_sure
                riddles.pop()
        riddles.append(piece)
    return riddles
