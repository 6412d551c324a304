"""An editor's own font: its bold companion, and whether it can draw what cardgen itself writes."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from cardgen.core.findings import Finding, Location, error
from cardgen.render.shapes import Artwork, Group, Shape, Stamp, Text
from cardgen.render.text.fonts import Font

LACKS_FIXED_TEXT = error(
    "missing-glyph",
    "The font {font} cannot draw {characters}, which this game prints. Choose another font.",
)


def bold_of(path: Path) -> Path:
    """Name-Bold.ttf beside Name.ttf or Name-Regular.ttf, or Windows's namebd.ttf. Failing that, `path`."""

    def plain(file: Path) -> str:
        return re.sub(r"[\W_]", "", file.stem.lower())

    family = plain(path).removesuffix("regular")
    with suppress(OSError, ValueError):
        for other in sorted(path.parent.iterdir()):
            if other.suffix.lower() == ".ttf" and plain(other) in (f"{family}bold", f"{family}bd"):
                return other
    return path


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
