"""Checks the game's rules about a card, and about the series of a deck."""

from collections import Counter
from collections.abc import Iterator

from cardgen.core import cures
from cardgen.core.findings import Finding, Location, error, warning
from cardgen.core.i18n import N_, Phrase
from cardgen.games.riddles.dealing import MIX_INITIALS, USE_ONE_LEVEL
from cardgen.games.riddles.model import (
    DICE,
    FULL_CARD,
    LEVELS,
    RED,
    SIDE_NAMES,
    Riddle,
    RiddleCard,
    RiddleDeck,
    other_level,
)
from cardgen.games.riddles.series import EDITION_CARDS, SERIES, SERIES_CARDS, SERIES_OF

MIXED_INITIALS = error(
    "initial-mismatch",
    "{answer} is filed under {initial}, but card {card} is in {expected}, and a card has one initial. "
    "Move the riddle, or change its answer, or write mixed_initials = true in deck.toml.",
    in_app=N_(
        "{answer} starts with {initial}, but the answers of card {card} start with {expected}. Move the "
        "riddle, change its answer, or mix initials on the cards."
    ),
)
NO_X_CARD = error(
    "no-x-card", "The game has no card in X, so {answer} cannot be used. Choose another initial."
)
DUPLICATE_DIE = error(
    "duplicate-die",
    "Die {die} is already used on the {side} side of card {card}, at {first}. Use a free one: {free}.",
    in_form=N_("Die {die} is already used on the {side} side of card {card}. Use a free one: {free}."),
)
SPARE_RIDDLE = error(
    "duplicate-die",
    "Die {die} is already used on the {side} side of card {card}, at {first}. "
    "That side is full: correct this row’s card or level, or remove it.",
    in_form=N_("The {side} side of card {card} is full. Move this riddle to another card, or remove it."),
)
WRONG_SIDE = error(
    "duplicate-die",
    "Die {die} is already used on the {side} side of card {card}, at {first}. That side is full, and the "
    "{other} side is now short (free dice: {free}). Move one riddle to the {other} side.",
    in_form=N_(
        "The {side} side of card {card} is full, and its {other} side is short. Move one riddle to the "
        "{other} side."
    ),
)
ONE_SIDED = error(
    "duplicate-die",
    "Card {card} has two {side} sides, and the second starts here. Correct the level of one of them.",
)
DUPLICATE_CARD = error(
    "duplicate-card",
    "Card {card} is already written at {first}. Give this one another label, or remove it.",
    in_form=N_("Another card is already called {card}. Give this one another label, or remove it."),
)
INCOMPLETE_CARD = error(
    "incomplete-card",
    "Card {card} lacks riddles ({gaps}). Each side needs one for every die from 1 to 6. "
    "To print it as it is, write {setting} = true in deck.toml.",
    in_app=N_(
        "Card {card} lacks riddles ({gaps}). Each side needs one for every die from 1 to 6, unless the "
        "game mixes initials or has a single level."
    ),
)
NO_SECOND_LEVEL = error(
    "empty-deck",
    "This deck has no card to print, because all its riddles are {side} and a card has two sides. "
    "Write riddles for the other side, or write single_level = true in deck.toml.",
    in_app=N_(
        "There is no card yet, because every riddle is on the {side} side. Write riddles for the other "
        "side, or use a single level."
    ),
)
NO_FULL_CARD = error(
    "empty-deck",
    "This deck has no card to print, because no initial has six red riddles and six blue ones. "
    "Add riddles, or write mixed_initials = true in deck.toml to print them all.",
    in_app=N_(
        "There is no card yet, because no initial has six red riddles and six blue ones. Add riddles, "
        "or mix initials to print them all."
    ),
)
MISSING_SERIES = warning(
    "missing-series",
    "The game needs cards in all 16 series, and these have none: {series}. Add a card to each.",
)
SERIES_SIZE = error(
    "series-size",
    "In a full edition a series has 27 or 28 cards, and {series} has {count}. Add or remove cards.",
)
EDITION_SIZE = error(
    "edition-size",
    "A full edition has 440 cards, in eight series of 27 and eight of 28. This deck has {count} ({sizes}). "
    "Add or remove cards, or set full_edition = false.",
    in_app=N_(
        "A full edition has 440 cards, in eight series of 27 and eight of 28. This deck has {count} "
        "({sizes}). Add or remove cards, unless it is not meant as a full edition."
    ),
)


