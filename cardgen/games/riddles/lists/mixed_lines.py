"""Reads a text in which some riddles take one line and others several."""

import re
from collections.abc import Sequence
from itertools import pairwise

from cardgen.games.riddles.lists.contents import gives_examples, is_clue_like
from cardgen.games.riddles.lists.lines import (
    ANSWER_LINE,
    ENDINGS,
    IN_A_RIDDLE,
    WHO_AM_I,
    Line,
    LinedRiddle,
    is_heading,
    is_like_the_clues,
    is_short,
    labelled_answer,
    lines_of,
    mark_doubtful_joins,
)
from cardgen.sheets.worksheet import Row

_MARKED_ANSWERS = [
    re.compile(pattern)
    for pattern in (
        r"(?P<clue>.*[^ (–—-])[ (–—-]+(?i:r[ée]ponse|solution|r) ?: ?(?P<answer>[^()]+)\)?\.?",
        r"(?P<clue>.+[.?!…]) \((?P<answer>[^()]+)\)\.?",
        r"(?P<clue>.+[.?!…]) (?:=>|->|[=→|:–—-]) (?P<answer>[^?]+)",
    )
]
_AFTER_A_QUESTION = re.compile(r"(?P<clue>.+\?) (?P<answer>[^?]+)")
_MOST_LINES = 40  # No card holds a longer clue, and joining a whole text would take long.


def riddles_in(rows: Sequence[Row]) -> list[LinedRiddle]:
    """Return the riddles of a text, or nothing if it is not made of riddles or a plainer reading suits it."""
    lines = lines_of(rows)
    if len(lines) > 1 and WHO_AM_I.fullmatch(lines[0].text) and is_short(lines[1].text):
        del lines[0]  # With no clue before it, this question is a title, and the next line is no answer.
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
    mark_doubtful_joins(riddles, lines)
    _mark_doubtful_answers(whole, lines)
    return riddles


def _mark_doubtful_answers(riddles: Sequence[LinedRiddle], lines: Sequence[Line]) -> None:
    """Mark each unannounced answer that is placed as a heading is, and not as the other answers are."""
    apart = {line.number for line in lines if line.is_apart}
    bare = [riddle for riddle in riddles if riddle.is_bare]
    is_gap_usual = 2 * sum(riddle.rows[-1] in apart for riddle in bare) > len(riddles)
    for riddle in bare:
        is_top = len(bare) == 1 and riddle.rows[0] == lines[0].number and not lines[0].is_numbered
        riddle.may_be_titles = (riddle.rows[-1] in apart and not is_gap_usual) or (
            is_top and not is_like_the_clues(riddle.clue, [other.clue for other in riddles[1:]])
        )


def _pieces(lines: Sequence[Line]) -> list[LinedRiddle]:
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
        elif (
            waiting
            or not below
            or not is_heading(line, below, is_first=not pieces)
            or (not pieces and is_like_the_clues(line.text, [below.text]))
        ):
            pieces.append(LinedRiddle([line.number], line.text))
    return pieces


def _with_answer(text: str, below: Line | None) -> re.Match[str] | None:
    if marked := next(filter(None, (pattern.fullmatch(text) for pattern in _MARKED_ANSWERS)), None):
        return marked
    split = _AFTER_A_QUESTION.fullmatch(text)
    if not split or is_short(split["answer"]):
        return split
    # In “Qui suis-je ? Je miaule.”, the clue goes on after the question.
    return None if IN_A_RIDDLE.search(split["answer"]) or (below and is_short(below.text)) else split


def _is_bare_answer(line: Line, below: Line | None, clue: str, *, has_labels: bool) -> bool:
    if line.is_numbered or not is_short(line.text):
        return False
    # Several short lines under a question are its choices.
    is_followed = below and not below.is_apart and not below.is_numbered
    if below and is_followed and (is_short(below.text) or ANSWER_LINE.match(below.text)):
        return is_clue_like(below.text) and not ANSWER_LINE.match(below.text) and clue.endswith("?")
    return clue.endswith("?") or (not has_labels and clue.endswith(ENDINGS) and not is_clue_like(line.text))


def _joined(pieces: Sequence[LinedRiddle], lines: Sequence[Line]) -> list[LinedRiddle]:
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
        is_open = last and not last.answer and len(last.rows) < _MOST_LINES
        if last and is_open and not line.is_numbered and not line.is_apart:
            is_unfinished = last.clue.endswith((",", ":", ";")) or piece.clue[0].islower()
            is_sure = is_set_off or is_unfinished or piece.is_labelled or WHO_AM_I.fullmatch(piece.clue)
            # A sentence under an unanswered question is more likely its answer than the start of the next.
            is_fresh = "?" not in last.clue and all(each.answer for each in riddles[-2:-1])
            if is_sure or (is_fresh and (all_ask or piece.is_bare)):
                piece.rows, piece.clue = [*last.rows, *piece.rows], f"{last.clue}\n{piece.clue}"
                piece.is_guessed = not is_sure
                riddles.pop()
        riddles.append(piece)
    return riddles
