"""Standard output and error are made to survive an old console, a closed pipe and a full disk."""

import codecs
import errno
import io
import os
import sys
from typing import Any, TextIO

from cardgen.core.findings import CardgenError, Location
from cardgen.core.folding import without_accents

_LOOK_ALIKES = str.maketrans({"’": "'", "“": '"', "”": '"', "œ": "oe", "Œ": "OE", "–": "-", "−": "-"})
_INTERPRET_ESCAPES = 0x4  # Windows names this mode ENABLE_VIRTUAL_TERMINAL_PROCESSING.


def _plainly(failure: UnicodeError) -> tuple[str, int]:
    """Return the nearest ASCII to what the encoding lacks, such as the ’ and thin spaces of French."""
    assert isinstance(failure, UnicodeEncodeError)
    lacking = failure.object[failure.start : failure.end].translate(_LOOK_ALIKES)
    bare = without_accents(lacking)
    return bare.encode("ascii", "replace").decode(), failure.end


class _Redirection(io.FileIO):
    """A reader that leaves early, as head does, changes neither the work nor the exit status."""

    has_failed = False

    def write(self, data: Any) -> int:
        if self.has_failed:
            return len(data)
        try:
            return super().write(data)
        except OSError as failure:
            self.has_failed = True
            # Windows calls a closed pipe EINVAL. Without standard error, there is nowhere to say more.
            if failure.errno in (errno.EPIPE, errno.EINVAL) or self.fileno() != 1:
                return len(data)
            from cardgen.core.files import write_failure

            raise CardgenError(write_failure(failure, Location("<stdout>"))) from failure


def _hardened(stream: TextIO) -> TextIO:
    if not isinstance(stream, io.TextIOWrapper) or stream not in (sys.__stdout__, sys.__stderr__):
        return stream
    if stream.isatty():
        stream.reconfigure(errors="cardgen")
        return stream
    raw = _Redirection(stream.fileno(), "w", closefd=False)
    return io.TextIOWrapper(io.BufferedWriter(raw), stream.encoding, "cardgen", line_buffering=True)


def harden_streams() -> None:
    codecs.register_error("cardgen", _plainly)
    sys.stdout, sys.stderr = _hardened(sys.stdout), _hardened(sys.stderr)


def allows_colour() -> bool:
    """Tell whether colour is wanted, and whether each terminal would show it rather than its codes."""
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    return all(_enable_colour(stream) for stream in (sys.stdout, sys.stderr) if stream and stream.isatty())


def _enable_colour(terminal: TextIO) -> bool:
    """The console of Windows 10 understands colour codes only when it is asked to."""
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        system, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        console = ctypes.c_void_p(msvcrt.get_osfhandle(terminal.fileno()))
        is_console = system.GetConsoleMode(console, ctypes.byref(mode))
        return bool(is_console and system.SetConsoleMode(console, mode.value | _INTERPRET_ESCAPES))
    return True
