"""Rows keep their ids when another program saves their file, though the file holds no id."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Sequence

from cardgen.editing.document import digest


def new_id(seed: str, taken: set[str]) -> str:
    """Make an id that is not `taken`, and add it there. The same seed gives the same id after a restart."""
    made = digest(seed.encode(errors="replace"))[:10]
    while made in taken:
        made = digest(f"{made} {len(taken)}".encode())[:10]
    taken.add(made)
    return made


def carried_ids(
    name: str, checksums: Sequence[str], earlier: Sequence[tuple[str, str]], taken: set[str]
) -> list[str]:
    """Return an id for each row of the table `name`. `earlier` holds the id and checksum of its former rows.

    A row with the same text keeps its id wherever it went. An edited row is known by a cell that no other
    row has, or else by its place. `taken` must hold the earlier ids of all the deck's tables.
    """
    places: dict[str, deque[int]] = defaultdict(deque)
    for place, (_id, checksum) in enumerate(earlier):
        places[checksum].append(place)
    matches = [places[checksum].popleft() if places.get(checksum) else None for checksum in checksums]
    unmatched = set(range(len(earlier))).difference(matches)
    old_owners = _sole_owners(checksum for _id, checksum in earlier)
    votes = Counter(
        (index, old_owners[cell])
        for cell, index in _sole_owners(checksums).items()
        if matches[index] is None and old_owners.get(cell) in unmatched
    )
    for (index, place), _count in votes.most_common():
        if matches[index] is None and place in unmatched:
            matches[index] = place
            unmatched.remove(place)
    ids, previous = [], -1
    for checksum, match in zip(checksums, matches, strict=True):
        if match is None and previous + 1 not in unmatched:
            ids.append(new_id(f"{name} {checksum}", taken))
            continue
        previous = previous + 1 if match is None else match
        unmatched.discard(previous)
        ids.append(earlier[previous][0])
    return ids


def _sole_owners(checksums: Iterable[str]) -> dict[str, int]:
    """Map the sum of each cell that only one row has to that row's index."""
    owners = defaultdict(set)
    for index, checksum in enumerate(checksums):
        for cell in checksum.split("."):
            owners[cell].add(index)
    return {cell: min(indexes) for cell, indexes in owners.items() if len(indexes) == 1}
