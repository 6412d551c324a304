"""The page shows a deck as each card with its pictures and its findings, then the other pieces."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardgen.core.findings import Finding, Location, Report
from cardgen.core.i18n import Phrase
from cardgen.pipeline.api import plan_job_or_draft
from cardgen.pipeline.checking import CheckedDeck
from cardgen.render.faces import Face, PrintedCard
from cardgen.render.layout import Layout
from cardgen.render.pdf.painter import Page
from cardgen.render.pieces import CardSet, Piece
from cardgen.render.reprints.manifest import ManifestEntry
from cardgen.render.reprints.selection import name_key
from cardgen.render.style import Style
from cardgen.web.choices import Choices, in_effect
from cardgen.web.pictures import Picture, PictureCache, printed_words


class ShownCard(NamedTuple):
    anchor: str  # This is unique on the page, and stays the same after an edit.
    key: str  # This selects the card for printing.
    entry: ManifestEntry
    copies: int
    text: str  # A search looks through this text.
    front: Picture
    back: Picture | None
    findings: list[Finding]


@dataclass(frozen=True)
class View:
    title: str
    kind: str
    layout: Layout
    choices: Choices
    report: Report
    general: Sequence[Finding]  # These findings concern no card.
    cards: Sequence[ShownCard]
    pieces: dict[str, list[Picture]]
    picture_cache: PictureCache
    remarks: Sequence[Phrase]

    @property
    def count(self) -> int:
        return sum(card.copies for card in self.cards)

    @property
    def series(self) -> list[str]:
        return sorted({series for card in self.cards for series in card.entry.series if series})


def view_of(checked: CheckedDeck) -> View:
    loaded, picture_cache = checked.loaded, PictureCache(checked.style.text)
    copies: Counter[ManifestEntry] = Counter()
    distinct: dict[ManifestEntry, PrintedCard] = {}
    others: list[Piece] = []
    if checked.cards:
        printed, *others = plan_job_or_draft(checked).pieces
        assert isinstance(printed, CardSet)
        copies = Counter(card.entry for card in printed.cards)
        distinct = {card.entry: card for card in printed.cards}
    on_cards, general = _shared_out(checked.report.findings, list(distinct.values()))

    cards: list[ShownCard] = []
    namesakes = Counter[str]()
    for (entry, card), findings in zip(distinct.items(), on_cards, strict=True):
        key = name_key(entry.name)
        namesakes[key] += 1
        anchor = f"card-{key}-{namesakes[key]}"
        front = picture_cache.add(_page(card.front, checked.style))
        back = picture_cache.add(_page(card.back, checked.style)) if card.back else None
        cards.append(ShownCard(anchor, key, entry, copies[entry], _text(card), front, back, findings))

    pieces = {piece.name: _pictures(piece, checked.style, picture_cache) for piece in others}
    title = loaded.settings.get("title") or checked.name
    return View(
        title,
        loaded.kind,
        checked.layout,
        in_effect(checked),
        checked.report,
        general,
        cards,
        pieces,
        picture_cache,
        loaded.remarks,
    )


def _text(card: PrintedCard) -> str:
    unmarked = card.entry.words.replace("[", "").replace("]", "")
    shapes = (shape for face in card.faces for shape in face.shapes)
    return " ".join([card.entry.name, unmarked, *printed_words(shapes)])


def _shared_out(
    findings: Sequence[Finding], cards: Sequence[PrintedCard]
) -> tuple[list[list[Finding]], list[Finding]]:
    """Return the findings of each card, and those that concern none."""
    by_place: dict[Location, set[int]] = defaultdict(set)
    for index, card in enumerate(cards):
        for place in card.places():
            by_place[place].add(index)
    on_cards: list[list[Finding]] = [[] for _card in cards]
    general = []
    for finding in findings:
        concerned = by_place[finding.location.whole_row] | by_place[finding.location]
        for index in concerned:
            on_cards[index].append(finding)
        if not concerned:
            general.append(finding)
    return on_cards, general


def _page(face: Face, style: Style) -> Page:
    return Page(style.width, style.height, face.shapes)


def _pictures(piece: Piece, style: Style, picture_cache: PictureCache) -> list[Picture]:
    if isinstance(piece, CardSet):  # Copies and a shared back are shown once.
        pages = (_page(face, style) for card in piece.cards for face in card.faces)
        return list(dict.fromkeys(map(picture_cache.add, pages)))
    return [picture_cache.add(page) for page in piece.document.pages]
