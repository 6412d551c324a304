"""Tells whether a deck's cards differ enough for a player ever to have nothing to lay."""

from collections import Counter
from collections.abc import Collection, Iterator

from cardgen.core.findings import Finding, warning
from cardgen.french.notation import spoken_names
from cardgen.games.phonics.model import PhonicsDeck
from cardgen.games.phonics.proofreading import held_graphemes

# Any two pairs out of three graphemes share one, so it takes four for two cards to share none.
FEWEST_GRAPHEMES = 4

FEW_GRAPHEMES = warning(
    "every-card-fits",
    "With only {graphemes}, every card fits every other, so a child can play without reading. "
    "A game takes at least four graphemes or sounds: add words for others, such as ones learnt earlier.",
)
SHARED_GRAPHEMES = warning(
    "every-card-fits",
    "Every card fits every other, so a child can play without reading. Add cards that pair other "
    "graphemes, with words that hold only one of the deck’s graphemes.",
)


def is_lopsided(sizes: Collection[int]) -> bool:
    """Check whether one grapheme has at least twice as many words as all the others together."""
    return 3 * max(sizes) >= 2 * sum(sizes)


def _every_card_fits(deck: PhonicsDeck) -> bool:
    """Check whether each word card may be laid on each of the others."""
    tops = {frozenset(map(deck.identity, card.words)) for card in deck.cards}
    for card in deck.cards:
        held = frozenset().union(*(held_graphemes(word, deck) for word in card.words))
        if any(held.isdisjoint(marks) for marks in tops):
            return False
    return True


def check_variety(deck: PhonicsDeck) -> Iterator[Finding]:
    shares = Counter(deck.identity(word) for word in {word.marked: word for word in deck.words()}.values())
    # A list that is mostly of one sound has a warning of its own.
    if all(card.from_list for card in deck.cards) and is_lopsided(shares.values()):
        return
    if _every_card_fits(deck):
        where = deck.settings.at("graphemes") if deck.listed else deck.cards[0].words[0].location
        if len(shares) < FEWEST_GRAPHEMES:
            yield FEW_GRAPHEMES.at(where, graphemes=spoken_names(sorted(map(deck.shown, shares))))
        else:
            yield SHARED_GRAPHEMES.at(where)
