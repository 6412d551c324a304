"""An open deck is one version of a deck's files, with an id for each of its rows."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Any, Literal

from cardgen.core.fileset import FileSet
from cardgen.core.findings import CardgenError, Finding, Location
from cardgen.editing.document import FIRST_ROW, Document, DocumentTable, checksum, digest, table_from
from cardgen.editing.history import History
from cardgen.editing.record import RECORD_NAME, DeckRecord
from cardgen.editing.row_ids import carried_ids
from cardgen.pipeline.contents import INPUT_SUFFIXES, deck_settings, deck_worksheets
from cardgen.pipeline.loading import load
from cardgen.pipeline.plain_tables import plain_tables
from cardgen.web.stores.base import Stamps

Origin = Literal["app", "editor", "shipped"]
# For each worksheet, this gives the id and the checksum of each row, by the row's number.
RowsSeen = Mapping[Location, Mapping[int, tuple[str, str]]]


@dataclass(frozen=True, eq=False)
class OpenDeck:
    key: str  # This names the deck in its address.
    origin: Origin
    version: str  # It changes whenever the files do, and is the same after a restart.
    files: FileSet
    stamps: Stamps = field(repr=False)
    failure: Sequence[Finding] = ()  # These say why the files cannot be read just now.
    record: DeckRecord | None = field(default=None, repr=False)  # Only a folder that the app made has one.
    document: Document | None = field(default=None, repr=False)  # Only a deck whose origin is "app" has one.
    digests: Mapping[str, str] = field(default_factory=dict, repr=False)  # These are of the app's own files.
    history: History = field(default=History(), repr=False)
    earlier_rows: RowsSeen = field(default_factory=dict, repr=False)

    @cached_property
    def settings(self) -> Mapping[str, Any]:
        """Return the settings. Those of the app's own decks include the faulty ones, as they were typed."""
        if self.document:
            return self.document.settings
        try:
            return deck_settings(self.files).values
        except CardgenError:
            return {}

    @property
    def title(self) -> str:
        title = self.settings.get("title")
        return title if isinstance(title, str) and title.strip() else self.files.name

    @property
    def can_undo(self) -> bool:
        return bool(self.history.past)

    @property
    def can_redo(self) -> bool:
        return bool(self.history.future)

    def summary(self) -> dict[str, str]:
        return {"key": self.key, "title": self.title, "origin": self.origin, "version": self.version}

    def row_id(self, place: Location) -> str | None:
        """Return the id of the row that a finding or a card points at. A row of headers may have none."""
        if not self.document:
            return self.rows_seen.get(place.whole_sheet, {}).get(place.row or 0, (None, ""))[0]
        table, index = self._tables_by_file.get(place.file), (place.row or 0) - FIRST_ROW
        return table.rows[index].id if table and 0 <= index < len(table.rows) else None

    def header_at(self, place: Location) -> str | None:
        """Return the header of a cell, by which a change names it. Only the app's own decks have them."""
        table = self._tables_by_file.get(place.file)
        return (
            table.headers[place.column - 1]
            if table and place.column and place.column <= len(table.headers)
            else None
        )

    @cached_property
    def tables(self) -> Sequence[DocumentTable]:
        """Return the rows under their headers. A deck that is not the app's is read for this, or refused."""
        if self.document:
            return self.document.tables
        return [
            table_from(
                name, headers, (((place and self.row_id(place)) or "", cells) for place, cells in rows)
            )
            for name, headers, rows in plain_tables(load(self.files))
        ]

    @cached_property
    def rows_seen(self) -> RowsSeen:
        """Give ids to the rows of a deck that the app only follows. They are carried from save to save."""
        seen = dict(self.earlier_rows)
        taken = {row_id for rows in seen.values() for row_id, _checksum in rows.values()}
        with suppress(CardgenError):
            for sheet in deck_worksheets(self.files, deck_settings(self.files)):
                checksums = [checksum(row.texts) for row in sheet.rows]
                earlier = list(seen.get(sheet.at(), {}).values())
                ids = carried_ids(f"{Path(sheet.file).name} {sheet.name}", checksums, earlier, taken)
                numbers = (row.number for row in sheet.rows)
                seen[sheet.at()] = dict(zip(numbers, zip(ids, checksums, strict=True), strict=True))
        return seen

    @property
    def rows_to_carry(self) -> RowsSeen:
        """Return the ids that the next version inherits, without reading a deck that nobody looked at."""
        return self.rows_seen if "rows_seen" in vars(self) else self.earlier_rows

    @cached_property
    def _tables_by_file(self) -> dict[str, DocumentTable]:
        tables = self.document.tables if self.document else ()
        return {str(self.files.file(table.name)): table for table in tables}


def is_input(name: str) -> bool:
    """Tell whether cardgen may read this file. It never reads an office suite's temporary ones."""
    return name == RECORD_NAME or PurePosixPath(name).suffix.lower() in INPUT_SUFFIXES


def inputs_among(stamps: Stamps) -> Stamps:
    return {name: stamp for name, stamp in stamps.items() if is_input(name)}


def version_of(stamps: Stamps, digests: Mapping[str, str]) -> str:
    """The app's own files count by their content, so that a program that only touches one changes nothing."""
    return digest(ascii(sorted({**inputs_among(stamps), **digests}.items())).encode())
