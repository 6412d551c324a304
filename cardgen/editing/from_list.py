"""A list that has been understood becomes a document. Nothing that it held is lost on the way."""

from collections.abc import Sequence
from dataclasses import replace

from cardgen.editing.copying import copy_as, editable_copy
from cardgen.editing.document import Document, checksum
from cardgen.editing.row_ids import carried_ids
from cardgen.pipeline.list_tables import LooseText, list_tables
from cardgen.pipeline.understanding import Understanding


def list_document(understood: Understanding, title: str) -> tuple[Document, Sequence[LooseText]]:
    """Return the deck, and the texts that found no place in it. Its file of notes keeps their rows."""
    loaded = understood.loaded
    if understood.is_as_written:
        document = editable_copy(loaded.source, title).document
        chosen = {name: value for name, value in loaded.settings.values.items() if name == "per_card"}
        return replace(document, settings={**document.settings, **chosen}), []
    tables, loose = list_tables(loaded)
    return copy_as(loaded, tables, title), loose


def updated(old: Document, new: Document) -> Document:
    """Give a deck the rows of a mended list. It keeps its settings and its files, and its rows their ids."""
    taken, earlier = old.row_ids(), {table.name: table.rows for table in old.tables}
    tables = []
    for table in new.tables:
        before = [(row.id, checksum(row.cells)) for row in earlier.get(table.name, ())]
        ids = carried_ids(table.name, [checksum(row.cells) for row in table.rows], before, taken)
        rows = (row._replace(id=row_id) for row, row_id in zip(table.rows, ids, strict=True))
        tables.append(replace(table, rows=tuple(rows)))
    chosen = {name: value for name, value in new.settings.items() if name in ("title", "per_card")}
    return Document(tuple(tables), {**new.settings, **old.settings, **chosen}, {**old.files, **new.files})
