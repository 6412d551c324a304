"""Print layouts and card styles, read from the TOML files of layouts/."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardgen.findings import CardgenError, Finding, Location, error
from cardgen.i18n import N_, Phrase
from cardgen.press.colour import Colour
from cardgen.press.shapes import MM, Box
from cardgen.press.typeface import BUNDLED_FONTS, Font, load_font
from cardgen.resources import packaged, search_path
from cardgen.schema import expectation, load_schema, validator_for
from cardgen.settings import BAD_SETTING, read_settings

PAPERS = {"a4": (210 * MM, 297 * MM), "letter": (612.0, 792.0)}

UNKNOWN_NAME = error("unknown-layout", "There is no such {kind}. Choose one of: {known}.")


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
    colours: Mapping[str, Colour]
    type_sizes: Mapping[str, float]  # scaled already
    little_ink: bool  # black on white, with outlines in place of filled areas

    @property
    def card(self) -> Box:
        return Box(0, 0, self.width, self.height)


@dataclass(frozen=True)
class Layout:
    """How cards go on paper. Lengths are in points."""

    file: str
    style: str
    paper: str
    orientation: str
    flip: str
    end_margin: float
    side_margin: float
    bleed: float
    marks: str
    back_offset: tuple[float, float]


def load_layout(name: str, choices: Mapping[str, Any]) -> tuple[Layout, list[Finding]]:
    """`choices` are values of the layout's schema that outrank the file's."""
    values, path, findings = LAYOUTS.read(name)
    for name, value in choices.items():
        schema = load_schema("layout")["properties"][name]
        if not validator_for(schema).is_valid(value):
            refusal = BAD_SETTING.at(
                Location(str(path)), name=name, value=value, expected=expectation(schema)
            )
            raise CardgenError(refusal)
    values |= choices
    right, down = values["back_offset"]
    layout = Layout(
        file=str(path),
        style=values["style"],
        paper=values["paper"],
        orientation=values["orientation"],
        flip=values["flip"],
        end_margin=values["margins"]["ends"] * MM,
        side_margin=values["margins"]["sides"] * MM,
        bleed=values["bleed"] * MM,
        marks=values["marks"],
        back_offset=(right * MM, down * MM),
    )
    return layout, findings


def load_style(name: str) -> tuple[Style, list[Finding]]:
    values, path, findings = STYLES.read(name)
    width, height, safe = (values["card"][key] for key in ("width", "height", "safe"))
    scale = min((width - 2 * safe) / 57, (height - 2 * safe) / 82)

    def font(role: str) -> Font:
        own, bundled = (folder / values["fonts"][role] for folder in (path.parent, BUNDLED_FONTS))
        return load_font(bundled if bundled.is_file() and not own.is_file() else own)

    style = Style(
        file=str(path),
        width=width * MM,
        height=height * MM,
        safe=safe * MM,
        scale=scale,
        text=font("text"),
        text_bold=font("text_bold"),
        title=font("title"),
        title_bold=font("title_bold"),
        colours=values["colours"],
        type_sizes={role: size * scale for role, size in values["type"].items()},
        little_ink=values["little_ink"],
    )
    return style, findings
