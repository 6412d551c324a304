"""Breaking text into lines, choosing its size, and saying when it cannot be printed."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import Protocol

from cardgen.core.findings import Finding, Location, error
from cardgen.render.text.fonts import Font

SIZE_STEP = 0.25

MISSING_GLYPH = error(
    "missing-glyph",
    "The font {font} cannot draw {characters}. Remove or replace that, or use a style with another font.",
)
TEXT_TOO_WIDE = error(
    "text-overflow", "“{text}” is too wide for its place, even at {size:g} pt. Use something shorter."
)


class Measured(Protocol):
    """All that breaking lines asks of a font: the width of any word at 1 pt."""

    @property
    def widths(self) -> Mapping[str, float]: ...


def check_glyphs(text: str, font: Font, location: Location) -> Iterator[Finding]:
    if lacking := font.lacks(text):
        named = ", ".join(
            f"{character} (U+{ord(character):04X})"
            if unicodedata.category(character)[0] not in "CM"
            else f"U+{ord(character):04X}"
            for character in lacking
        )
        yield MISSING_GLYPH.at(location, font=font.name, characters=named)


def wrap(
    text: str, font: Measured, size: float, width: float, indent: float = 0
) -> tuple[list[str], str | None]:
    """The lines of `text`, and the first word that is wider than a line.

    Lines break at line breaks and ordinary spaces only, so French no-break spaces hold. The first line
    starts `indent` further in, and is empty if the first word does not fit there.
    """
    if "\n" in text:
        first, *others = text.split("\n")
        verses = [
            wrap(first, font, size, width, indent),
            *(wrap(verse, font, size, width) for verse in others),
        ]
        return [line for lines, _ in verses for line in lines], next(
            (word for _, word in verses if word), None
        )
    widths = font.widths
    space, room = widths[" "], width / size
    lines: list[str] = []
    words: list[str] = []
    used = indent / size
    too_wide = None
    for word in text.split(" "):
        advance = widths[word]
        if used + advance > room:
            if used:
                lines.append(" ".join(words))
                words, used = [], 0
            if advance > room:
                *full, word = _split_at_hyphens(word, font, room)
                lines += full
                advance = widths[word]
                too_wide = too_wide or next((part for part in (*full, word) if widths[part] > room), None)
        words.append(word)
        used += advance + space
    lines.append(" ".join(words))
    return lines, too_wide


def _split_at_hyphens(word: str, font: Measured, room: float) -> list[str]:
    first, *others = re.split(r"(?<=\w-)(?=\w)", word)
    parts = [first]
    for piece in others:
        if font.widths[parts[-1] + piece] <= room:
            parts[-1] += piece
        else:
            parts.append(piece)
    return parts


def sizes_down(largest: float, smallest: float) -> Iterator[float]:
    size = largest
    while size > smallest:
        yield size
        size -= SIZE_STEP
    yield min(smallest, largest)


def size_to_fit(width_at_1pt: float, room: float, largest: float) -> float:
    return min(largest, room / width_at_1pt) if width_at_1pt else largest


def fit_line(
    text: str, font: Font, room: float, largest: float, smallest: float, location: Location
) -> tuple[float, list[Finding]]:
    """The size at which one line of an editor's text fits. Below `smallest` it is only fit for a draft."""
    size = size_to_fit(font.widths[text], room, largest)
    findings = list(check_glyphs(text, font, location))
    if size < min(smallest, largest):
        findings.append(TEXT_TOO_WIDE.at(location, text=text, size=round(smallest, 1)))
    return size, findings
