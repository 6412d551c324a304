"""The app edits a deck through its game's form. A row that the game has no form for shows its plain cells."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from cardgen.core.findings import Location
from cardgen.core.i18n import _
from cardgen.core.settings import Settings
from cardgen.games.forms import (
    ActionRequest,
    ActionResult,
    EditedDeck,
    EditedTable,
    Editor,
    Field,
    Form,
    FormAction,
    FormItem,
    FormRow,
    FormSection,
    count_waivers,
    removing,
    writing,
)
from cardgen.games.registry import KINDS, game_of
from cardgen.pipeline.checking import CheckedDeck
from cardgen.pipeline.plain_tables import known_headers
from cardgen.sheets.tables import WAIVERS, Headers

__all__ = ["ActionRequest", "ActionResult", "DeckForms", "Form"]

_CELL = "cell "  # The name of a plain cell's field is this, then its header.


class DeckForms:
    """This describes a deck's forms, and answers what is done in them.

    `checked` is the check of these very tables, if it succeeded. Typing needs none.
    """

    def __init__(
        self,
        tables: Sequence[EditedTable],
        settings: Settings,
        checked: CheckedDeck | None = None,
        id_at: Callable[[Location], str | None] = lambda _place: None,
        place_of: Callable[[str], Location | None] = lambda _row: None,
    ) -> None:
        kind = settings.get("kind")
        editor = game_of(kind).editor if kind in KINDS else None
        self._editor: Editor | None = editor() if editor else None
        known = known_headers(settings.values) or Headers(())
        self.deck = EditedDeck(tables, settings, known, id_at=id_at, place_of=place_of)
        if checked:
            self.deck.model, self.deck.style = checked.loaded.reading.deck, checked.style

    def describe(self, row: FormRow) -> Form:
        if self._editor and (form := self._editor.describe(self.deck, row)):
            return form
        fields = [
            Field(_CELL + header, "line", header, text, [header])
            for header, text in row.by_header().items()
            if header not in row.headers(WAIVERS)
        ]
        remove = FormAction("remove-row", _("Remove the row"), "bin")
        item = FormItem(row.id, "", fields, waivers=count_waivers(row))
        return Form(_("Row"), [FormSection("", "", [item])], [remove])

    def fill(self, row: FormRow, field: str, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        if field.startswith(_CELL):
            return {field.removeprefix(_CELL): given["text"]} if "text" in given else None
        return self._editor.fill(self.deck, row, field, given) if self._editor else None

    def act(self, request: ActionRequest) -> ActionResult | list[ActionResult] | None:
        if request.row and request.action == "remove-row":
            return ActionResult([removing([request.row])], done=_("Removed."))
        if request.row and request.action == "check-again":
            return ActionResult([writing(request.row, {WAIVERS.header: ""})], request.row.id)
        if request.field.startswith(_CELL) or not self._editor:
            return None
        return self._editor.act(self.deck, request)