def check_one_initial(card: RiddleCard) -> Iterator[Finding]:
    if card.mixed:
        return
    for riddle in card.riddles:
        if riddle.initial != card.initial and riddle.initial in SERIES_OF:
            details = {"answer": riddle.answer, "initial": riddle.initial, "expected": card.initial}
            found = MIXED_INITIALS.at(riddle.cells.at("answer"), card=card.label, **details)
            yield found.cured_by(MIX_INITIALS)


def check_no_x(deck: RiddleDeck) -> Iterator[Finding]:
    firsts = (next(r for r in card.riddles if r.initial == "X") for card in deck.cards if card.initial == "X")
    for riddle in (*firsts, *(riddle for riddle in deck.leftovers if riddle.initial == "X")):
        yield NO_X_CARD.at(riddle.cells.at("answer"), answer=riddle.answer)


def _on_own_row(riddle: Riddle, field: str) -> Location:
    """Locate a field on the riddle's own row, even if its value was carried down from a row above."""
    return riddle.cells.at(field)._replace(row=riddle.cells.row)


def check_dice(card: RiddleCard, excused: bool) -> Iterator[Finding]:
    """Check that each side of a card has exactly one riddle for each face of the die.

    With `excused`, gaps are not reported, because a row with a faulty label may be the missing one.
    """
    slots: dict[tuple[str, int], Riddle] = {}
    repeats = []
    for riddle in card.riddles:
        if riddle.level and riddle.die:
            first = slots.setdefault((riddle.level, riddle.die), riddle)
            if first is not riddle:
                repeats.append((riddle, first))
    free = {level: [str(die) for die in DICE if (level, die) not in slots] for level in LEVELS}

    if len(repeats) > len(DICE):
        riddle, first = repeats[0]
        where = _on_own_row(riddle, "card")
        yield DUPLICATE_CARD.at(where, card=card.label, first=first.cells.at("card").seen_from(where))
        return
    if len(repeats) == len(slots) == len(DICE) and not all(free.values()):
        riddle = repeats[0][0]
        side = Phrase(SIDE_NAMES[riddle.level or RED])
        other = other_level(riddle.level or RED)
        edits = tuple(cures.WriteCell(_on_own_row(second, "level"), other) for second, _first in repeats)
        cure = cures.Cure(_move_to(other), edits)
        yield ONE_SIDED.at(_on_own_row(riddle, "level"), card=card.label, side=side).cured_by(cure)
        return
    for riddle, first in repeats:
        where, level = riddle.cells.at("die"), riddle.level or RED
        other = other_level(level)
        fault = DUPLICATE_DIE if free[level] else SPARE_RIDDLE
        if not free[level] and len(card.side(other)) < len(DICE) and not card.may_be_part_filled:
            fault = WRONG_SIDE
        yield fault.at(
            where,
            die=riddle.die,
            side=Phrase(SIDE_NAMES[level]),
            card=card.label,
            first=first.cells.at("die").seen_from(where),
            free=", ".join(free[level] or free[other]),
            other=Phrase(SIDE_NAMES[other]),
        ).cured_by(_cure_of_die(riddle, first, free, may_turn=fault is WRONG_SIDE))
    # Only a lack of rows is reported. The gap left by a misnumbered riddle goes when its die is corrected.
    if len(card.riddles) < FULL_CARD and not excused and not card.may_be_part_filled:
        sides = (level for level in LEVELS if free[level])
        gaps = [
            Phrase("{side} side: {dice}", side=Phrase(SIDE_NAMES[level]), dice=", ".join(free[level]))
            for level in sides
        ]
        both = gaps[0] if len(gaps) == 1 else Phrase("{first}; {second}", first=gaps[0], second=gaps[1])
        setting = "mixed_initials" if all(map(card.side, LEVELS)) else "single_level"
        yield INCOMPLETE_CARD.at(
            card.riddles[0].cells.at("card"), card=card.label, gaps=both, setting=setting
        ).cured_by(MIX_INITIALS if setting == "mixed_initials" else USE_ONE_LEVEL)


