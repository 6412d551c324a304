"""This module reads .xlsx and .xlsm workbooks, transitional and strict.

The reader is our own for speed. openpyxl keeps runs and merged ranges in its normal mode, but that builds an
object for every cell and is slower; its read-only mode has no merged ranges. A test checks that the two
readers agree on random workbooks.
"""

import posixpath
from typing import NamedTuple
from urllib.parse import unquote

from cardgen.sheets.formats.archive import Archive
from cardgen.sheets.formats.grid import Budget, WorksheetBuilder
from cardgen.sheets.formats.xlsx_cells import SheetReader, StringReader
from cardgen.sheets.formats.xlsx_styles import XlsxStyles, read_styles
from cardgen.sheets.worksheet import Worksheet


class _Link(NamedTuple):
    kind: str
    part: str


def read_xlsx(archive: Archive) -> list[Worksheet]:
    workbook = dict(_links(archive, "").values())["officeDocument"]
    links = _links(archive, workbook)
    parts = dict(links.values())
    shared = StringReader()
    # Some programs link to a table that they never write; a cell that needs a lost string fails later.
    if parts.get("sharedStrings", "") in archive:
        archive.parse(parts["sharedStrings"], shared.start, shared.end, shared.characters)
    styles = read_styles(archive, parts["styles"]) if "styles" in parts else XlsxStyles({}, set())
    elements = archive.elements(workbook, "sheet", "calcPr")
    stale = any(attributes.get("fullCalcOnLoad") in ("1", "true") for _, attributes in elements)
    budget = Budget(archive.file)
    worksheets = []
    for name, sheet in elements:
        # Excel lists an old macro module as a sheet with no part.
        if name != "sheet" or sheet.get("id") == "":
            continue
        if sheet.get("state") in ("hidden", "veryHidden"):
            budget.hidden_worksheets.append(sheet.get("name", ""))
            continue
        link = links[sheet["id"]]
        if link.kind == "worksheet":
            archive.refuse_too_many_rows(link.part, b"</row>", rb"</[vt]>(?<!></.>)")
            grid = WorksheetBuilder(sheet["name"], budget)
            reader = SheetReader(grid, shared.strings, styles, stale=stale)
            archive.parse(link.part, reader.start, reader.end, reader.characters)
            worksheets.append(grid.worksheet())
    return worksheets


def _links(archive: Archive, part: str) -> dict[str, _Link]:
    """Return the parts that `part` refers to, by identifier. The part "" is the package itself."""
    folder, name = posixpath.split(part)
    links = {}
    for _, link in archive.elements(posixpath.join(folder, "_rels", f"{name}.rels"), "Relationship"):
        target = posixpath.normpath(posixpath.join(folder, link["Target"].replace("\\", "/"))).lstrip("/")
        kind = link["Type"].rpartition("/")[2]
        links[link["Id"]] = _Link(kind, target if target in archive else unquote(target))
    return links
