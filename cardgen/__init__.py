"""cardgen turns spreadsheets of French word-game content into checked, print-ready games.

The names in `__all__` are the public API. Everything else may change between releases.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardgen.core.findings import CardgenError, Finding, Report
    from cardgen.core.i18n import language
    from cardgen.pipeline.api import Build, build, validate

__all__ = ["Build", "CardgenError", "Finding", "Report", "build", "language", "validate"]


def __getattr__(name: str) -> object:
    # On demand, so that `cardgen --help` does not wait for the PDF library.
    if name in __all__:
        for module in ("core.i18n", "core.findings", "pipeline.api"):
            if found := getattr(import_module(f"cardgen.{module}"), name, None):
                return found
    raise AttributeError(f"module 'cardgen' has no attribute {name!r}")
