"""Decides how many words each grapheme gets, and which graphemes share a card."""

from collections.abc import Sequence
from itertools import combinations
from random import Random

Pair = tuple[int, int]


def grow(shares: Sequence[int], limits: Sequence[int], goal: int, ceiling: int) -> list[int]:
    """Add to the smallest share until they sum to `goal`. None grows past its limit, or past `ceiling`."""
    grown = list(shares)
    while sum(grown) < goal:
        able = [index for index, share in enumerate(grown) if share < min(limits[index], ceiling)]
        if not able:
            break
        grown[min(able, key=grown.__getitem__)] += 1
    return grown


def balanced_pairs(ends: int, count: int, chance: Random) -> list[Pair]:
    """Return `count` pairs of the numbers below `ends`, which link them all. `count` is at least `ends`.

    No number or pair is used two more times than another.
    """
    every = list(combinations(range(ends), 2))
    rounds, rest = divmod(count, len(every))
    while True:
        # Every other round is upside down, so that no grapheme keeps to the top of the cards.
        pairs = [(b, a) if (turn + a + b) % 2 else (a, b) for turn in range(rounds) for a, b in every]
        pairs += _evened(chance.sample(every, rest), ends, chance)
        if _links_all(pairs, ends):
            return pairs


def _evened(pairs: Sequence[Pair], ends: int, chance: Random) -> list[Pair]:
    """Move partners from the most used number to the least used, until they differ by one at most."""
    partners = [{a + b - end for a, b in pairs if end in (a, b)} for end in range(ends)]
    while True:
        least_used, *_others, most_used = sorted(range(ends), key=lambda end: len(partners[end]))
        if len(partners[most_used]) - len(partners[least_used]) <= 1:
            even = [(a, b) for a in range(ends) for b in sorted(partners[a]) if a < b]
            return [chance.choice([(a, b), (b, a)]) for a, b in even]
        moved = chance.choice(sorted(partners[most_used] - partners[least_used] - {least_used}))
        partners[most_used].remove(moved)
        partners[least_used].add(moved)
        partners[moved] ^= {most_used, least_used}


def _links_all(pairs: Sequence[Pair], ends: int) -> bool:
    reached = {0}
    for _step in range(ends):
        reached |= {end for pair in pairs if not reached.isdisjoint(pair) for end in pair}
    return len(reached) == ends
