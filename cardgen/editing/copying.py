"""A document is made from sheets, or as an editable copy of any deck."""

import posixpath
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.core.fileset import FileSet
from cardgen.core.findings import CardgenError, Finding, Location, error, errors_among
from cardgen.editing.changes import apply_changes, new_table
from cardgen.editing.document import Document
from cardgen.editing.names import free_name, is_plain_path, plain_title
from cardgen.editing.record import new_deck_files
from cardgen.editing.row_ids import new_id
from cardgen.pipeline.contents import (
    FILE_SETTINGS,
    INPUT_SUFFIXES,
    SETTINGS_NAMES,
    is_excluded,
    reading_order,
    settings_to_copy,
)
from cardgen.pipeline.list_tables import LooseText, list_tables
from cardgen.pipeline.loading import LoadedDeck, load
from cardgen.pipeline.plain_tables import WAIVERS_HEADER, PlainTable, plain_tables
from cardgen.pipeline.uploads import read_whole
from cardgen.render.text.own_font import bold_of
from cardgen.sheets.cell_text import header_key, tidy
from cardgen.sheets.writing import Sheet

NOTES_NAME = "notes.md"

NOT_THE_SAME = error(
    "not-editable",
    "A copy of this deck would not give the same cards, so none was made. Mend its errors in its "
    "spreadsheet, or paste its cells into a new deck.",
)


RowId = Callable[[Location], str | None]


class EditableCopy(NamedTuple):
    document: Document
    # The original has these findings and the copy cannot, as when a cell is a date. The user must be told.
    doubts: Sequence[Finding]


def new_document(
    title: str, kind: str, sheets: Iterable[Sheet], settings: Mapping[str, Any], files: Mapping[str, bytes]
) -> Document:
    """Make a document. The columns that cardgen works out are left out, since they would go stale."""
    values = {"format": 1, "kind": kind, **settings, "title": plain_title(title)}
    tables = [PlainTable.of(sheet.without(sheet.derived)) for sheet in sheets]
    return _document(tables, {name: value for name, value in values.items() if value is not None}, files)


def editable_copy(
    source: FileSet, title: str | None = None, row_id: RowId = lambda _place: None, names: Iterable[str] = ()
) -> EditableCopy:
    """Copy a deck of any shape, so that it gives the same cards. The `title` is the deck's own by default.

    The rows keep the ids that `row_id` gives. `names` lists the files of a folder that is read from disk.
    """
    loaded = load(source)
    settings = _copied_settings(loaded, title)
    files = _companions(loaded, names or list(source.contents), settings)
    wanted = _printed(loaded)
    for tables in _arrangements(loaded):
        document = _document(tables, settings, files, row_id)
        with suppress(CardgenError):
            if _printed(copy := _loaded(document, source)) == wanted:
                doubts = _doubts(loaded, copy)
                if unused := [found for found in doubts if found.code == "unused-word"]:
                    # The words of a list have been paired, and those that were left out must stay too.
                    document = with_loose_rows(document, list_tables(loaded).loose)
                    doubts = [found for found in doubts if found not in unused]
                return EditableCopy(_with_notes(document, loaded), doubts)
    if not (errors := errors_among(loaded.findings)) or not loaded.tables:
        raise CardgenError(NOT_THE_SAME.at(source.location), *errors)
    # The original cannot be printed as it is, and its rows are copied so that they can be mended.
    document = _document(plain_tables(loaded), settings, files, row_id)
    return EditableCopy(_with_notes(document, loaded), _doubts(loaded, _loaded(document, source)))


def _loaded(document: Document, source: FileSet) -> LoadedDeck:
    return load(FileSet(source.name, new_deck_files(document)))


def copy_as(loaded: LoadedDeck, tables: Sequence[PlainTable], title: str) -> Document:
    """Make a document of these tables, with the settings and the other files of the deck that gave them."""
    settings = _copied_settings(loaded, title)
    files = _companions(loaded, loaded.source.contents, settings)
    return _with_notes(_document(tables, settings, files), loaded)


def with_loose_rows(document: Document, loose: Sequence[LooseText]) -> Document:
    """Give each text a row of its own at the end of the first table, where it waits to be mended."""
    if not loose:
        return document
    added = {"do": "add", "rows": [dict(each.cells) for each in loose], "table": document.tables[0].name}
    return apply_changes(document, [added], "loose")[0]


def _copied_settings(loaded: LoadedDeck, title: str | None) -> dict[str, Any]:
    settings = settings_to_copy(loaded.settings)
    settings = {"format": 1, **settings, "kind": loaded.kind}
    settings["title"] = plain_title(title or settings.get("title") or loaded.source.name)
    return settings


