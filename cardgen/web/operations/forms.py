"""These operations describe the form that edits a card, and work out what its buttons do.

Neither changes the deck: the page sends the changes to `edit`, so that they are queued like any other.
"""

from collections.abc import Iterator
from itertools import count
from typing import Any

from cardgen.core.findings import CardgenError, Location
from cardgen.editing.changes import ROW_IS_GONE
from cardgen.editing.document import FIRST_ROW
from cardgen.editing.filling import sound_settings
from cardgen.editing.row_ids import new_id
from cardgen.pipeline.composing import usual_style
from cardgen.pipeline.forms import ActionRequest, DeckForms
from cardgen.web.calls import Json, operation
from cardgen.web.deck_view.cards import ShownCard
from cardgen.web.deck_view.choices import FaceChoices
from cardgen.web.open_deck import OpenDeck
from cardgen.web.saving import document_of
from cardgen.web.state import AppState

LookChoices = dict[str, str | None]  # It holds the page's choices of layout, size and style.


@operation
def form(app: AppState, key: str, rows: list[str], card: str = "", look: LookChoices | None = None) -> Json:
    """Describe the card of the first of `rows` that still exists, or else the card that has this id."""
    deck = app.open(key)
    forms, cards = _forms(app, deck, look)
    named = next((each.row_ids for each in cards if each.id == card), ())
    row = next(filter(None, map(forms.deck.row, (*rows, *named))), None)
    if not row:
        return {"version": deck.version, "form": None, "row": None, "card": None}
    described = forms.describe(row)
    shown = {item.row for section in described.sections for item in section.items}
    # A word of a list may be on several cards, and the one that is open stays so. A blank row is on none.
    ids = [each.id for each in cards if row.id in each.row_ids]
    ids = ids or [each.id for each in cards if not shown.isdisjoint(each.row_ids)]
    card_id = card if card in ids else next(iter(ids), None)
    return {"version": deck.version, "form": _plain(described), "row": row.id, "card": card_id}


@operation
def form_action(
    app: AppState,
    key: str,
    action: str,
    row: str | None = None,
    field: str = "",
    text: str = "",
    seed: int = 0,
    look: LookChoices | None = None,
) -> Json:
    """Return an action's `outcome`, or several `options`, or neither if there is nothing to do."""
    deck = app.open(key)
    forms, _cards = _forms(app, deck, look)
    found = forms.deck.row(row)
    if row and not found:
        raise CardgenError(ROW_IS_GONE.at(Location("")))
    if action == "suggest" and not forms.deck.style:
        forms.deck.style = usual_style()
    result = forms.act(ActionRequest(action, found, field, text, seed, _new_ids(deck)))
    return {"options" if isinstance(result, list) else "outcome": _plain(result)}


def _forms(app: AppState, deck: OpenDeck, look: LookChoices | None) -> tuple[DeckForms, list[ShownCard]]:
    document = document_of(deck)
    view = app.views.of(deck, FaceChoices(*((look or {}).get(name) or None for name in FaceChoices._fields)))
    shown = None if view.failure else view.shown

    def place_of(row_id: str) -> Location | None:
        if not (table := document.table_of(row_id)):
            return None
        return Location(str(deck.files.file(table.name)), None, table.indexes[row_id] + FIRST_ROW)

    checked = shown.checked if shown else None
    settings = checked.loaded.settings if checked else sound_settings(document)
    return DeckForms(document.tables, settings, checked, deck.row_id, place_of), shown.cards if shown else []


def _new_ids(deck: OpenDeck) -> Iterator[str]:
    taken = document_of(deck).row_ids()
    return (new_id(f"{deck.version} form {number}", taken) for number in count())


def _plain(value: Any) -> Any:
    """Turn named tuples into objects, since JSON would make lists of them."""
    if hasattr(value, "_asdict"):
        return {name: _plain(part) for name, part in value._asdict().items()}
    return list(map(_plain, value)) if isinstance(value, list | tuple) else value
