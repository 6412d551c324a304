"""Describes what would be printed, in the shapes of static/print/types.js."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby

from cardgen.core.findings import CardgenError, Finding
from cardgen.core.i18n import worded_for
from cardgen.editing.document import digest
from cardgen.pipeline.checking import CARDS
from cardgen.pipeline.listing import LISTING
from cardgen.pipeline.skipping import SKIPPED_ROW, has_faulty_rows
from cardgen.render.pieces import CardSet
from cardgen.render.shapes import MM
from cardgen.render.style import SIZES
from cardgen.web.calls import Json
from cardgen.web.deck_view.describing import plain_finding
from cardgen.web.open_deck import OpenDeck
from cardgen.web.printing.changes import describe_changes
from cardgen.web.printing.choices import CHANGED, LITTLE_INK, ChosenOptions, PrintChoices, options_of
from cardgen.web.printing.jobs import Printing
from cardgen.web.printing.printer import offset_as_read
from cardgen.web.printing.sheets import sheets_of
from cardgen.web.state import AppState

_MOST_FINDINGS = 50
_SWITCHES = ("silent_letters", "syllables", "header_graphemes")


def describe_plan(app: AppState, key: str, choices: PrintChoices, *, with_listing: bool) -> Json:
    """A failure is part of the plan, so that the page can still offer to change the choice behind it."""
    deck = app.open(key)
    plan: Json = {"values": {}, "unused": [], "offset": offset_as_read(app), "failure": [], "pieces": []}
    with suppress(CardgenError):
        options = options_of(app, deck, choices)
        plan |= {"values": _values(options, choices), "unused": sorted(options.unused)}
    try:
        printing = Printing(app, key, choices)
        return plan | _described(printing, plan["values"], with_listing=with_listing)
    except CardgenError as failure:
        return plan | {"failure": _findings(failure.findings, deck)}


def _described(printing: Printing, values: Json, *, with_listing: bool) -> Json:
    checked, deck = printing.checked, printing.deck
    if not checked.cards:
        printing.job(CARDS)  # This says why a deck without errors has no card.
        raise CardgenError(*checked.report.errors)
    settings, style = checked.loaded.settings, checked.style
    size = round(style.width / MM, 2), round(style.height / MM, 2)
    names = [name for name in printing.piece_names if with_listing or name != LISTING]
    skipped = [found for found in checked.report.findings if found.code == SKIPPED_ROW.code]
    described = {
        "values": {
            **values,
            "size": next((name for name, known in SIZES.items() if known == size), ""),
            "sets": settings.get("sets", 1),
            "script": settings.get("script", "print"),
            "per_card": getattr(checked.loaded.reading.deck, "per_card", None),
            **{name: bool(settings.get(name)) for name in _SWITCHES},
        },
        "cardCount": len(checked.cards),
        "series": printing.series,
        "errorCount": len(checked.report.errors),
        "errors": _findings(checked.report.errors, deck),
        "canSkip": has_faulty_rows(checked) and not printing.choices.skip_faulty,
        "skippedRows": printing.skipped_rows,
        "skipped": _findings(skipped, deck),
        "pieces": [piece for name in names for piece in _pieces(printing, name)],
        "lastPrint": describe_changes(printing),
    }
    # The stamp names the pictures of the sheets, so it covers all that shows on them.
    shown = deck.version, printing.choices, checked.layout.back_offset, style.text.key, style.word.key
    changes = printing.record.facts if printing.choices.what == CHANGED else None
    return described | {"stamp": digest(ascii((shown, changes)).encode())}


def _values(options: ChosenOptions, choices: PrintChoices) -> Json:
    """Return what each choice comes to, whether the user, the deck or the layout made it."""
    layout = options.layout
    is_eco_style = layout.style == LITTLE_INK
    return {
        **{name: getattr(layout, name) for name in ("paper", "marks", "flip", "sides", "route")},
        "layout": options.layout_name,
        "style": "classic" if is_eco_style else layout.style,
        "little_ink": layout.little_ink or is_eco_style,
        "bleed": round(layout.bleed / MM, 3),
        "size": layout.size or choices.size,
    }


def _pieces(printing: Printing, name: str) -> Iterator[Json]:
    """Yield each form of a piece, such as the whole board and the board in parts."""
    job = printing.job(name)
    of_cards = set(printing.checked.report.errors)
    own = [error for error in job.checked.report.errors if error not in of_cards]
    common = {
        "piece": name,
        "errors": _findings(own, printing.deck),
        "isBlocked": bool(printing.blocking(job.checked)),
        "isDraft": printing.is_draft(job.checked),
    }
    if not job.pieces and (own or name == CARDS):
        yield common | {"name": name, "cards": 0, "sheets": 0, "shapes": [], "printing": "", "flip": None}
    for piece in job.pieces:
        sheets = sheets_of(piece, job)
        shapes = ((round(each[0].width / MM), round(each[0].height / MM), len(each)) for each in sheets.sides)
        yield common | {
            "name": CARDS if name == CARDS else piece.name,
            "cards": len(piece.cards) if isinstance(piece, CardSet) else 0,
            "sheets": len(sheets.sides),
            "shapes": [[*shape, len(list(run))] for shape, run in groupby(shapes)],
            "printing": sheets.printing,
            "flip": sheets.flip,
        }


def _findings(findings: Sequence[Finding], deck: OpenDeck) -> list[Json]:
    with worded_for("form" if deck.document else "app"):
        return [
            plain_finding(found, deck) | {"rowId": deck.row_id(found.location)}
            for found in findings[:_MOST_FINDINGS]
        ]
