"""This module reads the fonts and number formats of an .xlsx workbook."""

from typing import NamedTuple

from cardgen.sheets.formats.archive import Archive, Attributes, local
from cardgen.sheets.formats.emphasis import TextLook, rgb_colour
from cardgen.sheets.formats.numbers import NumberFormat, excel_format

_TEXT_THEME = "1"
_LIGHTEST_BLACK_TINT = 0.26
# These are the palette's two blacks, the system's text colour and "automatic".
_BLACK_INDEXES = ("0", "8", "64", "32767")


class CellStyle(NamedTuple):
    look: TextLook = TextLook()
    number_format: NumberFormat = NumberFormat()


def with_property(look: TextLook, name: str, attributes: Attributes) -> TextLook:
    """Return `look` as it is changed by one child element of a font or of a run's properties."""
    if name == "b":
        return look._replace(bold=attributes.get("val") not in ("0", "false"))
    if name == "i":
        return look._replace(italic=attributes.get("val") not in ("0", "false"))
    if name == "u":
        return look._replace(underlined=attributes.get("val") != "none")
    if name == "strike":
        return look._replace(struck=attributes.get("val") not in ("0", "false"))
    if name == "vertAlign":
        return look._replace(raised=attributes.get("val") == "superscript")
    if name == "color":
        return look._replace(colour=_colour(attributes))
    return look


def _colour(attributes: Attributes) -> str | None:
    if theme := attributes.get("theme"):
        tint = float(attributes.get("tint", 0))
        return None if theme == _TEXT_THEME and tint < _LIGHTEST_BLACK_TINT else f"theme {theme} {tint:.2f}"
    if rgb := attributes.get("rgb"):
        return rgb_colour(rgb)
    index = attributes.get("indexed")
    return None if index is None or index in _BLACK_INDEXES else f"palette {index}"


class XlsxStyles(NamedTuple):
    of_cells: dict[str, CellStyle]  # The key is the value of a cell's `s` attribute.
    striking: set[str]  # These are the `dxfId` values of the conditional formats that strike text out.


def read_styles(archive: Archive, part: str) -> XlsxStyles:
    conditional: list[TextLook] = []
    codes: dict[int, str] = {}
    fonts: list[TextLook] = []
    formats: list[tuple[int, int]] = []
    path: list[str] = []

    def start(name: str, attributes: Attributes) -> None:
        path.append(local(name))
        # Conditional formats and named styles use the same elements under other parents.
        if path[-2:] == ["numFmts", "numFmt"]:
            codes[int(attributes["numFmtId"])] = attributes.get("formatCode", "")
        elif path[-2:] == ["fonts", "font"]:
            fonts.append(TextLook())
        elif path[-3:-1] == ["fonts", "font"]:
            fonts[-1] = with_property(fonts[-1], path[-1], attributes)
        elif path[-2:] == ["dxfs", "dxf"]:
            conditional.append(TextLook())
        elif path[-4:-1] == ["dxfs", "dxf", "font"]:
            conditional[-1] = with_property(conditional[-1], path[-1], attributes)
        elif path[-2:] == ["cellXfs", "xf"]:
            formats.append((int(attributes.get("fontId", 0)), int(attributes.get("numFmtId", 0))))

    def end(_name: str) -> None:
        path.pop()

    archive.parse(part, start, end)
    meanings = {number: excel_format(number, codes.get(number)) for number in {pair[1] for pair in formats}}
    of_cells = {
        str(index): CellStyle(fonts[font] if font < len(fonts) else TextLook(), meanings[number])
        for index, (font, number) in enumerate(formats)
    }
    return XlsxStyles(of_cells, {str(index) for index, look in enumerate(conditional) if look.struck})
