"""The test sheet measures how far off the printer puts the backs."""

from typing import Any

from cardgen.core.findings import CardgenError, Location
from cardgen.pipeline.contents import deck_settings
from cardgen.render.imposition.calibration import REACH, calibration_sheet
from cardgen.render.imposition.grid import CardGrid, plan_grid
from cardgen.render.imposition.printer import offset_as_bytes
from cardgen.render.layout import Layout
from cardgen.render.pdf.painter import render_pdf
from cardgen.render.presets import STYLES
from cardgen.render.style import Style, load_style
from cardgen.web.calls import BAD_REQUEST
from cardgen.web.printing.choices import PrintChoices, options_of
from cardgen.web.printing.printer import keep_offset
from cardgen.web.state import AppState

_WHERE_TO_SAVE = "onglet Imprimer, « Aligner les versos »"


def sheet_to_read(app: AppState, key: str, choices: dict[str, Any]) -> bytes:
    return render_pdf(calibration_sheet(*_page(app, key, choices), _WHERE_TO_SAVE))


def keep_reading(app: AppState, key: str, choices: dict[str, Any], right: float, down: float) -> None:
    if not (abs(right) <= REACH and abs(down) <= REACH):
        raise CardgenError(BAD_REQUEST.at(Location(key)))
    grid, layout, _style = _page(app, key, choices)
    keep_offset(app, offset_as_bytes(right, down, grid.landscape, layout.flip))


def _page(app: AppState, key: str, choices: dict[str, Any]) -> tuple[CardGrid, Layout, Style]:
    """The deck is not checked, since a damaged printer.toml would stop the reading that replaces it."""
    deck = app.open(key)
    options = options_of(app, deck, PrintChoices.of(choices))
    size = options.print.size or deck_settings(deck.files).get("size")
    style = load_style(STYLES.default, options.layout, size)[0]
    return plan_grid(options.layout, style.width, style.height), options.layout, style
