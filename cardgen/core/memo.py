"""A memo keeps the results of pure functions from one check of a deck to the next.

It keeps only what the last check used, so it never outgrows the deck. Where no memo is in use, as in a
build, the functions here hand back the function that they are given, and cost nothing.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, NamedTuple, TypeVar

from cardgen.core.findings import Finding

ItemT = TypeVar("ItemT")
Result = TypeVar("Result")

_MISSING: Any = object()


class Results(NamedTuple):
    """These are the results of one function, by key. Whatever is not put in `kept` is forgotten."""

    earlier: dict[Any, Any]
    kept: dict[Any, Any]
    context: object


class Memo:
    """This holds what the last check of one deck worked out. It serves one check at a time."""

    def __init__(self) -> None:
        self._earlier: dict[Hashable, Results] = {}
        self._current: dict[Hashable, Results] = {}

    def __len__(self) -> int:
        """Count the results that are kept."""
        return sum(len(results.kept) for results in self._earlier.values())

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Use this memo for the check inside the block. A check that raises leaves it as it was."""
        token = _in_use.set(self)
        try:
            yield
            self._earlier = {name: each._replace(earlier={}) for name, each in self._current.items()}
        finally:
            self._current = {}
            _in_use.reset(token)

    def results(self, name: Hashable, context: object) -> Results:
        current = self._current.get(name)
        if current is None or current.context != context:
            last = self._earlier.get(name)
            earlier = last.kept if last and last.context == context else {}
            current = self._current[name] = Results(earlier, {}, context)
        return current


_in_use: ContextVar[Memo | None] = ContextVar("memo", default=None)


def results_of(name: Hashable, context: object = None) -> Results | None:
    """Return the results that go by this name, if a memo is in use. Another `context` starts them afresh."""
    memo = _in_use.get()
    return memo.results(name, context) if memo is not None else None


def memoised(
    function: Callable[[ItemT], Result],
    name: Hashable,
    context: object = None,
    key: Callable[[ItemT], Hashable] | None = None,
) -> Callable[[ItemT], Result]:
    """Return a function that reuses the results of the last check, which nobody may therefore alter.

    A result must depend only on the `context` and on the argument, or on its `key` if one is given.
    """
    if (results := results_of(name, context)) is None:
        return function
    earlier, kept, _context = results

    def remembering(item: ItemT) -> Result:
        known = key(item) if key else item
        result: Result = earlier.get(known, _MISSING)
        if result is _MISSING and (result := kept.get(known, _MISSING)) is _MISSING:
            result = function(item)
        kept[known] = result
        return result

    return remembering


def reused(make: Callable[[], Result], name: Hashable, context: object) -> Result:
    """Return what `make` gave in the last check, if the `context`, on which alone it depends, is equal."""
    return memoised(lambda _nothing: make(), name, context)(None)


def skipping_sound(
    check: Callable[[ItemT], Iterable[Finding]],
    name: Hashable,
    key: Callable[[ItemT], Hashable],
    context: object = None,
) -> Callable[[ItemT], Iterable[Finding]]:
    """Return a check that skips what had no finding last time.

    The `key` leaves out where an item stands, since what is sound stays so when its row moves. Findings do
    name their cells, so they are always made anew.
    """
    if (results := results_of(name, context)) is None:
        return check
    earlier, kept, _context = results

    def skipping(item: ItemT) -> Iterable[Finding]:
        known = key(item)
        if known not in earlier and (findings := list(check(item))):
            return findings
        kept[known] = None
        return ()

    return skipping
