"""Headings, paragraphs, lists and notes are set as the strips of a column."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from cardgen.render.colour import Colour, deepened, tint
from cardgen.render.rulebook.emphasis import Passage
from cardgen.render.rulebook.flow import Strip
from cardgen.render.rulebook.markup import Block, BlockKind
from cardgen.render.shapes import Box, Shape, aligned, circle, rectangle
from cardgen.render.style import Style
from cardgen.render.text.fonts import Font
from cardgen.render.text.lines import Run, measure, wrap_runs

# The column's width is in points. In a booklet, it leaves a centimetre on each side of half a Letter sheet.
COLUMN = 484
LEADING = 1.3


@dataclass(frozen=True)
class Prose:
    """This sets the text of a rulebook in one style, at one size."""

    style: Style
    size: float
    colours: tuple[Colour, Colour]  # The first is the main colour, and the second is for details.

    @property
    def ink(self) -> Colour:
        return self.style.colours["ink"]

    @cached_property
    def main(self) -> Colour:
        return self.style.palette.ink(deepened(self.colours[0]))

    @cached_property
    def detail(self) -> Colour:
        return self.style.palette.ink(deepened(self.colours[1]))

    def size_of(self, kind: BlockKind) -> float:
        return {"heading": 1.45, "subheading": 1.1}.get(kind, 1) * self.size

    def fonts_of(self, block: Block) -> tuple[Font, ...]:
        if block.kind in ("heading", "subheading"):
            return (self.style.title_bold,)
        has_bold = any(passage.bold for passage in block.passages)
        return (self.style.text, self.style.text_bold) if has_bold else (self.style.text,)

    def rows(self, block: Block) -> tuple[list[Strip], str | None]:
        """Return the strips of a block, and the first word that is wider than the column."""
        if block.kind in ("heading", "subheading"):
            return self.heading(block.text, minor=block.kind == "subheading")
        size = self.size
        left = {"item": (3.1 if block.nested else 1.6) * size, "note": size}.get(block.kind, 0)
        width = COLUMN - left - (size if block.kind == "note" else 0)
        rows, too_wide = self.lines(block.passages, left, width)
        if block.kind == "item":
            rows[0] = rows[0]._replace(shapes=[self._marker(block.marker, left), *rows[0].shapes])
        elif block.kind == "note":
            padding = Strip(0.4 * size, keep=True)
            rows = [self._on_panel(row) for row in (padding, *rows, padding)]
        # No line stands alone at the head or the foot of a page, and a list stays with its lead-in.
        rows = [row._replace(keep=i < 2 or i >= len(rows) - 3) for i, row in enumerate(rows)]
        rows[-1] = rows[-1]._replace(keep=block.text.endswith(":"))
        rows[0] = rows[0]._replace(gap={"item": 0.25, "note": 0.7}.get(block.kind, 0.5) * size)
        return rows, too_wide

    def lines(self, passages: Sequence[Passage], left: float, width: float) -> tuple[list[Strip], str | None]:
        """Wrap body text. Return a strip for each line, and the first word that is wider than `width`."""
        style, size = self.style, self.size
        runs = [Run(text, style.text_bold if bold else style.text, self.ink) for text, bold in passages]
        lines, too_wide = wrap_runs(measure(runs), size, width)
        return [Strip(LEADING * size, line.shapes(left, size, size)) for line in lines], too_wide

    def heading(self, text: str, *, minor: bool = False) -> tuple[list[Strip], str | None]:
        """Wrap a heading. A main heading's last line runs on as a rule, to the edge of the column."""
        size = self.size_of("subheading" if minor else "heading")
        run = Run(text, self.style.title_bold, self.detail if minor else self.main)
        lines, too_wide = wrap_runs(measure([run]), size, COLUMN)
        rows = [Strip(1.2 * size, line.shapes(0, 0.95 * size, size), keep=True) for line in lines]
        start = (lines[-1].width + 0.6) * size
        if not minor and start < COLUMN - size:
            palette = self.style.palette
            thickness, pale = palette.choose(colour=1.5, lines=0.4), palette.ink(tint(self.colours[1], 0.78))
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
        palette, colour = self.style.palette, self.colours[1]
        panel = palette.decoration([rectangle(strip, tint(colour, 0.95))])
        bar = rectangle(strip._replace(width=palette.choose(colour=3, lines=1)), palette.ink(colour))
        return row._replace(shapes=[*panel, bar, *row.shapes])
