"""The cells of a table are parsed and checked here, before they become records."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from cardgen.core import cures
from cardgen.core.findings import Finding, Location, error
from cardgen.core.i18n import N_
from cardgen.sheets.cell_text import is_garbled, tidy, tidy_lines, ungarbled, with_brackets, with_comma
from cardgen.sheets.row_schema import MISSING_VALUE, NEEDED_COLUMN, NEEDED_HERE, RowSchema, Violation
from cardgen.sheets.tables import Column, Table
from cardgen.sheets.worksheet import filled, texts_in

GARBLED_TEXT = error(
    "garbled-text", "The accents of “{text}” were damaged when the file was converted. Type the text again."
)
EXTRA_CELLS = error(
    "extra-cells",
    "This row has more cells than there are headers, so its text may have slipped a column. "
    "Put quotes around text that holds the separator, or give this column a header.",
)
CUT_TEXT = error(
    "extra-cells",
    "This text seems to be cut at a separator, and to go on in the next column: “{rest}”. "
    "Put quotes around the whole text, or end it with a full stop if that is a note.",
)
LONE_CELL = error(
    "missing-value",
    "This row holds nothing but “{text}”. Complete it, or start the cell with “# ” to make it a comment.",
    in_form=N_("Only “{text}” is written here so far. Complete it, or remove it."),
)
_DITTO = frozenset({'"', "''", "»", "”", "〃", "idem", "id."})
_STRAY_SIGNS = ' .,;:!?*#"«»“”_'
_SENTENCE_ENDS = (".", "!", "?", "…")


class ColumnReader:
    """This reads a table a column at a time, so that each distinct text is parsed and validated once."""

    def __init__(self, table: Table, schema: RowSchema) -> None:
        self.table = table
        self.worksheet = table.worksheet
        self.schema = schema
        self.findings: list[Finding] = []
        # Both of these are keyed by the index of a row in the table.
        self.faulty: dict[int, set[str]] = {}
        self.inherited: dict[int, dict[str, int]] = {}

    def texts(self, column: Column, number: int) -> list[str]:
        rows, worksheet = self.table.rows, self.worksheet
        typed = texts_in(rows, number)
        if column.is_prose and worksheet.decimals:
            typed = [with_comma(text) if (number, text) in worksheet.decimals else text for text in typed]
        if column.keeps_emphasis:
            positions = (worksheet.merged.get((row.number, number), (row.number, number)) for row in rows)
            typed = [
                with_brackets(text, worksheet.emphasis.get(position, ()), worksheet.grey.get(position, ()))
                for text, position in zip(typed, positions, strict=True)
            ]
        if part := self.table.parts.get(column.field):
            typed = list(map(part, typed))
        clean = tidy_lines if column.keeps_lines else tidy
        texts = list(map(clean, typed))
        if worksheet.merged:
            for index, row in enumerate(rows):
                top, left = worksheet.merged.get((row.number, number), (row.number, number))
                if left != number:  # A title merged across the table counts only in its first column.
                    texts[index] = ""
                elif top != row.number:
                    self.inherited.setdefault(index, {})[column.field] = top
        if column.fills_down:
            for index, source in _filled_down(texts):
                texts[index] = texts[source]
                self.inherited.setdefault(index, {})[column.field] = rows[source].number
        return texts

    def flag_overlong_rows(self, kept: Sequence[int], fields: Collection[str]) -> None:
        # In a workbook, text cannot slip into the next column. A list's other cells are accounted for apart.
        if self.worksheet.name is not None or self.table.is_list:
            return
        width = len(self.table.header.texts)
        for index in kept:
            number, texts = self.table.rows[index]
            if len(texts) > width and "".join(texts[width:]).strip():
                self.findings.append(EXTRA_CELLS.at(self.worksheet.at(number, width + 1)))
                self.faulty[index] = set(fields)

    def flag_cut_texts(self, kept: Sequence[int], field: str, column: int) -> None:
        """Report prose that an unquoted separator has cut, when the rest lands in an unread column."""
        if self.worksheet.name is not None or column + 1 in self.table.columns.values():
            return
        width = len(self.table.header.texts)
        for index in kept:
            number, texts = self.table.rows[index]
            if len(texts) <= column or index in self.faulty:
                continue
            text, rest = texts[column - 1 : column + 1]
            slipped = len(texts) > width or (rest.startswith(" ") and not text.startswith(" "))
            if slipped and text.strip() and rest.strip() and not text.rstrip().endswith(_SENTENCE_ENDS):
                self.findings.append(CUT_TEXT.at(self.worksheet.at(number, column), rest=tidy(rest)))
                self.faulty[index] = {field}

    def flag_lone_cells(self, kept: Sequence[int], required: Mapping[str, Sequence[str]]) -> None:
        """Report a row that has a single filled cell once, and not once for each of its empty cells."""
        gapped = [texts for texts in required.values() if "" in texts]
        for index in kept if len(gapped) > 1 else ():
            if sum(not texts[index] for texts in gapped) < 2 or index in self.faulty:
                continue
            number, texts = row = self.table.rows[index]
            if len(typed := filled(row)) == 1:
                column = next(column for column, text in enumerate(texts, 1) if tidy(text))
                self.findings.append(LONE_CELL.at(self.worksheet.at(number, column), text=typed.pop()))
                self.faulty[index] = {*required, *self.table.columns}

    def values(self, column: Column, number: int, texts: Sequence[str], kept: Sequence[int]) -> list[object]:
        """Parse the cells of one column, and report those that are wrong in themselves."""
        parsed: dict[str, object] = {"": None}
        refused: dict[str, Violation] = {}
        for text in {texts[index] for index in kept} - {""}:
            value = column.parse(text)
            garbled = Violation(GARBLED_TEXT) if is_garbled(text) else None
            if violation := garbled or self.schema.check_cell(column.header, value):
                refused[text] = violation
            parsed[text] = text if violation else value

        if refused or self.worksheet.faults:
            for index in kept:
                if fault := self.worksheet.faults.get((self._row_of(index, column), number)):
                    self.findings.append(fault)
                    self.faulty.setdefault(index, set()).add(column.field)
                elif texts[index] in refused:
                    self._report(refused[texts[index]], index, column, number, texts[index])
        return [parsed[texts[index]] for index in kept]

    def check_rows(
        self,
        rows: Mapping[int, Sequence[object]],
        columns: Mapping[Column, int],
        texts: Mapping[Column, Sequence[str]],
        implied: Mapping[str, object],
    ) -> None:
        """Report what the schema refuses in whole rows. `rows` holds their values, by index in the table."""
        by_header = {column.header: column for column in columns}
        absent: dict[str | None, Finding] = {}
        # Most schemas only ask for filled cells, and then pass every full row if they pass one.
        any_full_row = {**dict.fromkeys(by_header), **implied}
        full_rows_pass = self.schema.is_blind_to_values and not self.schema.check_row(any_full_row)
        for index, values in rows.items():
            if full_rows_pass and None not in values:
                continue
            row = dict(zip(by_header, values, strict=True))
            if None in values:
                row = {header: value for header, value in row.items() if value is not None}
            row.update(implied)
            # A rule that compares cells would only be misled by one that is faulty already.
            is_sound = index not in self.faulty
            for violation in self.schema.check_row(row):
                if not is_sound and violation.fault is not MISSING_VALUE:
                    continue
                fault, header, details = violation
                where = self.worksheet.at(self.table.rows[index].number)
                if column := by_header.get(header or ""):
                    self._report(violation, index, column, columns[column], texts[column][index])
                elif fault in (MISSING_VALUE, NEEDED_HERE):
                    absent.setdefault(header, NEEDED_COLUMN.at(where, header=header))
                else:
                    self.findings.append(
                        fault.at(where, header=header, text=row.get(header or ""), **details)
                    )
        self.findings += absent.values()

    def _report(self, violation: Violation, index: int, column: Column, number: int, text: str) -> None:
        """Add a finding for one cell, unless it has one already."""
        faulty = self.faulty.setdefault(index, set())
        if column.field not in faulty:
            faulty.add(column.field)
            where = self.worksheet.at(self._row_of(index, column), number)
            header = tidy(self.table.header.texts[number - 1]) or column.header
            found = violation.fault.at(where, header=header, text=text, **violation.details)
            self.findings.append(found.cured_by(self._mending(column, where, text)))

    def _mending(self, column: Column, where: Location, text: str) -> cures.Cure | None:
        """Propose the text with its accents restored or its stray signs removed, if it is then sound."""
        mended = ungarbled(text) if is_garbled(text) else text.strip(_STRAY_SIGNS)
        if (
            mended in ("", text)
            or is_garbled(mended)
            or self.schema.check_cell(column.header, column.parse(mended))
        ):
            return None
        return cures.writing(where, mended)

    def _row_of(self, index: int, column: Column) -> int:
        """Return the row on which a value is written, which may be above the one that uses it."""
        return self.inherited.get(index, {}).get(column.field, self.table.rows[index].number)


def _filled_down(texts: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Yield the index of each blank cell or ditto mark, with that of the cell whose value it takes.

    A blank under a value that is itself repeated takes nothing, because that editor fills in every row.
    """
    head, previous = None, ""
    written = None
    for index, text in enumerate(list(texts)):
        if written is not None and text.lower() in _DITTO:
            yield index, written
        elif text:
            written = index
            head = None if text == previous else index
        elif head is not None:
            yield index, head
        previous = text
