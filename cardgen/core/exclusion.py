"""Neither an interruption nor another cardgen process may come between two steps of a write."""

import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

# These signals mean Ctrl-C, a request to stop or a closed terminal. Not every system has them all.
_INTERRUPTIONS = [
    number for number in signal.Signals if number.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
]


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Delay Ctrl-C and other interruptions until the end of the block."""
    held: list[int] = []
    numbers = _INTERRUPTIONS if threading.current_thread() is threading.main_thread() else ()
    handlers = {number: handler for number in numbers if (handler := signal.getsignal(number)) is not None}
    try:
        for number in handlers:
            signal.signal(number, lambda received, _frame: held.append(received))
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if held:
            signal.raise_signal(held[0])


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Wait for a lock that the system lifts if its process dies, and that leaves no file behind."""
    with ExitStack() as stack:
        if sys.platform == "win32":
            import msvcrt

            descriptor = os.open(folder / ".cardgen-lock", os.O_CREAT | os.O_RDWR | os.O_TEMPORARY)
            stack.callback(os.close, descriptor)
            while True:
                with suppress(PermissionError):
                    msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
                    break
                time.sleep(0.1)
        else:
            import fcntl

            descriptor = os.open(folder, os.O_RDONLY)
            stack.callback(os.close, descriptor)
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
