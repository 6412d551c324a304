"""A document is a deck as the app edits it: tables of rows, settings and other files.

It is frozen. An edit makes a new document, which shares with the old one all that did not change.
"""

import hashlib
import re
import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from cardgen.sheets.cell_text import with_guard

FIRST_ROW = 2  # A table's headers are on the first row of its file.

# A table is written again at each key, with one row changed. An edition has fewer rows than this.
_ROWS_KEPT = 8192

# A comma or a tab is quoted too, so that no reader takes it for the separator.
_NEEDS_QUOTES = re.compile('[;,"\t\r\n]')


class DocumentRow(NamedTuple):
    id: str  # It stays the same when the row is edited or moved.
    cells: tuple[str, ...]  # There is one for each header of its table.


@dataclass(frozen=True)
class DocumentTable:
    name: str  # This is the name of its CSV file.
    headers: tuple[str, ...]
    rows: tuple[DocumentRow, ...]

    def cells_of(self, row: DocumentRow) -> dict[str, str]:
        """Return a row's cells by header. Of two columns with the same header, the first one counts."""
        cells: dict[str, str] = {}
        for header, text in zip(self.headers, row.cells, strict=True):
            cells.setdefault(header, text)
        return cells

    @cached_property
    def indexes(self) -> dict[str, int]:
        return {row.id: index for index, row in enumerate(self.rows)}

    @cached_property
    def content(self) -> bytes:
        """Return CSV that French Excel opens on a double click, with a byte order mark and semicolons."""
        lines = (self.headers, *(row.cells for row in self.rows))
        return "".join(map(_csv_line, lines)).encode("utf-8-sig")

    @cached_property
    def summary(self) -> dict[str, str]:
        """Return what a deck's record keeps of this table, so that its rows can be given their ids again."""
        return {
            "digest": digest(self.content),
            "ids": " ".join(row.id for row in self.rows),
            "checksums": " ".join(_row_checksum(row.cells) for row in self.rows),
        }


@dataclass(frozen=True)
class Document:
    tables: tuple[DocumentTable, ...]
    settings: Mapping[str, Any]  # The faulty ones are here too.
    files: Mapping[str, bytes] = field(default_factory=dict, repr=False)  # These are pictures and the like.

    def table_of(self, row_id: str) -> DocumentTable | None:
        return next((table for table in self.tables if row_id in table.indexes), None)

    def cells(self, row_id: str) -> dict[str, str] | None:
        table = self.table_of(row_id)
        return table.cells_of(table.rows[table.indexes[row_id]]) if table else None

    def row_ids(self) -> set[str]:
        return {row_id for table in self.tables for row_id in table.indexes}


def table_from(name: str, headers: Sequence[str], rows: Iterable[tuple[str, Sequence[str]]]) -> DocumentTable:
    """Make a table from rows of any length, each given with its id. No cell is cut off."""
    given = list(rows)
    width = max([len(headers), *(len(cells) for _id, cells in given)])

    def padded(cells: Sequence[str]) -> tuple[str, ...]:
        return (*cells, *[""] * (width - len(cells)))

    return DocumentTable(
        name, padded(headers), tuple(DocumentRow(id_, padded(cells)) for id_, cells in given)
    )


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def checksum(cells: Sequence[str]) -> str:
    """Sum up each filled cell of a row, so that the row can be recognised by some of them."""
    return ".".join(f"{zlib.crc32(text.encode(errors='replace')) >> 8:x}" for text in cells if text) or "."


_row_checksum = lru_cache(maxsize=_ROWS_KEPT)(checksum)


@lru_cache(maxsize=_ROWS_KEPT)
def _csv_line(cells: tuple[str, ...]) -> str:
    return ";".join(map(_csv_cell, cells)) + "\r\n"


def _csv_cell(text: str) -> str:
    text = with_guard(text)
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text
