"""These operations serve the Print tab. Their `choices` are the fields of PrintChoices.

Their modules are imported when they run, since most visits print nothing at first.
"""

import json
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from cardgen.core.findings import CardgenError, Location
from cardgen.web.calls import BAD_REQUEST, Download, operation
from cardgen.web.state import AppState

if TYPE_CHECKING:
    from cardgen.web.printing.jobs import Printing

_CHOICES, _FORMAT = "print-choices.json", 1


def _printing(app: AppState, key: str, choices: dict[str, Any]) -> "Printing":
    from cardgen.web.printing.choices import PrintChoices
    from cardgen.web.printing.jobs import Printing

    return Printing(app, key, PrintChoices.of(choices))


@operation
def print_setup(app: AppState, key: str) -> dict[str, Any]:
    """Return the choices that were kept for a deck, and what there is to choose from."""
    from cardgen.render.pictures.pixels import has_pillow
    from cardgen.render.presets import LAYOUTS, STYLES
    from cardgen.render.style import SIZES
    from cardgen.web.printing.choices import LITTLE_INK, PrintChoices

    choices = {}
    with suppress(CardgenError, ValueError, LookupError, TypeError, AttributeError):
        kept = json.loads(app.note(app.open(key), _CHOICES) or b"{}")
        if kept["format"] == _FORMAT and PrintChoices.of(kept["choices"]):
            choices = kept["choices"]
    presets = {
        name: [each for each in folder.files() if each != LITTLE_INK]
        for name, folder in (("layouts", LAYOUTS), ("styles", STYLES))
    }
    return {"choices": choices, "sizes": SIZES, "takesProfiles": has_pillow(), **presets}


@operation
def keep_print_choices(app: AppState, key: str, choices: dict[str, Any]) -> None:
    from cardgen.web.printing.choices import PrintChoices

    PrintChoices.of(choices)
    app.keep_note(app.open(key), _CHOICES, json.dumps({"format": _FORMAT, "choices": choices}).encode())


@operation
def keep_print_file(app: AppState, key: str, option: str, name: str, content: bytes) -> None:
    """Keep a font or a shop's colour profile for a deck's prints, if it is one."""
    from cardgen.render.pdf.profile import load_profile
    from cardgen.render.text.fonts import load_font
    from cardgen.web.printing.choices import UPLOADS, uploaded_file

    if option not in UPLOADS:
        raise CardgenError(BAD_REQUEST.at(Location(option)))
    file = uploaded_file(name, content)
    if option == "font":
        load_font(file, for_words=True)
    else:
        load_profile(file)
    app.keep_note(app.open(key), option, content)


@operation
def print_plan(app: AppState, key: str, choices: dict[str, Any], listing: bool = False) -> dict[str, Any]:
    """Return a Plan of static/print/types.js. The listing is slow to lay out, and is given on request."""
    from cardgen.web.printing.choices import PrintChoices
    from cardgen.web.printing.describing import describe_plan

    return describe_plan(app, key, PrintChoices.of(choices), with_listing=listing)


@operation
def print_sheet(
    app: AppState,
    key: str,
    choices: dict[str, Any],
    piece: str,
    sheet: int,
    side: int,
    size: str,
    stamp: str = "",
) -> Download:
    """Draw one side of one sheet. Both are counted from 0, and the `stamp` is that of the plan."""
    from cardgen.web.deck_view.pictures import PIXELS, png_of
    from cardgen.web.printing.downloads import NOTHING_TO_PRINT, find_piece
    from cardgen.web.printing.sheets import sheets_of

    printing, request = _printing(app, key, choices), (choices, piece, stamp)
    if not printing.box.sheets or printing.box.sheets[0] != request:
        printing.box.sheets = request, sheets_of(*find_piece(printing, piece))
    sheets = printing.box.sheets[1]
    if size not in PIXELS or not (0 <= sheet < len(sheets.sides) and 0 <= side < len(sheets.sides[sheet])):
        raise CardgenError(NOTHING_TO_PRINT.at(Location(key)))
    return Download(
        f"{piece}-{sheet + 1}.png", "image/png", png_of(sheets.sides[sheet][side], sheets.font, size)
    )


@operation
def print_piece(
    app: AppState, key: str, choices: dict[str, Any], piece: str, sides: str | None = None
) -> Download:
    """Give one piece, or only its "fronts" or "backs", and remember that it was printed."""
    from cardgen.web.printing.downloads import piece_file

    if sides not in (None, "fronts", "backs"):
        raise CardgenError(BAD_REQUEST.at(Location(sides)))
    return piece_file(_printing(app, key, choices), piece, sides)


@operation
def print_box(app: AppState, key: str, choices: dict[str, Any]) -> Download:
    from cardgen.web.printing.downloads import box_file

    return box_file(_printing(app, key, choices))


@operation
def forget_last_print(app: AppState, key: str, choices: dict[str, Any]) -> None:
    _printing(app, key, choices).record.undo()


@operation
def note_cards_taken_out(app: AppState, key: str, choices: dict[str, Any]) -> None:
    """Bring the record up to date when there are cards to take out of the box, and none to print."""
    record = _printing(app, key, choices).record
    if (changes := record.changes()) and not changes.printed:
        record.note_cards((), is_whole=True, is_update=False)


@operation
def annotated_workbook(app: AppState, key: str, choices: dict[str, Any]) -> Download:
    """Copy the deck's spreadsheets, with each finding written on its cell."""
    from cardgen.core.findings import Report
    from cardgen.editing.annotate import annotated
    from cardgen.web.operations.zips import WORKBOOK_TYPE

    printing = _printing(app, key, choices | {"skip_faulty": False})
    loaded = printing.checked.loaded
    names = loaded.game.box if loaded.source.is_folder else ()
    checks = [printing.checked, *map(printing.checked_piece, names)]
    report = Report.of(finding for each in checks for finding in each.report.findings)
    return Download(f"{printing.deck.key}-corrections.xlsx", WORKBOOK_TYPE, annotated(loaded, report))


@operation
def calibration_sheet(app: AppState, key: str, choices: dict[str, Any]) -> Download:
    from cardgen.web.printing.calibration import sheet_to_read

    return Download("reglage-recto-verso.pdf", "application/pdf", sheet_to_read(app, key, choices))


@operation
def keep_calibration(app: AppState, key: str, choices: dict[str, Any], right: float, down: float) -> None:
    """Keep the millimetres that were read on the test sheet, for every deck."""
    from cardgen.web.printing.calibration import keep_reading

    keep_reading(app, key, choices, right, down)
