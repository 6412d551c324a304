"""Workbooks for the readers' tests.

The files in saved/ are `sample()` as LibreOffice saves it. To renew them, write it to sample.xlsx and run
`soffice --headless --convert-to FORMAT --outdir saved sample.xlsx` for xlsx, ods and xls.
"""

import datetime
import io
import zipfile
from pathlib import Path

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from cardgen.core.findings import CardgenError
from cardgen.sheets.formats import read_worksheets

SAVED = Path(__file__).parent / "saved"
BOLD, UNDERLINED, RED = InlineFont(b=True), InlineFont(u="single"), InlineFont(color="FFFF0000")
BLUE, LIGHT, ITALIC = InlineFont(color="FF0000FF"), InlineFont(b=False), InlineFont(i=True)

# The runs of a cell, the cell's own font, and the text with its emphasis in brackets.
MARKED = [
    (["n", TextBlock(BOLD, "ou"), "velle"], None, "n[ou]velle"),
    ([TextBlock(BOLD, "ou"), "rs"], None, "[ou]rs"),
    (["r", TextBlock(UNDERLINED, "ien")], None, "r[ien]"),
    ([TextBlock(UNDERLINED, "on"), "cle"], None, "[on]cle"),
    (["mel", TextBlock(RED, "on")], None, "mel[on]"),
    ([TextBlock(RED, "oi"), "seau"], None, "[oi]seau"),
    ([TextBlock(BLUE, "p"), TextBlock(RED, "ou"), TextBlock(BLUE, "le")], None, "p[ou]le"),
    (["c", TextBlock(BOLD, "ou"), "c", TextBlock(BOLD, "ou")], None, "c[ou]c[ou]"),
    (["b", TextBlock(BOLD, "o"), TextBlock(RED, "u"), "le"], None, "b[ou]le"),
    (["🐺 l", TextBlock(BOLD, "ou"), "p"], None, "🐺 l[ou]p"),
    (["le", TextBlock(BOLD, " ch"), "at"], None, "le [ch]at"),
    (["s", TextBlock(ITALIC, "ou"), "pe"], None, "soupe"),
    ([TextBlock(BOLD, "tout"), TextBlock(BOLD, " gras")], None, "tout gras"),
    (["ou", TextBlock(LIGHT, "til")], Font(b=True), "[ou]til"),
]
# A value, its number format, and the text read.
VALUES = [
    (5.0, "General", "5"),
    (5, "0.00", "5,00"),
    (2.5, "0", "2.5"),
    (-1, "General", "-1"),
    (0, "General", "0"),
    (0.1 + 0.2, "General", "0.3"),
    (0.05, "#.00", "0,05"),
    (1000000, "#,##0", "1 000 000"),
    (7, "000", "007"),
    (1, '"P"00', "P01"),
    (5, '0" lettres"', "5 lettres"),
    (5, '"Série 2 - "0', "Série 2 - 5"),
    (0.5, "0%", "50%"),
    ("007", "@", "007"),
    (True, "General", "VRAI"),
    (False, "General", "FAUX"),
    ("NA", "General", "NA"),
    ("nan", "General", "nan"),
    ("  l’œuf\xa0 <à> &  la coque ", "General", "  l’œuf\xa0 <à> &  la coque "),
    ("deux\nlignes", "General", "deux\nlignes"),
]
FAULTY = [
    (datetime.date(2024, 3, 1), "date-cell"),
    (datetime.time(12, 30), "date-cell"),
    (datetime.timedelta(hours=30), "date-cell"),
    ("#N/A", "error-cell"),
    ("x" * 2001, "cell-too-long"),
]


def sample():
    book = Workbook()
    book.properties.creator = None
    marked = book.active
    marked.title = "Graphies"
    for row, (runs, font, _) in enumerate(MARKED, 1):
        cell = marked.cell(row, 1, CellRichText(runs))
        if font:
            cell.font = font
    for state in ("hidden", "veryHidden"):
        hidden = book.create_sheet(state)
        hidden["A1"], hidden.sheet_state = "caché", state
    values = book.create_sheet("Valeurs")
    for row, (value, code, _) in enumerate(VALUES, 1):
        values.cell(row, 1, value).number_format = code
    faulty = book.create_sheet("Défauts")
    for value, _ in FAULTY:
        faulty.append([value])
    formulas = book.create_sheet("Formules")
    formulas.append(["=2+3", '="pia"&"no"', '=""', "=1=1", "=1-1", "=1/0", "=inconnu()"])
    merged = book.create_sheet("Fusions")
    merged["B3"], merged["C3"], merged["C4"], merged["B7"] = "P01", "un", "deux", "titre"
    merged.merge_cells("B3:B5")
    merged.merge_cells("B7:C7")
    return saved(book)


def saved(book):
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def zipped(parts):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return stream.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def xlsx(rows, *, before="", after=""):
    """A workbook whose one worksheet has this XML for its rows."""
    sheet = (
        '<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">'
        f"{before}<sheetData>{rows}</sheetData>{after}</worksheet>"
    )
    return zipped(unzipped(saved(Workbook())) | {"xl/worksheets/sheet1.xml": sheet})


def ods(rows):
    """A workbook whose one worksheet has this XML for its rows."""
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    content = (
        f'<office:document-content {spaces}><office:body><office:spreadsheet><table:table table:name="Mots">'
        f"{rows}</table:table></office:spreadsheet></office:body></office:document-content>"
    )
    return zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "content.xml": content})


def read(data, name="cartes.xlsx"):
    Path(name).write_bytes(data)
    return read_worksheets(Path(name))


def rows_of(data):
    (worksheet,) = read(data)
    return {number: list(texts) for number, texts in worksheet.rows}


def refusal(data):
    with pytest.raises(CardgenError) as raised:
        read(data)
    (finding,) = raised.value.findings
    return finding


def fault_codes(worksheet):
    return {position: finding.code for position, finding in worksheet.faults.items()}
