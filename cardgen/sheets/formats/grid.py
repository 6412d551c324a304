"""This module gathers the cells of a workbook into worksheets, within the limits."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from cardgen.core.findings import Finding, Location
from cardgen.sheets.cell_text import Span
from cardgen.sheets.formats import limits
from cardgen.sheets.formats.cells import STRUCK_TEXT, Cell
from cardgen.sheets.formats.conditions import MAY_BE_STRUCK, StrikeRule
from cardgen.sheets.worksheet import CellPosition, Row, Worksheet

# A larger merged range is a whole row, column or grid, and is cut down to the table.
_LARGEST_WHOLE_MERGE = 1_000
# Each of these rules is tried on every cell.
_MOST_RULES = 10


class Budget:
    """This counts how much of the limits the worksheets of one file have used."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.rows = self.cells = self.special_cells = 0
        self.hidden_worksheets: list[str] = []

    def require(self, *, rows: int = 0, cells: int = 0, special_cells: int = 0) -> None:
        """Refuse the file unless this much more fits."""
        if self.rows + rows > limits.MAX_ROWS:
            raise limits.too_many_rows(self.file)
        if (
            self.cells + cells > limits.MAX_CELLS
            or self.special_cells + special_cells > limits.MAX_SPECIAL_CELLS
        ):
            raise limits.too_many_cells(self.file)


class WorksheetBuilder:
    """This gathers the cells of one worksheet, which may come in any order."""

    def __init__(self, name: str, budget: Budget) -> None:
        self._name = name
        self._budget = budget
        self._rows: dict[int, list[str]] = {}
        self._shared: dict[str, str] = {}  # Most cells repeat another, and one string serves them all.
        self._emphasis: dict[CellPosition, tuple[Span, ...]] = {}
        self._grey: dict[CellPosition, tuple[Span, ...]] = {}
        self._faults: dict[CellPosition, Finding] = {}
        self._merges: list[tuple[CellPosition, CellPosition]] = []
        self._italics: set[CellPosition] = set()
        self._decimals: set[tuple[int, str]] = set()
        self._hidden_rows: list[range] = []
        self._rules: list[StrikeRule] = []

    def put(self, row: int, column: int, cell: Cell) -> None:
        text, emphasis, fault, partly_italic, has_decimal_point, grey = cell
        if not text:
            return
        if self._text(row, column):
            raise ValueError(f"two cells at {row}, {column}")
        if len(text) > limits.MAX_CELL_CHARACTERS:
            text, fault = text[: limits.MAX_CELL_CHARACTERS], limits.CELL_TOO_LONG
            emphasis = grey = ()
        self._write(row, column, self._shared.setdefault(text, text))
        if has_decimal_point:
            self._decimals.add((column, text))
        if emphasis or grey or fault or partly_italic:
            self._spend_special(1)
            if partly_italic:
                self._italics.add((row, column))
            if fault:
                where = Location(self._budget.file, self._name, row, column)
                self._faults[row, column] = fault.at(where, text=text, limit=limits.MAX_CELL_CHARACTERS)
            if emphasis:
                self._emphasis[row, column] = emphasis
            if grey:
                self._grey[row, column] = grey

    def merge(self, first: CellPosition, last: CellPosition) -> None:
        self._spend_special(1)
        self._merges.append((first, last))

    def hide(self, row: int, count: int = 1) -> None:
        self._hidden_rows.append(range(row, row + count))

    def strike_if(self, rule: StrikeRule) -> None:
        self._spend_special(1)
        self._rules.append(rule)

    def worksheet(self) -> Worksheet:
        merged: dict[CellPosition, CellPosition] = {}
        filled = sorted(self._rows)
        width = max(map(len, self._rows.values()), default=0)
        for (top, left), (bottom, right) in self._merges:
            numbers: Sequence[int] = range(top, bottom + 1)
            if (bottom - top + 1) * (right - left + 1) > _LARGEST_WHOLE_MERGE:
                numbers = filled[bisect_left(filled, top) : bisect_right(filled, bottom)]
                right = min(right, max(width, left))
            self._spend_special(len(numbers) * max(right - left + 1, 1))
            covered = [(row, column) for row in numbers for column in range(left, right + 1)]
            merged.update(self._repeat((top, left), covered))
        rows = [Row(number, texts) for number, texts in sorted(self._rows.items()) if any(texts)]
        hidden = sum(
            bisect_left(filled, run.stop) - bisect_left(filled, run.start) for run in self._hidden_rows
        )
        doubts = self._apply_rules(rows)
        return Worksheet(
            self._budget.file,
            self._name,
            rows,
            self._emphasis,
            self._faults,
            merged,
            self._italics,
            hidden,
            self._budget.hidden_worksheets,
            doubts,
            self._decimals,
            self._grey,
        )

    def _apply_rules(self, rows: Sequence[Row]) -> list[Finding]:
        """Apply the simple strike-out rules, and return a warning for each of the others."""
        doubts = []
        for count, rule in enumerate(self._rules):
            if count >= _MOST_RULES or not rule.is_understood:
                first = rule.boxes[0][0] if rule.boxes else ()
                where = Location(self._budget.file, self._name, *first)
                doubts.append(MAY_BE_STRUCK.at(where, cells=rule.ranges))
                continue
            cells = ((row.number, column) for row in rows for column, text in enumerate(row.texts, 1) if text)
            for position in rule.struck(cells, self._text):
                self._spend_special(1)
                self._faults[position] = STRUCK_TEXT.at(Location(self._budget.file, self._name, *position))
                self._emphasis[position] = ((0, len(self._text(*position))),)
        return doubts

    def _repeat(self, first: CellPosition, covered: list[CellPosition]) -> dict[CellPosition, CellPosition]:
        """Copy `first` over the cells that it covers. What they held is hidden from the editor."""
        text = self._text(*first)
        others = [position for position in covered if position != first]
        for position in others:
            if text or self._text(*position):
                self._write(*position, text)
            for spans in (self._emphasis, self._grey):
                spans.pop(position, None)
                if first in spans:
                    spans[position] = spans[first]
            self._faults.pop(position, None)
            if first in self._faults:
                self._faults[position] = self._faults[first]
        return dict.fromkeys(others, first) if text else {}

    def _text(self, row: int, column: int) -> str:
        texts = self._rows.get(row, ())
        return texts[column - 1] if 0 < column <= len(texts) else ""

    def _write(self, row: int, column: int, text: str) -> None:
        if row < 1 or column < 1:
            raise ValueError((row, column))
        budget = self._budget
        texts = self._rows.get(row)
        if texts is None:
            budget.require(rows=1)
            budget.rows += 1
            texts = self._rows[row] = []
        missing = column - len(texts)
        if missing <= 0:
            texts[column - 1] = text
            return
        if missing > 1:
            budget.require(cells=missing)
            texts.extend([""] * (missing - 1))
        budget.cells += missing
        texts.append(text)

    def _spend_special(self, count: int) -> None:
        self._budget.require(special_cells=count)
        self._budget.special_cells += count
