"""What printing needs besides the deck's rows is read here, so that drawing opens no file."""

import os
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from cardgen.core.fileset import File
from cardgen.core.findings import CardgenError, Finding, Location, error, warning
from cardgen.core.i18n import Phrase
from cardgen.core.settings import Settings
from cardgen.pipeline.identity import style_with_identity
from cardgen.pipeline.loading import LoadedDeck
from cardgen.pipeline.options import PrintOptions
from cardgen.render.imposition.printer import with_saved_offset
from cardgen.render.imposition.routes import check_route
from cardgen.render.layout import Layout, load_layout
from cardgen.render.pdf.profile import load_profile
from cardgen.render.presets import LAYOUTS, UNKNOWN_NAME
from cardgen.render.rulebook.rules_file import RulesText, read_rules
from cardgen.render.style import Style, load_style
from cardgen.render.text.fonts import ShapedFont, load_font

RULEBOOK = "rulebook"
_GAME_OF_WORDS = "phonics"  # Only this game prints its words in a font of their own.

CURSIVE_TEXT = warning(
    "cursive-font",
    "The font {font} is cursive: small text will be hard to read in it, and its loops may cross other lines. "
    "Look at the cards before you print them, or choose a font whose letters are not joined.",
)
FONT_UNUSED = warning(
    "unused-font",
    "The font {font} is not used: it can serve only for the words, and they have a font already. "
    "Keep only one of the two.",
)
PROFILE_UNUSED = error(
    "unused-profile",
    "This layout keeps screen colours, so it has no use for a colour profile. "
    "Choose the layout “shop”, or leave the profile out.",
)


@dataclass(frozen=True)
class PrintSetup:
    layout: Layout  # It includes the printer's offset.
    style: Style
    rules: RulesText  # The text is empty when no rulebook is wanted.
    findings: Sequence[Finding]
    printer_faults: Sequence[Finding]  # They matter only if cards are printed.
    remarks: Sequence[Phrase]  # They say what was worked out.


def load_setup(loaded: LoadedDeck, options: PrintOptions, wanted: Collection[str]) -> PrintSetup:
    """Read the layout, the style and the rules.

    The `options` outrank the deck's settings, which outrank those of its layout.
    """
    settings, files = loaded.settings, loaded.source
    chosen = {key: settings.get(key) for key in ("paper", "style") if key in settings.values}
    chosen |= options.as_layout_settings()
    layout_name = options.layout or settings.get("layout", LAYOUTS.default)
    # A path that the deck itself gives may lead to one of its own files.
    own_layout = not options.layout and layout_name.endswith(".toml")
    own_style = not options.style and (own_layout or "style" in settings.values)
    with _pointing_at(settings, "layout"):
        layout, in_layout = load_layout(layout_name, chosen, files if own_layout else None)
    if options.icc_profile is not None:
        layout = _with_profile(layout, _as_file(options.icc_profile))
    size, font = chosen.get("size", settings.get("size")), _own_font(loaded, options)
    word_font, in_fonts, remarks = _word_font(loaded), [], []
    if (
        font
        and loaded.kind == _GAME_OF_WORDS
        and isinstance(own := load_font(font, for_words=True), ShapedFont)
    ):
        # A cursive font would make the rulebook and the small print illegible.
        if word_font:
            in_fonts.append(FONT_UNUSED.at(Location(str(font.path)), font=own.name))
        else:
            remarks.append(
                Phrase(
                    "The font {font} serves for the words alone. The rest keeps the style’s fonts.",
                    font=own.name,
                )
            )
        font, word_font = None, word_font or font
    with _pointing_at(settings, "style"):
        style, in_style = load_style(
            layout.style, layout, size, font, files if own_style else None, word_font
        )
    style, in_identity = style_with_identity(style, loaded, layout)
    findings = [*in_layout, *in_style, *in_fonts, *in_identity, *check_route(layout, style)]
    if font and style.text.joined:
        findings.append(CURSIVE_TEXT.at(Location(str(font.path)), font=style.text.name))
    rules = read_rules(files, loaded.game.starter) if RULEBOOK in wanted else RulesText()
    try:
        return PrintSetup(with_saved_offset(layout, style), style, rules, findings, (), remarks)
    except CardgenError as failure:
        return PrintSetup(layout, style, rules, findings, failure.findings, remarks)


def _as_file(given: str | os.PathLike[str] | File) -> File:
    return given if isinstance(given, File) else File.on_disk(Path(given))


def _with_profile(layout: Layout, file: File) -> Layout:
    if layout.route != "pages":
        raise CardgenError(PROFILE_UNUSED.at(Location(str(file))))
    return replace(layout, profile=load_profile(file, for_pdfx=layout.pdfx))


def _own_font(loaded: LoadedDeck, options: PrintOptions) -> File | None:
    if options.font is not None:
        return _as_file(options.font)
    name = loaded.settings.get("font")
    return loaded.source.file(name) if name else None


def _word_font(loaded: LoadedDeck) -> File | None:
    is_wanted = loaded.settings.get("word_font") and loaded.kind == _GAME_OF_WORDS
    return loaded.settings.named_file("word_font", loaded.source) if is_wanted else None


@contextmanager
def _pointing_at(settings: Settings, key: str) -> Iterator[None]:
    """Report an unknown name on the line of deck.toml that gives it."""
    try:
        yield
    except CardgenError as failure:
        first = failure.findings[0]
        if first.code == UNKNOWN_NAME.code and first.location.file == settings.get(key):
            raise CardgenError(replace(first, location=settings.at(key))) from failure
        raise
