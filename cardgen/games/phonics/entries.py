"""Describes phonics cards for a print manifest, and for a comparison of two decks."""

from collections.abc import Iterator

from cardgen.games.phonics.class_sets import class_sets
from cardgen.games.phonics.model import PhonicsDeck, Word, WordCard
from cardgen.games.phonics.word import Lettering
from cardgen.render.reprints.items import WORD, Item
from cardgen.render.reprints.manifest import ManifestEntry, digest_of
from cardgen.render.style import Style

# The back is part of a card's content, since a card with another back would stand out in a hand.
_BACK = ("title", "colour", "pattern")


def deck_entries(deck: PhonicsDeck, style: Style) -> list[ManifestEntry]:
    """Return the entries of the cards that `draw_cards` gives, without drawing them."""
    entries: list[ManifestEntry] = []
    for each in class_sets(deck):
        entries += map(each.entry, _one_set(each.applied_to(deck), style))
    return entries or _one_set(deck, style)


def _one_set(deck: PhonicsDeck, style: Style) -> list[ManifestEntry]:
    lettering, entries = Lettering(deck, style), []
    for card in deck.cards:
        entries += [word_card_entry(card, deck, lettering)] * card.quantity
    return [*entries, *[chance_card_entry(deck)] * deck.chance_cards] if entries else []


def word_card_entry(card: WordCard, deck: PhonicsDeck, lettering: Lettering) -> ManifestEntry:
    """A card's number is no part of its content: a new row must not reprint the rows under it."""
    words, look = [word.marked for word in card.words], _look(deck)
    content: list[object] = [words, _back(deck)]
    # Aids are added only where they show, so that a card with none keeps the digest of stored manifests.
    if any(aids := [lettering.aids(word) for word in card.words]):
        content.append(aids)
        look |= _aids_shown(card, aids, lettering)
    if deck.settings.get("header_graphemes"):
        content.append("header_graphemes")
        look["header_graphemes"] = "true"
    if any(pictures := [word.picture and word.picture.digest for word in card.words]):
        content.append(pictures)
    name, series, digest = str(card.number), deck.series_of(card), digest_of(*content)
    return ManifestEntry(name, series, " / ".join(words), digest, list(_items(card)), look)


def chance_card_entry(deck: PhonicsDeck) -> ManifestEntry:
    return ManifestEntry("chance", (), "", digest_of("chance", _back(deck)), (), _look(deck))


def _back(deck: PhonicsDeck) -> list[object]:
    return [deck.settings.get(key) for key in _BACK]


def _look(deck: PhonicsDeck) -> dict[str, str]:
    return {key: value for key in _BACK if (value := deck.settings.get(key))}


def _aids_shown(card: WordCard, aids: list[dict[str, object]], lettering: Lettering) -> dict[str, str]:
    """Name the settings behind a card's aids. Letters that the teacher greyed belong to their word."""
    shown = {
        "script": aids[0].get("script"),
        "silent_letters": any(word.grey is None and lettering.grey(word) for word in card.words) and "true",
        "syllables": any("syllables" in each for each in aids) and "true",
        "word_font": "font" in aids[0] and lettering.style.word.name,
    }
    return {key: str(value) for key, value in shown.items() if value}


def deck_items(deck: PhonicsDeck) -> Iterator[Item]:
    """Yield each word that is written, once. The pairing of a plain list may put a word on several cards."""
    seen = set()
    for card in deck.rows:
        for item in _items(card):
            if (key := (item.cell(), item.fields["mark"])) not in seen or not card.from_list:
                seen.add(key)
                yield item


def _items(card: WordCard) -> Iterator[Item]:
    for position, word in enumerate(card.words, 1):
        place = str(card.number), "", position, card.quantity
        item = Item(WORD, word.text, _fields(word), *place, card.from_list, word.cells, word.field)
        yield item.with_picture(word.image)


def _fields(word: Word) -> dict[str, str]:
    fields = {"word": word.text, "mark": word.marked}
    if word.grey:
        letters = (f"({letter})" if at in word.grey else letter for at, letter in enumerate(word.text))
        fields["grey"] = "".join(letters).replace(")(", "")
    return fields
