"""The TOML files of layouts/, found by name and read over their defaults."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardgen.core.findings import CardgenError, Finding, Location, error
from cardgen.core.i18n import N_, Phrase, _
from cardgen.core.resources import packaged, search_path
from cardgen.core.settings import read_settings

UNKNOWN_NAME = error("unknown-layout", "There is no such {kind}. Choose one of: {known}.")


@dataclass(frozen=True)
class PresetFolder:
    """One kind of file in layouts/."""

    schema: str
    noun: str
    folder: str
    default: str

    def files(self) -> dict[str, Path]:
        """By name. An editor's own file hides the packaged one."""
        folders = reversed(search_path(self.folder))
        return {path.stem: path for folder in folders for path in sorted(folder.glob("*.toml"))}

    def description(self, path: Path) -> str:
        return _(read_settings(path, self.schema).get("description"))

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


LAYOUTS = PresetFolder("layout", N_("layout"), "layouts", "home")
STYLES = PresetFolder("style", N_("style"), "layouts/styles", "classic")
