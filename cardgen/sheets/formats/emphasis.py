"""Which parts of a cell's text stand out from the rest of it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.sheets.worksheet import Span

# Text pasted from the web is often a very dark grey that nobody sees as a colour.
_DARKEST_COLOUR = 0x44


class Look(NamedTuple):
    bold: bool = False
    underlined: bool = False
    colour: str | None = None  # None is black


class Run(NamedTuple):
    text: str
    look: Look | None  # None is the cell's own look


def rgb_colour(digits: str) -> str | None:
    """The colour of RRGGBB, #RRGGBB or AARRGGBB."""
    rgb = digits[-6:].upper()
    if not re.fullmatch("[0-9A-F]{6}", rgb):
        return None
    return rgb if max(bytes.fromhex(rgb)) > _DARKEST_COLOUR else None


def emphasised(runs: Sequence[Run], cell: Look) -> tuple[Span, ...]:
    """The spans that are bold, underlined or coloured where the rest is not. Spaces show no style."""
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
    mask = "".join(("#" if stands_out(look or cell) else ".") * len(text) for text, look in runs)
    whole = "".join(run.text for run in runs)
    spans = []
    for match in re.finditer("#+", mask):
        part = whole[match.start() : match.end()]
        if part.strip():
            spans.append((match.end() - len(part.lstrip()), match.start() + len(part.rstrip())))
    return tuple(spans)


def _plain_colour(runs: Sequence[Run], cell: Look) -> str | None:
    """The colour against which others stand out. Black, even if absent, when nothing tells."""
    colours = [(run.look or cell).colour for run in runs]
    if None in colours:
        return None
    # LibreOffice gives the whole cell the font of its first run, so that alone proves nothing.
    if cell.colour in colours and (cell.colour != colours[0] or any(run.look is None for run in runs)):
        return cell.colour
    return colours[0] if colours[0] == colours[-1] else None
