"""This is the command line. Each command imports what it needs when it runs, so help is instant."""

import sys


def main() -> None:
    # click handles Ctrl-C once a command runs. Everything is imported in here, to cover the time before.
    try:
        _run()
    except KeyboardInterrupt:
        sys.exit(1)


def _run() -> None:
    from cardgen.core.garbage import collect_rarely

    collect_rarely()  # This comes first, because importing makes many objects too.

    import signal

    from cardgen.cli.base import STOP_SIGNALS, UNUSABLE
    from cardgen.cli.output import print_findings
    from cardgen.cli.root import cardgen
    from cardgen.cli.streams import harden_streams
    from cardgen.core.findings import CardgenError

    harden_streams()
    # Left to the system, these would end the process before it has removed its temporary files.
    for number in STOP_SIGNALS:
        if signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, lambda received, _frame: sys.exit(128 + received))
    try:
        cardgen(prog_name="cardgen")
    except CardgenError as failure:  # Help is printed before any command runs, and may meet a full disk.
        print_findings(failure.findings, err=True)
        sys.exit(UNUSABLE)
