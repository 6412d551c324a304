"""An editor's own font is found with its bold companion, and must draw what cardgen itself writes."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import product
from pathlib import Path, PureWindowsPath

from cardgen.core.fileset import File
from cardgen.core.findings import Finding, Location, error
from cardgen.render.shapes import Artwork, Group, Shape, Stamp, Text
from cardgen.render.text.fonts import Font, bundled_font, load_font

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


def word_fonts(file: File) -> tuple[Font, Font]:
    """Load a font for words alone, and its bold."""
    return load_font(file, for_words=True), load_font(bold_of(file), for_words=True)


def bold_of(font: File) -> File:
    """Find Name-Bold beside Name or Name-Regular, or Windows's namebd or nameb, or return `font`."""

    def plain(file: File) -> str:
        return re.sub(r"[\W_]", "", unicodedata.normalize("NFC", PureWindowsPath(file.name).stem).lower())

    family = plain(font).removesuffix("regular")
    with suppress(OSError, ValueError):
        others = font.neighbours()
        for ending, suffix in product(("bold", "bd", "b"), (font.path.suffix.lower(), ".ttf", ".otf")):
            for other in others:
                if other.path.suffix.lower() == suffix and plain(other) == family + ending:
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
