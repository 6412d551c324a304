"""A deck's files are followed as they are saved. A save that is half done is never shown."""

import hashlib
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cardgen.core.findings import CardgenError, Finding
from cardgen.core.resources import search_path
from cardgen.pipeline.sources import Source
from cardgen.render.imposition.printer import printer_file
from cardgen.web.choices import Choices, check_with
from cardgen.web.view import View, view_of

# Files must stay still for these seconds: after any change, and after what looks like a save under way.
STILL_AFTER_CHANGE, STILL_AFTER_PARTIAL_SAVE = 0.15, 1.0
_POLL_INTERVAL = 0.05
# Besides its spreadsheets, a deck has settings, the text of its rules, and fonts.
_OTHER_INPUTS = (".toml", ".txt", ".md", ".ttf", ".otf")

# A full deck takes tens of megabytes while it is read.
_ONE_AT_A_TIME = threading.Lock()

# A fingerprint holds the size of each file, then whatever else tells that it was written.
Fingerprint = dict[str, tuple[int, ...]]


def fingerprint(source: Source) -> Fingerprint:
    """Lock files and an office suite's temporary files are no part of it."""
    paths = [path for folder in search_path("layouts") for path in folder.rglob("*")]
    paths += source.path.glob("*") if source.is_folder else ()
    paths = [path for path in paths if path.suffix.lower() in _OTHER_INPUTS and path.name[0] not in ".~"]
    paths.append(printer_file())
    with suppress(CardgenError):
        paths += source.files()
        settings = source.settings()
        names = [name for key in ("layout", "style", "board") if (name := settings.get(key))]
        paths += (
            folder / name for name in names for folder in (Path(), source.path) if name.endswith(".toml")
        )
        paths += (source.path / font for key in ("font", "word_font") if (font := settings.get(key)))
    found: Fingerprint = {}
    for path in paths:
        with suppress(OSError, ValueError):
            status = path.stat()
            found[str(path)] = status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino
    return found


def version_of(files: Fingerprint, choices: Choices) -> str:
    return hashlib.sha256(ascii([sorted(files.items()), choices]).encode()).hexdigest()[:16]


class WatchedState(NamedTuple):
    version: str = ""
    view: View | None = None  # This is the last view that could be drawn.
    failure: tuple[Finding, ...] = ()  # These say why the present files cannot be drawn.


class Watch:
    def __init__(self, source: Source, choices: Choices) -> None:
        self.source, self.choices = source, choices
        self.state = WatchedState()
        self._files: Fingerprint = {}
        self._lock = threading.Lock()

    def refreshed(self) -> WatchedState:
        """While the files keep changing, the earlier state stands: the page soon asks again."""
        with self._lock:
            files, earlier = fingerprint(self.source), self.state.view
            version = version_of(files, self.choices)
            if version == self.state.version:
                return self.state
            wait = STILL_AFTER_PARTIAL_SAVE if self._has_shrunk(files) else STILL_AFTER_CHANGE
            if earlier and not self._stay(files, wait):
                return self.state
            try:
                with _ONE_AT_A_TIME:
                    state = WatchedState(version, view_of(check_with(self.source, self.choices)))
            except CardgenError as failure:
                state = WatchedState(version, earlier, failure.findings)
            if not earlier or self._stay(files, STILL_AFTER_PARTIAL_SAVE - wait if state.failure else 0):
                self.state, self._files = state, files
            return self.state

    def _has_shrunk(self, files: Fingerprint) -> bool:
        """Half a CSV file reads without a fault, and so does a folder that lacks one of its files."""
        return any(files.get(path, (-1,))[0] < 0.9 * size for path, (size, *_rest) in self._files.items())

    def _stay(self, files: Fingerprint, seconds: float) -> bool:
        end = time.monotonic() + seconds
        while fingerprint(self.source) == files:
            if time.monotonic() >= end:
                return True
            time.sleep(_POLL_INTERVAL)
        return False
