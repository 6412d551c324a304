"""A font knows the widths of its characters, and which ones it can draw.

Most fonts are embedded in the PDF. A cursive one, or one that reportlab cannot embed, is a `ShapedFont`.
"""

import hashlib
import string
import struct
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, lru_cache
from io import BytesIO
from pathlib import Path
from typing import cast

from reportlab.pdfbase.pdfmetrics import getFont, registerFont
from reportlab.pdfbase.ttfonts import TTFont

from cardgen.core.fileset import File
from cardgen.core.findings import CardgenError, Location, error
from cardgen.core.i18n import N_
from cardgen.core.resources import packaged_files
from cardgen.render.text.font_file import forbids_embedding, table_starts
from cardgen.render.text.shaping import Ink, Shaped, Shaper

BUNDLED_FONTS = Path(__file__).parents[1] / "fonts"
CURSIVE = BUNDLED_FONTS / "PlaywriteFRTrad-Regular.ttf"
_FALLBACK = BUNDLED_FONTS / "Andika-Regular.ttf"
LARGEST_FILE = 50_000_000

MISSING_FONT = error(
    "unusable-font",
    "This font file cannot be opened. Check its name, and put it beside the deck.toml or the style "
    "that names it.",
    in_app=N_("This font cannot be opened. Add it to the game again, or choose another."),
)
UNUSABLE_FONT = error(
    "unusable-font",
    "This file is damaged, or is not a font that cardgen can read. Use a .ttf or .otf file; "
    "a .woff file will not do.",
)
FORBIDDEN_FONT = error(
    "unusable-font", "The maker of this font does not allow it to be embedded in a PDF. Choose another."
)
NOT_FOR_FRENCH = error(
    "unusable-font", "This font lacks letters or digits that French needs ({characters}). Choose another."
)

_ESSENTIAL = f"{string.ascii_letters}{string.digits}éèêàç"

# Few fonts have these, and their stand-ins look the same once lines are broken.
_STAND_INS = {"\N{NARROW NO-BREAK SPACE}": " ", "\N{NO-BREAK SPACE}": " ", "\N{NON-BREAKING HYPHEN}": "-"}
# cardgen itself writes these signs, so a font that lacks one borrows it from a bundled font.
_OWN_SIGNS = "·•…–—«»’“”×°←→"


class _Widths(dict[str, float]):
    """This gives the width of words at 1 pt, and measures each when it is first asked for."""

    def __init__(self, measure: Callable[[str], float]) -> None:
        self.measure = measure

    def __missing__(self, word: str) -> float:
        if len(self) > 40_000:  # An edition has half as many words, and no process may grow for ever.
            self.clear()
        width = self[word] = self.measure(word)
        return width


