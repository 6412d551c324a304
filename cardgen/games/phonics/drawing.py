"""Draws the cards of a phonics deck: once, or once for each class set."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.core.findings import Finding, Location, errors_among
from cardgen.core.memo import results_of, reused
from cardgen.games.phonics.card_words import card_words
from cardgen.games.phonics.class_sets import class_sets
from cardgen.games.phonics.entries import chance_card_entry, word_card_entry
from cardgen.games.phonics.faces import DeckDesign
from cardgen.games.phonics.measurements import BandSizes
from cardgen.games.phonics.model import PhonicsDeck, WordCard
from cardgen.games.phonics.set_faces import SetDesign
from cardgen.render.faces import PrintedCard
from cardgen.render.shapes import Artwork, Stamp
from cardgen.render.style import Style
from cardgen.render.text.fitting import fit_line


class _DrawnWordCard(NamedTuple):
    card: WordCard
    printed: Sequence[PrintedCard]  # There is one for each set.
    findings: Sequence[Finding]


class _Sets:
    """Holds the design, the back and the chance card of each set. The `deck` need have no cards."""

    def __init__(self, deck: PhonicsDeck, style: Style) -> None:
        designs: list[DeckDesign] = [SetDesign(deck, style, each) for each in class_sets(deck)]
        self.designs = designs or [DeckDesign(deck, style)]
        backs = [design.back() for design in self.designs]
        self.backs, self.findings = [back for back, _faults in backs], backs[0][1]
        if not errors_among(self.findings) or deck.title != deck.name:
            footer, where = f"{self.designs[0].footer_name} · chance", Location(deck.settings.file)
            sizes = BandSizes.footer_type * style.scale, BandSizes.smallest_footer_type * style.scale
            self.findings += fit_line(footer, style.text, self.designs[0].room, *sizes, where)[1]
        self.findings += self.designs[0].mark.findings
        self.chance_cards = [
            PrintedCard(
                "chance", design.entry(chance_card_entry(design.deck)), (), design.chance_card(), back
            )
            for design, back in zip(self.designs, self.backs, strict=True)
        ]

    def drawn(self, card: WordCard) -> _DrawnWordCard:
        first, rows = self.designs[0], tuple(word.cells for word in card.words)
        words, regions, findings = card_words(card, first.lettering, first.word_area)
        if len(self.designs) > 1:  # The PDF then stores the words once for all the sets.
            words = [Stamp(Artwork(words, first.style.card))]
        printed, texts = [], tuple(word.text for word in card.words)
        for design, back in zip(self.designs, self.backs, strict=True):
            entry = design.entry(word_card_entry(card, design.deck, first.lettering))
            front = design.around_words(card, words, regions)
            printed.append(PrintedCard(str(card.number), entry, rows, front, back, texts))
        return _DrawnWordCard(card, printed, findings)


def draw_cards(deck: PhonicsDeck, style: Style) -> tuple[list[PrintedCard], list[Finding]]:
    """Draw one whole set after another. After an edit, a card that has not changed is the same object."""
    bare = replace(deck, rows=(), taught=None)
    sets = reused(lambda: _Sets(bare, style), "phonics sets", (bare, style))
    results = results_of("phonics cards", sets)
    written = []
    for card in deck.cards:
        earlier: _DrawnWordCard | None = results.earlier.get(card.number) if results else None
        written.append(earlier if earlier and earlier.card == card else sets.drawn(card))
    if results:
        results.kept.update((drawn.card.number, drawn) for drawn in written)
    cards = []
    for index, chance_card in enumerate(sets.chance_cards if written else ()):
        for drawn in written:
            cards += [drawn.printed[index]] * drawn.card.quantity
        cards += [chance_card] * deck.chance_cards
    return cards, [*sets.findings, *(found for drawn in written for found in drawn.findings)]
