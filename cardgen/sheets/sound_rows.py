"""This remembers what was read from each row that had no finding, for the next check of the same table."""

from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from typing import Generic, TypeVar

from cardgen.core.findings import Finding
from cardgen.core.memo import results_of
from cardgen.sheets.row_schema import NEEDED_COLUMN
from cardgen.sheets.tables import Table

Read = TypeVar("Read")


class SoundRows(Generic[Read]):
    """A row is known by its texts, wherever it moves. Here, it is given by its index in the table."""

    def __init__(
        self, table: Table, columns: Iterable[int], rules: object, texts: Iterable[Sequence[str]]
    ) -> None:
        """`rules` is all that decides how the `columns` are read, and `texts` holds their tidied texts."""
        self.table, sheet = table, table.worksheet
        name = "rows", sheet.file, sheet.name, table.header.number, *columns
        self.results = results_of(name, (rules, table.header.texts, table.columns, table.is_list))
        self.keys: list[tuple[Hashable, ...]] = []
        if self.results:
            # A cell that is styled, or that is or inherits a faulty one, has a finding that no text shows.
            marked = {row for row, _column in (*sheet.emphasis, *sheet.grey, *sheet.italics)}
            typed = [None if sheet.faults or row.number in marked else tuple(row.texts) for row in table.rows]
            self.keys = list(zip(typed, *texts, strict=True))

    def earlier(self, indexes: Iterable[int]) -> dict[int, Read]:
        if not self.results:
            return {}
        get, keys = self.results.earlier.get, self.keys
        return {index: read for index in indexes if (read := get(keys[index]))}

    def keep(self, read: Mapping[int, Read], faulty: Collection[int], findings: Sequence[Finding]) -> None:
        # A column that is lacking is reported on only the first of the rows that need it.
        if not self.results or any(found.code == NEEDED_COLUMN.code for found in findings):
            return
        reported, rows, keys = {found.location.row for found in findings}, self.table.rows, self.keys
        self.results.kept.update(
            (keys[index], each)
            for index, each in read.items()
            if index not in faulty and rows[index].number not in reported and keys[index][0]
        )
