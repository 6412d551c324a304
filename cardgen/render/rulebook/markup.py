"""The text of a rulebook, in a small Markdown that an editor can change."""

import os
import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Literal, NamedTuple

from cardgen.core.findings import Finding, Location, error

TEXT_NAME = "regles.md"
# Bold text stands between these.
BOLD, END_BOLD = "\x02", "\x03"

MISSPELT_PLACEHOLDER = error(
    "unknown-placeholder", "There is no placeholder [[{name}]]. Did you mean [[{likely}]]?"
)
UNKNOWN_PLACEHOLDER = error(
    "unknown-placeholder", "There is no placeholder [[{name}]]. The placeholders are: {known}."
)
OPEN_PLACEHOLDER = error(
    "unknown-placeholder", "A [[ is not closed on this line. Write the name between [[ and ]]."
)
FIGURE_IN_TEXT = error("misplaced-figure", "[[{name}]] is a figure. Put it on a line of its own.")
NO_TEXT = error(
    "empty-rulebook", "This file holds no text. Write the rules in it, or delete it to print the usual ones."
)

Kind = Literal["heading", "subheading", "paragraph", "item", "note", "figure", "break"]

_PLACEHOLDER = re.compile(r"\[\[([^\[\]]*)\]\]")
_ASTERISKS = re.compile(r"\*+")
_PRODUCT = re.compile(r"[\d)]\*[\d(]")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")
_STARTS: Mapping[Kind, re.Pattern[str]] = {
    "break": re.compile(r"-{3,}$"),
    "subheading": re.compile(r"#{2,6}(?: |$)"),
    "heading": re.compile(r"#(?: |$)"),
    "item": re.compile(r"(?:[-*•]|\d{1,2}[.)]) "),
    "note": re.compile(r">(?: |$)"),
}
_RANKS = {"heading": 1, "subheading": 2}


class Placeholders(NamedTuple):
    """What may stand between [[ and ]]."""

    values: Mapping[str, str]
    conditions: Mapping[str, bool]  # each keeps or drops a block, or a heading's whole section
    figures: Collection[str]


class Block(NamedTuple):
    kind: Kind
    text: str  # ready to print; a figure's name
    lines: list[tuple[int, str]]  # each line's number, and what the editor typed on it
    marker: str = ""  # of an item
    nested: bool = False


def own_text(folder: Path) -> Path | None:
    """A deck's own text, even with an accent in its name or the .txt that Notepad adds."""
    names = sorted(os.listdir(folder)) if folder.is_dir() else []  # noqa: PTH208
    return next((folder / n for n in names if _key(n) in (TEXT_NAME, f"{TEXT_NAME}.txt", "regles.txt")), None)


def read_blocks(
    text: str, file: str, placeholders: Placeholders, typeset: Callable[[str], str]
) -> tuple[list[Block], list[Finding]]:
    names = {_key(name): name for group in placeholders for name in group}

    def named(found: re.Match[str]) -> str:
        return names.get(_key(found[1]), "")

    def filled(found: re.Match[str]) -> str:
        return (
            "" if named(found) in placeholders.conditions else placeholders.values.get(named(found), found[0])
        )

    written = list(_blocks(text, {_key(name): name for name in placeholders.figures}))
    findings = [] if any(block.text for block in written) else [NO_TEXT.at(Location(file))]
    blocks: list[Block] = []
    dropped_rank = 0  # of the heading whose section is being left out
    for block in written:
        for number, line in block.lines:
            findings += _check(line, Location(file, row=number), names, placeholders.figures)
        rank = _RANKS.get(block.kind)
        if dropped_rank and not (rank and rank <= dropped_rank):
            continue
        holds = all(placeholders.conditions.get(named(at), True) for at in _PLACEHOLDER.finditer(block.text))
        dropped_rank = 0 if holds else rank or 0
        if block.kind in ("figure", "break"):
            blocks.append(block)
        elif holds:
            # Emphasis comes first, so that an asterisk in a value stays an asterisk.
            whole = _PLACEHOLDER.sub(filled, _with_emphasis(block.text))
            typed = [(number, _PLACEHOLDER.sub("", line)) for number, line in block.lines]
            if whole := _single_spaced(whole):
                blocks.append(block._replace(text=typeset(whole), lines=typed))
    return blocks, findings


