"""What a print manifest says of phonics cards."""

from cardgen.games.phonics.model import PhonicsDeck
from cardgen.render.reprints.manifest import ManifestEntry, digest_of


def card_entries(deck: PhonicsDeck) -> list[ManifestEntry]:
    """A card's number is no part of its content: a new row must not reprint the rows under it."""
    # A card with another back would be known in a hand.
    back = [deck.settings.get(key) for key in ("title", "colour", "pattern")]
    entries = []
    for card in deck.cards:
        words = [word.marked for word in card.words]
        graphemes = tuple(word.grapheme for word in card.words)
        entries += [
            ManifestEntry(str(card.number), graphemes, " / ".join(words), digest_of(words, back))
        ] * card.quantity
    if entries:
        entries += [ManifestEntry("chance", (), "", digest_of("chance", back))] * deck.chance_cards
    return entries
