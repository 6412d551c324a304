"""This module loads a card style, which sets the size, the fonts and the colours of cards."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from cardgen.core.fileset import File, FileSet
from cardgen.core.findings import Finding
from cardgen.render.colour import Colour
from cardgen.render.identity import NO_IDENTITY, Identity
from cardgen.render.layout import Layout
from cardgen.render.palette import BLACK_LINES, FULL_COLOUR, Palette
from cardgen.render.presets import STYLES
from cardgen.render.shapes import MM, Box
from cardgen.render.text.fonts import BUNDLED_FONTS, CURSIVE, Font, load_font
from cardgen.render.text.own_font import font_files, word_fonts

# Each named size is a width and a height in millimetres.
SIZES = {
    "mini": (44.45, 63.5),
    "bridge": (57.15, 88.9),
    "standard": (63, 88),
    "poker": (63.5, 88.9),
    "tarot": (70, 120),
}
# Type follows a small card down to these sizes and no further: what then does not fit is refused.
_LEGIBLE = {"definition": 6.5, "smallest_definition": 6, "answer": 5.5, "smallest_answer": 5}
_LEGIBLE_LABEL = 5.5
# Artwork is designed for this room, in millimetres: a card of 63 × 88 mm less its safe margins.
_DESIGN_WIDTH, _DESIGN_HEIGHT = 57, 82


@dataclass(frozen=True)
class Style:
    """This says what cards look like. Lengths are in points."""

    file: str
    width: float
    height: float
    safe: float  # Text keeps this far inside the cut.
    scale: float  # Artwork and type are designed for 63 × 88 mm, and are scaled by this much.
    text: Font
    text_bold: Font
    title: Font
    title_bold: Font
    # The phonics game prints its words in these. Without a bold, both are the same font.
    word: Font
    word_bold: Font
    bundled_fonts: bool  # All the fonts are bundled ones, which can draw any fixed text of a game.
    colours: Mapping[str, Colour]  # These have been through the palette already.
    type_sizes: Mapping[str, float]  # These are scaled already.
    palette: Palette
    letter_spacing: float  # This many ems are added between the printed letters of a phonics word.
    calm: bool  # The fronts of phonics cards have no ornaments.
    identity: Identity = NO_IDENTITY  # This comes from the deck, not from the style's file.

    @property
    def cursive(self) -> Font:
        """The editor's font for words serves if it is joined. Otherwise, the bundled school hand does."""
        return self.word if self.word.joined else _school_hand()

    @property
    def card(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def stretch(self) -> float:
        """Return how far a tall card can enlarge what its width does not limit. It is 1 on 63 × 88 mm."""
        return math.sqrt((self.height - 2 * self.safe) / (_DESIGN_HEIGHT * MM * self.scale))

    def label_size(self, size: float) -> float:
        """Scale a size of small print to the card, but keep it legible."""
        return max(size * self.scale, _LEGIBLE_LABEL)


@cache
def _school_hand() -> Font:
    return load_font(CURSIVE)


def load_style(
    name: str,
    layout: Layout | None = None,
    size: str | None = None,
    own_font: File | None = None,
    deck: FileSet | None = None,
    word_font: File | None = None,
) -> tuple[Style, list[Finding]]:
    """Load a style. What `layout` requires outranks `size` and `own_font`, which outrank the file."""
    values, path, findings = STYLES.read(name, deck)
    width, height, safe = (values["card"][key] for key in ("width", "height", "safe"))
    little_ink = values["little_ink"]
    if layout:
        size, safe = layout.size or size, max(safe, round(layout.safe / MM, 6))
        little_ink |= layout.little_ink
    if size:
        width, height = SIZES[size]
    palette = BLACK_LINES if little_ink else FULL_COLOUR
    scale = min((width - 2 * safe) / _DESIGN_WIDTH, (height - 2 * safe) / _DESIGN_HEIGHT)

    fonts = font_files(values["fonts"], path, own_font)
    title, title_bold = load_font(fonts["title"]), load_font(fonts["title_bold"])
    word, word_bold = word_fonts(word_font) if word_font else (title, title_bold)
    style = Style(
        file=str(path),
        width=width * MM,
        height=height * MM,
        safe=safe * MM,
        scale=scale,
        text=load_font(fonts["text"]),
        text_bold=load_font(fonts["text_bold"]),
        title=title,
        title_bold=title_bold,
        word=word,
        # A change of font inside a word would break its joins.
        word_bold=word if word.joined else word_bold,
        bundled_fonts=not word_font and all(file.path.parent == BUNDLED_FONTS for file in fonts.values()),
        colours=palette.named_colours(values["colours"]),
        type_sizes={
            role: max(points * scale, min(points, _LEGIBLE.get(role, 0)))
            for role, points in values["type"].items()
        },
        palette=palette,
        letter_spacing=values["letter_spacing"],
        calm=values["calm"],
    )
    return style, findings
