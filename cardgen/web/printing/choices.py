"""The choices of the Print tab become the options of a build. No request ever names a file."""

from dataclasses import dataclass, fields, replace
from typing import Any, get_type_hints

from cardgen.core.fileset import File, FileSet
from cardgen.core.findings import CardgenError, Location
from cardgen.pipeline.contents import deck_settings
from cardgen.pipeline.options import DeckOptions, PrintOptions, split_options
from cardgen.render.layout import Layout, load_layout
from cardgen.render.presets import LAYOUTS, STYLES
from cardgen.web.calls import BAD_REQUEST, fields_of
from cardgen.web.open_deck import OpenDeck
from cardgen.web.state import AppState

ALL, TICKED, SERIES, CHANGED = "all", "ticked", "series", "changed"
# A layout and a style both have this name.
LITTLE_INK = "eco"
# These options take a file, which is kept among the deck's notes.
UPLOADS = ("font", "icc_profile")


@dataclass(frozen=True)
class PrintChoices:
    """None leaves a choice to the deck, then to its layout. Most fields are named after an option."""

    what: str = ALL
    cards: list[str] | None = None  # These are the ids of the ticked cards.
    series: list[str] | None = None
    layout: str | None = None
    style: str | None = None
    little_ink: bool | None = None
    paper: str | None = None
    usual_paper: str | None = None  # The browser's region uses this paper.
    size: str | None = None
    bleed: float | None = None
    marks: str | None = None
    flip: str | None = None
    sides: str | None = None
    font: str | None = None  # This and the profile hold the name under which the file was given.
    icc_profile: str | None = None
    sets: int | None = None
    per_card: int | None = None
    script: str | None = None
    silent_letters: bool | None = None
    syllables: bool | None = None
    header_graphemes: bool | None = None
    skip_faulty: bool = False
    draft: bool = False
    draft_if_faulty: bool = False

    @classmethod
    def of(cls, given: dict[str, Any]) -> "PrintChoices":
        choices = cls(**fields_of(given, get_type_hints(cls)))
        if choices.what not in (ALL, TICKED, SERIES, CHANGED):
            raise CardgenError(BAD_REQUEST.at(Location(choices.what)))
        return choices


@dataclass(frozen=True)
class ChosenOptions:
    deck: DeckOptions
    print: PrintOptions  # These select no cards.
    layout: Layout
    layout_name: str  # Little ink is a choice of its own, so this name never stands for it.
    unused: frozenset[str]  # These choices have no effect with this layout.


def options_of(app: AppState, deck: OpenDeck, choices: PrintChoices) -> ChosenOptions:
    """A choice that the layout has no use for is set aside, and so is a layout or a style that is gone."""
    settings = deck_settings(deck.files)
    given = {field.name: getattr(choices, field.name) for field in fields(choices)}
    given |= {"cards": None, "series": None, "draft": None}
    for name, folder in (("layout", LAYOUTS), ("style", STYLES)):
        if given[name] not in folder.files():
            given[name] = None
    name = given["layout"] or settings.get("layout", LAYOUTS.default)
    own_files = None if given["layout"] else deck.files
    layout = load_layout(name, {}, own_files)[0]

    unused = _unused(layout)
    given |= dict.fromkeys(unused)
    if name in (LAYOUTS.default, LITTLE_INK) and choices.little_ink is not None:
        given["layout"] = LITTLE_INK if choices.little_ink else LAYOUTS.default
    elif choices.little_ink:
        given["style"] = LITTLE_INK
    if choices.little_ink is False and (given["style"] or settings.get("style")) == LITTLE_INK:
        given["style"] = STYLES.default
    if not (given["paper"] or settings.get("paper")) and layout.paper == "a4":
        given["paper"] = choices.usual_paper
    given |= {option: _upload(app, deck, option, given[option]) for option in UPLOADS}

    deck_options, options = split_options(given)
    from_deck = {key: value for key in ("paper", "style") if (value := settings.get(key))}
    layout = load_layout(options.layout or name, from_deck | options.as_layout_settings(), own_files)[0]
    shown_name = LAYOUTS.default if name == LITTLE_INK else name
    return ChosenOptions(deck_options, replace(options, only=("cards",)), layout, shown_name, unused)


def _unused(layout: Layout) -> frozenset[str]:
    return frozenset(
        {
            *(("size", "bleed") if layout.size else ()),
            *(("marks",) if layout.for_a_shop else ()),
            *(("sides",) if layout.route != "duplex" else ()),
            *(("icc_profile",) if layout.route != "pages" else ()),
        }
    )


def _upload(app: AppState, deck: OpenDeck, option: str, name: str | None) -> File | None:
    content = app.note(deck, option) if name else None
    return uploaded_file(name, content) if name and content else None


def uploaded_file(name: str, content: bytes) -> File:
    return FileSet(name, {name: content}, is_folder=False).file(name)
