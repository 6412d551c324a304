"""A TrueType font knows the widths of its characters, and which ones it can draw."""

import hashlib
import string
import struct
import sys
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont, TTFontParser

from cardgen.core.fileset import File
from cardgen.core.findings import CardgenError, Location, error
from cardgen.core.resources import packaged_files

BUNDLED_FONTS = Path(__file__).parents[1] / "fonts"
LARGEST_FILE = 50_000_000

MISSING_FONT = error(
    "unusable-font",
    "This font file cannot be opened. Check its name, and put it beside the deck.toml or the style "
    "that names it.",
)
UNUSABLE_FONT = error(
    "unusable-font",
    "This font cannot be embedded in a PDF. Use a TrueType (.ttf) file that allows embedding; "
    "most .otf and all .woff files will not do.",
)
NOT_FOR_FRENCH = error(
    "unusable-font", "This font lacks letters or digits that French needs ({characters}). Choose another."
)

_ESSENTIAL = f"{string.ascii_letters}{string.digits}éèêàç"

# Few fonts have these, and their stand-ins look the same once lines are broken.
_STAND_INS = {"\N{NARROW NO-BREAK SPACE}": " ", "\N{NO-BREAK SPACE}": " ", "\N{NON-BREAKING HYPHEN}": "-"}


class _Widths(dict[str, float]):
    """The width of words at 1 pt, measured when first asked for."""

    def __init__(self, by_character: dict[str, float], default: float) -> None:
        self.by_character, self.default = by_character, default

    def __missing__(self, word: str) -> float:
        if len(self) > 200_000:  # A long-lived process must not grow for ever.
            self.clear()
        try:
            width = sum(map(self.by_character.__getitem__, word))
        except KeyError:
            width = sum(self.by_character.get(character, self.default) for character in word)
        self[word] = width
        return width


class Font:
    def __init__(self, content: bytes, bundled: bool) -> None:
        if not bundled:
            _check_character_maps(content)
        # The name comes from the content, as reportlab keeps fonts by name for the life of the process.
        name = f"{'font' if bundled else 'own'}-{hashlib.sha256(content).hexdigest()[:12]}"
        self.embedded = TTFont(name, BytesIO(content), shapable=False)
        face = self.embedded.face
        self.name: str = face.name.decode("latin-1")
        widths = {
            chr(code): face.charWidths[code] / 1000
            for code, glyph in face.charToGlyph.items()
            if glyph and code >= 32
        }
        self.stand_ins = {ord(rare): usual for rare, usual in _STAND_INS.items() if rare not in widths}
        widths |= {chr(rare): widths[usual] for rare, usual in self.stand_ins.items()}
        self._characters = frozenset(widths)
        self.widths = _Widths(widths, face.defaultWidth / 1000)
        if not bundled:
            # Two files may give themselves one name, and reportlab would take them for one font.
            face.name += f"-{name}".encode()
            # A damaged outline would otherwise show only when the PDF is saved.
            codes = list(map(ord, widths))
            for start in range(0, len(codes), 255):
                face.makeSubset(codes[start : start + 255])
        registerFont(self.embedded)

    def width(self, text: str, size: float) -> float:
        return self.widths[text] * size

    def lacks(self, text: str) -> list[str]:
        if self._characters.issuperset(text):
            return []
        return [character for character in dict.fromkeys(text) if character not in self._characters]


def _check_character_maps(content: bytes) -> None:
    """reportlab goes through each range of characters, and a damaged one can hold billions."""
    start = TTFontParser(BytesIO(content)).get_table_pos("cmap")[0]
    for index in range(struct.unpack_from(">H", content, start + 2)[0]):
        at = start + struct.unpack_from(">I", content, start + 8 + 8 * index)[0]
        kind, doubled, groups = struct.unpack_from(">H4xH4xI", content[at : at + 16].ljust(16))
        if kind == 4:
            bounds = struct.unpack_from(f">{doubled // 2}H2x{doubled // 2}H", content, at + 14)
            firsts, lasts = bounds[doubled // 2 :], bounds[: doubled // 2]
        elif kind in (12, 13):
            bounds = struct.unpack_from(f">{3 * groups}I", content, at + 16)
            firsts, lasts = bounds[::3], bounds[1::3]
        else:
            continue
        if sum(max(last - first, 0) for first, last in zip(firsts, lasts, strict=True)) > sys.maxunicode:
            raise ValueError("more characters than there are")


def bundled_font(name: str) -> File:
    return packaged_files(BUNDLED_FONTS).file(name)


def load_font(source: File | Path) -> Font:
    if isinstance(source, Path):
        source = bundled_font(source.name) if source.parent == BUNDLED_FONTS else File.on_disk(source)
    path = source.path
    try:
        content = source.read(LARGEST_FILE)
    except OSError as failure:
        raise CardgenError(MISSING_FONT.at(Location(str(path)))) from failure
    if len(content) > LARGEST_FILE:
        raise CardgenError(UNUSABLE_FONT.at(Location(str(path))))
    try:
        font = _parsed(content, path.parent == BUNDLED_FONTS)
    except Exception as failure:  # The parser meets a damaged file with any kind of exception.
        raise CardgenError(UNUSABLE_FONT.at(Location(str(path)))) from failure
    if lacking := font.lacks(_ESSENTIAL):
        raise CardgenError(NOT_FOR_FRENCH.at(Location(str(path)), characters=" ".join(lacking[:8])))
    return font


_parsed = lru_cache(maxsize=16)(Font)
