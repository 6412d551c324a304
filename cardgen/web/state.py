"""What the app holds between two calls."""

from dataclasses import dataclass

from cardgen.pipeline.sources import Source


@dataclass
class AppState:
    named: Source | None = None  # This deck was named on the command line, and may lie outside content/.
