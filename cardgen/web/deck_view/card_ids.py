"""A card keeps its id when it is edited, moved or renumbered, so that the app's ticks and focus follow it."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

# A word that more cards than this share does not tell them apart.
_MOST_SHARING = 8


class Traits(NamedTuple):
    """A card is recognised by these."""

    rows: tuple[str, ...]  # These are the ids of its rows, where they follow a row as it moves.
    texts: tuple[str, ...]  # These are its words and its clues.
    label: str


class CardIds:
    def __init__(self) -> None:
        self._known: dict[str, Traits] = {}

    def assign(self, cards: Sequence[Traits]) -> list[str]:
        """Give each card the id of the earlier card that it is most like, or else a new one."""
        unchanged = {traits: card_id for card_id, traits in self._known.items()}
        ids = {index: found for index, card in enumerate(cards) if (found := unchanged.pop(card, None))}
        taken = set(ids.values())
        for _likeness, index, card_id in sorted(self._pairs(cards, ids, taken)):
            if index not in ids and card_id not in taken:
                ids[index] = card_id
                taken.add(card_id)
        for index, card in enumerate(cards):
            if index not in ids:
                ids[index] = _new_id(card, taken)
                taken.add(ids[index])
        self._known = {ids[index]: card for index, card in enumerate(cards)}
        return list(self._known)

    def _pairs(
        self, cards: Sequence[Traits], settled: dict[int, str], taken: set[str]
    ) -> list[tuple[int, int, str]]:
        """Pair the unsettled cards with the earlier ones that they resemble. The likest pair sorts first."""
        holders = defaultdict(list)
        for card_id in self._known.keys() - taken:
            for trait in _weights(self._known[card_id]):
                holders[trait].append(card_id)
        pairs: list[tuple[int, int, str]] = []
        for index, card in enumerate(cards):
            if holders and index not in settled:
                likeness = Counter[str]()
                for trait, weight in _weights(card).items():
                    if len(sharing := holders.get(trait, ())) <= _MOST_SHARING:
                        likeness.update(dict.fromkeys(sharing, weight))
                pairs += ((-total, index, card_id) for card_id, total in likeness.items())
        return pairs


def _weights(card: Traits) -> dict[tuple[str, str], int]:
    """A label counts only on a card with no rows, since it passes on when a card is removed."""
    weights = {("text", text): 2 for text in card.texts if text}
    return weights | ({("row", row): 5 for row in card.rows} or {("label", card.label): 1})


def _new_id(card: Traits, taken: set[str]) -> str:
    """A new id depends on the card alone, so that a server that starts again most often gives the same."""
    source = repr(min(card.rows) if card.rows else card.texts or card.label)
    while (card_id := f"c{hashlib.sha256(source.encode()).hexdigest()[:10]}") in taken:
        source += card_id
    return card_id