def _move_to(level: str) -> Phrase:
    return Phrase("Move to the {side} side", side=Phrase(SIDE_NAMES[level]))


def _cure_of_die(
    riddle: Riddle, first: Riddle, free: dict[str, list[str]], *, may_turn: bool
) -> cures.Cure | None:
    """Propose to drop a row that was pasted twice, or else to give it a place that is free."""
    level, where = riddle.level or RED, _on_own_row(riddle, "die")
    other = other_level(level)
    if (riddle.answer, riddle.definition) == (first.answer, first.definition) and riddle.has_own_row:
        return cures.removing_row(where)
    if free[level]:
        label = Phrase("Use die {die}", die=free[level][0])
        return cures.Cure(label, (cures.WriteCell(where, free[level][0]),))
    if may_turn and free[other]:
        edits = cures.WriteCell(_on_own_row(riddle, "level"), other), cures.WriteCell(where, free[other][0])
        return cures.Cure(_move_to(other), edits)
    return None


def _why_no_card(deck: RiddleDeck) -> Finding:
    """Explain why a deck has no card, when all its riddles are left over."""
    where, levels = Location(deck.leftovers[0].cells.file), {riddle.level for riddle in deck.leftovers}
    if len(levels) == 1:
        return NO_SECOND_LEVEL.at(where, side=Phrase(SIDE_NAMES[levels.pop() or RED])).cured_by(USE_ONE_LEVEL)
    return NO_FULL_CARD.at(where).cured_by(MIX_INITIALS)


def check_series(deck: RiddleDeck) -> Iterator[Finding]:
    if not deck.settings.get("full_edition"):
        # A deck with only a few series is a supplement. One with most of them is meant to be a whole game.
        empty = deck.empty_series()
        if 0 < len(empty) < len(SERIES) / 2:
            yield MISSING_SERIES.at(Location(deck.settings.file), series=", ".join(empty))
        return
    where, counts = deck.settings.at("full_edition"), Counter(card.series for card in deck.cards)
    wrong = [series for series in SERIES if counts[series] not in SERIES_CARDS]
    if 0 < len(wrong) <= 3:
        yield from (SERIES_SIZE.at(where, series=series, count=counts[series]) for series in wrong)
    elif wrong or len(deck.cards) != EDITION_CARDS:
        sizes = ", ".join(f"{series} {counts[series]}" for series in SERIES)
        cure = cures.setting(Phrase("This is not a full edition"), full_edition=None)
        yield EDITION_SIZE.at(where, count=len(deck.cards), sizes=sizes).cured_by(cure)


def check_cards(deck: RiddleDeck) -> Iterator[Finding]:
    if deck.leftovers and not deck.cards:
        yield _why_no_card(deck)
    unlabelled = {riddle.initial for riddle in deck.leftovers if "card" in riddle.faulty}
    for card in deck.cards:
        yield from check_one_initial(card)
        yield from check_dice(card, excused=card.initial in unlabelled or "" in unlabelled)
    if deck.mixed:  # A mixed deck makes one pile, and has no series.
        return
    yield from check_no_x(deck)
    # A faulty row that is on no card may be all that keeps a series short.
    if not any(riddle.faulty for riddle in deck.leftovers):
        yield from check_series(deck)
