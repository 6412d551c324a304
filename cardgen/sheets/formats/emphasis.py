"""Works out from a cell's formatting which parts of its text stand out, are raised or are struck out."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from cardgen.sheets.formats.cells import STRUCK_TEXT, Cell
from cardgen.sheets.worksheet import Span

# Text pasted from the web is often a very dark grey that nobody sees as a colour.
_DARKEST_COLOUR = 0x44
_GREY = re.compile(r"(..)\1\1$|theme [012] ")
_RAISED = str.maketrans("0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻")


class Look(NamedTuple):
    bold: bool = False
    underlined: bool = False
    colour: str | None = None  # Black text has no colour.
    struck: bool = False
    raised: bool = False
    italic: bool = False


class Run(NamedTuple):
    text: str
    look: Look | None  # A run with no look of its own takes that of its cell.


def rgb_colour(digits: str) -> str | None:
    """Read RRGGBB, #RRGGBB or AARRGGBB as a colour. Return None if it is nearly black or unreadable."""
    rgb = digits[-6:].upper()
    if not re.fullmatch("[0-9A-F]{6}", rgb):
        return None
    return rgb if max(bytes.fromhex(rgb)) > _DARKEST_COLOUR else None


def formatted_cell(runs: Sequence[Run], cell: Look) -> Cell:
    """Make a cell from runs, so that 10³ does not print as 103 and struck words do not come back."""
    looks = [run.look or cell for run in runs]
    some_level = not all(look.raised for look in looks)
    text = "".join(
        run.text.translate(_RAISED) if look.raised and some_level else run.text
        for run, look in zip(runs, looks, strict=True)
    )
    if struck := _spans(runs, [look.struck for look in looks]):
        return Cell(text, struck, STRUCK_TEXT)
    slants = {look.italic for run, look in zip(runs, looks, strict=True) if run.text.strip()}
    return Cell(text, _emphasised(runs, cell), partly_italic=len(slants) > 1)


def _spans(runs: Sequence[Run], marks: Sequence[object]) -> tuple[Span, ...]:
    """Return the span of each stretch of runs that share a true mark, without its outer spaces."""
    spans, start = [], 0
    for mark, alike in groupby(zip(runs, marks, strict=True), key=lambda pair: pair[1]):
        part = "".join(run.text for run, _mark in alike)
        if mark and part.strip():
            spans.append((start + len(part) - len(part.lstrip()), start + len(part.rstrip())))
        start += len(part)
    return tuple(spans)


def _emphasised(runs: Sequence[Run], cell: Look) -> tuple[Span, ...]:
    """Return the spans that are bold, underlined or coloured where the rest is not. Spaces are ignored."""
    visible = [run for run in runs if run.text.strip()]
    looks = [run.look or cell for run in visible]
    if len(set(looks)) < 2:
        return ()
    plain_colour = _plain_colour(visible, cell)
    some_light = not all(look.bold for look in looks)
    some_bare = not all(look.underlined for look in looks)
    has_plain_colour = any(look.colour == plain_colour for look in looks)

    def stands_out(look: Look) -> bool:
        coloured = has_plain_colour and look.colour != plain_colour
        return coloured or (look.bold and some_light) or (look.underlined and some_bare)

    if all(map(stands_out, looks)):
        return ()
    # Each colour is a mark of its own. Bold black joins a red neighbour, but not a grey silent letter.
    colours = [look.colour for look in looks if look.colour and stands_out(look)]
    joined = next((colour for colour in colours if not _GREY.match(colour)), "black")
    every_look = (run.look or cell for run in runs)
    return _spans(runs, [(look.colour or joined) if stands_out(look) else None for look in every_look])


def _plain_colour(runs: Sequence[Run], cell: Look) -> str | None:
    """Return the colour against which the others stand out, which is black (None) if nothing tells."""
    colours = [(run.look or cell).colour for run in runs]
    if None in colours:
        return None
    # LibreOffice gives the whole cell the font of its first run, so that alone proves nothing.
    if cell.colour in colours and (cell.colour != colours[0] or any(run.look is None for run in runs)):
        return cell.colour
    return colours[0] if colours[0] == colours[-1] else None
