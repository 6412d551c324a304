"""All the tuning of Python's garbage collector is here.

A deck is very many small objects with no cycles among them, so searching it for garbage only costs time.
The command line applies this tuning. The public API leaves the collector's settings alone.
"""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager


def collect_rarely() -> None:
    """Space out the collections of this process, and skip those that Python makes as it exits."""
    gc.set_threshold(200_000, 50, 100)
    atexit.register(gc.freeze)


@contextmanager
def collector_paused() -> Iterator[None]:
    """Stop collecting during a command that keeps nearly all it makes until it ends."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def collect_recent() -> None:
    """Free recent cycles, such as those of a finished PDF, even while the collector is paused."""
    gc.collect(0)
