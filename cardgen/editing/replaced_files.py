"""A picture, a font or a progression leaves the deck with the setting that named it."""

import posixpath
from collections.abc import Mapping
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote

from cardgen.core.fileset import FileSet
from cardgen.editing.document import Document
from cardgen.render.identity import PICTURE_SETTINGS
from cardgen.render.pictures.loading import find_picture
from cardgen.render.text.own_font import bold_of

FONT_SETTINGS = ("font", "word_font")
CHOSEN_FILES = (*PICTURE_SETTINGS, *FONT_SETTINGS, "progression")


def without_replaced_files(document: Document, earlier: Mapping[str, Any]) -> Document:
    """Remove the files that the `earlier` settings named, unless the deck still has a use for them."""
    if all(earlier.get(name) == document.settings.get(name) for name in CHOSEN_FILES):
        return document
    files = FileSet("", document.files)
    let_go = _named(files, earlier) - _named(files, document.settings)
    kept = {
        name: content
        for name, content in document.files.items()
        if _key(name) not in let_go or _is_shown_elsewhere(document, files, name)
    }
    return replace(document, files=kept)


def _named(files: FileSet, settings: Mapping[str, Any]) -> set[str]:
    names = set()
    for setting in CHOSEN_FILES:
        if not isinstance(name := settings.get(setting), str):
            continue
        if file := find_picture(files, name) if setting in PICTURE_SETTINGS else files.file(name):
            names |= {file.name, bold_of(file).name} if setting in FONT_SETTINGS else {file.name}
    return set(map(_key, names))


def _key(name: str) -> str:
    """Return the form in which the names of a deck's files are compared."""
    return posixpath.normpath(name).casefold()


def _is_shown_elsewhere(document: Document, files: FileSet, name: str) -> bool:
    """Tell whether a card or the text of the rules names this picture, or a style names this font."""
    path = PurePosixPath(name.casefold())
    texts = (text for each, text in document.files.items() if each.endswith((".md", ".txt", ".toml")))
    if any(path.name in unquote(text.decode(errors="replace")).casefold() for text in texts):
        return True
    cells = (cell for table in document.tables for row in table.rows for cell in row.cells)
    found = (find_picture(files, cell) for cell in cells if path.stem in cell.casefold())
    return any(file and _key(file.name) == _key(name) for file in found)
