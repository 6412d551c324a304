"""Some print choices change how cards look. Each is a listed name, so that a request never names a file."""

from collections.abc import Collection
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from cardgen.core.findings import CardgenError, Location, error
from cardgen.pipeline.options import PrintOptions
from cardgen.render.layout import load_layout
from cardgen.render.presets import LAYOUTS, STYLES
from cardgen.render.style import SIZES
from cardgen.web.open_deck import OpenDeck

NOT_OFFERED = error("unknown-choice", "“{value}” is not on offer here. Choose among: {known}.")


class FaceChoices(NamedTuple):
    """None leaves a choice to the deck."""

    layout: str | None = None
    size: str | None = None
    style: str | None = None

    @classmethod
    def of_picture(cls, digest: str) -> "FaceChoices":
        named = dict(parse_qsl(digest.partition("~")[2]))
        return cls(*map(named.get, cls._fields))

    @property
    def suffix(self) -> str:
        """A picture's name ends with its choices, so that a server that has started again can draw it."""
        chosen = {name: value for name, value in self._asdict().items() if value}
        return f"~{urlencode(chosen)}" if chosen else ""

    def print_options(self, deck: OpenDeck) -> PrintOptions:
        layout = self.layout and _listed(self.layout, LAYOUTS.files())
        size = self.size and _listed(self.size, SIZES)
        # The app keeps a chosen size while a shop's layout imposes its own.
        name = layout or deck.settings.get("layout")
        if size and isinstance(name, str) and load_layout(name, {}, deck.files)[0].size:
            size = None
        return PrintOptions(
            layout=layout, size=size, style=self.style and _listed(self.style, STYLES.files())
        )


def _listed(value: str, known: Collection[str]) -> str:
    if value not in known:
        raise CardgenError(NOT_OFFERED.at(Location(value), value=value, known=", ".join(known)))
    return value
