"""An annotated copy of a deck's worksheets has each finding written on its cell."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import cycle, pairwise
from pathlib import Path
from typing import Any

from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment
from openpyxl.styles import Alignment, Color, PatternFill
from openpyxl.worksheet.hyperlink import Hyperlink
from openpyxl.worksheet.worksheet import Worksheet as Tab

from cardgen.core.findings import Finding, Location, Report, column_letters
from cardgen.core.i18n import N_, Phrase, _
from cardgen.editing.backups import write_spreadsheet
from cardgen.editing.destination import check_outside
from cardgen.pipeline.headers import HeaderRow, header_rows
from cardgen.pipeline.loading import LoadedDeck
from cardgen.sheets import workbooks
from cardgen.sheets.cell_text import Span
from cardgen.sheets.worksheet import SUMMARY, CellPosition, Worksheet, is_summary
from cardgen.sheets.writing import Sheet

_FILLS = {"error": PatternFill("solid", "FFB3B3"), "warning": PatternFill("solid", "FFE699")}
_SEVERITIES = {"error": N_("error"), "warning": N_("warning")}


class _SpacedRun(TextBlock):
    """openpyxl does not protect a run that holds only spaces, and Excel may then offer to repair the file."""

    def to_tree(self) -> Any:
        run = super().to_tree()
        run[-1].set("{http://www.w3.org/XML/1998/namespace}space", "preserve")
        return run


def write_annotated(loaded: LoadedDeck, report: Report, path: Path) -> list[Phrase]:
    """Write the annotated copy, and return what the user must be told of a file that was in its place."""
    check_outside(loaded.source, path)
    return write_spreadsheet(path, annotated(loaded, report))


def annotated(loaded: LoadedDeck, report: Report) -> bytes:
    """Return the workbook. Every cell keeps its place, so that a finding names the same cell in the copy."""
    workbook = workbooks.new_workbook()
    placeholder = workbooks.add_tab(workbook, SUMMARY)  # This keeps the name from any other worksheet.
    by_worksheet: dict[Location, list[Finding]] = defaultdict(list)
    for finding in report.findings:
        by_worksheet[finding.location.whole_sheet].append(finding)

    titles: dict[Location, str] = {}
    for worksheet in loaded.worksheets:
        if is_summary(worksheet):
            continue
        name = worksheet.name or Path(worksheet.file).stem
        if not any(table.worksheet is worksheet for table in loaded.tables):
            # Notes are known by their name, which a number would change and punctuation does not.
            while name.lower() in map(str.lower, workbook.sheetnames):
                name += "_"
        tab = workbooks.add_tab(workbook, name)
        titles[Location(worksheet.file, worksheet.name)] = tab.title
        _copy(worksheet, tab)
        for header in header_rows(loaded, worksheet):
            _write_header(header, tab)
        _mark(by_worksheet[Location(worksheet.file, worksheet.name)], worksheet, tab)
        _merge(worksheet, tab)

    workbook.remove(placeholder)
    _summarise(workbook, report.findings, titles)
    return workbooks.workbook_bytes(workbook)


def _copy(worksheet: Worksheet, tab: Tab) -> None:
    for number, texts in worksheet.rows:
        for column, text in enumerate(texts, 1):
            if not text:
                continue
            cell = workbooks.put(tab, number, column, text)
            fault = worksheet.faults.get((number, column))
            spans = worksheet.emphasis.get((number, column), ())
            grey = () if fault else worksheet.grey.get((number, column), ())
            if spans or grey:
                cell.value = _formatted(text, spans, grey, struck=bool(fault))
            elif fault:
                workbooks.keep_faulty(cell, text, fault)
    # A title, alone on its row or merged across it, says nothing of its column's width.
    wide = [row.texts for row in worksheet.rows if len(set(row.texts) - {""}) > 1]
    workbooks.fit_columns(tab, wide or (row.texts for row in worksheet.rows))


def _formatted(text: str, spans: Sequence[Span], grey: Sequence[Span], *, struck: bool) -> CellRichText:
    """Return a text with its spans struck out, or else in bold."""
    # Several spans take colours in turn, so that two that touch stay two.
    colours = cycle([Color("FFC00000"), Color("FF0B57D0")] if len(spans) > 1 else [None])
    coloured = list(zip(spans, colours, strict=False))
    edges = {0, len(text), *(edge for span in (*spans, *grey) for edge in span)}
    runs: list[TextBlock] = []
    for start, end in pairwise(sorted(edges)):
        font = InlineFont(rFont="Calibri", sz=11, b=False)
        for (first, last), colour in coloured:
            if first <= start < last:
                font.b, font.strike, font.color = not struck, struck, colour
        if any(first <= start < last for first, last in grey):
            font.color = Color("FF999999")
        runs.append(_SpacedRun(font, workbooks.escaped(text[start:end])))
    return CellRichText(runs)


def _write_header(header: HeaderRow, tab: Tab) -> None:
    for column in range(1, header.width + 1):
        cell = workbooks.cell_at(tab, header.number, column)
        cell.font = workbooks.font(bold=True)
        if column in header.renamed:
            cell.value = workbooks.escaped(header.renamed[column])
    if header.number <= 5 and not tab.freeze_panes:
        tab.freeze_panes = f"A{header.number + 1}"


def _mark(findings: Sequence[Finding], worksheet: Worksheet, tab: Tab) -> None:
    by_cell: dict[CellPosition, list[Finding]] = defaultdict(list)
    for finding in findings:
        position = _position(finding.location)
        by_cell[worksheet.merged.get(position, position)].append(finding)
    for position, on_cell in by_cell.items():
        cell = workbooks.cell_at(tab, *position)
        cell.fill = _FILLS[min(finding.severity for finding in on_cell)]
        text = "\n".join(f"{finding.code}: {finding.message}" for finding in on_cell)
        cell.comment = Comment(workbooks.escaped(text), "cardgen", width=380, height=60 + len(text) // 3)


def _position(location: Location) -> CellPosition:
    return location.row or 1, location.column or 1


def _merge(worksheet: Worksheet, tab: Tab) -> None:
    corners: dict[CellPosition, CellPosition] = {}
    for position, first in worksheet.merged.items():
        corners[first] = max(corners.get(first, first), position)
    for (top, left), (bottom, right) in corners.items():
        if (top, left) != (bottom, right):
            tab.merge_cells(start_row=top, start_column=left, end_row=bottom, end_column=right)


def _summarise(workbook: Workbook, findings: Sequence[Finding], titles: dict[Location, str]) -> None:
    def place(location: Location) -> str:
        return str(location._replace(file=Path(location.file).name))

    header = [_("Place"), _("Severity"), "Code", _("What to do")]
    rows = [[place(f.location), _(_SEVERITIES[f.severity]), f.code, f.message] for f in findings]
    tab = workbooks.add_sheet(workbook, Sheet(SUMMARY, header, rows or [["", "", "", _("Nothing to mend.")]]))
    for number, finding in enumerate(findings, 2):
        link, severity, code, message = (workbooks.cell_at(tab, number, column) for column in range(1, 5))
        severity.fill = _FILLS[finding.severity]
        for cell in (link, severity, code):
            cell.alignment = Alignment(vertical="top")
        workbooks.wrap(tab, message)
        if title := titles.get(finding.location.whole_sheet):
            row, column = _position(finding.location)
            target = "'{}'!{}{}".format(title.replace("'", "''"), column_letters(column), row)
            link.hyperlink = Hyperlink(ref=link.coordinate, location=target)
            link.font = workbooks.font(underline="single", color="0B57D0")
    workbook.move_sheet(tab, 1 - len(workbook.worksheets))
