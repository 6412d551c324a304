"""Bold text in a rulebook is read from its asterisks, and stays in place when the text is typeset."""

import re
from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

_ASTERISKS = re.compile(r"\*+")
_PRODUCT = re.compile(r"[\d)]\*[\d(]")
# Typography puts each of these in place of so many typed characters.
_TYPED_LENGTHS = {"œ": 2, "Œ": 2, "…": 3}


class Passage(NamedTuple):
    """A passage is either all bold or all regular."""

    text: str
    bold: bool = False


def read_emphasis(text: str) -> list[Passage]:
    """Pair the asterisks that open and close bold text, in one pass. That of 5*2 is a plain character."""
    passages: list[Passage] = []
    opened: dict[str, int] = {}  # For each length of mark, this is the place of the one that is open.
    end = 0
    for mark in _ASTERISKS.finditer(text):
        before, after = text[max(mark.start() - 1, 0) : mark.start()], text[mark.end() : mark.end() + 1]
        passages += (Passage(text[end : mark.start()]), Passage(mark[0]))
        end = mark.end()
        if len(mark[0]) > 3 or _PRODUCT.fullmatch(before + mark[0] + after):
            continue
        if mark[0] in opened and before.strip():
            start = opened[mark[0]]
            passages[start:] = [Passage("".join(inner.text for inner in passages[start + 1 : -1]), bold=True)]
            opened = {other: place for other, place in opened.items() if place < start}
        elif after.strip():
            opened.setdefault(mark[0], len(passages) - 1)
    return [*passages, Passage(text[end:])]


def typeset_passages(passages: Sequence[Passage], typeset: Callable[[str], str]) -> list[Passage]:
    """Typeset the passages as one text, since a pair of quotation marks may stand around a bold word."""
    typed = "".join(passage.text for passage in passages)
    printed = typeset(typed)
    typed_bold = [passage.bold for passage in passages for _character in passage.text]
    bold = [typed_bold[origin] for origin in _origins(typed, printed)]
    for index in range(1, len(printed) - 1):
        if printed[index] == " " and bold[index - 1] and bold[index + 1]:
            bold[index] = True  # Neighbouring bold words make one passage.
    return [
        Passage("".join(character for character, _bold in group), is_bold)
        for is_bold, group in groupby(zip(printed, bold, strict=True), key=lambda pair: pair[1])
    ]


def _origins(typed: str, printed: str) -> list[int]:
    """For each printed character, find the typed one whose weight it takes.

    Typography adds, changes and removes spaces, and replaces other characters without moving them.
    """
    origins = []
    at, last = 0, len(typed) - 1
    for index, character in enumerate(printed):
        if character.isspace() and not typed[at : at + 1].isspace():
            # An added space belongs to the punctuation mark that called for it.
            origins.append(at - 1 if printed[index - 1] == "«" else at)
            continue
        while not character.isspace() and typed[at : at + 1].isspace():
            at += 1
        origins.append(at)
        at += 1 if typed.startswith(character, at) else _TYPED_LENGTHS.get(character, 1)
    return [min(origin, last) for origin in origins]
