"""A card that holds one riddle: the clue on its front, in large type, and the answer on its back."""

from collections.abc import Sequence

from cardgen.core.findings import Finding, error
from cardgen.french.typography import typeset
from cardgen.games.riddles.model import RiddleCard
from cardgen.games.riddles.side import CLUE_FIELDS, DRAFT_SIZE, SMALLEST_SIZE, ways_to_set
from cardgen.games.riddles.side_design import SideDesign
from cardgen.render.colour import tint
from cardgen.render.faces import Face, Region
from cardgen.render.shapes import Box, Shape, Stamp, Stroke, aligned, circle
from cardgen.render.text.fitting import TEXT_TOO_WIDE, check_glyphs, sizes_down, wrap
from cardgen.render.text.fonts import Font

_LEADING = 1.25

TOO_LONG = error("text-overflow", "This text does not fit on a card, even at {size:g} pt. Shorten it.")


class SingleFace:
    """The front or the back of such a card, drawn."""

    def __init__(
        self, card: RiddleCard, design: SideDesign, typography: str, title: str, *, back: bool
    ) -> None:
        self.riddle, self.design, self.style, self.typography = (
            card.riddles[0],
            design,
            design.style,
            typography,
        )
        heading = design.heading("Réponse" if back else title, card.printed_label)
        self.shapes: list[Shape] = [Stamp(design.background), *heading]
        self.regions: list[Region] = []
        self.findings: list[Finding] = []
        margin = self.style.safe + 2 * design.mm
        self.room = Box(margin, design.body.y, self.style.width - 2 * margin, design.body.height)
        self.room = self.room._replace(y=self.room.y + design.mm, height=self.room.height - 3 * design.mm)
        if back:
            self._draw_answer()
        else:
            self._draw_clue()

    def face(self) -> Face:
        return Face(self.shapes, self.regions)

    def _draw_clue(self) -> None:
        riddle, design, style, room = self.riddle, self.design, self.style, self.room
        mm, x = design.mm, style.width / 2
        if riddle.initial:
            centre = x, room.y + 7 * mm
            disc = circle(centre, 6 * mm, tint(design.colour, 0.9))
            size = 26 * style.scale
            self.shapes += [
                circle(centre, 6 * mm, stroke=Stroke(design.colour, 0.7)) if style.little_ink else disc,
                aligned(
                    x,
                    centre[1] + 0.35 * size,
                    riddle.initial,
                    style.title_bold,
                    size,
                    design.accent,
                    "centre",
                ),
            ]
            room = room._replace(y=room.y + 14 * mm, height=room.height - 14 * mm)
        self._draw_in_foot(riddle.lead)
        self._draw_text(ways_to_set(typeset(riddle.definition, self.typography)), "definition", 17, room)
        self.regions.append(Region(self.room, riddle.cells, CLUE_FIELDS))

    def _draw_answer(self) -> None:
        self._draw_text([typeset(self.riddle.printed_answer, self.typography)], "answer", 26, self.room)
        self._draw_in_foot(self.riddle.category, check=False)
        self.regions.append(Region(self.room, self.riddle.cells, ("answer",)))

    def _draw_in_foot(self, text: str, *, check: bool = True) -> None:
        design, style, font = self.design, self.style, self.style.text_bold
        if not text:
            return
        size = min(13 * style.scale, self.room.width / font.widths[text])
        baseline = design.foot + 5.8 * design.foot_mm + 0.35 * size
        self.shapes.append(aligned(style.width / 2, baseline, text, font, size, design.accent, "centre"))
        if check and "category" not in self.riddle.faulty:
            self.findings += check_glyphs(text, font, self.riddle.cells.at("category"))

    def _draw_text(self, ways: Sequence[str], field: str, largest: float, room: Box) -> None:
        """In the children's typeface while it stays large, and otherwise in the narrow one."""
        style, where = self.style, self.riddle.cells.at(field)
        wide, narrow = (style.title_bold, style.text_bold) if field == "answer" else (style.title, style.text)
        large, sound = largest * style.scale, field not in self.riddle.faulty
        attempts = [] if wide.lacks(ways[-1]) else [(ways[0], wide, large, 10 * style.scale)]
        attempts += [(text, narrow, 12 * style.scale, SMALLEST_SIZE) for text in ways]
        for text, font, most, least in attempts:
            lines, size, too_wide, fits = _fit(text, font, most, least, room)
            if fits:
                break
        else:
            if sound:
                fault = TEXT_TOO_WIDE if too_wide else TOO_LONG
                self.findings.append(fault.at(where, text=too_wide, size=round(size, 1)))
            lines, size, _too_wide, _fits = _fit(text, font, size, DRAFT_SIZE, room)
        if sound:
            self.findings += check_glyphs(ways[-1], font, where)
        x, y = room.centre
        y += 0.3 * size - (len(lines) - 1) * size * _LEADING / 2
        for index, line in enumerate(lines):
            self.shapes.append(
                aligned(x, y + index * size * _LEADING, line, font, size, style.colours["ink"], "centre")
            )


def _fit(
    text: str, font: Font, largest: float, smallest: float, room: Box
) -> tuple[list[str], float, str | None, bool]:
    """The lines, their size, a word that is too wide, and whether all fits."""
    for size in sizes_down(largest, smallest):
        if size > max(10, smallest) and (largest - size) % 1:
            continue  # Large type goes down by whole points.
        lines, too_wide = wrap(text, font, size, room.width)
        if not too_wide and len(lines) * size * _LEADING <= room.height:
            return lines, size, None, True
    return lines, size, too_wide, False
