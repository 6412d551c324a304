"""A job that keeps someone waiting at a terminal shows a bar on standard error."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from time import monotonic
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.progress import Progress

# A job that ends within this many seconds shows nothing, and does not pay for loading rich.
PATIENCE = 0.5


@contextmanager
def progress_bar() -> Iterator[Callable[[str, float], None]]:
    """Yield a function to call with the name of the current step, and the share of it that is done."""
    watched = sys.stderr.isatty()
    start: float | None = None  # This is when the first step began.
    bar: Progress | None = None

    def show(step: str, share: float) -> None:
        nonlocal start, bar
        if start is None:
            start = monotonic()
        if bar is None:
            if not watched or monotonic() - start < PATIENCE:
                return
            bar = stack.enter_context(_new_bar())
            bar.add_task(step, total=1)
        bar.update(bar.task_ids[0], description=step, completed=share)

    with ExitStack() as stack:
        yield show


def _new_bar() -> "Progress":
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn()
    return Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