class Font:
    """A bundled font is known to be sound, so its file is parsed only when it is first used."""

    joined = False  # The letters of a joined font touch, so nothing may come between them.
    borrowed: frozenset[str] = frozenset()  # These signs are drawn in the fallback font.

    def __init__(self, content: bytes, key: str) -> None:
        self._content, self.key = content, key
        self.widths: _Widths = _Widths(self._measured)

    @cached_property
    def embedded(self) -> TTFont:
        registerFont(TTFont(self.key, BytesIO(self._content), shapable=False))
        # If two threads come here at once, both get the font that was registered first.
        return cast(TTFont, getFont(self.key))

    @cached_property
    def name(self) -> str:
        return str(self.embedded.face.name.decode("latin-1"))

    @cached_property
    def stand_ins(self) -> dict[int, str]:
        glyphs = self.embedded.face.charToGlyph
        return {ord(rare): usual for rare, usual in _STAND_INS.items() if not glyphs.get(ord(rare))}

    @cached_property
    def _by_character(self) -> dict[str, float]:
        face = self.embedded.face
        widths = {
            chr(code): face.charWidths[code] / 1000
            for code, glyph in face.charToGlyph.items()
            if glyph and code >= 32 and code in face.charWidths
        }
        return widths | {chr(rare): widths[usual] for rare, usual in self.stand_ins.items()}

    @cached_property
    def _characters(self) -> frozenset[str]:
        return frozenset(self._by_character)

    def _measured(self, word: str) -> float:
        try:
            return sum(map(self._by_character.__getitem__, word))
        except KeyError:
            default = self.embedded.face.defaultWidth / 1000
            return sum(self._by_character.get(character, default) for character in word)

    def width(self, text: str, size: float) -> float:
        return self.widths[text] * size

    def lacks(self, text: str) -> list[str]:
        if self._characters.issuperset(text):
            return []
        return [character for character in dict.fromkeys(text) if character not in self._characters]

    def ink(self, character: str) -> Ink:
        """Return the extent of a character on its own."""
        if character in self.borrowed:
            return fallback_font().ink(character)
        face = self.embedded.face
        number = face.charToGlyph.get(ord(character.translate(self.stand_ins)), 0)
        outline = self._outlines[face.glyphPos[number] : face.glyphPos[number + 1]]
        if len(outline) < 10:
            return Ink()
        return Ink(*(edge / face.unitsPerEm for edge in struct.unpack_from(">4h", outline, 2)))

    @cached_property
    def _outlines(self) -> bytes:
        face = self.embedded.face
        start, length = face.get_table_pos("glyf")
        # The parser's own way to read a table moves a position that other threads share.
        return bytes(face._ttf_data[start : start + length])  # type: ignore[attr-defined]

    @cached_property
    def x_height(self) -> float:
        """Return the height of small letters in ems, which says how large the font looks."""
        return min(self.ink(letter).top for letter in "xun")


class _OwnFont(Font):
    """An editor's font may be damaged or lack signs, so it is examined at once."""

    def __init__(self, embedded: TTFont, content: bytes, key: str) -> None:
        super().__init__(content, key)
        self.embedded, face = embedded, embedded.face
        self.name = face.name.decode("latin-1")
        # Two files may give themselves one name, and reportlab would take them for one font.
        face.name += f"-{key}".encode()
        # A damaged outline would otherwise show only when the PDF is saved.
        # reportlab embeds the null character and all of ASCII, whether or not they are used.
        codes = sorted({*range(128), *map(ord, self._by_character)})
        for start in range(0, len(codes), 255):
            face.makeSubset(codes[start : start + 255])
        self.borrowed = frozenset(_OWN_SIGNS).difference(self._by_character)
        self._by_character |= {sign: fallback_font().widths[sign] for sign in self.borrowed}
        registerFont(embedded)


class ShapedFont(Font):
    """This font is drawn as outlines. The text lies unseen over them, in the `embedded` bundled font."""

    def __init__(self, shaper: Shaper, key: str) -> None:
        self._shaper, self.key, self.name = shaper, key, shaper.name
        self.joined = shaper.joins_letters()
        self.embedded = fallback_font().embedded
        self.stand_ins = {ord(rare): usual for rare, usual in _STAND_INS.items() if not self._has(rare)}
        self.borrowed = frozenset(sign for sign in _OWN_SIGNS if not self._has(sign))
        self.shape = lru_cache(maxsize=20_000)(self._shaped)
        self.widths = _Widths(lambda word: sum(self.shape(word).advances))

    def _has(self, character: str) -> bool:
        """Tell whether the font can draw a character.

        Some fonts give a blank glyph to the characters that they lack.
        """
        glyph = self._shaper.plain_glyph(character)
        return glyph is not None and character >= " " and (character.isspace() or bool(glyph.contours))

    def _shaped(self, text: str) -> Shaped:
        shaped = self._shaper.shape(text.translate(self.stand_ins))
        if self.borrowed.isdisjoint(text):
            return shaped
        advances = list(shaped.advances)
        glyphs = [glyph for glyph in shaped.glyphs if text[glyph.character] not in self.borrowed]
        for index, sign in enumerate(text):
            if sign in self.borrowed:
                lent = _fallback_shaper().shape(sign)
                advances[index] = lent.advances[0]
                glyphs += (glyph._replace(character=index) for glyph in lent.glyphs)
        return Shaped(tuple(advances), tuple(glyphs))

    def lacks(self, text: str) -> list[str]:
        return [
            character
            for character in dict.fromkeys(text)
            if character not in self.borrowed and not self._has(character.translate(self.stand_ins))
        ]

    def ink(self, character: str) -> Ink:
        glyph = (_fallback_shaper() if character in self.borrowed else self._shaper).plain_glyph(character)
        return glyph.ink if glyph else Ink()