def _with_emphasis(text: str) -> str:
    """Pair the asterisks that open and close bold text, in one pass. That of 5*2 is a plain character."""
    pieces: list[str] = []
    opened: dict[str, int] = {}  # For each length of mark, the place in `pieces` of the one that is open.
    end = 0
    for run in _ASTERISKS.finditer(text):
        before, after = text[max(run.start() - 1, 0) : run.start()], text[run.end() : run.end() + 1]
        pieces += (text[end : run.start()], run[0])
        end = run.end()
        if len(run[0]) > 3 or _PRODUCT.fullmatch(before + run[0] + after):
            continue
        if run[0] in opened and before.strip():
            start = opened[run[0]]
            inner = "".join(pieces[start + 1 : -1]).replace(BOLD, "").replace(END_BOLD, "")
            pieces[start:] = [f"{BOLD}{inner}{END_BOLD}"]
            opened = {mark: place for mark, place in opened.items() if place < start}
        elif after.strip():
            opened.setdefault(run[0], len(pieces) - 1)
    return "".join(pieces) + text[end:]


def _blocks(text: str, figures: Mapping[str, str]) -> Iterator[Block]:
    """A line with no mark of its own carries on the paragraph, item or note above it."""
    current: Block | None = None
    for number, typed in enumerate(_INVISIBLE.sub("", text).split("\n"), 1):
        line = _single_spaced(typed)
        if line.startswith("//"):
            continue
        block = _block(number, line, typed.startswith(("  ", "\t")), figures)
        carries_on = current and block.text and block.kind in ("paragraph", current.kind)
        if current and carries_on and current.kind in ("paragraph", "item", "note") and not block.marker:
            current.lines.extend(block.lines)
            continue
        if current:
            yield _joined(current)
        current = block if line else None
    if current:
        yield _joined(current)


def _joined(block: Block) -> Block:
    return block._replace(text=" ".join(line for _number, line in block.lines)) if block.lines else block


def _block(number: int, line: str, indented: bool, figures: Mapping[str, str]) -> Block:
    if (alone := _PLACEHOLDER.fullmatch(line)) and _key(alone[1]) in figures:
        return Block("figure", figures[_key(alone[1])], [])
    for kind, start in _STARTS.items():
        if found := start.match(line):
            text = line[found.end() :]
            marker = found[0].strip() if kind == "item" else ""
            return Block(kind, text, [(number, text)], marker, indented)
    return Block("paragraph", line, [(number, line)])


def _check(
    line: str, where: Location, names: Mapping[str, str], figures: Collection[str]
) -> Iterator[Finding]:
    for name in _PLACEHOLDER.findall(line):
        if names.get(_key(name)) in figures:
            yield FIGURE_IN_TEXT.at(where, name=name)
        elif _key(name) in names:
            continue
        elif likely := get_close_matches(_key(name), names, 1, 0.7):
            yield MISSPELT_PLACEHOLDER.at(where, name=name, likely=names[likely[0]])
        else:
            known = ", ".join(f"[[{known}]]" for known in names.values())
            yield UNKNOWN_PLACEHOLDER.at(where, name=name, known=known)
    if "[[" in _PLACEHOLDER.sub("", line):
        yield OPEN_PLACEHOLDER.at(where)


def _single_spaced(text: str) -> str:
    """No-break spaces are kept, but for those at either end."""
    return re.sub(r"[^\S\u00a0\u202f]+", " ", text).strip()


def _key(name: str) -> str:
    """Names ignore case, accents and spacing."""
    letters = (c for c in unicodedata.normalize("NFKD", name.lower()) if not unicodedata.combining(c))
    return " ".join("".join(letters).split())
