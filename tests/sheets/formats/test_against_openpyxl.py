"""Our .xlsx reader and openpyxl find the same values, runs and merged ranges in random workbooks."""

import datetime
import io
import re

from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook, load_workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from cardgen.sheets.formats.workbook import read_workbook
from tests.sheets.formats.workbooks import BOLD, RED, UNDERLINED, saved, unzipped, zipped

TEXTS = st.text("abéœŸ’ \n\t\xa0<>&\"'[]#12,.🐺", min_size=1, max_size=12).filter(str.strip)
WORDS = st.text("abéœ<&🐺", min_size=1, max_size=4)
RUNS = st.builds(
    lambda font, runs: CellRichText(
        [TextBlock(font if marked else InlineFont(), text) for text, marked in runs]
    ),
    st.sampled_from([BOLD, UNDERLINED, RED]),
    st.lists(st.tuples(WORDS, st.booleans()), min_size=1, max_size=4),
)
VALUES = st.one_of(
    TEXTS,
    RUNS,
    st.integers(-(10**14), 10**14),
    st.integers(-(10**9), 10**9).map(lambda thousandths: thousandths / 1000),
    st.booleans(),
    st.dates(datetime.date(1950, 1, 1), datetime.date(2050, 1, 1)),
    st.sampled_from(["#N/A", "#DIV/0!", "#REF!"]),
)
COLUMNS = st.sampled_from([1, 2, 3, 4, 26, 27, 703])
CELLS = st.dictionaries(st.tuples(st.integers(1, 9), COLUMNS), VALUES, min_size=1, max_size=20)
# Each range keeps to its own three rows, so that none overlaps another.
MERGES = st.dictionaries(st.sampled_from([1, 4, 7]), st.tuples(COLUMNS, st.integers(0, 2), st.integers(0, 2)))


def workbook(sheets):
    book = Workbook()
    book.active["A1"] = "titre"  # A workbook with no text at all would be refused.
    for cells, merges in sheets:
        sheet = book.create_sheet()
        for position, value in cells.items():
            sheet.cell(*position, value)
        for top, (left, down, across) in merges.items():
            sheet.merge_cells(None, top, left, top + down, left + across)
    return saved(book)


def with_shared_strings(data):
    """Move the strings that openpyxl writes inline to a shared table, where Excel keeps them."""
    parts, strings = unzipped(data), []

    def share(cell):
        strings.append(b"<si>%s</si>" % cell[1])
        return b't="s"><v>%d</v>' % (len(strings) - 1)

    for name in [name for name in parts if name.startswith("xl/worksheets/")]:
        parts[name] = re.sub(rb'(?s)t="inlineStr"><is>(.*?)</is>', share, parts[name])
    assert strings
    space = b"http://schemas.openxmlformats.org/"
    parts["xl/sharedStrings.xml"] = b'<sst xmlns="%sspreadsheetml/2006/main">%s</sst>' % (
        space,
        b"".join(strings),
    )
    link = (
        b'<Relationship Id="s" Target="sharedStrings.xml" Type="%sofficeDocument/2006/relationships/' % space
    )
    kind = b"application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    for name, end, addition in [
        ("xl/_rels/workbook.xml.rels", b"</Relationships>", link + b'sharedStrings"/>'),
        (
            "[Content_Types].xml",
            b"</Types>",
            b'<Override PartName="/xl/sharedStrings.xml" ContentType="%s"/>' % kind,
        ),
    ]:
        parts[name] = parts[name].replace(end, addition + end)
    return zipped(parts)


def meaning(cell):
    """Return the text, the indexes of the emphasised characters and the fault of a cell of openpyxl."""
    value = cell.value
    if cell.is_date:
        return "#DATE", [], "date-cell"
    if isinstance(value, bool):
        return "VRAI" if value else "FAUX", [], None
    marks = []
    if isinstance(value, CellRichText):
        for run in value:
            font = getattr(run, "font", InlineFont())
            marks += [bool(font.b or font.u or font.color)] * len(str(run))
    emphasised = [] if all(marks) else [index for index, marked in enumerate(marks) if marked]
    return str(value), emphasised, "error-cell" if cell.data_type == "e" else None


def read_by_openpyxl(data):
    for sheet in load_workbook(io.BytesIO(data), rich_text=True):
        cells = {
            (c.row, c.column): meaning(c) for row in sheet.iter_rows() for c in row if c.value is not None
        }
        ranges = [list(merge.cells) for merge in sheet.merged_cells.ranges]
        merged = {other: first for first, *others in ranges if first in cells for other in others}
        yield sheet.title, cells | {other: cells[first] for other, first in merged.items()}, merged


def read_by_us(data):
    for sheet in read_workbook("cartes.xlsx", data):
        texts = {
            (row, column): text for row, texts in sheet.rows for column, text in enumerate(texts, 1) if text
        }
        cells = {
            position: (
                text,
                [index for span in sheet.emphasis.get(position, ()) for index in range(*span)],
                sheet.faults[position].code if position in sheet.faults else None,
            )
            for position, text in texts.items()
        }
        yield sheet.name, cells, sheet.merged


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(st.tuples(CELLS, MERGES), min_size=1, max_size=2))
def test_both_readers_agree(sheets):
    inline = workbook(sheets)
    for data in (inline, with_shared_strings(inline)):
        assert list(read_by_us(data)) == list(read_by_openpyxl(data))
