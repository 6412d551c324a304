"""Each choice that the page offers is a listed name, so that a request never names a file."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from cardgen.core.findings import CardgenError, Location, error
from cardgen.core.i18n import N_, _
from cardgen.pipeline.checking import CheckedDeck, check_deck
from cardgen.pipeline.loading import load
from cardgen.pipeline.options import PrintOptions
from cardgen.pipeline.sources import Source
from cardgen.render.layout import PAPERS, load_layout
from cardgen.render.presets import LAYOUTS
from cardgen.render.shapes import MM
from cardgen.render.style import SIZES

NOT_OFFERED = error("unknown-choice", "“{value}” is not on offer here. Choose among: {known}.")

_FLIPS = {"long": N_("Long edge"), "short": N_("Short edge")}


class Choices(NamedTuple):
    """These are the print options that the page offers. None leaves the choice to the deck."""

    layout: str | None = None
    paper: str | None = None
    flip: str | None = None
    size: str | None = None


def listed(name: str, value: str, known: Collection[str]) -> str:
    if value not in known:
        raise CardgenError(NOT_OFFERED.at(Location(name), value=value, known=", ".join(known)))
    return value


def read_choices(asked: Mapping[str, str]) -> Choices:
    known: dict[str, Collection[str]]
    known = {"layout": LAYOUTS.files(), "paper": PAPERS, "flip": _FLIPS, "size": SIZES}
    return Choices(**{name: listed(name, asked[name], known[name]) for name in known if asked.get(name)})


def check_with(source: Source, choices: Choices) -> CheckedDeck:
    loaded, size = load(source.path), choices.size
    # The page keeps a chosen size while a shop's layout imposes its own, and greys it out.
    name = choices.layout or loaded.settings.get("layout", LAYOUTS.default)
    if size and load_layout(name, {}, loaded.source)[0].size:
        size = None
    return check_deck(loaded, PrintOptions(**choices._replace(size=size)._asdict()))


def in_effect(checked: CheckedDeck) -> Choices:
    """Return the choices in effect, with None where the deck has a layout or a size that is not listed."""
    layout, style = checked.layout, checked.style
    layouts = {str(path): name for name, path in LAYOUTS.files().items()}
    sizes = {(width * MM, height * MM): name for name, (width, height) in SIZES.items()}
    return Choices(
        layouts.get(layout.file), layout.paper, layout.flip, sizes.get((style.width, style.height))
    )


def labels() -> dict[str, dict[str, str]]:
    """Return the label of each value of each choice."""
    layouts = {}
    for name, path in sorted(LAYOUTS.files().items(), key=lambda item: (item[0] != LAYOUTS.default, item[0])):
        try:
            layouts[name] = LAYOUTS.description(path) or name
        except CardgenError:  # Choosing this layout will show its finding.
            layouts[name] = name
    return {
        "layout": layouts,
        "paper": {name: name.title() for name in PAPERS},
        "flip": {name: _(label) for name, label in _FLIPS.items()},
        "size": {name: f"{name.title()}, {wide:.0f} × {high:.0f} mm" for name, (wide, high) in SIZES.items()},
    }
