"""The store remembers the user's own progression, and which file each deck was made from."""

import json
import re
from contextlib import suppress
from pathlib import Path

from cardgen.core.fileset import File, FileSet
from cardgen.core.findings import CardgenError
from cardgen.editing.document import digest
from cardgen.editing.names import is_plain_path, storable
from cardgen.pipeline.contents import deck_name
from cardgen.pipeline.uploads import read_whole
from cardgen.web.open_deck import OpenDeck
from cardgen.web.opening import listed_origin
from cardgen.web.state import AppState

_PROGRESSION, _SOURCES = ".cardgen/progression", ".cardgen/sources"
# A browser or a file manager adds these to the name of a file that it has already.
_COPY_MARK = re.compile(r"(?: ?\(\d+\)| - cop(?:ie|y))+$", re.IGNORECASE)


def lone_file(name: str, content: bytes) -> File:
    name = re.split(r"[/\\]", storable(name))[-1][-100:] or "liste"
    return FileSet(deck_name(Path(name).stem), {name: content}, Path(name), is_folder=False).file(name)


def progression(app: AppState) -> File | None:
    files = app.store.files(_PROGRESSION)
    names = (name for name in app.store.stamps(_PROGRESSION) if is_plain_path(name))
    return next((lone_file(name, read_whole(files.file(name))) for name in names), None)


def keep_progression(app: AppState, file: File | None) -> None:
    changes: dict[str, bytes | None] = dict.fromkeys(app.store.stamps(_PROGRESSION))
    if file:
        name = file.name if is_plain_path(file.name) else "progression.xlsx"
        name = next((old for old in changes if old.casefold() == name.casefold()), name)
        changes[name] = read_whole(file)
    if changes:
        app.store.save(_PROGRESSION, changes)


def bare_name(name: str) -> str:
    """Return a file's name without its suffix, nor the mark of a second download."""
    return _COPY_MARK.sub("", re.sub(r"\.(?:[ct]sv|txt|xls[xm]?|ods|zip)$", "", name, flags=re.IGNORECASE))


def keep_source(app: AppState, name: str, deck: OpenDeck) -> None:
    if name and deck.record:
        with suppress(CardgenError):  # The deck is saved, which is what matters.
            note = json.dumps({"format": 1, "deck": deck.record.id})
            app.store.save(_SOURCES, {_note_name(name): note.encode()})


def deck_made_from(app: AppState, name: str) -> OpenDeck | None:
    """Return the latest deck that was made from a file of this name, if it can still be edited."""
    try:
        wanted = json.loads(read_whole(app.store.files(_SOURCES).file(_note_name(name))))["deck"]
    except (CardgenError, ValueError, LookupError, TypeError):
        return None
    for key, place in app.places().items():
        origin, record = listed_origin(place)
        if origin == "app" and record and record.id == wanted:
            return app.open(key, at_once=True)
    return None


def _note_name(name: str) -> str:
    return f"{digest(bare_name(deck_name(name)).casefold().encode())}.json"
