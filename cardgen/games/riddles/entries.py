"""Describes riddle cards for a print manifest, and for a comparison of two decks."""

from collections.abc import Iterator
from functools import partial

from cardgen.french.typography import typeset
from cardgen.games.riddles.model import LEVELS, Riddle, RiddleCard, RiddleDeck
from cardgen.games.riddles.series import SERIES_OF
from cardgen.render.faces import OnDemand
from cardgen.render.reprints.items import RIDDLE, SECRET_WORD, Item
from cardgen.render.reprints.manifest import ManifestEntry, digest_of

_NO_INITIAL = "0-9"


def deck_entries(deck: RiddleDeck) -> list[ManifestEntry]:
    return [card_entry(card, deck) for card in deck.cards]


def card_entry(card: RiddleCard, deck: RiddleDeck) -> ManifestEntry:
    entry = _part_filled_entry(card, deck.per_card) if card.may_be_part_filled else _entry(card)
    if pictures := [riddle.picture.digest for riddle in card.riddles if riddle.picture]:
        entry = entry._replace(digest=digest_of(entry.digest, pictures))
    return entry._replace(items=OnDemand(partial(_card_items, card, deck)), look=_look(card, deck))


def _card_items(card: RiddleCard, deck: RiddleDeck) -> list[Item]:
    return [_item(riddle, card, deck) for riddle in card.riddles]


def _entry(card: RiddleCard) -> ManifestEntry:
    sides = [card.side(level) for level in LEVELS]
    content = [[(r.die, r.category, r.definition, r.answer) for r in side] for side in sides]
    words = " / ".join(side[0].answer for side in sides if side)
    return ManifestEntry(card.label, (card.series,), words, digest_of(card.series, card.number, content))


def _part_filled_entry(card: RiddleCard, per_card: int) -> ManifestEntry:
    """Describe a card that may be part-filled. It is in the series of each of its answers, for --series."""
    sides = [card.side(level) for level in LEVELS]
    content = [
        [(r.die, r.stated_level, r.lead, r.definition, r.printed_answer) for r in side] for side in sides
    ]
    series = sorted({SERIES_OF.get(riddle.initial, _NO_INITIAL) for riddle in card.riddles})
    words = " / ".join(side[0].printed_answer for side in sides if side)
    digest = digest_of(card.printed_label, card.mixed, card.one_level, per_card, content)
    return ManifestEntry(card.label, tuple(series), words, digest)


def _look(card: RiddleCard, deck: RiddleDeck) -> dict[str, str]:
    """Return the settings that show on this card. A deck that is only renamed keeps its cards."""
    look = {}
    if card.may_be_part_filled and (title := deck.settings.get("title")):
        look["title"] = " ".join(title.split())
    if any(riddle.picture for riddle in card.riddles) and deck.picture_side != "answer":
        look["picture_side"] = deck.picture_side
    if deck.typography != "france":
        clues = (riddle.definition for riddle in card.riddles)
        if any(typeset(clue) != typeset(clue, deck.typography) for clue in clues):
            look["typography"] = deck.typography
    return look


def cards_without_plain_back(deck: RiddleDeck) -> set[str]:
    return {
        card.label
        for card in deck.cards
        if deck.per_card == 1 or not card.may_be_part_filled or all(map(card.side, LEVELS))
    }


def deck_items(deck: RiddleDeck) -> Iterator[Item]:
    for card in deck.cards:
        yield from _card_items(card, deck)
    yield from (_item(riddle, None, deck) for riddle in deck.leftovers)
    for word, cells in deck.secret_words:
        yield Item(SECRET_WORD, word, {"word": word}, cells=cells, column="word")


def _item(riddle: Riddle, card: RiddleCard | None, deck: RiddleDeck) -> Item:
    fields = {"answer": riddle.printed_answer, "definition": riddle.definition, "category": riddle.category}
    is_single = deck.per_card == 1
    level = riddle.stated_level if card and card.one_level else riddle.level
    return Item(
        RIDDLE,
        riddle.printed_answer,
        fields,
        card.label if card else "",
        level or "",
        0 if is_single else riddle.die or 0,
        is_dealt=is_single or riddle.is_listed or "card" not in riddle.cells.columns,
        cells=riddle.cells,
        column="answer",
    ).with_picture(riddle.image)
