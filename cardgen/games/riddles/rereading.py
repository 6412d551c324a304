"""Makes riddles of records, and reuses those that the last check made of the same records."""

from collections.abc import Callable, Hashable, Sequence

from cardgen.core.memo import results_of
from cardgen.games.riddles.model import Riddle
from cardgen.sheets.records import Record


def read_each(records: Sequence[Record], read: Callable[[Record], Riddle], name: Hashable) -> list[Riddle]:
    """Read each record. `name` identifies `read`, and all that it depends on besides the record."""
    if (results := results_of(name)) is None:
        return list(map(read, records))
    riddles = []
    for record in records:
        # A row that has not changed keeps the same `values`. They are kept too, so their id is not reused.
        known = results.earlier.get(id(record.values))
        if known is None:
            known = read(record), record.values
        elif known[0].cells is not record.cells:
            known = known[0]._replace(cells=record.cells), record.values
        results.kept[id(record.values)] = known
        riddles.append(known[0])
    return riddles