def _arrangements(loaded: LoadedDeck) -> Iterator[list[PlainTable]]:
    """Yield the ways to write a deck, best first. Its own rows are best if they are in the usual columns."""
    own, sheets = plain_tables(loaded), loaded.game.write(loaded.reading)
    usual = {header for sheet in sheets for header in sheet.header}
    headers = {column.field: column.header for column in loaded.game.columns if column.is_content}
    is_usual = all(
        loaded.game.is_companion(table) or usual.issuperset(headers.get(name, name) for name in content)
        for table in loaded.tables
        if (content := [name for name in table.columns if name in headers] or ["?"])
    )
    if is_usual or errors_among(loaded.findings):
        yield own
    if not errors_among(loaded.findings):  # Otherwise a faulty cell would be written as an empty one.
        yield [PlainTable.of(sheet.without(sheet.derived)) for sheet in sheets]
        yield own
        yield [PlainTable.of(sheet) for sheet in sheets]


def _printed(loaded: LoadedDeck) -> object:
    """Return what decides a deck's cards, in a form that can be compared without drawing them."""
    items = [
        (item.card, item.word, item.details, item.text) for item in loaded.game.items(loaded.reading.deck)
    ]
    sheets = [sheet.without([WAIVERS_HEADER]) for sheet in loaded.game.write(loaded.reading)]
    return items, sheets, loaded.reading.size, bool(errors_among(loaded.findings))


def _document(
    tables: Sequence[PlainTable],
    settings: Mapping[str, Any],
    files: Mapping[str, bytes],
    row_id: RowId = lambda _place: None,
) -> Document:
    stems: list[str] = []
    for table in tables:
        stems.append(free_name(table.name, [*stems, *(Path(name).stem for name in files)], "cartes"))
    if stems != sorted(stems, key=lambda stem: reading_order(f"{stem}.csv")):  # Files are read by name.
        stems = [f"{number}-{stem}" for number, stem in enumerate(stems, 1)]
    taken: set[str] = set()

    def id_of(place: Location | None) -> str:
        if place and (known := row_id(place)) and known not in taken:
            taken.add(known)
            return known
        return new_id(str(len(taken)), taken)

    made = (
        new_table(stem, table.headers, [(id_of(place), cells) for place, cells in table.rows])
        for stem, table in zip(stems, tables, strict=True)
    )
    if settings.get("kind") == "phonics":  # The app names the folder itself, and never shows that name.
        settings = {**settings, "title_in_footer": True}
    return Document(tuple(made), settings, files)


def _companions(loaded: LoadedDeck, names: Iterable[str], settings: dict[str, Any]) -> dict[str, bytes]:
    """Return the files that hold no cards. One that lies outside the deck is brought in, and renamed."""
    source = loaded.source
    read = {worksheet.file for worksheet in loaded.worksheets}
    wanted = {
        name: source.file(name)
        for name in (names if source.is_folder else ())
        if is_plain_path(name) and name not in SETTINGS_NAMES and str(source.file(name)) not in read
    }
    # The original's patterns might match the new tables, so the copy names what it excludes.
    if excluded := {top for name in wanted if is_excluded(top := name.split("/")[0], loaded.settings)}:
        settings["exclude"] = sorted(excluded)
    for setting in FILE_SETTINGS:
        name = settings.get(setting)
        if name and posixpath.normpath(name) not in wanted and (file := source.file(name)).exists():
            if str(file) in read:  # One workbook holds both the cards and the progression.
                settings[setting] = f"{setting}{file.path.suffix}"
                wanted[settings[setting]] = file
            elif is_plain_path(file.path.name) and file.path.suffix.lower() in INPUT_SUFFIXES:
                settings[setting] = file.path.name
                wanted[file.path.name] = file
                if setting.endswith("font"):
                    wanted[bold_of(file).path.name] = bold_of(file)
    return {name: read_whole(file) for name, file in wanted.items()}


def _with_notes(document: Document, loaded: LoadedDeck) -> Document:
    """Keep in a file of notes the cells that found no place in the tables, such as a title or a remark."""
    cells = (text for table in document.tables for row in table.rows for text in row.cells)
    kept = set(map(header_key, set(cells).union(*(table.headers for table in document.tables))))
    headers = {table.location for table in loaded.tables}
    lines = [
        f"- {Path(sheet.file).name}, {' '.join(filter(None, (sheet.name, f'ligne {number}')))} : "
        + " | ".join(filter(None, map(tidy, texts)))
        for sheet in loaded.worksheets
        for number, texts in sheet.rows
        if sheet.at(number) not in headers and not kept.issuperset(filter(None, map(header_key, texts)))
    ]
    if not lines:
        return document
    earlier = document.files.get(NOTES_NAME, b"")
    notes = "\n".join(["# Autres lignes du tableur d’origine", "", *lines, ""]).encode(errors="replace")
    return replace(document, files={**document.files, NOTES_NAME: b"\n".join(filter(None, (earlier, notes)))})


def _doubts(loaded: LoadedDeck, copy: LoadedDeck) -> list[Finding]:
    still_found = {found.code for found in copy.findings}
    return [found for found in loaded.findings if found.code not in still_found]
