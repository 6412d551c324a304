"""What a print manifest says of phonics cards."""

from cardgen.games.phonics.model import PhonicsDeck, WordCard
from cardgen.games.phonics.word import Lettering
from cardgen.render.reprints.manifest import ManifestEntry, digest_of


def word_card_entry(card: WordCard, deck: PhonicsDeck, lettering: Lettering) -> ManifestEntry:
    """A card's number is no part of its content: a new row must not reprint the rows under it."""
    words = [word.marked for word in card.words]
    content: list[object] = [words, _back(deck)]
    # Aids are added only where they show, so that a card with none keeps the digest of stored manifests.
    if any(aids := [lettering.aids(word) for word in card.words]):
        content.append(aids)
    if deck.settings.get("header_graphemes"):
        content.append("header_graphemes")
    return ManifestEntry(str(card.number), deck.series_of(card), " / ".join(words), digest_of(*content))


def chance_card_entry(deck: PhonicsDeck) -> ManifestEntry:
    return ManifestEntry("chance", (), "", digest_of("chance", _back(deck)))


def _back(deck: PhonicsDeck) -> list[object]:
    """The back is part of a card's content, since a card with another back would stand out in a hand."""
    return [deck.settings.get(key) for key in ("title", "colour", "pattern")]
