"""Pairs marked words into cards that link every grapheme, and share the pairs of graphemes evenly."""

from collections import Counter, deque
from collections.abc import Mapping, Sequence
from itertools import cycle, islice

from cardgen.games.phonics.model import Word

# The words of scarce graphemes are printed this often at most, to partner those of a plentiful one.
_MOST_USES = 3
# A card that repeats an earlier one looks this far for a word to swap.
_SWAPS_TRIED = 200


def pair_words(piles: Mapping[str, Sequence[Word]], fewest_cards: int) -> list[tuple[Word, Word]]:
    """Pair every word of the piles, one pile for each grapheme. Words are repeated only if they must be."""
    shares = _shares({grapheme: len(pile) for grapheme, pile in piles.items()}, fewest_cards)
    queues = {grapheme: deque(islice(cycle(pile), shares[grapheme])) for grapheme, pile in piles.items()}
    cards = [(queues[top].popleft(), queues[bottom].popleft()) for top, bottom in _grapheme_pairs(shares)]
    _separate_duplicates(cards, {word.marked: name for name, pile in piles.items() for word in pile})
    return cards


def _shares(sizes: Mapping[str, int], fewest_cards: int) -> dict[str, int]:
    """Return the number of places on the cards that each grapheme takes."""
    shares = {grapheme: max(size, 2) for grapheme, size in sizes.items()}  # One card alone matches nothing.
    largest = max(sizes, key=sizes.__getitem__)
    while True:
        total = sum(shares.values())
        scarce = [each for each in sizes if each != largest and shares[each] < _MOST_USES * sizes[each]]
        if 2 * shares[largest] > total and scarce:
            growing = scarce
        elif total < 2 * fewest_cards or total % 2:
            growing = [each for each in sizes if shares[each] < 2 * sizes[each]] or list(sizes)
        else:
            return shares
        shares[min(growing, key=shares.__getitem__)] += 1


def _grapheme_pairs(shares: Mapping[str, int]) -> list[tuple[str, str]]:
    """Return the two graphemes of each card.

    The one with most places left goes first, so it is paired with itself only if it has over half of them.
    """
    left = dict(shares)
    family = {grapheme: grapheme for grapheme in shares}
    met: Counter[tuple[str, str]] = Counter()
    on_top: Counter[str] = Counter()
    pairs = []
    while left:
        one = max(left, key=left.__getitem__)
        # Graphemes that play cannot reach yet come first, which connects the deck.
        ranks = {
            each: (family[each] == family[one], met[one, each] / places, -places)
            for each, places in left.items()
            if each != one
        }
        other = min(ranks, key=ranks.__getitem__, default=one)
        if family[other] != family[one]:
            family |= {each: family[one] for each in family if family[each] == family[other]}
        met.update([(one, other), (other, one)])
        top, bottom = sorted((one, other), key=on_top.__getitem__)
        on_top[top] += 1
        on_top[bottom] -= 1
        pairs.append((top, bottom))
        for grapheme in (one, other):
            left[grapheme] -= 1
            if not left[grapheme]:
                del left[grapheme]
    return pairs


def _key(one: Word, other: Word) -> frozenset[str]:
    return frozenset((one.text.lower(), other.text.lower()))


def _separate_duplicates(cards: list[tuple[Word, Word]], pile_of: Mapping[str, str]) -> None:
    """Swap words of one grapheme until no card has one word twice, or the same words as another."""

    def is_alike(one: Word, other: Word) -> bool:
        # The s of rose and the s of sac may be in two piles.
        return one.grapheme == other.grapheme and pile_of[one.marked] == pile_of[other.marked]

    counts = Counter(_key(*card) for card in cards)
    for index in range(len(cards)):
        top, bottom = cards[index]
        if counts[_key(top, bottom)] == len(_key(top, bottom)) - 1:
            continue
        for step in range(1, min(len(cards), _SWAPS_TRIED)):
            near = cards[index - step]
            side = is_alike(near[1], bottom)
            given, kept = near[side], near[not side]
            keys = {_key(top, given), _key(kept, bottom)}
            are_new = len(keys) == 2 and all(len(key) == 2 and not counts[key] for key in keys)
            if is_alike(given, bottom) and are_new:
                counts.subtract([_key(top, bottom), _key(*near)])
                counts.update(keys)
                cards[index], cards[index - step] = (top, given), (kept, bottom) if side else (bottom, kept)
                break
