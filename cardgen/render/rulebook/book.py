"""A rulebook gathers its title block, its text and its pages, and reports what cannot be printed."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

from cardgen.core.findings import Finding, Location
from cardgen.core.settings import Settings
from cardgen.render.colour import BLACK, WHITE, mix
from cardgen.render.faces import Face
from cardgen.render.imprint import imprint_in_a_row
from cardgen.render.layout import reading_page
from cardgen.render.ornament import MOTIFS, band
from cardgen.render.pages import Page
from cardgen.render.rulebook.emphasis import Passage, typeset_passages
from cardgen.render.rulebook.flow import PAGE_BREAK, Strip, height_of, stacked
from cardgen.render.rulebook.illustrations import caption_strips, picture_strip
from cardgen.render.rulebook.markup import Block, Placeholders, read_blocks
from cardgen.render.rulebook.prose import COLUMN, Prose
from cardgen.render.rulebook.rules_file import RulesText
from cardgen.render.shapes import MM, Box, Group, Shape, Stroke, aligned, rectangle
from cardgen.render.style import Style
from cardgen.render.text.fitting import TEXT_TOO_WIDE, check_glyphs, size_to_fit, sizes_down, wrap
from cardgen.render.text.fonts import Font

# The text and the page number stay where a duplex printer can reach.
_HEAD, _FOOT, _FOLIO = 16 * MM, 23 * MM, 16 * MM
_MOST_IMPRINT_HEIGHT, _SMALLEST_IMPRINT_TYPE = 70 * MM, 7
# Each motif on the left of a title has a place, as shares of the panel's width and height, and a radius.
_TITLE_MOTIFS = (
    (0.04, 0.2, 0.7),
    (0.095, 0.42, 1.0),
    (0.04, 0.66, 0.55),
    (0.115, 0.14, 0.4),
    (0.1, 0.74, 0.35),
)


class Rulebook:
    def __init__(self, prose: Prose, paper: str, title: str, typeset: Callable[[str], str]) -> None:
        self.prose, self.style, self.title, self.typeset = prose, prose.style, typeset(title), typeset
        self.paper = reading_page(paper)
        self.room = self.paper[1] - _HEAD - _FOOT
        self.findings: list[Finding] = []
        self.edited = False  # This becomes true if the deck's text differs from the usual one.

    def check(self, text: str, fonts: Sequence[Font], where: Location) -> None:
        """Report the first of the fonts that cannot draw the text, if there is one."""
        self.findings += [finding for font in fonts for finding in check_glyphs(text, font, where)][:1]

    def _title_panel(self, motif: str, height: float) -> list[Shape]:
        """Draw what lies behind the title: two scalloped bands or a frame, and motifs on either side."""
        palette, (colour, second), unit = self.style.palette, self.prose.colours, self.prose.size
        panel = Box(0, 0, COLUMN, height)
        bands = [
            band(COLUMN / 2, 0, height - rise * unit, "scallops", 0.4 * unit, fill)
            for rise, fill in ((0.4, second), (0.85, colour))
        ]
        banded: Shape = Group([Group([half], x) for half in bands for x in (0, COLUMN / 2)], clip=panel)
        framed: Shape = rectangle(panel.grown(-0.5), None, Stroke(BLACK, 1), unit)
        shapes = [palette.choose(colour=banded, lines=framed)]
        for x, y, radius in _TITLE_MOTIFS:
            for centre in ((x * COLUMN, y * height), ((1 - x) * COLUMN, y * height)):
                figure = MOTIFS[motif](centre, radius * unit, mix(colour, WHITE, 0.3))
                shapes.append(palette.filled(figure, 0.5, inside=None))
        return shapes

    def subtitle(self, settings: Settings, usual: str) -> str:
        """Return the deck's own subtitle, or else the `usual` one."""
        own = self.typeset(" ".join(settings.get("subtitle", "").split()))
        self.check(own, [self.style.text], settings.at("subtitle"))
        return own or usual

    def title_block(self, subtitle: str, motif: str, height: float, where: Location) -> Strip:
        """Draw the title as large as it fits on its panel, above the subtitle."""
        style, unit = self.style, self.prose.size
        font, ink = style.title_bold, style.palette.ink_on(self.prose.colours[0])
        shapes = self._title_panel(motif, height)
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
        rules: RulesText,
        values: Mapping[str, str],
        conditions: Mapping[str, bool],
        figures: Mapping[str, Callable[[], Sequence[Strip]]],
    ) -> list[Strip]:
        """Set the rules, with their placeholders filled in."""
        placeholders = Placeholders({"titre": self.title, **values}, conditions, figures)
        self.edited = rules.edited
        blocks, findings = read_blocks(rules.text, rules.file, placeholders, self.typeset)
        self.findings += findings
        rows: list[Strip] = []
        for block in blocks:
            if block.kind == "break":
                rows.append(PAGE_BREAK)
            elif block.kind == "figure":
                rows += figures[block.text]()
            else:
                lines, too_wide = self._picture(block, rules) if block.file else self.prose.rows(block)
                rows += lines
                # If a font cannot draw the usual text, that is reported once, against the font.
                if self.edited:
                    for number, typed in block.lines:
                        self.check(typed, self.prose.fonts_of(block), Location(rules.file, row=number))
                if too_wide:
                    where = Location(rules.file, row=_line_of(too_wide, block))
                    size = round(self.prose.size_of(block.kind), 1)
                    self.findings.append(TEXT_TOO_WIDE.at(where, text=too_wide, size=size))
        return rows

    def _picture(self, block: Block, rules: RulesText) -> tuple[list[Strip], str | None]:
        """Return the strips of a picture and its caption, and any word of that which is too wide."""
        bitmap, where = rules.pictures[block.file], Location(rules.file, row=block.lines[0][0])
        rows, too_wide = caption_strips(block.passages, self.prose) if block.text else ([], None)
        if isinstance(bitmap, Finding):
            self.findings.append(Finding(bitmap.code, bitmap.severity, where, bitmap.phrase))
        else:
            picture, findings = picture_strip(bitmap, self.prose, where)
            rows.insert(0, picture)
            self.findings += findings
        return [*(row._replace(keep=True) for row in rows[:-1]), *rows[-1:]], too_wide

    @cached_property
    def imprint(self) -> list[Strip]:
        """This holds the strip that says who publishes the game, or nothing if the deck does not say."""
        style, size = self.style, self.prose.size
        if not style.identity.has_imprint:
            return []
        room = Box(0, 0, COLUMN, _MOST_IMPRINT_HEIGHT)
        height, shapes, findings = imprint_in_a_row(style, room, 0.8 * size, _SMALLEST_IMPRINT_TYPE)
        self.findings += findings
        rule = rectangle(Box(0, 0, COLUMN, 0.5), self.prose.main)
        return [Strip(height + 0.6 * size, [rule, Group(shapes, y=0.6 * size)], gap=size)]

    def with_imprint(self, contents: list[list[Strip]]) -> list[list[Strip]]:
        """Put the imprint at the foot of the last page, or of one more page if that is full."""
        if not self.imprint:
            return contents
        *others, last = contents
        if height_of([*last, *self.imprint]) > self.room:
            others, last = contents, []
        return [
            *others,
            [*last, Strip(self.room - height_of([*last, Strip(0), *self.imprint])), *self.imprint],
        ]

    def caption(self, text: str, left: float = 0, width: float = COLUMN, lead: str = "") -> list[Strip]:
        """Wrap a text that the program wrote, after a `lead` in bold."""
        passages = [Passage(lead, bold=True), Passage(f" {text}" if lead and text else text)]
        return self.prose.lines(typeset_passages(passages, self.typeset), left, width)[0]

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
    """Draw a card as it looks once it is cut out."""
    stroke = Stroke(style.palette.ink("#808080"), 0.6)
    edge = rectangle(Box(x, y, style.width * scale, style.height * scale), stroke=stroke)
    return [Group(face.shapes, x, y, scale=scale, clip=style.card), edge]


def _line_of(word: str, block: Block) -> int:
    """Return the number of the line that holds a word.

    Typography may have changed the word, so it is known by its letters.
    """
    letters = re.sub(r"\W", "", word)[:20] or word[:5]
    holding = (n for n, typed in block.lines if letters in re.sub(r"\W", "", typed) or letters in typed)
    return next(holding, block.lines[0][0])
