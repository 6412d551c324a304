"""This lays the parts of nets on sheets, with their lines to cut and fold, the instructions and the ruler."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from cardgen.render.colour import BLACK, WHITE, contrast
from cardgen.render.imposition.margins import FOLD, printable, ruler
from cardgen.render.layout import PAPERS
from cardgen.render.packaging.artwork import Look, centred_text
from cardgen.render.packaging.nets import Net
from cardgen.render.pages import Page
from cardgen.render.shapes import MM, Box, Group, Shape, Stroke, Text, line, polygon
from cardgen.render.text.fitting import size_to_fit, wrap
from cardgen.render.text.fonts import caption_fonts

CUT = Stroke(BLACK, 0.6)
_LEFT, _RIGHT, _TOP, _FOOT = 9.5 * MM, 6 * MM, 30 * MM, 10 * MM
_BLEED, _GAP = 1 * MM, 4 * MM
_ADVICE_SIZE = 8.5
_LEAST_CONTRAST = 3  # On a darker colour, black lines get a white edge.
_FIRST_STEPS = (
    "Imprimez à 100 % sur papier épais. Découpez sur les traits pleins. "
    "Marquez les pointillés à la règle, puis pliez-les, le côté imprimé à l’extérieur."
)


class Cutout(NamedTuple):
    shapes: Sequence[Shape]
    bounds: Box


def room_on(paper: str) -> Box:
    """Return the area of a sheet that is left for nets, all of which a home printer can reach."""
    width, height = PAPERS[paper]
    return Box(_LEFT, _TOP, width - _LEFT - _RIGHT, height - _TOP - _FOOT)


def cutouts(net: Net, look: Look, artwork: dict[str, Iterable[Shape]]) -> Iterator[Cutout]:
    """Draw each part of a net. `artwork` gives what is drawn on its panels. The others stay white."""
    for part in net.parts:
        panels = {name: panel for name, panel in net.panels.items() if panel.part == part}
        # The colour runs past the cuts and the folds, so that no white shows if they are a little off.
        shapes = look.style.palette.decoration(
            polygon(panel.outline, look.colour, Stroke(look.colour, 2 * _BLEED))
            for name, panel in panels.items()
            if panel.kind == "wall" and name in artwork
        )
        for name, panel in panels.items():
            shapes += artwork.get(name, ())
            if panel.kind == "tab":
                shapes.append(glue_mark(panel.box, look))
        lines = [*((ends, FOLD) for ends in net.creases(part)), *((ends, CUT) for ends in net.cuts(part))]
        if contrast(look.style.palette.ground(look.colour), BLACK) < _LEAST_CONTRAST:
            shapes += (line(*ends, stroke._replace(colour=WHITE, width=1.2)) for ends, stroke in lines)
        shapes += (line(*ends, stroke) for ends, stroke in lines)
        yield Cutout(shapes, net.bounds(part))


def glue_mark(box: Box, look: Look) -> Shape:
    short, long = sorted(box[2:])
    text = centred_text("coller", look.style.text, 7, Box(-0.4 * long, -short / 2, 0.8 * long, short))
    return Group(text, *box.centre, 90 if box.height > box.width else 0)


def sheets(parts: Iterable[Cutout], paper: str, heading: str, steps: str) -> list[Page]:
    """Put each part on the first sheet that has room for it, beside or under those that are there."""
    room = room_on(paper)
    pages: list[list[Shape]] = []
    spaces: list[tuple[list[Shape], Box]] = []
    for shapes, bounds in parts:
        while not (found := _first_place(bounds, spaces)):
            if spaces and spaces[-1][1] == room:
                raise ValueError("A part must fit on an empty sheet.")
            pages.append([])
            spaces.append((pages[-1], room))
        index, is_turned = found
        page, space = spaces[index]
        width, height = (bounds.height, bounds.width) if is_turned else (bounds.width, bounds.height)
        centred = Group(shapes, -bounds.centre[0], -bounds.centre[1])
        page.append(Group([centred], space.x + width / 2, space.y + height / 2, -90 if is_turned else 0))
        beside = space._replace(x=space.x + width + _GAP, width=space.width - width - _GAP, height=height)
        under = space._replace(y=space.y + height + _GAP, height=space.height - height - _GAP)
        spaces[index : index + 1] = (page, beside), (page, under)
    return [
        Page(*PAPERS[paper], [*_margins(f"{heading} · feuille {number}/{len(pages)}", steps, room), *shapes])
        for number, shapes in enumerate(pages, 1)
    ]


def _first_place(bounds: Box, spaces: Sequence[tuple[list[Shape], Box]]) -> tuple[int, bool] | None:
    """Return the index of the first space that holds `bounds`, and whether they must be turned."""
    for index, (_page, space) in enumerate(spaces):
        for is_turned, (width, height) in ((False, bounds[2:]), (True, (bounds.height, bounds.width))):
            if width <= space.width and height <= space.height:
                return index, is_turned
    return None


def _margins(heading: str, steps: str, room: Box) -> Iterator[Shape]:
    """Draw a sheet's heading, its instructions and its ruler."""
    text, bold = caption_fonts()
    heading = printable(heading, bold)
    yield Text(room.x, 13.5 * MM, heading, bold, size_to_fit(bold.widths[heading], room.width, 12), BLACK)
    lines, _too_wide = wrap(f"{_FIRST_STEPS} {steps}", text, _ADVICE_SIZE, room.width)
    for index, advice in enumerate(lines):
        yield Text(room.x, (18.5 + 3.7 * index) * MM, advice, text, _ADVICE_SIZE, BLACK)
    yield Group(ruler(text), 4.5 * MM, room.bottom, -90)
