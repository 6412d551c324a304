"""This module chooses the size of a text, and says when it cannot be printed."""

import unicodedata
from collections.abc import Iterator

from cardgen.core import cures
from cardgen.core.findings import Finding, Location, error
from cardgen.render.text.fonts import Font, ShapedFont
from cardgen.render.text.lines import Run, measure, wrap_runs

SIZE_STEP = 0.25

MISSING_GLYPH = error(
    "missing-glyph",
    "The font {font} cannot draw {characters}. Remove or replace that, or use a style with another font.",
)
TEXT_TOO_WIDE = error(
    "text-overflow", "“{text}” is too wide for its place, even at {size:g} pt. Use something shorter."
)


def check_glyphs(text: str, font: Font, location: Location) -> Iterator[Finding]:
    if lacking := font.lacks(text):
        named = ", ".join(
            f"{character} (U+{ord(character):04X})"
            if unicodedata.category(character)[0] not in "CM"
            else f"U+{ord(character):04X}"
            for character in lacking
        )
        # A symbol can simply go, but a word would be spoilt without one of its letters.
        is_ornament = location.column and not any(map(str.isalnum, lacking))
        found = MISSING_GLYPH.at(location, font=font.name, characters=named)
        yield found.cured_by(cures.removing(location, *lacking) if is_ornament else None)


def wrap(text: str, font: Font, size: float, width: float) -> tuple[list[str], str | None]:
    """Wrap text that is all in one font. Return its lines, and the first word that is wider than a line."""
    if plain := wrap_words(text, font, width / size):
        return plain, None
    lines, too_wide = wrap_runs(measure([Run(text, font)]), size, width)
    return [line.text for line in lines], too_wide


def wrap_words(text: str, font: Font, room: float, indent: float = 0) -> list[str] | None:
    """Wrap ordinary prose as `wrap_runs` would, but several times faster. Lengths are in ems.

    Return None for what needs `wrap_runs`: a shaped font, verses, stray spaces, or a word that has no room.
    """
    words, widths = text.split(" "), font.widths
    if isinstance(font, ShapedFont) or "\n" in text or "" in words or indent + widths[words[0]] > room:
        return None
    lines, start, space = [], 0, widths[" "]
    used = indent - space
    for index, word in enumerate(words):
        used += space + widths[word]
        if used > room:
            lines.append(" ".join(words[start:index]))
            start, used = index, widths[word]
            if used > room:
                return None
    lines.append(" ".join(words[start:]))
    return lines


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
    """Find the size at which one line of an editor's text fits. A size below `smallest` is an error."""
    size = size_to_fit(font.widths[text], room, largest)
    findings = list(check_glyphs(text, font, location))
    if size < min(smallest, largest):
        findings.append(TEXT_TOO_WIDE.at(location, text=text, size=round(smallest, 1)))
    return size, findings