@lru_cache(maxsize=1)
def fallback_font() -> Font:
    return load_font(_FALLBACK)


@lru_cache(maxsize=1)
def _fallback_shaper() -> Shaper:
    return Shaper(bundled_font(_FALLBACK.name).read(LARGEST_FILE), fallback_font().key)


def caption_fonts() -> tuple[Font, Font]:
    """Return the regular and bold fonts of what is printed around a game, such as margins and listings.

    A style's own fonts may be too wide for these, or lack their signs.
    """
    regular, bold = (bundled_font(f"RobotoCondensed-{weight}.ttf") for weight in ("Regular", "Bold"))
    return load_font(regular), load_font(bold)


def bundled_font(name: str) -> File:
    return packaged_files(BUNDLED_FONTS).file(name)


def load_font(source: File | Path, *, for_words: bool = False) -> Font:
    """Load a font, or raise CardgenError.

    A font that serves only `for_words` needs no digits or capitals: each word is checked later.
    """
    if isinstance(source, Path):
        source = bundled_font(source.name) if source.parent == BUNDLED_FONTS else File.on_disk(source)
    path = source.path
    try:
        content = source.read(LARGEST_FILE)
    except OSError as failure:
        raise CardgenError(MISSING_FONT.at(Location(str(path)))) from failure
    if len(content) > LARGEST_FILE:
        raise CardgenError(UNUSABLE_FONT.at(Location(str(path))))
    if path.parent == BUNDLED_FONTS and path != CURSIVE:
        return _parsed(content, bundled=True)
    try:
        forbidden = forbids_embedding(content, table_starts(content))
        font = None if forbidden else _parsed(content, bundled=False)
    except Exception as failure:  # The parser meets a damaged file with any kind of exception.
        raise CardgenError(UNUSABLE_FONT.at(Location(str(path)))) from failure
    if font is None:
        raise CardgenError(FORBIDDEN_FONT.at(Location(str(path))))
    if lacking := font.lacks(string.ascii_lowercase if for_words else _ESSENTIAL):
        raise CardgenError(NOT_FOR_FRENCH.at(Location(str(path)), characters=" ".join(lacking[:8])))
    if font.x_height <= 0:
        raise CardgenError(UNUSABLE_FONT.at(Location(str(path))))
    return font


@lru_cache(maxsize=16)
def _parsed(content: bytes, bundled: bool) -> Font:
    # The key comes from the content, as reportlab keeps fonts by name for the life of the process.
    key = f"{'font' if bundled else 'own'}-{hashlib.sha256(content).hexdigest()[:12]}"
    if bundled:
        return Font(content, key)
    shaper, embedded = Shaper(content, key), None
    if not shaper.joins_letters() and not shaper.changes_letters():
        with suppress(Exception):  # reportlab refuses CFF outlines and many harmless oddities.
            embedded = TTFont(key, BytesIO(content), shapable=False)
    if embedded:
        return _OwnFont(embedded, content, key)
    letters = [glyph for letter in string.ascii_lowercase if (glyph := shaper.plain_glyph(letter))]
    if not all(glyph.contours for glyph in letters):
        raise ValueError("a letter has no outline")
    return ShapedFont(shaper, key)
