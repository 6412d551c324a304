"""The changes that the app asks for are applied to a document together, or not at all.

Their shapes are those of `Change` in web/static/types.js.
"""

import base64
import binascii
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import PurePosixPath
from typing import Any

from cardgen.core.findings import CardgenError, Location, error
from cardgen.editing.document import Document, DocumentRow, DocumentTable, table_from
from cardgen.editing.filling import filled_cells, unused_pictures
from cardgen.editing.names import free_name, is_plain_path, storable
from cardgen.editing.replaced_files import without_replaced_files
from cardgen.editing.row_ids import new_id
from cardgen.editing.settings_text import storable_setting
from cardgen.pipeline.contents import FILE_SETTINGS, INPUT_SUFFIXES, SETTINGS_NAMES, reading_order
from cardgen.pipeline.plain_tables import WAIVERS_HEADER, column_headed
from cardgen.sheets.cell_text import header_key

Change = Mapping[str, Any]

LONGEST_CELL = 20_000  # A cell is reported as too long well before this, but is still kept.
MOST_COLUMNS = 200

BAD_CHANGE = error("bad-request", "This change cannot be made. Reload the page, and try again.")
ROW_IS_GONE = error("bad-request", "This row is no longer in the deck. Reload the page.")
TEXT_TOO_LONG = error("cell-too-long", "This text is far too long for a card, and was not kept. Shorten it.")
BAD_FILE_NAME = error(
    "invalid-name", "A deck cannot hold a file named “{name}”. Rename it, with letters, digits and hyphens."
)


def apply_changes(document: Document, changes: Sequence[Change], seed: str) -> tuple[Document, list[str]]:
    """Return the changed document and the ids of the added rows, which are made from the `seed`."""
    added: list[str] = []
    for change in _gathered(changes):
        match change:
            case {"do": "set", "rows": tuple(typed)}:
                document = _set(document, typed)
            case {"do": "fill", "row": str(row), "field": str()}:
                document = _fill(document, row, change)
            case {"do": "add", "rows": list(rows)} if all(isinstance(row, dict) for row in rows):
                ids = _new_ids(document, change.get("ids"), len(rows), f"{seed} {len(added)}")
                document = _add(document, dict(zip(ids, rows, strict=True)), change)
                added += ids
            case {"do": "remove", "rows": list(rows)}:
                document = _remove(document, rows)
            case {"do": "move", "rows": list(rows), "before": str() | None as before}:
                document = _move(document, rows, before)
            case {"do": "settings", "values": dict(values)}:
                document = _set_settings(document, values)
            case {"do": "file", "name": str(name), "text": str(text)}:
                document = _set_file(document, name, storable(text).encode())
            case {"do": "file", "name": str(name), "content": str() | None as content}:
                document = _set_file(document, name, None if content is None else _decoded(content))
            case _:
                raise _bad_change()
    return document, added


def _gathered(changes: Sequence[Change]) -> Iterator[Change]:
    """Join neighbouring changes that set or remove rows, so that a table is not made again for each row."""
    for verb, group in groupby(changes, key=lambda change: change.get("do")):
        alike = list(group)
        if verb == "set":
            yield {"do": verb, "rows": tuple((each.get("row"), each.get("cells")) for each in alike)}
        elif verb == "remove" and all(isinstance(each.get("rows"), list) for each in alike):
            yield {"do": verb, "rows": [row for each in alike for row in each["rows"]]}
        else:
            yield from alike


def _bad_change() -> CardgenError:
    return CardgenError(BAD_CHANGE.at(Location("")))


def _table_of(document: Document, row_id: object) -> DocumentTable:
    if isinstance(row_id, str) and (table := document.table_of(row_id)):
        return table
    raise CardgenError(ROW_IS_GONE.at(Location("")))


def _with_table(document: Document, table: DocumentTable) -> Document:
    tables = [*(other for other in document.tables if other.name != table.name), table]
    return replace(document, tables=tuple(sorted(tables, key=lambda each: reading_order(each.name))))


