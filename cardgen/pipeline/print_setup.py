"""What printing needs besides the deck's rows is read here, so that drawing opens no file."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from cardgen.core.fileset import File
from cardgen.core.findings import CardgenError, Finding, Location, warning
from cardgen.core.settings import Settings
from cardgen.pipeline.loading import LoadedDeck
from cardgen.pipeline.options import PrintOptions
from cardgen.render.imposition.printer import with_saved_offset
from cardgen.render.imposition.routes import check_route
from cardgen.render.layout import Layout, load_layout
from cardgen.render.presets import LAYOUTS, UNKNOWN_NAME
from cardgen.render.rulebook.rules_file import RulesText, read_rules
from cardgen.render.style import Style, load_style
from cardgen.render.text.fonts import ShapedFont, load_font

RULEBOOK = "rulebook"

FONT_FOR_WORDS = warning(
    "font-for-words",
    "The font {font} serves for the words alone, and the rest keeps the style’s fonts, which stay legible "
    "in small print. Name it with --word-font, or word_font in deck.toml, and this warning will go.",
)
FONT_UNUSED = warning(
    "font-for-words",
    "The font {font} is not used: it can serve only for the words, and they have a font already. "
    "Keep only one of the two.",
)


@dataclass(frozen=True)
class PrintSetup:
    layout: Layout  # It includes the printer's offset.
    style: Style
    rules: RulesText  # The text is empty when no rulebook is wanted.
    findings: Sequence[Finding]
    printer_faults: Sequence[Finding]  # They matter only if cards are printed.


def load_setup(loaded: LoadedDeck, options: PrintOptions, wanted: Collection[str]) -> PrintSetup:
    """The `options` outrank the deck's settings, which outrank those of its layout."""
    settings, files = loaded.settings, loaded.source
    chosen = {key: settings.get(key) for key in ("paper", "style") if key in settings.values}
    chosen |= options.as_layout_settings()
    layout_name = options.layout or settings.get("layout", LAYOUTS.default)
    # A path that the deck itself gives may lead to one of its own files.
    own_layout = not options.layout and layout_name.endswith(".toml")
    own_style = not options.style and (own_layout or "style" in settings.values)
    with _pointing_at(settings, "layout"):
        layout, in_layout = load_layout(layout_name, chosen, files if own_layout else None)
    size, font = chosen.get("size", settings.get("size")), _own_font(loaded, options)
    font, word_font, in_fonts = _share_fonts(loaded, font)
    with _pointing_at(settings, "style"):
        style, in_style = load_style(
            layout.style, layout, size, font, files if own_style else None, word_font
        )
    findings = [*in_layout, *in_style, *in_fonts, *check_route(layout, style)]
    rules = read_rules(files, loaded.game.starter) if RULEBOOK in wanted else RulesText()
    try:
        return PrintSetup(with_saved_offset(layout, style), style, rules, findings, ())
    except CardgenError as failure:
        return PrintSetup(layout, style, rules, findings, failure.findings)


def _own_font(loaded: LoadedDeck, options: PrintOptions) -> File | None:
    if options.font is not None:
        return File.on_disk(Path(options.font))
    name = loaded.settings.get("font")
    return loaded.source.file(name) if name else None


def _share_fonts(loaded: LoadedDeck, font: File | None) -> tuple[File | None, File | None, list[Finding]]:
    """Return the font for all text, and the one for words alone. A shaped font moves to the second place."""
    if loaded.kind != "phonics":
        return font, None, []
    name = loaded.settings.get("word_font")
    word_font = loaded.source.file(name) if name else None
    if font and isinstance(shaped := load_font(font, for_words=True), ShapedFont):
        notice = FONT_UNUSED if word_font else FONT_FOR_WORDS
        return None, word_font or font, [notice.at(Location(str(font.path)), font=shaped.name)]
    return font, word_font, []


@contextmanager
def _pointing_at(settings: Settings, key: str) -> Iterator[None]:
    """An unknown name that deck.toml gives is to be mended on its line there."""
    try:
        yield
    except CardgenError as failure:
        first = failure.findings[0]
        if first.code == UNKNOWN_NAME.code and first.location.file == settings.get(key):
            raise CardgenError(replace(first, location=settings.at(key))) from failure
        raise
