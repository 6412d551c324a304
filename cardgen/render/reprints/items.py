"""This module says how two lists of riddles or of words differ."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from typing import Literal, NamedTuple, TypeVar

from cardgen.core.findings import Cells, Location
from cardgen.core.folding import folded_name
from cardgen.core.pictures import IMAGE, PictureCell

# A PAIR is a phonics card as a whole. It only shows where its quantity changes.
RIDDLE, WORD, SECRET_WORD, PAIR = "riddle", "word", "secret-word", "card"
# Beside the name of a picture's file, this field tells when its bytes change.
IMAGE_DIGEST = "image_digest"

# Two texts are taken for one that was reworded when they have this share in common.
_LIKENESS = 0.75
# Past this many pairs of unmatched items, only those that kept their place are compared letter by letter.
_MOST_PAIRS = 2_500

Thing = TypeVar("Thing")


class Item(NamedTuple):
    """An item is one riddle or one word: what it says, and where it is printed."""

    kind: str
    name: str  # This is a riddle's answer, or a word without its mark.
    fields: Mapping[str, str]  # These hold all that it says, such as its definition and its category.
    card: str = ""  # This is empty if it is on no card.
    level: str = ""
    position: int = 0  # This is a riddle's die, or 1 and 2 for the words of a card.
    quantity: int = 1  # This many copies of its card are printed.
    # A manifest does not keep the rest.
    is_dealt: bool = False  # The order of the rows decides its place, since the editor gave it none.
    cells: Cells | None = None
    column: str = ""  # This is the field of `cells` that holds its name.
    picture_cell: Location | None = None

    def cell(self, field: str = "") -> Location | None:
        if field in (IMAGE, IMAGE_DIGEST) and self.picture_cell:
            return self.picture_cell
        return self.cells.at(field, self.column) if self.cells else None

    def with_picture(self, cell: PictureCell | None) -> "Item":
        if not cell or not cell.bitmap:
            return self
        fields = {**self.fields, IMAGE: cell.bitmap.name, IMAGE_DIGEST: cell.bitmap.digest[:16]}
        return self._replace(fields=fields, picture_cell=cell.location)


class ItemChange(NamedTuple):
    before: Item | None
    after: Item | None
    fields: Sequence[str] = ()  # These fields differ.
    is_moved: bool = False

    @property
    def item(self) -> Item:
        item = self.after or self.before
        assert item
        return item

    @property
    def change(self) -> Literal["added", "removed", "reworded", "moved"]:
        """An item that was both reworded and moved counts as reworded."""
        if not self.before or not self.after:
            return "added" if self.after else "removed"
        return "reworded" if self.fields else "moved"


class ItemChanges(NamedTuple):
    changes: Sequence[ItemChange]
    redealt: int  # This many items are dealt to another place, which is no change of the editor's.


def pair_up(
    old: Sequence[Thing], new: Sequence[Thing], keys: Iterable[Callable[[Thing], Hashable]]
) -> tuple[list[tuple[Thing, Thing]], list[Thing], list[Thing]]:
    """Pair things that share a key, trying each key in turn. Return the pairs and what is left of each list.

    A key that is None pairs nothing.
    """
    pairs: list[tuple[Thing, Thing]] = []
    for key in keys:
        waiting: dict[Hashable, deque[int]] = defaultdict(deque)
        for index, thing in enumerate(old):
            waiting[key(thing)].append(index)
        waiting.pop(None, None)
        taken, unpaired = set(), []
        for thing in new:
            if queue := waiting.get(key(thing)):
                taken.add(index := queue.popleft())
                pairs.append((old[index], thing))
            else:
                unpaired.append(thing)
        old, new = [thing for index, thing in enumerate(old) if index not in taken], unpaired
    return pairs, list(old), list(new)


def compare_items(old: Sequence[Item], new: Sequence[Item]) -> ItemChanges:
    """List the changes in the order of the new items, with the removals last."""
    # Items are told apart by identity, so those that are made on demand must be made only once.
    old, new = list(old), list(new)
    twins = _same_word_cards(old, new)
    renumbered = {before[0].card: after[0].card for before, after in twins}
    places: dict[int, Hashable] = {id(item): (item.card, item.level, item.position) for item in new}
    for item in old:
        card = renumbered.get(item.card) if item.kind == WORD else item.card
        places[id(item)] = card, item.level, item.position

    def place(item: Item) -> Hashable:
        return item.kind, places[id(item)]

    def written_place(item: Item) -> Hashable:
        """An item that the editor put on no card is known by its cell."""
        if item.card and not item.is_dealt:
            return place(item)
        return (item.kind, *cell[2:]) if (cell := item.cell()) else None

    pairs, removed, added = pair_up(
        old,
        new,
        (
            lambda item: (place(item), *item.fields.items()),
            lambda item: (item.kind, item.level, *item.fields.items()),
            lambda item: (item.kind, *item.fields.items()),
            lambda item: (place(item), item.name),
            lambda item: (item.kind, folded_name(item.name)) if item.name else None,
            lambda item: (place(item), clue) if (clue := item.fields.get("definition")) else None,
            lambda item: item.fields.get("definition") or None,
        ),
    )
    pairs += _alike(removed, added, written_place)
    earlier = {id(after): before for before, after in pairs}
    changes, redealt = [], 0
    for after in new:
        if not (before := earlier.get(id(after))):
            changes.append(ItemChange(None, after))
            continue
        is_moved = place(before) != place(after)
        if is_moved and _is_only_redealt(before, after):
            is_moved, redealt = False, redealt + 1
        if (fields := _differing(before, after)) or is_moved:
            changes.append(ItemChange(before, after, fields, is_moved))
    changes += (
        ItemChange(_whole_card(before), _whole_card(after), ["quantity"])
        for before, after in twins
        if before[0].quantity != after[0].quantity
    )
    kept = {id(before) for before, _after in pairs}
    changes += (ItemChange(before, None) for before in old if id(before) not in kept)
    return ItemChanges(changes, redealt)


def _same_word_cards(old: Sequence[Item], new: Sequence[Item]) -> list[tuple[list[Item], list[Item]]]:
    """Pair the phonics cards of two decks.

    A phonics card is known by its words, since a new row changes the numbers of those under it.
    """

    def cards(items: Sequence[Item]) -> list[list[Item]]:
        words = defaultdict(list)
        for item in items:
            if item.kind == WORD:
                words[item.card].append(item)
        return list(words.values())

    keys: list[Callable[[list[Item]], Hashable]] = [
        lambda words: (words[0].quantity, *(tuple(word.fields.items()) for word in words)),
        lambda words: tuple(word.name for word in words),
        lambda words: frozenset(word.name for word in words),
        lambda words: (words[0].card, words[0].name),
        lambda words: (words[0].card, words[-1].name),
        lambda words: words[0].name,
        lambda words: words[-1].name,
        lambda words: words[0].card,
    ]
    return pair_up(cards(old), cards(new), keys)[0]


def _whole_card(words: Sequence[Item]) -> Item:
    first, name = words[0], " / ".join(word.fields["mark"] for word in words)
    return first._replace(kind=PAIR, name=name, fields={"quantity": str(first.quantity)}, position=0)


def _alike(
    removed: Sequence[Item], added: Sequence[Item], place: Callable[[Item], Hashable]
) -> Iterator[tuple[Item, Item]]:
    """Pair items that differ by a few letters. Words must keep their place, as many are one letter apart."""
    in_place, old, new = pair_up(removed, added, [place])
    for before, after in in_place:
        if _are_alike(before, after):
            yield before, after
        else:
            old.append(before)
            new.append(after)
    old, new = ([item for item in items if item.kind == RIDDLE] for items in (old, new))
    for after in new if len(old) * len(new) <= _MOST_PAIRS else ():
        if twin := next((before for before in old if _are_alike(before, after)), None):
            old.remove(twin)
            yield twin, after


def _are_alike(before: Item, after: Item) -> bool:
    """Tell whether one item may be the other reworded.

    Two clues are often built alike, so the answers must have something in common too.
    """
    texts = [f"{item.name} {item.fields.get('definition', '')}".strip() for item in (before, after)]
    return _share(before.name, after.name, 0.5) and _share(texts[0], texts[1], _LIKENESS)


def _share(one: str, other: str, least: float) -> bool:
    matcher = SequenceMatcher(None, folded_name(one)[:300], folded_name(other)[:300], autojunk=False)
    return matcher.quick_ratio() >= least and matcher.ratio() >= least


def _is_only_redealt(before: Item, after: Item) -> bool:
    """Tell whether an item moved only because the rows were dealt again.

    A new level is the editor's doing, and a riddle that starts or stops being printed is worth a line.
    """
    return after.is_dealt and before.level == after.level and bool(before.card) == bool(after.card)


def _differing(before: Item, after: Item) -> list[str]:
    return differing_keys(before.fields, after.fields) if before.fields != after.fields else []


def differing_keys(before: Mapping[str, object], after: Mapping[str, object]) -> list[str]:
    return [key for key in {**after, **before} if before.get(key) != after.get(key)]
