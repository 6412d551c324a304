"""Reads the choices of a quiz that stand together in one cell, as in “A) Toronto B) Ottawa”."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from cardgen.sheets.cell_text import tidy

_LABEL = re.compile(r"(?<![^\s?:;,/|])\(?([A-Fa-f1-6]) ?(\)|[.:=–-](?= )|\.(?=[^\W\d]{2})) ?")
_KEY = re.compile(r"(?:(?:r[ée]ponse|choix) )?\(?([a-f1-6])(?: ?[).]| ?(?:\)|[.:–-] ) ?(\S.*))?", re.I)
_MARK = re.compile(r"^[*✓✔✅]+ ?| ?(?:[*✓✔✅]+|\((?:x|correcte?|juste|bonne r[ée]ponse)\))$", re.IGNORECASE)


class Packed(NamedTuple):
    question: str  # This is the text before the first choice, if there is any.
    choices: Mapping[str, str]


def unpacked(cell: str) -> Packed | None:
    """Split a cell at labels that are written alike and in order, from A or from 1."""
    text = tidy(cell)
    labels = list(_LABEL.finditer(text))[:20]
    best: list[re.Match[str]] = []
    for index, first in enumerate(labels):
        if first[1] not in "Aa1":
            continue
        run = [first]
        for label in labels[index + 1 :]:
            if (ord(label[1]), label[2]) == (ord(run[-1][1]) + 1, first[2]):
                run.append(label)
        best = run if len(run) >= len(best) else best
    if len(best) < 2:
        return None
    ends = [*(label.start() for label in best[1:]), len(text)]
    texts = [text[label.end() : end].strip(" ,;/|–") for label, end in zip(best, ends, strict=True)]
    question = text[: best[0].start()].strip()
    if not all(texts) or (best[0][1] == "1" and question[-1:] not in "?:…"):
        return None
    return Packed(question, {label[1].lower(): each for label, each in zip(best, texts, strict=True)})


def is_key(text: str) -> bool:
    return _KEY.fullmatch(tidy(text)) is not None


def named_choice(key: str, choices: Mapping[str, str]) -> str:
    """Return the choice that “B”, “2” or “b) Ottawa” names, or that the key spells out, or else nothing."""
    key = tidy(key)
    if match := _KEY.fullmatch(key):
        label = match[1].lower()
        if label in choices:
            # A key that gives a label and a text must agree with itself.
            agrees = not match[2] or match[2].lower().rstrip(".") in choices[label].lower()
            return choices[label] if agrees else ""
        # Among choices in figures, “2” is the answer itself.
        if label.isdigit() and not any(text[0].isdigit() for text in choices.values()):
            return "".join(list(choices.values())[int(label) - 1 : int(label)])
    return next((text for text in choices.values() if text.lower() == key.lower()), "")


def marked_choice(choices: Mapping[str, str]) -> str:
    """Return the one choice that has a star or a tick, without it, or else nothing."""
    marked = [text for text in choices.values() if _MARK.search(text)]
    return _MARK.sub("", marked[0]) if len(marked) == 1 else ""


def without_choices(clue: str, key: str) -> tuple[str, str]:
    """Turn a question that ends with its choices, and its key, into a plain clue and its answer."""
    packed = unpacked(clue) if is_key(key) else None
    answer = named_choice(key, packed.choices) if packed and packed.question else ""
    return (packed.question, answer) if packed and answer else (clue, key)
