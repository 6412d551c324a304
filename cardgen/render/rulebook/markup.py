"""The text of a rulebook is written in a small Markdown that an editor can change."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from difflib import get_close_matches
from typing import Literal, NamedTuple

from cardgen.core.findings import Finding, Location, error, warning
from cardgen.core.folding import folded_name
from cardgen.render.rulebook.emphasis import Passage, read_emphasis, typeset_passages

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
PICTURE_IN_TEXT = warning(
    "misplaced-picture",
    "The picture “{name}” is not alone on its line, so its name is printed in its place. "
    "Put it on a line of its own.",
)
NO_TEXT = error(
    "empty-rulebook", "This file holds no text. Write the rules in it, or delete it to print the usual ones."
)

BlockKind = Literal["heading", "subheading", "paragraph", "item", "note", "figure", "picture", "break"]

_PLACEHOLDER = re.compile(r"\[\[([^\[\]]*)\]\]")
# A picture's file has a suffix or a folder. Markdown lets its name stand between < and >, before a title.
_PICTURE = re.compile(
    r"""!\[(?P<caption>(?:(?!\]\(|!\[).){0,1000})\]"""
    r"""\( ?<?(?P<file>(?:[^<>"()]|\([^()]{0,40}\)){1,300}?(?:\.\w{2,5}|/[\w-]{1,80}))>?(?: "[^"]*")? ?\)"""
)
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")
_STARTS: Mapping[BlockKind, re.Pattern[str]] = {
    "break": re.compile(r"-{3,}$"),
    "subheading": re.compile(r"#{2,6}(?: |$)"),
    "heading": re.compile(r"#(?: |$)"),
    "item": re.compile(r"(?:[-*•]|\d{1,2}[.)]) "),
    "note": re.compile(r">(?: |$)"),
}
_RANKS = {"heading": 1, "subheading": 2}


class Placeholders(NamedTuple):
    """These are the names that may stand between [[ and ]]."""

    values: Mapping[str, str]
    conditions: Mapping[str, bool]  # Each keeps or drops a block, or a heading's whole section.
    figures: Collection[str]


class Block(NamedTuple):
    """A block is a heading, a paragraph or another part of the text that starts on a line of its own."""

    kind: BlockKind
    text: str  # For a figure, this is its name. For a picture, it is the caption.
    lines: list[tuple[int, str]]  # Each line has its number, and what the editor typed on it.
    marker: str = ""  # An item of a list starts with a dash or a number.
    nested: bool = False
    passages: Sequence[Passage] = ()  # These divide the text into its bold and regular parts.
    file: str = ""  # A picture has the name of its file.


def read_blocks(
    text: str, file: str, placeholders: Placeholders, typeset: Callable[[str], str]
) -> tuple[list[Block], list[Finding]]:
    names = {folded_name(name): name for group in placeholders for name in group}

    def named(found: re.Match[str]) -> str:
        return names.get(folded_name(found[1]), "")

    def filled(found: re.Match[str]) -> str:
        return (
            "" if named(found) in placeholders.conditions else placeholders.values.get(named(found), found[0])
        )

    written = list(_blocks(text, {folded_name(name): name for name in placeholders.figures}))
    findings = [] if any(block.text or block.file for block in written) else [NO_TEXT.at(Location(file))]
    blocks: list[Block] = []
    dropped_rank = 0  # This is the rank of the heading whose section is being left out.
    for block in written:
        for number, line in block.lines:
            findings += _check(line, Location(file, row=number), names, placeholders.figures)
            if picture := _PICTURE.search(line):
                findings.append(PICTURE_IN_TEXT.at(Location(file, row=number), name=picture["file"]))
        rank = _RANKS.get(block.kind)
        if dropped_rank and not (rank and rank <= dropped_rank):
            continue
        holds = all(placeholders.conditions.get(named(at), True) for at in _PLACEHOLDER.finditer(block.text))
        dropped_rank = 0 if holds else rank or 0
        if block.kind in ("figure", "break"):
            blocks.append(block)
        elif holds:
            # Emphasis comes first, so that an asterisk in a value stays an asterisk.
            passages = typeset_passages(
                [Passage(_PLACEHOLDER.sub(filled, part), bold) for part, bold in read_emphasis(block.text)],
                lambda whole: typeset(_single_spaced(whole)),
            )
            if (printed := "".join(passage.text for passage in passages)) or block.file:
                typed = [(number, _PLACEHOLDER.sub("", line)) for number, line in block.lines]
                blocks.append(block._replace(text=printed, lines=typed, passages=passages))
    return blocks, findings


def picture_names(text: str) -> list[str]:
    """Name the files of the pictures in a text, once each."""
    blocks = _blocks(text, {}) if "![" in text else ()
    return list(dict.fromkeys(block.file for block in blocks if block.file))


def _blocks(text: str, figures: Mapping[str, str]) -> Iterator[Block]:
    """Yield the blocks of a text.

    A line with no mark of its own carries on the paragraph, item or note above it.
    """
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
    if (alone := _PLACEHOLDER.fullmatch(line)) and folded_name(alone[1]) in figures:
        return Block("figure", figures[folded_name(alone[1])], [])
    if picture := _PICTURE.fullmatch(line):
        return Block("picture", picture["caption"], [(number, picture["caption"])], file=picture["file"])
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
        if names.get(folded_name(name)) in figures:
            yield FIGURE_IN_TEXT.at(where, name=name)
        elif folded_name(name) in names:
            continue
        elif likely := get_close_matches(folded_name(name), names, 1, 0.7):
            yield MISSPELT_PLACEHOLDER.at(where, name=name, likely=names[likely[0]])
        else:
            known = ", ".join(f"[[{known}]]" for known in names.values())
            yield UNKNOWN_PLACEHOLDER.at(where, name=name, known=known)
    if "[[" in _PLACEHOLDER.sub("", line):
        yield OPEN_PLACEHOLDER.at(where)


def _single_spaced(text: str) -> str:
    """Reduce each run of spaces to one. No-break spaces are kept, but for those at either end."""
    return re.sub(r"[^\S\u00a0\u202f]+", " ", text).strip()
