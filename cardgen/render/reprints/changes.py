"""This module says how the cards and the other pieces of two prints differ."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from typing import NamedTuple

from cardgen.render.reprints.items import RIDDLE, ItemChange, compare_items, differing_keys, pair_up
from cardgen.render.reprints.manifest import ManifestEntry, PieceDigests


class Copies(NamedTuple):
    card: ManifestEntry
    copies: int


class CardChange(NamedTuple):
    """A card that is new has no `before`, and one that only leaves the box has no `after`."""

    before: ManifestEntry | None
    after: ManifestEntry | None
    copies: int
    items: Sequence[ItemChange] = ()
    settings: Sequence[str] = ()  # These keys of its look differ.


class Changes(NamedTuple):
    """This is what it takes to bring a box up to date."""

    printed: Sequence[ManifestEntry]  # Each copy to print has an entry.
    outdated: Sequence[ManifestEntry]  # These cards must be taken out of the box.
    # Each piece to print again comes with what changed on it. This is None if the manifest does not say.
    pieces: Mapping[str, Sequence[str]] | None

    def cards(self) -> list[CardChange]:
        """Pair each card to print with the one that it replaces, and say what differs between them."""
        old, new = in_copies(self.outdated), in_copies(self.printed)
        keys = _BY_LABEL if any(i.kind == RIDDLE for each in new for i in each.card.items) else _BY_WORDS
        pairs, gone, _added = pair_up(old, new, keys)
        replaced = {id(after): before.card for before, after in pairs}
        changes = [_card_change(replaced.get(id(each)), *each) for each in new]
        return [*changes, *(CardChange(card, None, copies) for card, copies in gone)]


def _card_change(before: ManifestEntry | None, after: ManifestEntry, copies: int) -> CardChange:
    if before is None or before.look is None:
        return CardChange(before, after, copies)
    # A manifest has an entry for each copy, so quantities are not compared here.
    items = compare_items(before.items, [item._replace(quantity=1) for item in after.items]).changes
    return CardChange(before, after, copies, items, differing_keys(before.look, after.look or {}))


def _words(each: Copies) -> list[str]:
    return each.card.words.replace("[", "").replace("]", "").split(" / ")


_Keys = Sequence[Callable[[Copies], Hashable]]
_BY_LABEL: _Keys = (lambda each: each.card.name,)
# The number of a phonics card counts last, since a new row changes the numbers of those under it.
_BY_WORDS: _Keys = (
    lambda each: tuple(_words(each)),
    lambda each: frozenset(_words(each)),
    lambda each: (each.card.name, _words(each)[0]),
    lambda each: _words(each)[-1],
    lambda each: _words(each)[0],
    lambda each: each.card.name,
)


def _identity(card: ManifestEntry) -> Hashable:
    return card.digest, frozenset((card.look or {}).items())


def in_copies(cards: Sequence[ManifestEntry]) -> list[Copies]:
    """List each card once, with the number of its copies."""
    counts = Counter((card.name, _identity(card)) for card in cards)
    distinct = {(card.name, _identity(card)): card for card in cards}
    return [Copies(card, counts[key]) for key, card in distinct.items()]


def surplus(cards: Sequence[ManifestEntry], others: Sequence[ManifestEntry]) -> Iterator[int]:
    """Yield the places of the copies that `others` lacks."""
    held = Counter(map(_identity, others))
    for place, identity in enumerate(map(_identity, cards)):
        held[identity] -= 1
        if held[identity] < 0:
            yield place


def changed_pieces(before: PieceDigests, after: PieceDigests) -> dict[str, list[str]]:
    """Name what changed on each piece that both boxes have."""
    shared = (name for name in after if name in before)
    return {name: keys for name in shared if (keys := differing_keys(before[name], after[name]))}
