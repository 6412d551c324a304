"""Composes the cards of a whole deck, balanced among its graphemes and their pairs."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations, permutations
from random import Random

from cardgen.core.findings import CardgenError, Finding, Location, error
from cardgen.games.phonics.proposals import Lesson, Proposal, propose_words
from cardgen.render.style import Style

# With the four chance cards, the smallest deck gives two hands of five and a pile to draw from.
FEWEST_CARDS, MOST_CARDS = 12, 500

ONE_GRAPHEME = error("too-few-graphemes", "A card pairs two graphemes. Name at least two, as in ou,on.")
BAD_SIZE = error("invalid-card-count", "A deck of these graphemes takes from {fewest} to {most} cards.")
FEW_WORDS = error(
    "too-few-words",
    "Too few words suit “{grapheme}”: {found}, where {needed} are needed. "
    "These graphemes allow {possible} cards: ask for that many, or add graphemes.",
)
NO_DECK = error(
    "too-few-words",
    "Too few words suit “{grapheme}”: {found}, where {needed} are needed. "
    "These graphemes allow too few cards to play ({possible}). Leave it out, or add graphemes.",
)
NESTED = error(
    "too-few-words",
    "A word with “{grapheme}” also holds “{inner}”, so a child could play it for either. Leave one out.",
)

Pair = tuple[int, int]


def compose_cards(
    lesson: Lesson, count: int, style: Style, seed: int, where: Location
) -> list[tuple[Proposal, Proposal]]:
    graphemes = lesson.graphemes
    if len(graphemes) < 2:
        raise CardgenError(ONE_GRAPHEME.at(where))
    if not _fewest(graphemes) <= count <= MOST_CARDS:
        raise CardgenError(BAD_SIZE.at(where, fewest=_fewest(graphemes), most=MOST_CARDS))

    chance, most = Random(seed), -(-2 * count // len(graphemes))
    supply = {each: len(propose_words(each, lesson, style, 2 * most, Random(seed))) for each in graphemes}
    for outer, inner in permutations(graphemes, 2):
        if inner in outer and not supply[outer] and _always_holds(outer, inner, style):
            raise CardgenError(NESTED.at(where, grapheme=outer, inner=inner))
    if shortages := _shortages(supply, count, where):
        raise CardgenError(*shortages)

    # A scarce grapheme takes the smaller share, and the first pick of each family.
    pairs = balanced_pairs(len(graphemes), count, chance)
    shares = Counter(end for pair in pairs for end in pair)
    by_supply = sorted(graphemes, key=supply.__getitem__)
    piles: dict[int, list[Proposal]] = {}
    for grapheme, end in zip(by_supply, sorted(shares, key=shares.__getitem__), strict=True):
        used = [proposal.word.text for pile in piles.values() for proposal in pile]
        piles[end] = propose_words(grapheme, lesson, style, shares[end], chance, used)
        chance.shuffle(piles[end])
    return [(piles[top].pop(), piles[bottom].pop()) for top, bottom in pairs]


def _fewest(graphemes: Sequence[str]) -> int:
    """Return the size of the smallest deck, in which each grapheme must be on two cards."""
    return max(FEWEST_CARDS, len(graphemes))


def _always_holds(outer: str, inner: str, style: Style) -> bool:
    """Check whether the words with `outer` always hold `inner`: "our" holds "ou", but "oin" has no "oi"."""
    alone, beside = (
        propose_words(outer, Lesson(deck), style, 1, Random(0)) for deck in ([outer], [outer, inner])
    )
    return bool(alone) and not beside


def _shortages(supply: Mapping[str, int], count: int, where: Location) -> list[Finding]:
    least = min(supply.values())
    possible = sum(min(found, least + 1) for found in supply.values()) // 2
    if possible >= count:
        return []
    fault = FEW_WORDS if possible >= _fewest(list(supply)) else NO_DECK
    needed = max(2 * count // len(supply), least + 1)
    return [
        fault.at(where, grapheme=grapheme, found=found, needed=needed, possible=possible)
        for grapheme, found in supply.items()
        if found < needed
    ]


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
