"""These operations start a deck from a list, from a week or some graphemes, or from nothing.

Each `preview_…` shows what its `make_…` would create from the same arguments. Nothing is held in between.
"""

from cardgen.core.findings import CardgenError, Location
from cardgen.core.i18n import _
from cardgen.editing.names import plain_title
from cardgen.pipeline.games import KINDS, game_of
from cardgen.sheets.writing import Sheet
from cardgen.web.calls import BAD_REQUEST, Download, Json, operation
from cardgen.web.operations.zips import WORKBOOK_TYPE
from cardgen.web.starting import remembered
from cardgen.web.state import AppState
from cardgen.web.titles import free_title

_BLANK_SHEETS = {
    "phonics": Sheet("cartes", ["mot 1", "mot 2"], []),
    "riddles": Sheet("devinettes", ["définition", "réponse"], []),
}


@operation
def pasted_text(app: AppState, html: str, plain: str) -> str:
    """Return the clipboard as text that keeps its table and its marked letters."""
    from cardgen.pipeline.understanding import clipboard_text

    return clipboard_text(html, plain)


@operation
def preview_list(app: AppState, source: Json, choices: Json) -> Json:
    """Say how a list is understood. start/types.js describes the arguments and the result."""
    from cardgen.web.starting.given_list import GivenList

    return GivenList.read(source, choices).preview(app)


@operation
def make_from_list(app: AppState, source: Json, choices: Json, title: str, update: str = "") -> Json:
    """Make a deck of a list, or give the list to the deck whose key is `update`, as a step to undo."""
    from cardgen.editing.from_list import updated
    from cardgen.web.saving import document_of, save
    from cardgen.web.starting.given_list import GivenList

    given = GivenList.read(source, choices)
    document = given.document(app, plain_title(title))
    if update:
        deck = app.open(update, at_once=True)
        old = document_of(deck)
        deck = save(app, deck, updated(old, document), deck.history.after_edit(old, (), app.clock()))
    else:
        deck = app.add(document)
    remembered.keep_source(app, given.name, deck)
    return deck.summary()


@operation
def teaching_choices(app: AppState) -> Json:
    """Return the weeks of the progression in use, and the graphemes that may be ticked."""
    from cardgen.pipeline.teaching import grapheme_families, weeks_of

    own = remembered.progression(app)
    return {"progression": own and own.name, "weeks": weeks_of(own), "families": grapheme_families()}


@operation
def use_progression(app: AppState, name: str = "", content: bytes = b"") -> None:
    """Remember the user's own progression, if it can be read. With no name, go back to the usual one."""
    from cardgen.pipeline.teaching import weeks_of

    file = remembered.lone_file(name, content) if name else None
    weeks_of(file)
    remembered.keep_progression(app, file)


@operation
def preview_lesson(app: AppState, lesson: Json) -> Json:
    from cardgen.web.starting.composed import ComposedLesson

    return ComposedLesson(app, lesson).preview()


@operation
def make_from_lesson(app: AppState, lesson: Json, title: str) -> Json:
    from cardgen.web.starting.composed import ComposedLesson

    return app.add(ComposedLesson(app, lesson).document(title)).summary()


@operation
def make_blank(app: AppState, kind: str, title: str = "") -> Json:
    content = [column.header for column in game_of(_known(kind)).columns if column.is_content]
    sheet = _BLANK_SHEETS.get(kind, Sheet("cartes", content, []))
    return app.create(plain_title(title) or free_title(app, _("My deck")), kind, [sheet]).summary()


@operation
def template(app: AppState, kind: str) -> Download:
    """Return a workbook to fill in, for one of the games or for a "progression"."""
    if kind == "progression":
        from cardgen.pipeline.progressions import template_progression

        return Download("progression.xlsx", WORKBOOK_TYPE, template_progression(for_app=True))
    from cardgen.editing.new_deck import template_workbook

    name = {"phonics": "mots", "riddles": "enigmes"}.get(_known(kind), kind)
    return Download(f"modele-{name}.xlsx", WORKBOOK_TYPE, template_workbook(kind))


def _known(kind: str) -> str:
    if kind not in KINDS:
        raise CardgenError(BAD_REQUEST.at(Location("kind")))
    return kind
