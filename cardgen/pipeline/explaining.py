"""An explanation says how each worksheet and column was read, and which rows make each card."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from cardgen.core.findings import Location, column_letters
from cardgen.core.i18n import Phrase
from cardgen.pipeline.checking import CheckedDeck
from cardgen.render.faces import PrintedCard


class Explanation(NamedTuple):
    checked: CheckedDeck

    def lines(self) -> Iterator[str]:
        loaded = self.checked.loaded
        yield str(Phrase("{name} is a deck of the kind “{kind}”.", name=self.checked.name, kind=loaded.kind))
        for (file, sheet), uses in groupby(loaded.uses, lambda use: (use.location.file, use.location.sheet)):
            yield str(Location(file, sheet))
            for where, label, reading in uses:
                place = column_letters(where.column) if where.column else where.row or ""
                quoted = f"“{label[:40]}”" if label else ""
                yield "  " + " ".join(filter(None, (str(place), quoted, str(reading))))
        for card, rows in self._cards():
            sheets: dict[Location, list[int]] = defaultdict(list)
            for where in rows:
                sheets[where.whole_sheet].append(where.row or 0)
            places = "; ".join(f"{sheet} {', '.join(map(str, numbers))}" for sheet, numbers in sheets.items())
            yield str(Phrase("Card {card} comes from these rows: {rows}", card=card.label, rows=places))

    def as_json(self) -> dict[str, object]:
        loaded = self.checked.loaded
        return {
            "deck": self.checked.name,
            "kind": loaded.kind,
            "remarks": list(map(str, loaded.remarks)),
            "places": [
                {**_as_json(use.location), "label": use.label, "use": str(use.reading)} for use in loaded.uses
            ],
            "cards": [
                {"card": card.label, "rows": list(map(_as_json, rows))} for card, rows in self._cards()
            ],
        }

    def _cards(self) -> Iterator[tuple[PrintedCard, list[Location]]]:
        """Yield each card once with its rows, unless no row makes it."""
        for card in {id(card): card for card in self.checked.cards}.values():
            rows = {cells.whole_row for cells in card.rows}
            if rows:
                yield card, sorted(rows, key=lambda where: (where.file, where.sheet or "", where.row))


def _as_json(where: Location) -> dict[str, object]:
    return {"file": where.file, "sheet": where.sheet, "row": where.row, "column": where.column}
