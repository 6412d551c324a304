"""Arranges a deck's riddles on cards, as its spreadsheets and its settings ask."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardgen.core.findings import Finding
from cardgen.core.i18n import Counted, Phrase
from cardgen.games.riddles import free_dealing
from cardgen.games.riddles.dealing import deal
from cardgen.games.riddles.labels import cards_by_label
from cardgen.games.riddles.model import DICE, LEVELS, RED, Riddle, RiddleCard, RiddleDeck, WrittenRiddles


def arranged(deck: RiddleDeck) -> tuple[RiddleDeck, list[Finding]]:
    """Return the deck with cards made from its rows, and the findings of that work."""
    settings, rows = deck.settings, deck.written
    levelled = [*(riddle for _label, riddle in rows.placed), *rows.pool]
    listed = rows.listed
    if settings.get("single_level") or len({riddle.stated_level for riddle in listed} - {None}) < len(LEVELS):
        listed = [riddle._replace(level=RED, stated_level=None) for riddle in listed]
    if settings.get("per_card") == 1:
        if not settings.get("single_level"):
            levelled = [riddle._replace(stated_level=riddle.level) for riddle in levelled]
        cards = free_dealing.one_to_a_card([*levelled, *listed])
        return replace(deck, cards=cards, mixed=True, one_level=True, per_card=1), []

    mixed = bool(settings.get("mixed_initials"))
    levels = {riddle.level for riddle in levelled if riddle.level}
    one_level = bool(settings.get("single_level")) or (mixed and len(levels) < len(LEVELS))
    cards, leftovers, findings = _cards_with_levels(rows, mixed, one_level)
    two_sided = [riddle for riddle in listed if riddle.stated_level]
    one_sided = [riddle for riddle in listed if not riddle.stated_level]
    cards += free_dealing.in_row_order(two_sided, {card.label for card in cards}, one_level=False)
    cards += free_dealing.in_row_order(one_sided, {card.label for card in cards}, one_level=True)
    mixed, one_level = mixed or bool(listed), not two_sided and (one_level or bool(listed and not levelled))
    return replace(deck, cards=cards, leftovers=leftovers, mixed=mixed, one_level=one_level), findings


def imposed_settings(deck: RiddleDeck) -> dict[str, object]:
    """Return the settings that the rows imply: a plain list mixes initials, and may have a single level."""
    rows = deck.written
    is_plain = bool(rows.listed) and not rows.placed and not rows.pool
    holds = {"mixed_initials": is_plain, "single_level": deck.one_level and deck.per_card != 1}
    return {name: True for name in holds if holds[name] and not deck.settings.get(name)}


def _cards_with_levels(
    rows: WrittenRiddles, mixed: bool, one_level: bool
) -> tuple[list[RiddleCard], list[Riddle], list[Finding]]:
    cards, leftovers, findings = _mixed_cards_by_label(rows) if mixed else cards_by_label(rows.placed)
    if one_level:
        cards = [side for card in cards for side in free_dealing.one_card_a_side(card)]
    taken = {card.label for card in cards}
    if mixed:
        cards += free_dealing.in_row_order(rows.pool, taken, one_level=one_level)
    elif one_level:
        cards += free_dealing.by_initial([riddle for riddle in rows.pool if riddle.initial], taken)
        leftovers += (riddle for riddle in rows.pool if not riddle.initial)
    else:
        dealt, undealt, in_pool = deal(rows.pool, taken)
        return [*cards, *dealt], [*leftovers, *undealt], [*findings, *in_pool]
    return cards, leftovers, findings


def _mixed_cards_by_label(rows: WrittenRiddles) -> tuple[list[RiddleCard], list[Riddle], list[Finding]]:
    labelled: dict[str | None, list[Riddle]] = defaultdict(list)
    for label, riddle in rows.placed:
        labelled[label].append(riddle)
    unlabelled = labelled.pop(None, [])
    cards = []
    for label, riddles in labelled.items():
        # Where numbers restart in each series, cards that share a label are told apart by initial.
        namesakes = cards_by_label([(label, riddle) for riddle in riddles])[0]
        for card in namesakes:
            name = card.initial + card.label if len(namesakes) > 1 else card.label
            cards.append(RiddleCard(name, "", card.riddles, mixed=True))
    return cards, unlabelled, []


def remarks_on_cards(deck: RiddleDeck) -> Iterator[Phrase]:
    cards = [card for card in deck.cards if card.may_be_part_filled]
    if not cards or deck.per_card == 1:
        return
    listed = Counter(card.one_level for card in cards for riddle in card.riddles if riddle.is_listed)
    if listed[False]:
        yield Phrase(
            "{count} riddles are dealt in row order, with mixed initials: red for children, blue for adults.",
            count=listed[False],
        )
    if listed[True]:
        yield Counted(
            "{count} riddle is printed, on one level.",
            "{count} riddles are dealt in row order, with mixed initials, on one level.",
            listed[True],
        )
    if short := [card.label for card in cards if any(0 < len(side) < len(DICE) for side in _sides(card))]:
        yield Counted(
            "Card {card} has fewer than six riddles on a side, so some have several faces of the die.",
            "{count} cards, starting with {card}, have fewer than six riddles on a side, for lack of room "
            "or of riddles. A riddle may then have several faces of the die.",
            len(short),
            card=short[0],
        )
    if bare := [card.label for card in cards if not card.one_level and not all(_sides(card))]:
        yield Counted(
            "Card {card} has riddles on one side only, which then serves both levels.",
            "{count} cards, starting with {card}, have riddles on one side only, "
            "which then serves both levels.",
            len(bare),
            card=bare[0],
        )


def _sides(card: RiddleCard) -> Sequence[Sequence[Riddle]]:
    return [card.side(level) for level in LEVELS]
