"""This module draws the wall of a box that says what the game is, what it holds and who publishes it."""

from collections.abc import Sequence
from dataclasses import replace

from cardgen.core.findings import Finding, warning
from cardgen.render.imprint import Imprint, imprint_in_a_column
from cardgen.render.packaging.artwork import Look, centred_text, plaque, share
from cardgen.render.shapes import MM, Box, Group, Shape, Stroke, line
from cardgen.render.style import Style

_IMPRINT_SHARE = 0.54  # The imprint may take this much of the wall's height.
_IMPRINT_TYPE = 7

CREDITS_LEFT_OUT = warning(
    "text-left-out",
    "The credits do not fit on the box, so only the rulebook shows them. Shorten them to have them on both.",
)


def contents_wall(box: Box, look: Look, game: str, lines: Sequence[str]) -> tuple[list[Shape], list[Finding]]:
    style = look.style
    has_imprint = style.identity.has_imprint
    frame = box.grown(-(3.5 if has_imprint else 5) * MM)
    room = frame.grown(-2.5 * MM)
    shapes, findings = [plaque(frame, look)], list[Finding]()
    if has_imprint:
        height, imprint, findings = _imprint(style, share(room, 0, _IMPRINT_SHARE))
        top = room.bottom - height
        rule = Stroke(style.palette.ink(look.colour), 0.4)
        shapes += (
            line((room.x, top - 1.5 * MM), (room.right, top - 1.5 * MM), rule),
            Group(imprint, room.x, top),
        )
        room = room._replace(height=room.height - height - 2.5 * MM)
    shapes += (
        *centred_text(look.title, style.title_bold, 15, share(room, 0.03, 0.28), look.accent),
        *centred_text(game, style.title, 10, share(room, 0.28, 0.4)),
        look.symbol(share(room, 0.4, 0.54).centre, 0.04 * room.height),
        *(
            centred_text("\n".join(lines), style.text, 10, share(room, 0.54, 1))
            or centred_text(f"{lines[0]} {', '.join(lines[1:])}", style.text, 10, share(room, 0.54, 1))
        ),
    )
    return shapes, findings


def _imprint(style: Style, room: Box) -> Imprint:
    """Set the imprint. The credits give way on a small box, since the legal line must stay."""
    identity = style.identity
    whole = imprint_in_a_column(identity, style, room, _IMPRINT_TYPE)
    if not whole.findings or not identity.credits:
        return whole
    short = imprint_in_a_column(replace(identity, credits=""), style, room, _IMPRINT_TYPE)
    return short._replace(findings=short.findings or [CREDITS_LEFT_OUT.at(identity.places["credits"])])
