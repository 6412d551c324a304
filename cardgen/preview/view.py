"""A proof arranged for the page: each card with its pictures and its findings, then the other pieces."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardgen.findings import Finding, Report
from cardgen.i18n import Phrase
from cardgen.pipeline import order_as_it_stands
from cardgen.press.faces import PrintedCard
from cardgen.press.layout import Layout
from cardgen.press.painting.pdf import Page
from cardgen.press.pieces import CardSet, Piece
from cardgen.press.reprints.manifest import Entry
from cardgen.press.reprints.selection import name_key
from cardgen.press.style import Style
from cardgen.preview.choices import Choices, in_effect
from cardgen.preview.pictures import Album, Picture, printed_words
from cardgen.proofing import Proof


class ShownCard(NamedTuple):
    anchor: str  # unique on the page, and the same after an edit
    key: str  # what selects it for printing
    entry: Entry
    copies: int
    text: str  # what a search looks through
    front: Picture
    back: Picture
    findings: list[Finding]


@dataclass(frozen=True)
class View:
    title: str
    kind: str
    layout: Layout
    choices: Choices
    report: Report
    general: Sequence[Finding]  # those that concern no card
    cards: Sequence[ShownCard]
    pieces: dict[str, list[Picture]]
    album: Album
    remarks: Sequence[Phrase]

    @property
    def count(self) -> int:
        return sum(card.copies for card in self.cards)

    @property
    def series(self) -> list[str]:
        return sorted({series for card in self.cards for series in card.entry.series if series})


def view_of(proof: Proof) -> View:
    loaded, album = proof.loaded, Album(proof.style.text)
    copies: Counter[Entry] = Counter()
    distinct: dict[Entry, PrintedCard] = {}
    others: list[Piece] = []
    if proof.cards:
        printed, *others = order_as_it_stands(proof).pieces
        assert isinstance(printed, CardSet)
        entries = loaded.game.entries(loaded.reading.deck)
        copies, distinct = Counter(entries), dict(zip(entries, printed.cards, strict=True))
    on_cards, general = _shared_out(proof.report.findings, list(distinct.values()))

    cards: list[ShownCard] = []
    namesakes = Counter[str]()
    for (entry, card), findings in zip(distinct.items(), on_cards, strict=True):
        key = name_key(entry.name)
        namesakes[key] += 1
        anchor = f"card-{key}-{namesakes[key]}"
        front, back = map(album.add, _sides(card, proof.style))
        cards.append(ShownCard(anchor, key, entry, copies[entry], _text(entry, card), front, back, findings))

    pieces = {piece.name: _pictures(piece, proof.style, album) for piece in others}
    title = loaded.settings.get("title") or proof.name
    return View(
        title,
        loaded.kind,
        proof.layout,
        in_effect(proof),
        proof.report,
        general,
        cards,
        pieces,
        album,
        loaded.remarks,
    )


def _text(entry: Entry, card: PrintedCard) -> str:
    unmarked = entry.words.replace("[", "").replace("]", "")
    return " ".join([entry.name, unmarked, *printed_words([*card.front.shapes, *card.back.shapes])])


def _shared_out(
    findings: Sequence[Finding], cards: Sequence[PrintedCard]
) -> tuple[list[list[Finding]], list[Finding]]:
    """The findings of each card, and those that concern none."""
    by_place: dict[object, set[int]] = defaultdict(set)
    for index, card in enumerate(cards):
        for place in _places(card):
            by_place[place].add(index)
    on_cards: list[list[Finding]] = [[] for _card in cards]
    general = []
    for finding in findings:
        concerned = by_place[finding.location[:3]] | by_place[finding.location]
        for index in concerned:
            on_cards[index].append(finding)
        if not concerned:
            general.append(finding)
    return on_cards, general


def _places(card: PrintedCard) -> Iterator[object]:
    """The rows that a card shows, and the cells that it inherits from rows above."""
    for region in (*card.front.regions, *card.back.regions):
        yield region.cells[:3]
        yield from map(region.cells.at, region.cells.inherited)


def _sides(card: PrintedCard, style: Style) -> list[Page]:
    return [Page(style.width, style.height, face.shapes) for face in (card.front, card.back)]


def _pictures(piece: Piece, style: Style, album: Album) -> list[Picture]:
    if isinstance(piece, CardSet):  # its copies and its shared back show once
        return list(dict.fromkeys(album.add(side) for card in piece.cards for side in _sides(card, style)))
    return [album.add(page) for page in piece.document.pages]
