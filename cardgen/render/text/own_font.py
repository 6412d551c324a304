"""An editor's own font is found with its bold companion, and must draw what cardgen itself writes."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from cardgen.core.fileset import File
from cardgen.core.findings import Finding, Location, error
from cardgen.render.shapes import Artwork, Group, Shape, Stamp, Text
from cardgen.render.text.fonts import Font, bundled_font

LACKS_FIXED_TEXT = error(
    "missing-glyph",
    "The font {font} cannot draw {characters}, which this game prints. Choose another font.",
)


def font_files(names: Mapping[str, str], style: File, own_font: File | None) -> dict[str, File]:
    """Find the file of each role: the editor's own font, or one beside the style, or a bundled one."""
    if own_font:
        return {role: bold_of(own_font) if role.endswith("bold") else own_font for role in names}
    files = {}
    for role, name in names.items():
        beside, bundled = style.beside(name), bundled_font(name)
        is_bundled = not beside.exists() and Path(name).name == name and bundled.exists()
        files[role] = bundled if is_bundled else beside
    return files


def bold_of(font: File) -> File:
    """Find Name-Bold.ttf beside Name.ttf or Name-Regular.ttf, or Windows's namebd.ttf, or return `font`."""

    def plain(file: File) -> str:
        return re.sub(r"[\W_]", "", file.path.stem.lower())

    family = plain(font).removesuffix("regular")
    with suppress(OSError, ValueError):
        for other in font.neighbours():
            if other.path.suffix.lower() == ".ttf" and plain(other) in (f"{family}bold", f"{family}bd"):
                return other
    return font


def check_drawn_text(shapes: Iterable[Shape], where: Location) -> Iterator[Finding]:
    lacking: dict[Font, set[str]] = {}
    for text in _texts(shapes, set()):
        lacking.setdefault(text.font, set()).update(text.font.lacks(text.string))
    for font, characters in lacking.items():
        if characters:
            yield LACKS_FIXED_TEXT.at(where, font=font.name, characters=" ".join(sorted(characters)))


def _texts(shapes: Iterable[Shape], seen: set[Artwork]) -> Iterator[Text]:
    for shape in shapes:
        if isinstance(shape, Text):
            yield shape
        elif isinstance(shape, Group):
            yield from _texts(shape.shapes, seen)
        elif isinstance(shape, Stamp) and shape.artwork not in seen:
            seen.add(shape.artwork)
            yield from _texts(shape.artwork.shapes, seen)
