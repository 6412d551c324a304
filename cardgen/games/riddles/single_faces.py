"""Draws a card that holds one riddle, with the clue in large type on its front and the answer behind."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from cardgen.core.findings import error
from cardgen.core.pictures import PictureCell
from cardgen.french.typography import typeset
from cardgen.games.pictures import draw_picture
from cardgen.games.riddles.measurements import CAPITAL_DROP, INITIAL_DESCENT, LINE_DROP, SingleSizes
from cardgen.games.riddles.model import RiddleCard
from cardgen.games.riddles.side import CLUE_FIELDS, DRAFT_SIZE, SMALLEST_SIZE, ways_to_set
from cardgen.games.riddles.side_design import SideDesign
from cardgen.render.colour import tint
from cardgen.render.faces import Region, box_around
from cardgen.render.shapes import Box, Shape, Stamp, Text, aligned, circle
from cardgen.render.text.fitting import TEXT_TOO_WIDE, check_glyphs, sizes_down, wrap
from cardgen.render.text.fonts import Font

_LEADING = 1.25

TOO_LONG = error("text-overflow", "This text does not fit on a card, even at {size:g} pt. Shorten it.")


class SingleFace:
    """Draws the front or the back of such a card."""

    def __init__(
        self,
        card: RiddleCard,
        design: SideDesign,
        typography: str,
        title: str,
        picture_side: str,
        *,
        back: bool,
    ) -> None:
        self.riddle, self.typography, self.is_back = card.riddles[0], typography, back
        self.design, self.style = design, design.style
        heading = design.heading("Réponse" if back else title, card.printed_label)
        mark, self.findings = design.mark(heading[1])
        self.shapes: list[Shape] = [Stamp(design.background), *heading, *mark]
        self._texts: list[tuple[str, Text]] = []  # Each has the name of its region.
        mm, sizes = design.mm, SingleSizes
        margin, top = self.style.safe + sizes.inset * mm, design.body.y + sizes.space_above * mm
        height = design.body.height - (sizes.space_above + sizes.space_below) * mm
        self.room = Box(margin, top, self.style.width - 2 * margin, height)
        image, self._picture_regions = self.riddle.image, list[Region]()
        if image and image.fault and back:
            self.findings.append(image.fault)
        is_here = picture_side in ("both", "answer" if back else "clue")
        self.image = image if image and image.takes_room and is_here else None
        # A picture that is on both sides is checked on the front only.
        self._warns_of_picture = not back or picture_side == "answer"
        if back:
            self._draw_answer()
        else:
            self._draw_clue()

    def regions(self) -> Iterator[Region]:
        cells = self.riddle.cells
        if self.is_back:
            yield Region("answer", self.room, cells, ("answer",))
        else:
            yield Region("clue", self.room, cells, CLUE_FIELDS)
        yield from self._picture_regions
        for name, text in self._texts:
            yield Region(
                name, box_around(text, INITIAL_DESCENT) if name == "initial" else box_around(text), cells
            )

    def lines_used(self) -> tuple[int, int]:
        """Return the lines that the text needs in the smallest type, and those that its room holds."""
        text, room = self._text_in_room
        lines, _too_wide = wrap(text, self.style.text, SMALLEST_SIZE, room.width)
        return len(lines), int(room.height / (SMALLEST_SIZE * _LEADING))

    def _write(self, name: str, text: Text) -> None:
        self.shapes.append(text)
        self._texts.append((name, text))

    def _draw_clue(self) -> None:
        riddle, room = self.riddle, self.room
        if riddle.initial:
            height = SingleSizes.initial_height * self.design.mm
            self._draw_initial(room.y + height / 2)
            room = room._replace(y=room.y + height, height=room.height - height)
        self._draw_in_foot(riddle.lead)
        ways = ways_to_set(typeset(riddle.definition, self.typography))
        self._draw_text(ways, "definition", SingleSizes.definition_type, room)

    def _draw_picture(self, image: PictureCell, text: str, font: Font, size: float, room: Box) -> Box:
        """Draw the picture as large as the text allows, and return the room that is left under it."""
        for share in SingleSizes.text_shares:
            left = room._replace(y=room.bottom - share * room.height, height=share * room.height)
            if _fit(text, font, size, size, left)[3]:
                break
        gap = SingleSizes.picture_gap * self.design.mm
        box = room._replace(y=room.y + gap, height=left.y - room.y - 2 * gap)
        shapes, region, coarse = draw_picture(image, box, self.style)
        self.shapes += shapes
        self._picture_regions.append(region)
        self.findings += coarse if self._warns_of_picture else ()
        return left

    def _draw_initial(self, middle: float) -> None:
        design, style, letter = self.design, self.style, self.riddle.initial
        x, size = style.width / 2, SingleSizes.initial_type * style.scale
        self.shapes.append(_disc(design, middle))
        baseline = middle + CAPITAL_DROP * size
        self._write("initial", aligned(x, baseline, letter, style.title_bold, size, design.accent, "centre"))

    def _draw_answer(self) -> None:
        answer = typeset(self.riddle.printed_answer, self.typography)
        self._draw_text([answer], "answer", SingleSizes.answer_type, self.room)
        self._draw_in_foot(self.riddle.category, check=False)

    def _draw_in_foot(self, text: str, *, check: bool = True) -> None:
        design, style, font = self.design, self.style, self.style.text_bold
        if not text:
            return
        size = min(SingleSizes.hint_type * style.scale, self.room.width / font.widths[text])
        baseline = design.foot + SingleSizes.hint_middle * design.foot_mm + CAPITAL_DROP * size
        self._write("hint", aligned(style.width / 2, baseline, text, font, size, design.accent, "centre"))
        if check and "category" not in self.riddle.faulty:
            self.findings += check_glyphs(text, font, self.riddle.cells.at("category"))

    def _draw_text(self, ways: Sequence[str], field: str, largest: float, room: Box) -> None:
        """Set the text in the children's typeface while it stays large, and otherwise in the narrow one."""
        style, where = self.style, self.riddle.cells.at(field)
        wide, narrow = (style.title_bold, style.text_bold) if field == "answer" else (style.title, style.text)
        large, sound = largest * style.scale, field not in self.riddle.faulty
        if self.image:
            usual = narrow if wide.lacks(ways[-1]) else wide
            room = self._draw_picture(
                self.image, ways[0], usual, SingleSizes.type_with_picture * style.scale, room
            )
        self._text_in_room = ways[-1], room
        attempts = (
            []
            if wide.lacks(ways[-1])
            else [(ways[0], wide, large, SingleSizes.smallest_wide_type * style.scale)]
        )
        attempts += [
            (text, narrow, SingleSizes.largest_narrow_type * style.scale, SMALLEST_SIZE) for text in ways
        ]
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
        y += LINE_DROP * size - (len(lines) - 1) * size * _LEADING / 2
        for index, line in enumerate(lines):
            baseline = y + index * size * _LEADING
            self._write("line", aligned(x, baseline, line, font, size, style.colours["ink"], "centre"))


@lru_cache(maxsize=4)
def _disc(design: SideDesign, middle: float) -> Shape:
    """Return the disc behind the initial, which all the cards of a design share."""
    centre, radius = (design.style.width / 2, middle), SingleSizes.disc_radius * design.mm
    return design.style.palette.filled(circle(centre, radius, tint(design.colour, 0.9)), 0.7, inside=None)


def _fit(
    text: str, font: Font, largest: float, smallest: float, room: Box
) -> tuple[list[str], float, str | None, bool]:
    """Return the lines, their size, any word that is too wide, and whether the text fits."""
    for size in sizes_down(largest, smallest):
        if size > max(10, smallest) and (largest - size) % 1:
            continue  # Large type goes down by whole points.
        lines, too_wide = wrap(text, font, size, room.width)
        if not too_wide and len(lines) * size * _LEADING <= room.height:
            return lines, size, None, True
    return lines, size, too_wide, False
