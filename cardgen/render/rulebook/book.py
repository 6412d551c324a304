"""A rulebook in the making: its title block, its text, its numbered pages, and what cannot be printed."""

import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from cardgen.core.findings import Finding, Location
from cardgen.core.settings import read_text
from cardgen.render.colour import BLACK, WHITE, ink_on, mix
from cardgen.render.faces import Face
from cardgen.render.layout import PAPERS
from cardgen.render.ornament import MOTIFS, band
from cardgen.render.pdf.painter import Page
from cardgen.render.rulebook.flow import PAGE_BREAK, Strip, stacked
from cardgen.render.rulebook.markup import BOLD, END_BOLD, Block, Placeholders, own_text, read_blocks
from cardgen.render.rulebook.prose import COLUMN, Prose
from cardgen.render.shapes import MM, Box, Group, Shape, Stroke, aligned, rectangle
from cardgen.render.style import Style
from cardgen.render.text.fitting import TEXT_TOO_WIDE, check_glyphs, size_to_fit, sizes_down, wrap
from cardgen.render.text.fonts import Font

LONGEST_TEXT = 200_000  # bytes
# The text and the page number stay where a duplex printer can reach.
_HEAD, _FOOT, _FOLIO = 16 * MM, 23 * MM, 16 * MM


class Rulebook:
    def __init__(self, prose: Prose, paper: str, title: str, typeset: Callable[[str], str]) -> None:
        self.prose, self.style, self.title, self.typeset = prose, prose.style, typeset(title), typeset
        self.paper = PAPERS[paper]
        self.room = self.paper[1] - _HEAD - _FOOT
        self.findings: list[Finding] = []
        self.edited = False  # whether the text is other than the usual one

    def check(self, text: str, fonts: Sequence[Font], where: Location) -> None:
        """One finding at most, for the first font that cannot draw the text."""
        self.findings += [finding for font in fonts for finding in check_glyphs(text, font, where)][:1]

    def title_block(self, subtitle: str, motif: str, height: float, where: Location) -> Strip:
        style, (colour, second) = self.style, self.prose.colours
        font, panel, unit = style.title_bold, Box(0, 0, COLUMN, height), self.prose.size
        shapes: list[Shape]
        if style.little_ink:
            ink, shapes = BLACK, [rectangle(panel.grown(-0.5), None, Stroke(BLACK, 1), unit)]
        else:
            ink, hem = ink_on(colour), 0.9 * unit
            bands = [
                band(COLUMN / 2, 0, lower, "scallops", 0.4 * unit, fill)
                for lower, fill in ((height - 0.4 * unit, second), (height - 0.4 * unit - hem / 2, colour))
            ]
            shapes = [Group([Group([half], x) for half in bands for x in (0, COLUMN / 2)], clip=panel)]
        for x, y, radius in _SPRINKLES:
            for centre in ((x * COLUMN, y * height), ((1 - x) * COLUMN, y * height)):
                figure = MOTIFS[motif](centre, radius * unit, mix(colour, WHITE, 0.3))
                if style.little_ink:
                    figure = figure._replace(fill=None, stroke=Stroke(BLACK, 0.5))
                shapes.append(figure)

        width = 0.74 * COLUMN
        # A title that is too long has its error from the cards or the board, which have less room.
        for size in sizes_down(0.3 * height, 1):
            lines, too_wide = wrap(self.title, font, size, width)
            if not too_wide and len(lines) * 1.1 * size <= height - 4.5 * unit:
                break
        self.check(self.title, [font, style.text], where)
        y = (height - len(lines) * 1.1 * size - 3 * unit) / 2 - 0.15 * size
        for line in lines:
            y += 1.1 * size
            shapes.append(aligned(COLUMN / 2, y, line, font, size, ink, "centre"))
        size = size_to_fit(style.text.widths[subtitle], width, 1.25 * unit)
        shapes.append(aligned(COLUMN / 2, y + 2.2 * unit, subtitle, style.text, size, ink, "centre"))
        return Strip(height, shapes)

    def text(
        self,
        folder: Path,
        usual: Path,
        values: Mapping[str, str],
        conditions: Mapping[str, bool],
        figures: Mapping[str, Callable[[], Sequence[Strip]]],
    ) -> list[Strip]:
        """The rules: the deck's own text if its folder has one, or else the `usual` one."""
        path = own_text(folder) or usual
        placeholders = Placeholders({"titre": self.title, **values}, conditions, figures)
        text = read_text(path, LONGEST_TEXT)
        self.edited = path != usual and text != read_text(usual)
        blocks, findings = read_blocks(text, str(path), placeholders, self.typeset)
        self.findings += findings
        rows: list[Strip] = []
        for block in blocks:
            if block.kind == "break":
                rows.append(PAGE_BREAK)
            elif block.kind == "figure":
                rows += figures[block.text]()
            else:
                lines, too_wide = self.prose.rows(block)
                rows += lines
                if self.edited:  # what a font lacks of the usual text is the font's fault, said once
                    for number, typed in block.lines:
                        self.check(typed, self.prose.fonts_of(block), Location(str(path), row=number))
                if too_wide:
                    where = Location(str(path), row=_line_of(too_wide, block))
                    size = round(self.prose.size_of(block.kind), 1)
                    self.findings.append(TEXT_TOO_WIDE.at(where, text=too_wide, size=size))
        return rows

    def caption(self, text: str, left: float = 0, width: float = COLUMN, lead: str = "") -> list[Strip]:
        """Lines that the program words, after a `lead` in bold."""
        marked = f"{BOLD}{lead}{END_BOLD} {text}".rstrip() if lead else text
        return self.prose.lines(self.typeset(marked), left, width)[0]

    def pages(self, contents: Sequence[Sequence[Strip]]) -> list[Page]:
        prose, font = self.prose, self.style.text
        width, height = self.paper
        left, baseline = (width - COLUMN) / 2, height - _FOLIO
        pages = []
        for number, rows in enumerate(contents, 1):
            folio = f"{self.title} · {number}"
            if font.width(folio, prose.size) > COLUMN:
                folio = str(number)
            foot = aligned(width / 2, baseline, folio, font, prose.size, prose.main, "centre")
            pages.append(Page(width, height, [*stacked(rows, left, _HEAD), foot]))
        return pages


def specimen(face: Face, style: Style, x: float, y: float, scale: float) -> list[Shape]:
    """A card as it is once cut out."""
    edge = rectangle(Box(x, y, style.width * scale, style.height * scale), stroke=Stroke("#808080", 0.6))
    if style.little_ink:
        edge = edge._replace(stroke=Stroke(BLACK, 0.6))
    return [Group(face.shapes, x, y, scale=scale, clip=style.card), edge]


# Across, down and radius of the motifs on the left of a title.
_SPRINKLES = ((0.04, 0.2, 0.7), (0.095, 0.42, 1.0), (0.04, 0.66, 0.55), (0.115, 0.14, 0.4), (0.1, 0.74, 0.35))


def _line_of(word: str, block: Block) -> int:
    """Typography may have changed the word, so it is known by its letters."""
    letters = re.sub(r"\W", "", word)[:20] or word[:5]
    holding = (n for n, typed in block.lines if letters in re.sub(r"\W", "", typed) or letters in typed)
    return next(holding, block.lines[0][0])
