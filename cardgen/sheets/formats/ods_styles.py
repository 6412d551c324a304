"""This reads the styles of an OpenDocument spreadsheet, as far as they give emphasis or hide a worksheet."""

from cardgen.sheets.formats.archive import Attributes, local
from cardgen.sheets.formats.emphasis import TextLook, rgb_colour

_LIGHTEST_BOLD = 600
_DEEPEST_INHERITANCE = 20


class OdsStyles:
    def __init__(self) -> None:
        self._properties: dict[tuple[str, str], Attributes] = {}
        self._current: Attributes = {}
        self._looks: dict[tuple[str, str, TextLook], TextLook] = {}

    def start(self, name: str, attributes: Attributes) -> None:
        name = local(name)
        if name == "style":
            self._current = {local(key): value for key, value in attributes.items()}
            for key in ("display-name", "name"):  # A conditional format gives the name that is displayed.
                if key in self._current:
                    self._properties[self._current.get("family", ""), self._current[key]] = self._current
        elif name in ("text-properties", "table-properties"):
            self._current.update({local(key): value for key, value in attributes.items()})
        elif name.endswith("-style"):
            # Number formats and default styles have text properties too.
            self._current = {}

    def hides_table(self, name: str) -> bool:
        return self._inherited("table", name).get("display") == "false"

    def look(self, family: str, name: str, under: TextLook) -> TextLook:
        """Return the look `under` as the named style changes it."""
        if (key := (family, name, under)) not in self._looks:
            self._looks[key] = _changed(under, self._inherited(family, name))
        return self._looks[key]

    def _inherited(self, family: str, name: str) -> Attributes:
        properties: Attributes = {}
        for _ in range(_DEEPEST_INHERITANCE):
            own = self._properties.get((family, name))
            if own is None:
                break
            # A colour overrides a parent's automatic colour.
            automatic = {"use-window-font-color": "false"} if "color" in own else {}
            properties = automatic | own | properties
            name = own.get("parent-style-name", "")
        return properties


def _changed(under: TextLook, properties: Attributes) -> TextLook:
    bold, underlined, colour, struck, raised, italic = under
    if weight := properties.get("font-weight"):
        bold = weight == "bold" or (weight.isdigit() and int(weight) >= _LIGHTEST_BOLD)
    if underline := properties.get("text-underline-style"):
        underlined = underline != "none"
    if "color" in properties:
        colour = rgb_colour(properties["color"])
    if properties.get("use-window-font-color") == "true":
        colour = None
    # LibreOffice gives a span the line's type alone.
    if line := properties.get("text-line-through-style") or properties.get("text-line-through-type"):
        struck = line != "none"
    # The position is "super 58%", or a height such as "33% 58%".
    if position := properties.get("text-position"):
        raised = position.startswith(("super", *"123456789"))
    if slant := properties.get("font-style"):
        italic = slant != "normal"
    return TextLook(bold, underlined, colour, struck, raised, italic)