def _placed(document: Document, headers: list[str], old: Sequence[str], cells: Change) -> list[str]:
    """Return the `old` cells with the new ones in their columns. A missing column is added to `headers`."""
    texts = dict(enumerate(old))
    for header, text in cells.items():
        if not isinstance(text, str) or len(header) > LONGEST_CELL or len(headers) > MOST_COLUMNS:
            raise _bad_change()
        if len(text) > LONGEST_CELL:
            raise CardgenError(TEXT_TOO_LONG.at(Location(header)))
        column = column_headed(storable(header), headers, document.settings)
        if column is None and text:
            column = len(headers)
            headers.append(storable(header))
        if column is not None:
            texts[column] = storable(text)
    return [texts.get(column, "") for column in range(len(headers))]


def _set(document: Document, typed: Iterable[tuple[str, object]]) -> Document:
    """Write in several rows, each given by its id with its new cells."""
    changed: dict[str, tuple[list[str], list[DocumentRow]]] = {}
    for row_id, cells in typed:
        if not isinstance(cells, Mapping):
            raise _bad_change()
        table = _table_of(document, row_id)
        if table.name not in changed:
            changed[table.name] = list(table.headers), list(table.rows)
        (headers, rows), index = changed[table.name], table.indexes[row_id]
        rows[index] = DocumentRow(row_id, tuple(_placed(document, headers, rows[index].cells, cells)))
    for name, (headers, rows) in changed.items():
        document = _with_table(document, table_from(name, headers, rows))
    return document


def _fill(document: Document, row_id: str, change: Change) -> Document:
    _table_of(document, row_id)
    if len(str(change.get("text", ""))) > LONGEST_CELL:
        raise CardgenError(TEXT_TOO_LONG.at(Location("")))
    if (cells := filled_cells(document, row_id, change)) is None:
        raise _bad_change()
    document = _set(document, [(row_id, cells)])
    for name in unused_pictures(document) if change["field"].startswith("picture") else ():
        document = _set_file(document, name, None)
    return document


def _new_ids(document: Document, given: object, count: int, seed: str) -> list[str]:
    """Return the ids of new rows.

    The page may choose the ids itself, so that it can go on editing rows that are not saved yet.
    """
    taken = document.row_ids()
    if given is None:
        return [new_id(f"{seed} {index}", taken) for index in range(count)]
    if not isinstance(given, list) or not all(
        isinstance(i, str) and re.fullmatch(r"[\w-]{1,40}", i) for i in given
    ):
        raise _bad_change()
    if not len(given) == len(set(given) - taken) == count:
        raise _bad_change()
    return given


def _add(document: Document, rows: Mapping[str, Change], change: Change) -> Document:
    if (after := change.get("after")) is not None:
        table = _table_of(document, after)
        index = table.indexes[after] + 1
    else:
        table = _table_for(document, list(dict.fromkeys(h for row in rows.values() for h in row)), change)
        index = len(table.rows)
    headers = list(table.headers)
    new = [(row_id, _placed(document, headers, (), cells)) for row_id, cells in rows.items()]
    return _with_table(
        document, table_from(table.name, headers, (*table.rows[:index], *new, *table.rows[index:]))
    )


def _table_for(document: Document, headers: Sequence[str], change: Change) -> DocumentTable:
    """Find the table that the change names, or else the last that best fits its headers, or else make one."""
    wanted = set(map(header_key, headers)) - {WAIVERS_HEADER}

    def fit(table: DocumentTable) -> int:
        return len(wanted.intersection(map(header_key, table.headers))) if wanted else len(table.headers)

    name = change.get("table")
    if name is None:
        best = max(reversed(document.tables), key=fit, default=None)
        if best and fit(best):
            return best
        name = "cartes" if len(wanted) != 1 else "mots"
    elif not isinstance(name, str):
        raise _bad_change()
    else:
        names = (name, free_name(name.removesuffix(".csv"), ()) + ".csv")
        if named := next((table for table in document.tables if table.name in names), None):
            return named
    used = (PurePosixPath(each).stem for each in (*document.files, *(t.name for t in document.tables)))
    return new_table(free_name(name.removesuffix(".csv"), used), headers, ())


