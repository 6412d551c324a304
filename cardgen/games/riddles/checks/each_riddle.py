"""Runs a check of a single riddle over a deck, skipping the riddles that had no finding last time."""

from collections.abc import Callable, Iterable, Iterator

from cardgen.core.findings import Finding
from cardgen.core.memo import results_of
from cardgen.games.riddles.model import Riddle, RiddleDeck

# A check is given a riddle, and the initial under which it is filed.
RiddleCheck = Callable[[Riddle, str], Iterable[Finding]]


def check_each(deck: RiddleDeck, check: RiddleCheck, name: str) -> Iterator[tuple[Riddle, Finding]]:
    """Yield each finding with its riddle.

    The check may depend on the riddle's `content_of`, on its initial, and on whether the deck is mixed or has
    one level. It must not depend on the riddle's row, because a riddle that only moves is not checked again.
    """
    results = results_of(name, (deck.mixed, deck.one_level))
    if results is None:
        yield from ((riddle, found) for riddle, initial in deck.filed for found in check(riddle, initial))
        return
    results.kept.update(deck.contents)
    # Sets of keys are compared far faster than each riddle could be looked up.
    unproven = set(deck.contents).difference(results.earlier)
    places = {place: content for content in unproven for place in deck.contents[content]}
    for place in sorted(places):
        riddle, initial = deck.filed[place]
        for found in check(riddle, initial):
            results.kept.pop(places[place], None)
            yield riddle, found
