"""Puts riddles on cards by their labels, so that a mistyped label gives only one finding."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import permutations

from cardgen.core import cures
from cardgen.core.findings import Finding, error
from cardgen.core.i18n import Phrase
from cardgen.games.riddles.model import FULL_CARD, Riddle, RiddleCard

MISLABELLED = error(
    "wrong-card",
    "This row says card {label}, but it stands among the rows of card {card}, which lacks a "
    "riddle. Write {card}.",
)
DRAGGED = error(
    "wrong-card",
    "The label goes up by one on each row, from {first} to {last}, as when a cell is dragged down. "
    "Give all the rows of a card the same label.",
)

Placed = tuple[str | None, Riddle]  # This is a card's label, and a riddle on it.


def cards_by_label(placed: Sequence[Placed]) -> tuple[list[RiddleCard], list[Riddle], list[Finding]]:
    """Return the cards, the riddles that have no label, and the findings."""
    placed, dragged = _correct_dragged_labels(placed)
    labelled: dict[str | None, list[Riddle]] = defaultdict(list)
    for label, riddle in placed:
        labelled[label].append(riddle)
    unlabelled = labelled.pop(None, [])
    cards = [card for label, riddles in labelled.items() for card in _cards_labelled(label or "", riddles)]
    cards, mislabelled = _correct_labels(cards)
    return cards, unlabelled, [*dragged, *mislabelled]


def _correct_dragged_labels(placed: Sequence[Placed]) -> tuple[list[Placed], list[Finding]]:
    """Correct labels that count up on each row, as when a cell is dragged down, and report each run once."""
    sizes = Counter(label for label, _riddle in placed)
    runs: list[list[Placed]] = []
    for entry in placed:
        if runs and _counts_on(runs[-1][-1], entry):
            runs[-1].append(entry)
        else:
            runs.append([entry])
    corrected: list[Placed] = []
    findings = []
    for run in runs:
        # Labels also count up when complete cards are sorted by die, which is no fault.
        if len(run) < 4 or sum(sizes[label] % FULL_CARD == 0 for label, _riddle in run) > len(run) / 2:
            corrected += run
            continue
        (first, top), (last, _bottom) = run[0], run[-1]
        label, slots = first, set[tuple[str | None, int | None]]()
        for own, riddle in run:
            if riddle.slot in slots:
                label, slots = own, set()
            slots.add(riddle.slot)
            corrected.append((label, riddle))
        edits = (cures.WriteCell(each.cells.at("card"), name or "") for name, each in corrected[-len(run) :])
        cure = cures.Cure(Phrase("Correct the labels"), tuple(edits))
        findings.append(DRAGGED.at(top.cells.at("card"), first=first, last=last).cured_by(cure))
    return corrected, findings


def _counts_on(above: Placed, below: Placed) -> bool:
    (label, riddle), (next_label, next_riddle) = above, below
    if label == next_label or riddle.slot == next_riddle.slot:
        return False
    numbered = re.fullmatch(r"(.*?)([0-9]{1,9})", label or "")
    return numbered is not None and next_label == f"{numbered[1]}{int(numbered[2]) + 1:0{len(numbered[2])}}"


def _cards_labelled(label: str, riddles: Sequence[Riddle]) -> list[RiddleCard]:
    """Make the card that has this label, or several cards if numbers restart in each series."""
    initials = Counter(riddle.initial for riddle in riddles if riddle.initial).most_common()
    # Fewer than four riddles with one initial are taken for misfiled riddles, not for a card.
    cards = {initial: list[Riddle]() for initial, times in initials if times >= 4}
    if len(cards) < 2 or len({riddle.slot for riddle in riddles}) > len(riddles) - 3:
        return [RiddleCard(label, initials[0][0] if initials else "", riddles)]
    filed = [riddle for riddle in riddles if riddle.initial in cards]
    for riddle in riddles:
        home = riddle if riddle.initial in cards else _nearest(riddle, filed)
        cards[home.initial].append(riddle)
    # A misfiled answer may have the initial of another card of this number, which has no room for it.
    for held, other in permutations(cards.values(), 2):
        if len(held) <= FULL_CARD:
            continue
        for riddle in _outliers_first(held):
            if len(other) < FULL_CARD < len(held) and _completes(riddle, other):
                _move(riddle, held, other)
    return [RiddleCard(label, initial, cards[initial]) for initial in dict.fromkeys(r.initial for r in filed)]


def _nearest(stray: Riddle, filed: Sequence[Riddle]) -> Riddle:
    def distance(other: Riddle) -> tuple[bool, int]:
        return not _same_sheet(other, stray), abs(other.cells.row - stray.cells.row)

    # Between two cards, the stray belongs to the one that lacks its die.
    taken = {other.initial for other in filed if other.slot == stray.slot}
    return min(filed, key=lambda other: (other.initial in taken, distance(other)))


def _correct_labels(cards: Sequence[RiddleCard]) -> tuple[list[RiddleCard], list[Finding]]:
    """Move each riddle with a mistyped label to the card that lacks it, and report it once."""
    short = [card for card in cards if FULL_CARD / 2 < len(card.riddles) < FULL_CARD]
    if not short:
        return list(cards), []
    held = {id(card): list(card.riddles) for card in cards}
    findings = []
    for card in cards:
        slots = Counter(riddle.slot for riddle in card.riddles)
        for riddle in _outliers_first(card.riddles):
            doubled = len(held[id(card)]) > FULL_CARD and slots[riddle.slot] > 1
            if not doubled and len(card.riddles) >= FULL_CARD / 2:
                continue
            homes = (other for other in short if other.initial == riddle.initial)
            if home := next((other for other in homes if _completes(riddle, held[id(other)])), None):
                _move(riddle, held[id(card)], held[id(home)])
                where = riddle.cells.at("card")
                found = MISLABELLED.at(where, label=card.label, card=home.label)
                findings.append(found.cured_by(cures.writing(where, home.label)))
    return [
        RiddleCard(card.label, card.initial, held[id(card)]) for card in cards if held[id(card)]
    ], findings


def _outliers_first(riddles: Sequence[Riddle]) -> list[Riddle]:
    """Sort riddles by distance from the middle of their card, since the farthest is likeliest misplaced."""
    middle = riddles[len(riddles) // 2]
    return sorted(
        riddles, key=lambda riddle: (_same_sheet(riddle, middle), -abs(riddle.cells.row - middle.cells.row))
    )


def _move(riddle: Riddle, source: list[Riddle], target: list[Riddle]) -> None:
    source.remove(riddle)
    target.append(riddle)
    target.sort(key=lambda placed: placed.cells.row)


def _completes(stray: Riddle, riddles: Sequence[Riddle]) -> bool:
    rows = (riddle.cells.row for riddle in riddles if _same_sheet(riddle, stray))
    is_free = all(riddle.slot != stray.slot for riddle in riddles)
    return is_free and any(abs(row - stray.cells.row) <= 1 for row in rows)


def _same_sheet(one: Riddle, other: Riddle) -> bool:
    return (one.cells.file, one.cells.sheet) == (other.cells.file, other.cells.sheet)
