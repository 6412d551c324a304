"""Write docs/findings.md and the list of warnings from the code: python -m tools.findings_page"""

import pkgutil
import re
from collections import defaultdict
from importlib import import_module
from pathlib import Path

import cardgen
from cardgen.core.findings import Fault
from cardgen.pipeline.waivers import WARNING_CODES

PAGE = Path(__file__).parent.parent / "docs" / "findings.md"

_INTRODUCTION = """\
# Findings

Each code is given with a typical message or a summary. On screen, the message names the exact cause and its
cure. *Italics* stand for the deck's values. An error stops a build. A warning does not, and can be
[waived](reference/content.md#waivers). `python -m tools.findings_page` writes this page from the code.

| Code | Severity | Meaning |
|---|---|---|
"""
# A code is shown with the message that is declared first, unless that one would mislead or say too little.
SUMMARIES = {
    "cannot-write": "A file cannot be written: it may be open or protected, or the disk may be full.",
    "card-too-large": "The cards or their dividers do not fit on the paper.",
    "cell-too-long": "A cell holds more characters than the [limit](reference/content.md#limits).",
    "damaged-file": "A spreadsheet or a zip is damaged or incomplete.",
    "duplicate-column": "Two columns stand for the same header.",
    "empty-deck": "The deck has no whole card to print.",
    "empty-file": "A file or a list has nothing in it to read.",
    "every-card-fits": "Every card fits every other, so a child can play without reading.",
    "extra-cells": "A row has more cells than headers, or its text seems to be cut at a separator.",
    "file-too-large": "A file, a zip or a deck is over its [limit](reference/content.md#limits).",
    "initial-mismatch": "An answer’s initial is not that of its card, or not the one that its row states.",
    "invalid-name": "A deck has no title, or it or one of its files has a name that cannot be used.",
    "invalid-table": "The players, their skills or the variants do not suit the rules or the deck.",
    "invalid-value": "A cell or a row holds a value that is not allowed there.",
    "leftover-riddles": "Some riddles fill no card, and are not printed.",
    "malformed-log": "A line of a [game’s log](reference/referee.md#logs) is unreadable or incomplete, "
    "or names something that the game does not have.",
    "joined-lines": "A line is printed as a part of a riddle, but may be a title or another riddle.",
    "missing-column": "A column that the game needs has no header.",
    "missing-value": "A row lacks a value that it needs.",
    "no-secret-words": "The deck has no secret word that simulated players can use.",
    "not-a-grapheme": "The marked letters are not a grapheme of the word, or have another sound there.",
    "not-editable": "The app cannot change this deck or file, or cannot make a faithful copy of it.",
    "note-in-word": "A word’s cell also holds signs or a note.",
    "one-sound": "All or most of the words mark one grapheme, so nearly any card fits any other.",
    "output-is-input": "The output would replace a file that must be kept, or be read as part of a deck.",
    "password-protected": "A workbook or a zip is protected by a password.",
    "picture-format": "A picture is not a PNG or a JPEG, or is stored in a way that cannot be printed.",
    "picture-too-large": "A picture is over its [limit](reference/content.md#limits) in bytes or pixels.",
    "possible-deadlock": "With these variants a game can stall, and then counts as unfinished.",
    "pronoun-gender": "A definition starts with a pronoun that does not agree with its answer.",
    "related-word": "A definition holds a word that is spelt like its answer or is of the same family, "
    "or holds every part of the answer.",
    "several-decks": "A zip holds more decks than can be taken at once.",
    "skipped-row": "A row is not printed, because it or its card has an error.",
    "struck-text": "Struck-through text would be printed like any other. "
    "This is only a warning if a conditional format may strike it.",
    "text-left-out": "The publisher does not fit on the cards, or the credits do not fit on the box.",
    "text-overflow": "A text does not fit in its place, even at the smallest size.",
    "too-few-words": "Too few words are given, or suit the graphemes or the week, to make a game.",
    "too-many-cards": "The deck has more cards than can be printed at once. Split it, or print fewer copies.",
    "unchecked-word": "A word’s pronunciation is not known, so its mark must be checked by ear.",
    "undecodable-word": "A word needs something that the class has not been taught yet.",
    "unknown-card": "A card that was named is not in the deck, or is not written as a card.",
    "unknown-layout": "There is no layout or style of this name.",
    "unknown-series": "A series that was named is not in the game or in the deck.",
    "unplayable-deck": "The deck cannot be played, since it has no riddle card or has a faulty one.",
    "unread-content": "Some cells look like content, but are not printed.",
    "unread-grapheme": "A grapheme, a sound or a silent letter of a progression is not understood.",
    "unreadable-file": "A file cannot be opened, or is not of a kind or a size that can be read.",
    "unusable-font": "A font cannot be read, forbids embedding, or lacks letters that French needs.",
    "unused-picture": "A picture is not printed, since it is not in the deck or has no place on the cards.",
    "unused-profile": "This layout, or `cardgen.html`, cannot use a colour profile.",
    "unused-word": "A word of a list is on no card, as when it has none of the deck’s graphemes.",
    "wrong-card": "A row’s label is not that of the card among whose rows it stands.",
    "wrong-category": "The dictionary does not give the answer the category that its row states.",
    "wrong-kind": "An option does not suit this kind of deck.",
    "wrong-manifest": "The manifest is of another deck, or of another size of card.",
    "wrong-profile": "The file is not a CMYK profile, is too large, or is too new for the layout.",
}


def faults() -> list[Fault]:
    """Return every fault, module by module, in the order of their declarations."""
    found = []
    names = [module.name for module in pkgutil.walk_packages(cardgen.__path__, "cardgen.")]
    for name in sorted(set(names) - {"cardgen.__main__"}):
        module = import_module(name)
        source = Path(module.__file__ or "").read_text("utf-8")
        for variable, value in vars(module).items():
            if isinstance(value, Fault) and f"\n{variable} = " in source:
                found.append(value)
    return found


def _readable(template: str) -> str:
    text = re.sub(r"\{(\w+)(:g)?\}", lambda field: f"*{field[1].replace('_', ' ')}*", template)
    return text.format().replace("|", "\\|")


def _row(code: str, sharing: list[Fault]) -> str:
    severities = " or ".join(sorted({fault.severity for fault in sharing}))
    return f"| `{code}` | {severities} | {SUMMARIES.get(code) or _readable(sharing[0].template)} |\n"


def page() -> str:
    by_code = defaultdict(list)
    for fault in faults():
        by_code[fault.code].append(fault)
    return _INTRODUCTION + "".join(_row(code, by_code[code]) for code in sorted(by_code))


def warning_codes() -> str:
    codes = {fault.code for fault in faults() if fault.severity == "warning"}
    return "".join(f"{code}\n" for code in sorted(codes))


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8", newline="\n")
    WARNING_CODES.write_text(warning_codes(), "utf-8", newline="\n")
