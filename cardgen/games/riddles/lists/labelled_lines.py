"""Reads a text in which each answer has a line that announces it."""

from collections.abc import Sequence
from itertools import pairwise

from cardgen.games.riddles.lists.contents import is_clue_like
from cardgen.games.riddles.lists.lines import (
    ANSWER_LINE,
    ASKING,
    CHOICE,
    ENDINGS,
    LONGEST_HEADING,
    OF_ANY_RIDDLE,
    Line,
    LinedRiddle,
    is_heading,
    is_like_the_clues,
    labelled_answer,
    lines_of,
    mark_doubtful_joins,
)
from cardgen.sheets.worksheet import Row


def labelled_riddles(rows: Sequence[Row]) -> list[LinedRiddle]:
    """Return the riddles of a text whose answers each have a line such as “Réponse : la neige”."""
    runs: list[tuple[list[Line], Line | None]] = []
    clue: list[Line] = []
    every_line = lines_of(rows)
    for line in every_line:
        if ANSWER_LINE.match(line.typed):
            runs.append((clue, line))
            clue = []
        else:
            clue.append(line)
    runs += [(clue, None)] if clue else []
    if len(runs) < 2:
        return []
    parted = [_parts(lines) for lines, _answer in runs]
    # What happens in most riddles, such as an empty line before the last question, is only their layout.
    are_parts_usual = 2 * sum(len(parts) > 1 for parts in parted[1:]) > len(parted[1:])
    are_parts_usual |= all(answer.is_apart for _lines, answer in runs if answer)
    starts = [parts[-1][0].text for parts in parted if parts[-1]]
    are_verses = 2 * sum(not text.endswith(ENDINGS) for text in starts[1:]) >= len(starts[1:])
    riddles = []
    for index, ((lines, answer), parts) in enumerate(zip(runs, parted, strict=True)):
        *above, own = parts
        if are_parts_usual:
            above = [] if index else above[: max(0, len(parts) - len(parted[1]))]
            own = lines[sum(map(len, above)) :]
        if len(own) > 1 and not are_verses and _is_title(own[0], own[1], is_first=not index):
            own = own[1:]
        for part in above:
            text = "\n".join(line.typed for line in part)
            if is_like_the_clues(text, starts) or (index and part[-1].text.endswith(ENDINGS)):
                riddles.append(_riddle_of(part, None))
        riddles.append(_riddle_of(own, answer))
    mark_doubtful_joins(riddles, every_line)
    return riddles


def _parts(lines: Sequence[Line]) -> list[list[Line]]:
    """Divide the lines above an answer wherever another riddle seems to start."""
    parts = [list(lines[:1])]
    for above, line in pairwise(lines):
        is_new = line.is_apart or (line.is_numbered and not line.typed.startswith(("-", "•")))
        asks_again = ASKING.fullmatch(above.text) and ASKING.fullmatch(line.text)
        is_general = OF_ANY_RIDDLE.fullmatch(line.text) and line.text.endswith("?")
        goes_on = (is_general and line is lines[-1]) or CHOICE.match(line.text) or not is_clue_like(line.text)
        if (line.is_apart and line.is_numbered) or ((is_new or asks_again) and not goes_on):
            parts.append([])
        parts[-1].append(line)
    return parts


def _is_title(line: Line, below: Line, *, is_first: bool) -> bool:
    if below.is_numbered or (below.is_apart and line.text.endswith((*ENDINGS, ","))):
        return False
    is_brief = len(line.text.split()) <= LONGEST_HEADING and not line.text.endswith(":")
    return is_brief and (is_first or below.is_apart) and is_heading(line, below, is_first=is_first)


def _riddle_of(lines: Sequence[Line], answer: Line | None) -> LinedRiddle:
    clue = "\n".join([*(line.text for line in lines[:1]), *(line.typed for line in lines[1:])])
    rows = [line.number for line in (*lines, answer) if line]
    return LinedRiddle(rows, clue, (labelled_answer(answer.typed) or "") if answer else "")
