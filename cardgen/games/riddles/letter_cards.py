"""The letter cards, and the secret words that they can spell."""

from collections import Counter
from collections.abc import Mapping

from cardgen.french.letters import letters_of
from cardgen.games.riddles.series import SERIES, SERIES_OF

# The box holds three sets of 16 cards. The reduced stocks, for three players and for two, hold two and one.
FULL_SETS = 3
STOCKS = tuple(sets * len(SERIES) for sets in range(FULL_SETS, 0, -1))
WORD_LENGTHS = (5, 6, 7)


def cards_for(word: str) -> Counter[str]:
    """Count the letter cards that a word needs, by group. A letter outside A to Z is a group of its own."""
    return Counter(SERIES_OF.get(letter, letter) for letter in letters_of(word))


def missing_cards(word: str, held: Mapping[str, int]) -> Counter[str]:
    return cards_for(word) - Counter(held)


def stock(cards: int) -> dict[str, int]:
    return dict.fromkeys(SERIES, cards // len(SERIES))


def can_spell(word: str, cards: int) -> bool:
    """Check whether a stock of 16, 32 or 48 cards holds all that the word needs."""
    return not missing_cards(word, stock(cards))
