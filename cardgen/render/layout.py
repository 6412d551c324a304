"""A print layout says how cards go on paper."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from cardgen.core.fileset import FileSet
from cardgen.core.findings import CardgenError, Finding, Location, error
from cardgen.core.i18n import N_
from cardgen.core.schema import expectation, is_valid, load_schema
from cardgen.core.settings import BAD_SETTING
from cardgen.render.pdf.profile import Profile
from cardgen.render.presets import LAYOUTS
from cardgen.render.shapes import MM

PAPERS = {"a4": (210 * MM, 297 * MM), "letter": (612.0, 792.0), "a3": (297 * MM, 420 * MM)}
_SHOP_ROUTES = ("pages", "images")
FIXED_BY_LAYOUT = error(
    "fixed-by-layout",
    "This layout is made for a print shop, and --{name} cannot change it. Leave that option out, "
    "or choose another layout.",
    in_app=N_(
        "This layout is made for a print shop, and one of your choices does not apply to it. Go back to "
        "the usual choices, or choose another layout."
    ),
)


@dataclass(frozen=True)
class Layout:
    """A layout says how cards go on paper. Lengths are in points."""

    file: str
    route: str
    style: str
    little_ink: bool
    paper: str
    orientation: str
    flip: str
    sides: str
    end_margin: float
    side_margin: float
    bleed: float
    marks: str
    back_offset: tuple[float, float]
    size: str | None  # This is a key of style.SIZES when a shop takes no other size.
    safe: float
    ink_limit: int
    back_first: bool
    pdfx: bool
    profile: Profile | None = None

    @property
    def for_a_shop(self) -> bool:
        return self.route in _SHOP_ROUTES


def reading_page(paper: str) -> tuple[float, float]:
    """Return the size of a page of text. A3 would be unwieldy to read, so it gives way to A4."""
    return PAPERS["a4" if paper == "a3" else paper]


def load_layout(
    name: str, choices: Mapping[str, Any], deck: FileSet | None = None
) -> tuple[Layout, list[Finding]]:
    """Load a layout.

    `choices` outrank the file's values. A `size` among them is only checked against a shop's.
    """
    values, path, findings = LAYOUTS.read(name, deck)
    _check_choices(choices, values, Location(str(path)))
    shop = values["shop"]
    values |= choices
    right, down = values["back_offset"]
    layout = Layout(
        file=str(path),
        route=values["route"],
        style=values["style"],
        little_ink=values["little_ink"],
        paper=values["paper"],
        orientation=values["orientation"],
        sides=values["sides"],
        flip=values["flip"],
        end_margin=values["margins"]["ends"] * MM,
        side_margin=values["margins"]["sides"] * MM,
        bleed=values["bleed"] * MM,
        marks=values["marks"],
        back_offset=(right * MM, down * MM),
        size=shop.get("size"),
        safe=shop["safe"] * MM,
        ink_limit=shop["ink_limit"],
        back_first=shop["back_first"],
        pdfx=shop["pdfx"],
    )
    return layout, findings


def _check_choices(choices: Mapping[str, Any], values: Mapping[str, Any], where: Location) -> None:
    shop = values["shop"]
    fixed = {"size": shop["size"], "bleed": values["bleed"]} if "size" in shop else {}
    if values["route"] in _SHOP_ROUTES:
        fixed |= {"marks": "none", "sides": "both"}
    for name, value in choices.items():
        schema = load_schema("deck" if name == "size" else "layout")["properties"][name]
        if not is_valid(schema, value):
            raise CardgenError(BAD_SETTING.at(where, name=name, value=value, expected=expectation(schema)))
        if fixed.get(name, value) != value:
            raise CardgenError(FIXED_BY_LAYOUT.at(where, name=name))
