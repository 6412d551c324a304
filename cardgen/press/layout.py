"""Print layouts and card styles, read from the TOML files of layouts/."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardgen.findings import CardgenError, Finding, Location, error
from cardgen.i18n import N_, Phrase
from cardgen.press.colour import BLACK, WHITE, Colour
from cardgen.press.own_font import bold_of
from cardgen.press.shapes import MM, Box
from cardgen.press.typeface import BUNDLED_FONTS, Font, load_font
from cardgen.resources import packaged, search_path
from cardgen.schema import expectation, load_schema, validator_for
from cardgen.settings import BAD_SETTING, read_settings

PAPERS = {"a4": (210 * MM, 297 * MM), "letter": (612.0, 792.0)}
# In millimetres.
SIZES = {
    "mini": (44.45, 63.5),
    "bridge": (57.15, 88.9),
    "standard": (63, 88),
    "poker": (63.5, 88.9),
    "tarot": (70, 120),
}
# Type follows a small card down to these sizes and no further: what then does not fit is refused.
_LEGIBLE = {"definition": 6.5, "smallest_definition": 6, "answer": 5.5, "smallest_answer": 5}
_LEGIBLE_LABEL = 5.5

UNKNOWN_NAME = error("unknown-layout", "There is no such {kind}. Choose one of: {known}.")
FIXED_BY_LAYOUT = error(
    "fixed-by-layout",
    "This layout is made for a print shop, and --{name} cannot change it. Leave that option out, "
    "or choose another layout.",
)


@dataclass(frozen=True)
class Shelf:
    """One kind of file in layouts/."""

    schema: str
    noun: str
    folder: str
    default: str

    def files(self) -> dict[str, Path]:
        """By name. An editor's own file hides the packaged one."""
        folders = reversed(search_path(self.folder))
        return {path.stem: path for folder in folders for path in sorted(folder.glob("*.toml"))}

    def read(self, name: str) -> tuple[dict[str, Any], Path, list[Finding]]:
        """The values of a file, over those of its packaged namesake, over those of the default."""
        path = Path(name) if name.endswith(".toml") else self.files().get(name)
        if path is None:
            known = ", ".join(sorted(self.files()))
            raise CardgenError(UNKNOWN_NAME.at(Location(name), kind=Phrase(self.noun), known=known))
        bases = (packaged(self.folder) / f"{stem}.toml" for stem in (self.default, path.stem))
        values: dict[str, Any] = {}
        findings: list[Finding] = []
        for layer in dict.fromkeys([*(base for base in bases if base.is_file()), path]):
            settings = read_settings(layer, self.schema)
            findings += settings.findings
            for key, value in settings.values.items():
                values[key] = values.get(key, {}) | value if isinstance(value, dict) else value
        return values, path, findings


LAYOUTS = Shelf("layout", N_("layout"), "layouts", "home")
STYLES = Shelf("style", N_("style"), "layouts/styles", "classic")


@dataclass(frozen=True)
class Style:
    """What cards look like. Lengths are in points."""

    file: str
    width: float
    height: float
    safe: float  # text keeps this far inside the cut
    scale: float  # of artwork and type, which are designed for 63 × 88 mm
    text: Font
    text_bold: Font
    title: Font
    title_bold: Font
    bundled_fonts: bool  # all four are, so they can draw whatever a game prints of its own
    colours: Mapping[str, Colour]
    type_sizes: Mapping[str, float]  # scaled already
    little_ink: bool  # black on white, with outlines in place of filled areas

    @property
    def card(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def stretch(self) -> float:
        """How much more a tall card can enlarge what its width does not limit. 1 on 63 × 88 mm."""
        return math.sqrt((self.height - 2 * self.safe) / (82 * MM * self.scale))

    def label_size(self, size: float) -> float:
        """Small print, scaled but still legible."""
        return max(size * self.scale, _LEGIBLE_LABEL)


@dataclass(frozen=True)
class Layout:
    """How cards go on paper. Lengths are in points."""

    file: str
    route: str
    style: str
    little_ink: bool
    paper: str
    orientation: str
    flip: str
    end_margin: float
    side_margin: float
    bleed: float
    marks: str
    back_offset: tuple[float, float]
    size: str | None  # a key of SIZES, when a shop takes no other
    safe: float
    ink_limit: int
    back_first: bool
    pdfx: bool

    @property
    def for_a_shop(self) -> bool:
        return self.route in ("pages", "images")


def load_layout(name: str, choices: Mapping[str, Any]) -> tuple[Layout, list[Finding]]:
    """`choices` outrank the file's values. A `size` among them is only checked against a shop's."""
    values, path, findings = LAYOUTS.read(name)
    shop, where = values["shop"], Location(str(path))
    fixed = {"size": shop["size"], "bleed": values["bleed"]} if "size" in shop else {}
    if values["route"] in ("pages", "images"):
        fixed["marks"] = "none"
    for name, value in choices.items():
        schema = load_schema("deck" if name == "size" else "layout")["properties"][name]
        if not validator_for(schema).is_valid(value):
            raise CardgenError(BAD_SETTING.at(where, name=name, value=value, expected=expectation(schema)))
        if fixed.get(name, value) != value:
            raise CardgenError(FIXED_BY_LAYOUT.at(where, name=name))
    values |= choices
    right, down = values["back_offset"]
    layout = Layout(
        file=str(path),
        route=values["route"],
        style=values["style"],
        little_ink=values["little_ink"],
        paper=values["paper"],
        orientation=values["orientation"],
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


def load_style(
    name: str, layout: Layout | None = None, size: str | None = None, own_font: Path | None = None
) -> tuple[Style, list[Finding]]:
    """What `layout` requires outranks `size` and `own_font`, which outrank the file."""
    values, path, findings = STYLES.read(name)
    width, height, safe = (values["card"][key] for key in ("width", "height", "safe"))
    little_ink, colours = values["little_ink"], values["colours"]
    if layout:
        size, safe = layout.size or size, max(safe, round(layout.safe / MM, 6))
        little_ink |= layout.little_ink
    if size:
        width, height = SIZES[size]
    if little_ink:
        colours = dict.fromkeys(colours, BLACK) | {"highlight": WHITE}
    scale = min((width - 2 * safe) / 57, (height - 2 * safe) / 82)

    def font_file(role: str) -> Path:
        if own_font:
            return bold_of(own_font) if role.endswith("bold") else own_font
        own, bundled = (folder / str(values["fonts"][role]) for folder in (path.parent, BUNDLED_FONTS))
        return bundled if bundled.is_file() and not own.is_file() else own

    fonts = {role: font_file(role) for role in values["fonts"]}
    style = Style(
        file=str(path),
        width=width * MM,
        height=height * MM,
        safe=safe * MM,
        scale=scale,
        text=load_font(fonts["text"]),
        text_bold=load_font(fonts["text_bold"]),
        title=load_font(fonts["title"]),
        title_bold=load_font(fonts["title_bold"]),
        bundled_fonts=all(file.parent == BUNDLED_FONTS for file in fonts.values()),
        colours=colours,
        type_sizes={
            role: max(points * scale, min(points, _LEGIBLE.get(role, 0)))
            for role, points in values["type"].items()
        },
        little_ink=little_ink,
    )
    return style, findings
