"""The command line. Each command imports what it needs when it runs, so that help is instant."""

import atexit
import gc
import signal
import sys

from cardgen.cli.root import cardgen
from cardgen.cli.streams import harden_streams


def main() -> None:
    harden_streams()
    # Left to the system, these would end the process before it has removed its temporary files.
    for number in signal.Signals:
        if number.name in ("SIGTERM", "SIGHUP", "SIGBREAK") and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, lambda received, _frame: sys.exit(128 + received))
    # A deck is very many small objects and no cycles: frequent collections would only cost time.
    gc.set_threshold(200_000, 50, 100)
    atexit.register(gc.freeze)  # and so would those that Python makes on its way out
    cardgen(prog_name="cardgen")
