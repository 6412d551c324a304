"""What a print manifest says of phonics cards."""

from cardgen.games.phonics.model import PhonicsDeck, WordCard
from cardgen.render.reprints.manifest import ManifestEntry, digest_of


def word_card_entry(card: WordCard, deck: PhonicsDeck) -> ManifestEntry:
    """A card's number is no part of its content: a new row must not reprint the rows under it."""
    words = [word.marked for word in card.words]
    graphemes = tuple(word.grapheme for word in card.words)
    return ManifestEntry(str(card.number), graphemes, " / ".join(words), digest_of(words, _back(deck)))


def chance_card_entry(deck: PhonicsDeck) -> ManifestEntry:
    return ManifestEntry("chance", (), "", digest_of("chance", _back(deck)))


def _back(deck: PhonicsDeck) -> list[object]:
    """The back is part of a card's content, since a card with another back would stand out in a hand."""
    return [deck.settings.get(key) for key in ("title", "colour", "pattern")]
