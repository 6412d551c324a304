"""Headings, paragraphs, lists and notes, as rows of a column."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from cardgen.render.colour import BLACK, Colour, deepened, tint
from cardgen.render.rulebook.flow import Strip
from cardgen.render.rulebook.markup import BOLD, END_BOLD, Block, Kind
from cardgen.render.shapes import Box, Shape, Text, aligned, circle, rectangle
from cardgen.render.style import Style
from cardgen.render.text.fitting import wrap
from cardgen.render.text.fonts import Font

# In points. Folded, it still leaves a centimetre on each side of half a Letter sheet.
COLUMN = 484
LEADING = 1.3

_BOLD_RUN = re.compile(f"{BOLD}([^{END_BOLD}]*){END_BOLD}")
_UNBREAKABLE = re.compile("[^ -]*-|[^ -]+")


class _FontPair(dict[str, float]):
    """A font and its bold, which the line breaker measures as one."""

    def __init__(self, regular: Font, bold: Font) -> None:
        self.fonts, self.widths = (regular, bold), self

    def runs(self, text: str) -> Iterator[tuple[str, Font]]:
        return ((run, self.fonts[index % 2]) for index, run in enumerate(_BOLD_RUN.split(text)) if run)

    def __missing__(self, word: str) -> float:
        self[word] = width = sum(font.widths[run] for run, font in self.runs(word))
        return width


@dataclass(frozen=True)
class Prose:
    """How a rulebook's text looks."""

    style: Style
    size: float
    colours: tuple[Colour, Colour]  # the main one, and that of details

    @property
    def ink(self) -> Colour:
        return BLACK if self.style.little_ink else self.style.colours["ink"]

    @cached_property
    def main(self) -> Colour:
        return BLACK if self.style.little_ink else deepened(self.colours[0])

    @cached_property
    def detail(self) -> Colour:
        return BLACK if self.style.little_ink else deepened(self.colours[1])

    @cached_property
    def _body(self) -> _FontPair:
        return _FontPair(self.style.text, self.style.text_bold)

    def size_of(self, kind: Kind) -> float:
        return {"heading": 1.45, "subheading": 1.1}.get(kind, 1) * self.size

    def fonts_of(self, block: Block) -> tuple[Font, ...]:
        if block.kind in ("heading", "subheading"):
            return (self.style.title_bold,)
        return self._body.fonts if BOLD in block.text else (self.style.text,)

    def rows(self, block: Block) -> tuple[list[Strip], str | None]:
        """Also the first word that is wider than the column."""
        if block.kind in ("heading", "subheading"):
            return self.heading(block.text, minor=block.kind == "subheading")
        size = self.size
        left = {"item": (3.1 if block.nested else 1.6) * size, "note": size}.get(block.kind, 0)
        rows, too_wide = self.lines(block.text, left, COLUMN - left - (size if block.kind == "note" else 0))
        if block.kind == "item":
            rows[0] = rows[0]._replace(shapes=[self._marker(block.marker, left), *rows[0].shapes])
        elif block.kind == "note":
            padding = Strip(0.4 * size, keep=True)
            rows = [self._on_panel(row) for row in (padding, *rows, padding)]
        # No line stands alone at the head or the foot of a page, and a list stays with its lead-in.
        rows = [row._replace(keep=i < 2 or i >= len(rows) - 3) for i, row in enumerate(rows)]
        rows[-1] = rows[-1]._replace(keep=block.text.rstrip(END_BOLD).endswith(":"))
        rows[0] = rows[0]._replace(gap={"item": 0.25, "note": 0.7}.get(block.kind, 0.5) * size)
        return rows, too_wide

    def lines(self, text: str, left: float, width: float) -> tuple[list[Strip], str | None]:
        # Each piece that may start a line carries its own marks.
        pieces = _BOLD_RUN.sub(lambda run: _UNBREAKABLE.sub(rf"{BOLD}\g<0>{END_BOLD}", run[1]), text)
        lines, too_wide = wrap(pieces, self._body, self.size, width)
        rows = []
        for line in lines:
            x, shapes = left, []
            for run, font in self._body.runs(re.sub(f"{END_BOLD}( ?){BOLD}", r"\1", line)):
                shapes.append(Text(x, self.size, run, font, self.size, self.ink))
                x += font.width(run, self.size)
            rows.append(Strip(LEADING * self.size, shapes))
        return rows, too_wide and _BOLD_RUN.sub(r"\1", too_wide)

    def heading(self, text: str, *, minor: bool = False) -> tuple[list[Strip], str | None]:
        font, size = self.style.title_bold, self.size_of("subheading" if minor else "heading")
        lines, too_wide = wrap(_BOLD_RUN.sub(r"\1", text), font, size, COLUMN)
        colour = self.detail if minor else self.main
        rows = [
            Strip(1.2 * size, [Text(0, 0.95 * size, line, font, size, colour)], keep=True) for line in lines
        ]
        start = font.width(lines[-1], size) + 0.6 * size
        if not minor and start < COLUMN - size:
            thickness, pale = (0.4, BLACK) if self.style.little_ink else (1.5, tint(self.colours[1], 0.78))
            rule = rectangle(Box(start, 0.65 * size, COLUMN - start, thickness), pale)
            rows[-1] = rows[-1]._replace(shapes=[*rows[-1].shapes, rule])
        rows[0] = rows[0]._replace(gap=(0.75 if minor else 0.95) * size)
        return rows, too_wide

    def _marker(self, marker: str, left: float) -> Shape:
        size = self.size
        if marker[0].isdigit():
            return aligned(left - 0.35 * size, size, marker, self.style.text_bold, size, self.detail, "right")
        return circle((left - 0.8 * size, 0.68 * size), 0.16 * size, self.detail)

    def _on_panel(self, row: Strip) -> Strip:
        # Strips overlap a little: where they only meet, a viewer shows a seam.
        strip = Box(0, -0.3, COLUMN, row.height + 0.3)
        if self.style.little_ink:
            return row._replace(shapes=[rectangle(strip._replace(width=1), BLACK), *row.shapes])
        panel = rectangle(strip, tint(self.colours[1], 0.95))
        return row._replace(shapes=[panel, rectangle(strip._replace(width=3), self.colours[1]), *row.shapes])
