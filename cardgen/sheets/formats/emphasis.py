"""A cell's formatting tells which parts of its text stand out, or are grey, raised or struck out."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from cardgen.sheets.cell_text import Span
from cardgen.sheets.formats.cells import STRUCK_TEXT, Cell

# Text pasted from the web is often a very dark grey that nobody sees as a colour.
_DARKEST_COLOUR = 0x44
# These are Excel's white, black and off-white in any shade, and the greys of its palette.
_NAMED_GREY = re.compile(r"theme [012] .*|palette (22|23|55)")
_MOST_TINT = 0x18  # The red, green and blue of a grey differ by no more than this.
_RAISED = str.maketrans("0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻")


class TextLook(NamedTuple):
    bold: bool = False
    underlined: bool = False
    colour: str | None = None  # Black text has no colour.
    struck: bool = False
    raised: bool = False
    italic: bool = False


class CellRun(NamedTuple):
    text: str
    look: TextLook | None  # A run with no look of its own takes that of its cell.


def rgb_colour(digits: str) -> str | None:
    """Read RRGGBB, #RRGGBB or AARRGGBB as a colour. Return None if it is nearly black or unreadable."""
    rgb = digits[-6:].upper()
    if not re.fullmatch("[0-9A-F]{6}", rgb):
        return None
    return rgb if max(bytes.fromhex(rgb)) > _DARKEST_COLOUR else None


def formatted_cell(runs: Sequence[CellRun], cell: TextLook) -> Cell:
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
    greys = _silent_greys(runs, cell)
    is_grey = [look.colour in greys for look in looks]
    # Grey letters take the colour of the text, so that only their weight or underline can make them a mark.
    others = [run for run, grey in zip(runs, is_grey, strict=True) if not grey and run.text.strip()]
    ink = _plain_colour(others, cell) if greys else None
    if ink and not _is_grey(ink) and ink != cell.colour:
        ink = None  # The red of oie is its mark, although its only other letter is grey.
    inked = [
        CellRun(run.text, look._replace(colour=ink)) if grey else run
        for run, look, grey in zip(runs, looks, is_grey, strict=True)
    ]
    return Cell(text, _emphasised(inked, cell), partly_italic=len(slants) > 1, grey=_spans(runs, is_grey))


def _is_grey(colour: str) -> bool:
    if " " in colour:
        return bool(_NAMED_GREY.fullmatch(colour))
    channels = bytes.fromhex(colour)
    return max(channels) - min(channels) <= _MOST_TINT


def _silent_greys(runs: Sequence[CellRun], cell: TextLook) -> set[str]:
    """Return the greys of a cell, but not one that is the colour of its ordinary text."""
    visible = [run for run in runs if run.text.strip()]
    colours = [(run.look or cell).colour for run in visible]
    greys = [colour for colour in colours if colour and _is_grey(colour)]
    if greys and None not in colours:
        # Of two greys, the text has the darker one, whose digits sort first.
        text_colour = min(greys) if len(set(greys)) > 1 else _plain_colour(visible, cell)
        return {grey for grey in greys if grey != text_colour}
    return set(greys)


def _spans(runs: Sequence[CellRun], marks: Sequence[object]) -> tuple[Span, ...]:
    """Return the span of each stretch of runs that share a true mark, without its outer spaces."""
    spans, start = [], 0
    for mark, alike in groupby(zip(runs, marks, strict=True), key=lambda pair: pair[1]):
        part = "".join(run.text for run, _mark in alike)
        if mark and part.strip():
            spans.append((start + len(part) - len(part.lstrip()), start + len(part.rstrip())))
        start += len(part)
    return tuple(spans)


def _emphasised(runs: Sequence[CellRun], cell: TextLook) -> tuple[Span, ...]:
    """Return the spans that are bold, underlined or coloured where the rest is not. Spaces are ignored."""
    visible = [run for run in runs if run.text.strip()]
    looks = [run.look or cell for run in visible]
    if len(set(looks)) < 2:
        return ()
    plain_colour = _plain_colour(visible, cell)
    some_light = not all(look.bold for look in looks)
    some_bare = not all(look.underlined for look in looks)
    has_plain_colour = any(look.colour == plain_colour for look in looks)

    def stands_out(look: TextLook) -> bool:
        coloured = has_plain_colour and look.colour != plain_colour
        return coloured or (look.bold and some_light) or (look.underlined and some_bare)

    if all(map(stands_out, looks)):
        return ()
    # Each colour is a mark of its own. Bold black joins a red neighbour.
    colours = [look.colour for look in looks if look.colour and stands_out(look)]
    joined = colours[0] if colours else "black"
    every_look = (run.look or cell for run in runs)
    return _spans(runs, [(look.colour or joined) if stands_out(look) else None for look in every_look])


def _plain_colour(runs: Sequence[CellRun], cell: TextLook) -> str | None:
    """Return the colour against which the others stand out, which is black (None) if nothing tells."""
    colours = [(run.look or cell).colour for run in runs]
    if None in colours:
        return None
    # LibreOffice gives the whole cell the font of its first run, so that alone proves nothing.
    if cell.colour in colours and (cell.colour != colours[0] or any(run.look is None for run in runs)):
        return cell.colour
    return colours[0] if colours[0] == colours[-1] else None
