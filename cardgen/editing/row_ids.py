"""Rows keep their ids when another program saves their file, though the file holds no id."""

from collections import defaultdict, deque
from collections.abc import Sequence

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

    A row with the same text keeps its id wherever it went. An edited row takes the id of the row that stood
    in its place. `taken` must hold the earlier ids of all the deck's tables.
    """
    places: dict[str, deque[int]] = defaultdict(deque)
    for place, (_id, checksum) in enumerate(earlier):
        places[checksum].append(place)
    matches = [places[checksum].popleft() if places.get(checksum) else None for checksum in checksums]
    unmatched = set(range(len(earlier))).difference(matches)
    ids, previous = [], -1
    for checksum, match in zip(checksums, matches, strict=True):
        if match is None and previous + 1 not in unmatched:
            ids.append(new_id(f"{name} {checksum}", taken))
            continue
        previous = previous + 1 if match is None else match
        unmatched.discard(previous)
        ids.append(earlier[previous][0])
    return ids
