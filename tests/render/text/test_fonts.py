"""An editor's own font, damaged in the ways that fuzzing found."""

import re
import struct
from io import BytesIO
from pathlib import Path

import pytest
from reportlab.pdfbase.ttfonts import TTFontParser

from cardgen import CardgenError
from cardgen.render.text import fonts
from cardgen.render.text.fonts import BUNDLED_FONTS, load_font
from tests.support.decks import riddle_rows
from tests.support.printing import built, riddles

SOUND = (BUNDLED_FONTS / "RobotoCondensed-Regular.ttf").read_bytes()


def start_of(table):
    return TTFontParser(BytesIO(SOUND)).get_table_pos(table)[0]


def assert_unusable(content):
    Path("a.ttf").write_bytes(content)
    with pytest.raises(CardgenError, match="unusable-font") as refusal:
        load_font(Path("a.ttf"))
    return refusal.value


def test_two_files_with_one_inner_name_are_two_fonts():
    Path("a.ttf").write_bytes(SOUND + bytes(4))
    Path("a-bold.ttf").write_bytes(SOUND + bytes(8))
    pdf = built(riddles(riddle_rows()), font="a.ttf")
    assert pdf.pages[0].find("PAPILLON").font == pdf.pages[0].find("ENFANT").font
    assert len(set(re.findall(rb"-own-\w+", pdf.content))) == 2
    assert all(pdf.fonts.values())


def test_an_endless_range_of_characters_is_refused_before_it_is_listed():
    content, cmap = bytearray(SOUND), start_of("cmap")
    count = struct.unpack_from(">H", content, cmap + 2)[0]
    maps = [cmap + struct.unpack_from(">I", content, cmap + 8 + 8 * index)[0] for index in range(count)]
    wide = next(at for at in maps if content[at + 1] == 12)
    struct.pack_into(">I", content, wide + 20, 0x200000)
    assert "more characters" in str(assert_unusable(content).__cause__)


def test_a_damaged_outline_past_the_latin_letters():
    content, face = bytearray(SOUND), load_font(BUNDLED_FONTS / "RobotoCondensed-Regular.ttf").embedded.face
    outline = start_of("glyf") + face.glyphPos[face.charToGlyph[ord("’")]]
    struct.pack_into(">h8xHH", content, outline, -1, 0, 0xFFFF)  # made of a glyph that does not exist
    assert_unusable(content)


def test_a_file_too_large_for_a_font(monkeypatch):
    monkeypatch.setattr(fonts, "LARGEST_FILE", len(SOUND))
    assert_unusable(SOUND + bytes(1))
