"""A deck that the app created holds a small hidden record, which names the files that the app may rewrite.

The record also keeps the ids of the rows and the last edit, so that a page can go on after a restart.
"""

import csv
import io
import json
import os
import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace

from cardgen.core.fileset import FileSet
from cardgen.core.findings import CardgenError, Location, error
from cardgen.core.schema import is_valid, load_schema
from cardgen.core.settings import read_toml
from cardgen.editing.document import Document, DocumentTable, checksum, digest, table_from
from cardgen.editing.names import is_plain_path
from cardgen.editing.row_ids import carried_ids
from cardgen.editing.settings_text import settings_text
from cardgen.pipeline.contents import SETTINGS_NAMES, reading_order
from cardgen.pipeline.plain_tables import resaved_rows
from cardgen.sheets.cell_text import without_guard

RECORD_NAME = ".cardgen.json"
SETTINGS_NAME = SETTINGS_NAMES[0]

NOT_A_TABLE = error(
    "not-editable", "This file no longer has its headers on its first row. Edit a copy of the deck."
)


@dataclass(frozen=True)
class DeckRecord:
    format: int = 1
    id: str = field(default_factory=lambda: os.urandom(8).hex())  # It outlasts a change of name.
    revision: int = 0
    tables: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # These are summaries, by file.
    files: tuple[str, ...] = ()  # These are the app's other files, with deck.toml.
    last_edit: str = ""  # This is a digest of the request, by which a repeated one is known.
    last_added: tuple[str, ...] = ()

    @property
    def names(self) -> list[str]:
        return [*self.tables, *self.files]

    @property
    def content(self) -> bytes:
        return json.dumps(asdict(self), indent=1).encode()

    def describing(self, document: Document, edit: str = "", added: tuple[str, ...] = ()) -> "DeckRecord":
        tables = {table.name: table.summary for table in document.tables}
        files = (SETTINGS_NAME, *document.files)
        return DeckRecord(self.format, self.id, self.revision + 1, tables, files, edit, added)


def read_record(content: bytes) -> DeckRecord | None:
    """Return None for a record that is damaged or from a newer cardgen. Its deck is then only read."""
    try:
        values = json.loads(content)
    except (ValueError, RecursionError):
        return None
    if not is_valid(load_schema("app-record"), values):
        return None
    record = DeckRecord(**values)
    record = replace(record, files=tuple(record.files), last_added=tuple(record.last_added))
    ids = [row_id for summary in record.tables.values() for row_id in summary["ids"].split()]
    is_safe = re.fullmatch("[0-9a-f]{16}", record.id) and all(map(is_plain_path, record.names))
    has_tables = all(re.fullmatch(r"[^/]+\.csv", name) for name in record.tables)
    return record if is_safe and has_tables and len(set(ids)) == len(ids) else None


def changed_files(before: Document | None, after: Document) -> dict[str, bytes | None]:
    """Return the files to write so that `before` becomes `after`. None removes a file."""
    old, new = _files_of(before) if before else {}, _files_of(after)
    written = {name: content for name, content in new.items() if old.get(name) != content}
    return {**dict.fromkeys(name for name in old if name not in new), **written}


def _files_of(document: Document) -> dict[str, bytes]:
    tables = {table.name: table.content for table in document.tables}
    return {SETTINGS_NAME: settings_text(document.settings).encode(), **tables, **document.files}


def new_deck_files(document: Document, edit: str = "") -> dict[str, bytes]:
    return {**_files_of(document), RECORD_NAME: DeckRecord().describing(document, edit).content}


def read_document(record: DeckRecord, contents: Mapping[str, bytes]) -> Document:
    """Read the app's files, which another program may have saved or removed since the record was written."""
    files = FileSet("", contents)
    settings = read_toml(files.file(SETTINGS_NAME))[1] if SETTINGS_NAME in contents else {}
    taken = {row_id for summary in record.tables.values() for row_id in summary["ids"].split()}
    tables = []
    for name in sorted(record.tables.keys() & contents.keys(), key=reading_order):
        summary = record.tables[name]
        if table := _as_written(name, contents[name], summary):
            tables.append(table)
            continue
        if not (lines := resaved_rows(files.file(name), settings)):
            raise CardgenError(NOT_A_TABLE.at(Location(name)))
        headers, *rows = ([without_guard(text) for text in cells] for cells in lines)
        earlier = list(zip(summary["ids"].split(), summary["checksums"].split(), strict=False))
        ids = carried_ids(name, list(map(checksum, rows)), earlier, taken)
        tables.append(table_from(name, headers, zip(ids, rows, strict=True)))
    others = {name: contents[name] for name in record.files if name in contents and name != SETTINGS_NAME}
    return Document(tuple(tables), settings, others)


def _as_written(name: str, content: bytes, summary: Mapping[str, str]) -> DocumentTable | None:
    """Read a file that is still as the app wrote it. No text is refused or cut, however faulty it is."""
    if digest(content) != summary["digest"]:
        return None
    try:
        lines = csv.reader(io.StringIO(content.decode("utf-8-sig"), newline=""), delimiter=";")
        headers, *rows = ([without_guard(text) for text in cells] for cells in lines)
        return table_from(name, headers, zip(summary["ids"].split(), rows, strict=True))
    except (ValueError, csv.Error):
        return None
