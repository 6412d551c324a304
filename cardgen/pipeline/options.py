"""The options of a build are two frozen values.

An option has the same name as a field here, as a click option and as a keyword of the public API.
`split_options` sorts them by that name, so no other code has to pass a new one along.
"""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from cardgen.core.fileset import File
from cardgen.core.schema import load_schema
from cardgen.render.reprints.selection import Selection


@dataclass(frozen=True)
class DeckOptions:
    """Each field outranks the setting of that name in deck.toml, unless it is None.

    The deck's schema checks the value, and the game finds it among the deck's settings.
    """

    kind: str | None = None
    per_card: int | None = None
    progression: str | os.PathLike[str] | None = None
    week: int | None = None
    known: Sequence[str] | None = None
    script: str | None = None
    silent_letters: bool | None = None
    syllables: bool | None = None
    word_font: str | os.PathLike[str] | None = None
    header_graphemes: bool | None = None
    sets: int | None = None

    def as_settings(self) -> dict[str, Any]:
        settings = _given(self)
        # An option names a file from the current folder, and a setting names it from the deck's.
        for name in settings.keys() & {"progression", "word_font"}:
            path = Path(settings[name])
            settings[name] = str(path.absolute() if path.suffix else path)
        if self.known is not None:
            typed = self.known if isinstance(self.known, str) else ",".join(self.known)
            settings["known"] = re.findall(r"[^\s,;]+", typed)
        return settings


@dataclass(frozen=True)
class PrintOptions:
    """These say what to print of a deck, and how. None leaves the choice to the deck, then to its layout."""

    layout: str | None = None
    style: str | None = None
    paper: str | None = None
    size: str | None = None
    font: str | os.PathLike[str] | File | None = None
    bleed: float | None = None
    marks: str | None = None
    flip: str | None = None
    sides: str | None = None
    icc_profile: str | os.PathLike[str] | File | None = None
    only: Sequence[str] = ()
    cards: Sequence[str] = ()
    series: Sequence[str] = ()
    changed_since: str | os.PathLike[str] | None = None
    draft: bool = False
    skip_faulty: bool = False

    @property
    def selection(self) -> Selection:
        return Selection(self.cards, self.series, Path(self.changed_since) if self.changed_since else None)

    def as_layout_settings(self) -> dict[str, Any]:
        """A field outranks the layout's setting of the same name. A shop's layout may also fix the size."""
        known = {*load_schema("layout")["properties"], "size"}
        return {name: value for name, value in _given(self).items() if name in known}


NO_DECK_OPTIONS, NO_PRINT_OPTIONS = DeckOptions(), PrintOptions()


def split_options(arguments: Mapping[str, Any]) -> tuple[DeckOptions, PrintOptions]:
    """Make both values from a function's arguments. Those that name no option are ignored."""
    return DeckOptions(**_pick(DeckOptions, arguments)), PrintOptions(**_pick(PrintOptions, arguments))


def _pick(options: type[DeckOptions | PrintOptions], arguments: Mapping[str, Any]) -> dict[str, Any]:
    picked = {}
    for field in fields(options):
        if (value := arguments.get(field.name)) is None:
            continue
        if field.default == ():  # An option that takes a list also takes a single text.
            value = (value,) if isinstance(value, str) else tuple(value)
        picked[field.name] = value
    return picked


def _given(options: DeckOptions | PrintOptions) -> dict[str, Any]:
    return {name: value for name, value in vars(options).items() if value is not None}
