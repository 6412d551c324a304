"""The app shows each distinct card once, however many copies and class sets are printed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from cardgen.core.findings import Location
from cardgen.pipeline.checking import CheckedDeck
from cardgen.render.faces import Face, PrintedCard
from cardgen.render.pages import Page
from cardgen.web.deck_view.card_ids import CardIds, Traits
from cardgen.web.deck_view.pictures import digest_of
from cardgen.web.open_deck import OpenDeck


@dataclass
class ShownCard:
    printed: PrintedCard
    rows: Sequence[Location]  # These are in the order of the deck, each given once.
    places: Sequence[Location]  # A finding that lies on one of these is the card's.
    series: tuple[str, ...]
    digests: Sequence[str]  # There is one for each face.
    copies: int = 1
    row_ids: tuple[str, ...] = ()
    id: str = ""


class ShownCards:
    """These are the cards of one check of a deck. What was worked out for the `earlier` check is reused."""

    def __init__(
        self, checked: CheckedDeck, deck: OpenDeck, ids: CardIds, earlier: "ShownCards | None"
    ) -> None:
        self.checked, self.deck = checked, deck
        is_alike = earlier and earlier.checked.style.card == checked.style.card
        # Both are keyed by identity. The earlier cards keep these objects alive until this is done.
        kept = {id(card.printed): card for card in earlier.cards} if earlier and is_alike else {}
        digests = {
            id(face.shapes): digest
            for card in kept.values()
            for face, digest in zip(card.printed.faces, card.digests, strict=True)
        }
        distinct: dict[object, ShownCard] = {}
        for printed in checked.cards:
            which = printed.label, printed.rows[0].whole_row if printed.rows else None
            if card := distinct.get(which):
                card.copies += 1
                card.series = tuple(dict.fromkeys((*card.series, *printed.entry.series)))
            elif old := kept.get(id(printed)):
                distinct[which] = ShownCard(printed, old.rows, old.places, printed.entry.series, old.digests)
            else:
                distinct[which] = self._new_card(printed, digests)
        self.cards: list[ShownCard] = list(distinct.values())
        for card in self.cards:
            card.row_ids = tuple(filter(None, map(deck.row_id, card.rows)))
        traits = [
            Traits(c.row_ids, (*c.printed.words, *c.printed.texts), c.printed.label) for c in self.cards
        ]
        for card, card_id in zip(self.cards, ids.assign(traits), strict=True):
            card.id = card_id

    def _new_card(self, printed: PrintedCard, digests: dict[int, str]) -> ShownCard:
        for face in printed.faces:
            if id(face.shapes) not in digests:
                digests[id(face.shapes)] = digest_of(self.page(face))
        rows = sorted(
            {cells.whole_row for cells in printed.rows}, key=lambda at: (at.file, at.sheet or "", at.row)
        )
        own = [digests[id(face.shapes)] for face in printed.faces]
        return ShownCard(printed, rows, list(dict.fromkeys(printed.places())), printed.entry.series, own)

    def page(self, face: Face) -> Page:
        return Page(self.checked.style.width, self.checked.style.height, face.shapes)

    def face_named(self, digest: str) -> Face | None:
        found = (card for card in self.cards if digest in card.digests)
        return next((card.printed.faces[card.digests.index(digest)] for card in found), None)

    def regions(self, face: Face) -> Iterator[dict[str, Any]]:
        """Yield the parts of a face that show a cell. A box is measured in shares of the card's sides."""
        width, height = self.checked.style.width, self.checked.style.height
        for name, box, cells, fields in face.regions:
            if (where := cells.at(*fields, name)).column:
                shares = box.x / width, box.y / height, box.width / width, box.height / height
                yield {
                    "name": name,
                    "box": [round(share, 4) for share in shares],
                    "rowId": self.deck.row_id(where),
                    "column": self.deck.header_at(where),
                }
