"""These operations list the decks, and copy, rename, delete and restore them."""

from contextlib import suppress
from dataclasses import replace

from cardgen.core.findings import CardgenError, Location, error
from cardgen.editing.names import is_plain_path, plain_title
from cardgen.pipeline.contents import reading_order
from cardgen.web import bin as deck_bin
from cardgen.web.calls import Json, finding_json, operation
from cardgen.web.open_deck import is_input
from cardgen.web.opening import DeckPlace, contents_of, listed_origin
from cardgen.web.saving import NOT_EDITABLE, document_of, save
from cardgen.web.state import AppState
from cardgen.web.stores.folder import FolderStore
from cardgen.web.titles import copy_title, listed_settings

NO_TITLE = error("invalid-name", "A deck needs a title. Type one.")


@operation
def decks(app: AppState) -> list[Json]:
    """List the user's decks by title, then the shipped ones in teaching order."""
    listed = [_listed(place) for place in app.places().values()]
    for deck in listed:
        deck["named"] = bool(app.named and app.named.name == deck["key"])
    own = sorted((d for d in listed if d["origin"] != "shipped"), key=lambda d: reading_order(d["title"]))
    return own + sorted((d for d in listed if d["origin"] == "shipped"), key=lambda d: d["stage"] or 0)


def _listed(place: DeckPlace) -> Json:
    settings = listed_settings(place)
    origin, record = listed_origin(place)
    return {
        "key": place.key,
        "origin": origin,
        "canDelete": record is not None,
        **{name: settings.get(name) for name in ("title", "kind", "stage", "colour", "graphemes")},
    }


@operation
def copy_deck(app: AppState, key: str, title: str = "") -> Json:
    """Make an editable copy of any deck. Its `doubts` are faults that plain text can no longer show."""
    from cardgen.editing.copying import editable_copy

    deck = app.open(key, at_once=True)
    if deck.failure:
        raise CardgenError(*deck.failure)
    title = plain_title(title) or copy_title(app, deck.title)
    contents = contents_of(deck.files, filter(is_input, deck.stamps))
    if document := deck.document:
        added = {
            name: each for name, each in contents.items() if name not in deck.digests and is_plain_path(name)
        }
        settings, files = {**document.settings, "title": title}, {**document.files, **added}
        return {**app.add(replace(document, settings=settings, files=files)).summary(), "doubts": []}
    document, doubts = editable_copy(deck.files, title, deck.row_id, contents)
    return {**app.add(document).summary(), "doubts": list(map(finding_json, doubts))}


@operation
def rename_deck(app: AppState, key: str, title: str) -> Json:
    """Change a deck's title, and its folder's name with it. The page must then use the new key."""
    deck = app.open(key, at_once=True)
    document = document_of(deck)
    if not (title := plain_title(title)):
        raise CardgenError(NO_TITLE.at(Location(key)))
    if title != document.settings.get("title"):
        renamed = replace(document, settings={**document.settings, "title": title})
        deck = save(app, deck, renamed, deck.history.after_edit(document, (), app.clock()))
    # The folder keeps its name if a program holds one of its files, or if the command line named it.
    if (new_key := app.free_key(title, deck.key)) != deck.key and not (
        app.named and app.named.name == deck.key
    ):
        with suppress(CardgenError):
            app.store.move(deck.key, new_key)
            app.forget(deck.key)
            app.renamed = {old: new_key if new == deck.key else new for old, new in app.renamed.items()}
            app.renamed[deck.key] = new_key
            deck = app.keep(replace(app.open(new_key), history=deck.history))
    return deck.summary()


@operation
def delete_deck(app: AppState, key: str) -> Json:
    """Move a deck that the app created to the bin. `restore_deck` brings it back by its `binId`."""
    deck = app.open(key, at_once=True)
    if deck.record is None:
        raise CardgenError(*deck.failure or [NOT_EDITABLE.at(Location(key))])
    return {"binId": deck_bin.move_to_bin(app, deck), "title": deck.title}


@operation
def binned_decks(app: AppState) -> list[Json]:
    """List the bin, with the latest deck first. Times are in milliseconds since 1970."""
    listed = []
    for entry, (deleted_at, key) in deck_bin.entries(app).items():
        place = DeckPlace(f"{deck_bin.BIN}/{entry}", "app", app.store)
        title = listed_settings(place)["title"]
        listed.append(
            {"binId": entry, "title": key if title == place.key else title, "deletedAt": deleted_at}
        )
    return listed


@operation
def restore_deck(app: AppState, binId: str) -> Json:
    return deck_bin.restore(app, binId).summary()


@operation
def empty_bin(app: AppState) -> None:
    for entry in deck_bin.entries(app):
        app.store.erase(f"{deck_bin.BIN}/{entry}")


@operation
def storage(app: AppState) -> Json:
    """Tell where the user's decks are kept. There is no folder when they are in the browser's storage."""
    return {"folder": str(app.store.root.absolute()) if isinstance(app.store, FolderStore) else None}
