"""The TOML files of layouts/ are found by name, and read over their defaults."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardgen.core.fileset import File, FileSet
from cardgen.core.findings import CardgenError, Finding, Location, error
from cardgen.core.i18n import N_, Phrase, _
from cardgen.core.resources import named_file, preset_layers, presets
from cardgen.core.settings import read_settings

UNKNOWN_NAME = error("unknown-layout", "There is no such {kind}. Choose one of: {known}.")


@dataclass(frozen=True)
class PresetFolder:
    """This is the folder of one kind of preset, such as layouts or styles."""

    schema: str
    noun: str
    folder: str
    default: str

    def files(self) -> dict[str, Path]:
        """Return the paths by name. An editor's own file hides the packaged one."""
        return {name: file.path for name, file in presets(self.folder).items()}

    def description(self, path: Path) -> str:
        return _(read_settings(path, self.schema).get("description"))

    def read(self, name: str, deck: FileSet | None = None) -> tuple[dict[str, Any], File, list[Finding]]:
        """Read a file's values over those of its packaged namesake, and those over the default's.

        Give the `deck` when its settings chose the name, which may then be the path of one of its files.
        """
        file = named_file(name, deck) if name.endswith(".toml") else presets(self.folder).get(name)
        if file is None:
            known = ", ".join(sorted(self.files()))
            raise CardgenError(UNKNOWN_NAME.at(Location(name), kind=Phrase(self.noun), known=known))
        shipped = preset_layers(self.folder)[0]
        bases = [shipped[stem] for stem in (self.default, file.path.stem) if stem in shipped]
        values: dict[str, Any] = {}
        findings: list[Finding] = []
        for layer in {each.path: each for each in (*bases, file)}.values():
            settings = read_settings(layer, self.schema)
            findings += settings.findings
            for key, value in settings.values.items():
                values[key] = values.get(key, {}) | value if isinstance(value, dict) else value
        return values, file, findings


LAYOUTS = PresetFolder("layout", N_("layout"), "layouts", "home")
STYLES = PresetFolder("style", N_("style"), "layouts/styles", "classic")
