"""The command line. Each command imports what it needs when it runs, so that help is instant."""

import atexit
import gc
import io
import sys

from cardgen.cli.root import cardgen


def main() -> None:
    # A console that lacks a character should not stop a build.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # A deck is very many small objects and no cycles: frequent collections would only cost time.
    gc.set_threshold(200_000, 50, 100)
    atexit.register(gc.freeze)  # and so would those that Python makes on its way out
    cardgen(prog_name="cardgen")