def new_table(stem: str, headers: Sequence[str], rows: Sequence[tuple[str, Sequence[str]]]) -> DocumentTable:
    """Make a table.

    A lone column is given the one for waivers, since a file with no separator is read as a loose list.
    """
    headers = [*headers, WAIVERS_HEADER] if len(headers) < 2 and WAIVERS_HEADER not in headers else headers
    texts = ((row_id, list(map(storable, cells))) for row_id, cells in rows)
    return table_from(f"{stem}.csv", list(map(storable, headers)), texts)


def _remove(document: Document, row_ids: Sequence[str]) -> Document:
    tables = {table.name: table for table in (_table_of(document, row_id) for row_id in row_ids)}
    gone = set(row_ids)
    for table in tables.values():
        document = _with_table(
            document, replace(table, rows=tuple(r for r in table.rows if r.id not in gone))
        )
    return document


def _move(document: Document, row_ids: Sequence[str], before: str | None) -> Document:
    """Put rows before another, which may be in another table, or else at the end of the first one's table."""
    sources = [_table_of(document, row_id) for row_id in row_ids]
    if not sources or before in row_ids:
        return document
    target = sources[0] if before is None else _table_of(document, before)
    headers, moved = list(target.headers), {}
    for row_id, source in zip(row_ids, sources, strict=True):
        row = source.rows[source.indexes[row_id]]
        is_alike = source.headers == target.headers
        moved[row_id] = row.cells if is_alike else _placed(document, headers, (), _all_cells(source, row))
    kept = [row for row in target.rows if row.id not in moved]
    index = next((index for index, row in enumerate(kept) if row.id == before), len(kept))
    rows = (*kept[:index], *moved.items(), *kept[index:])
    return _with_table(_remove(document, row_ids), table_from(target.name, headers, rows))


def _all_cells(table: DocumentTable, row: DocumentRow) -> dict[str, str]:
    """Name every cell, even one whose header is missing or repeated, so that none is left behind."""
    cells: dict[str, str] = {}
    for number, (header, text) in enumerate(zip(table.headers, row.cells, strict=True), 1):
        cells[header if header and header not in cells else f"notes {number}"] = text
    return cells


def _set_settings(document: Document, values: Change) -> Document:
    try:
        given = {storable(name): None if v is None else storable_setting(v) for name, v in values.items()}
    except (ValueError, RecursionError) as failure:
        raise _bad_change() from failure
    for setting in FILE_SETTINGS:
        if isinstance(name := given.get(setting), str) and not is_plain_path(name):
            raise CardgenError(BAD_FILE_NAME.at(Location(""), name=name[:100]))
    settings = {name: value for name, value in {**document.settings, **given}.items() if value is not None}
    return without_replaced_files(replace(document, settings=settings), document.settings)


def _decoded(content: str) -> bytes:
    try:
        return base64.b64decode(content, validate=True)
    except (binascii.Error, ValueError) as failure:
        raise _bad_change() from failure


def _set_file(document: Document, name: str, content: bytes | None) -> Document:
    reserved = {each.casefold() for each in (*SETTINGS_NAMES, *(table.name for table in document.tables))}
    is_usable = PurePosixPath(name).suffix.lower() in INPUT_SUFFIXES or name in document.files
    if not is_plain_path(name) or not is_usable or name.split("/")[0].casefold() in reserved:
        raise CardgenError(BAD_FILE_NAME.at(Location(""), name=storable(name)[:100]))
    # Windows and macOS take two names that differ by their case for the same file.
    name = next((known for known in document.files if known.casefold() == name.casefold()), name)
    files = {known: kept for known, kept in document.files.items() if known != name}
    return replace(document, files=files if content is None else {**files, name: content})
