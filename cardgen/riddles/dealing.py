"""Putting riddles on cards: by their labels, or dealt from a pool."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from itertools import count, permutations

from cardgen.findings import Finding, error, warning
from cardgen.riddles.model import BLUE, DICE, LEVELS, RED, Card, Riddle
from cardgen.riddles.series import SERIES_OF

FULL_CARD = len(LEVELS) * len(DICE)

MISLABELLED = error(
    "wrong-card", "This row says card {label}, but it stands with card {card}, which lacks it. Write {card}."
)
DRAGGED = error(
    "wrong-card",
    "The label goes up by one on each row, from {first} to {last}, as when a cell is dragged down. "
    "Give all the rows of a card the same label.",
)
LEFTOVERS = warning(
    "leftover-riddles",
    "Some riddles in {initial} are on no card and are not printed (red: {red}, blue: {blue}). "
    "Add {more_red} red and {more_blue} blue to complete a card.",
)


Placed = tuple[str | None, Riddle]  # with its card's label


def mend_dragged_labels(placed: Sequence[Placed]) -> tuple[list[Placed], list[Finding]]:
    """A spreadsheet counts on from a label that is dragged down its column, which is one fault."""
    sizes = Counter(label for label, _riddle in placed)
    runs: list[list[Placed]] = []
    for entry in placed:
        if runs and _counts_on(runs[-1][-1], entry):
            runs[-1].append(entry)
        else:
            runs.append([entry])
    mended: list[Placed] = []
    findings = []
    for run in runs:
        # Whole cards that are sorted by die count up too.
        if len(run) < 4 or sum(sizes[label] % FULL_CARD == 0 for label, _riddle in run) > len(run) / 2:
            mended += run
            continue
        (first, top), (last, _bottom) = run[0], run[-1]
        findings.append(DRAGGED.at(top.cells.at("card"), first=first, last=last))
        label, slots = first, set[tuple[str | None, int | None]]()
        for own, riddle in run:
            if (riddle.level, riddle.die) in slots:
                label, slots = own, set()
            slots.add((riddle.level, riddle.die))
            mended.append((label, riddle))
    return mended, findings


def _counts_on(above: Placed, below: Placed) -> bool:
    (label, riddle), (next_label, next_riddle) = above, below
    if label == next_label or (riddle.level, riddle.die) == (next_riddle.level, next_riddle.die):
        return False
    numbered = re.fullmatch(r"(.*?)([0-9]{1,9})", label or "")
    return numbered is not None and next_label == f"{numbered[1]}{int(numbered[2]) + 1:0{len(numbered[2])}}"


def cards_labelled(label: str, riddles: Sequence[Riddle]) -> list[Card]:
    """One card, or several where numbers restart in each series."""
    initials = Counter(riddle.initial for riddle in riddles if riddle.initial).most_common()
    # Fewer than four of a letter are misfiled riddles, not a card.
    cards = {initial: list[Riddle]() for initial, times in initials if times >= 4}
    if len(cards) < 2 or len({(riddle.level, riddle.die) for riddle in riddles}) > len(riddles) - 3:
        return [Card(label, initials[0][0] if initials else "", riddles)]
    filed = [riddle for riddle in riddles if riddle.initial in cards]
    for riddle in riddles:
        home = riddle if riddle.initial in cards else _nearest(riddle, filed)
        cards[home.initial].append(riddle)
    # A misfiled answer may have the initial of another card of this number, which has no room for it.
    for held, other in permutations(cards.values(), 2):
        for riddle in _outliers_first(held) if len(held) > FULL_CARD else ():
            if len(other) < FULL_CARD < len(held) and _completes(riddle, other):
                _move(riddle, held, other)
    return [Card(label, initial, cards[initial]) for initial in dict.fromkeys(r.initial for r in filed)]


def _nearest(stray: Riddle, filed: Sequence[Riddle]) -> Riddle:
    def distance(other: Riddle) -> tuple[bool, int]:
        return other.cells[:2] != stray.cells[:2], abs(other.cells.row - stray.cells.row)

    # Between two cards, the stray belongs to the one that lacks its die.
    taken = {other.initial for other in filed if (other.level, other.die) == (stray.level, stray.die)}
    return min(filed, key=lambda other: (other.initial in taken, distance(other)))


def mend_labels(cards: Sequence[Card]) -> tuple[list[Card], list[Finding]]:
    """A mistyped label leaves a gap in one card and a spare riddle in another, and is one fault."""
    short = [card for card in cards if FULL_CARD / 2 < len(card.riddles) < FULL_CARD]
    if not short:
        return list(cards), []
    held = {id(card): list(card.riddles) for card in cards}
    findings = []
    for card in cards:
        slots = Counter((riddle.level, riddle.die) for riddle in card.riddles)
        for riddle in _outliers_first(card.riddles):
            doubled = len(held[id(card)]) > FULL_CARD and slots[riddle.level, riddle.die] > 1
            if not doubled and len(card.riddles) >= FULL_CARD / 2:
                continue
            homes = (other for other in short if other.initial == riddle.initial)
            if home := next((other for other in homes if _completes(riddle, held[id(other)])), None):
                _move(riddle, held[id(card)], held[id(home)])
                findings.append(MISLABELLED.at(riddle.cells.at("card"), label=card.label, card=home.label))
    return [Card(card.label, card.initial, held[id(card)]) for card in cards if held[id(card)]], findings


def _outliers_first(riddles: Sequence[Riddle]) -> list[Riddle]:
    """Of two riddles with one die, the stray is the farther from the rest of the card."""
    middle = riddles[len(riddles) // 2].cells
    return sorted(
        riddles, key=lambda riddle: (riddle.cells[:2] == middle[:2], -abs(riddle.cells.row - middle.row))
    )


def _move(riddle: Riddle, source: list[Riddle], target: list[Riddle]) -> None:
    source.remove(riddle)
    target.append(riddle)
    target.sort(key=lambda placed: placed.cells.row)


def _completes(stray: Riddle, riddles: Sequence[Riddle]) -> bool:
    rows = (riddle.cells.row for riddle in riddles if riddle.cells[:2] == stray.cells[:2])
    is_free = all((riddle.level, riddle.die) != (stray.level, stray.die) for riddle in riddles)
    return is_free and any(abs(row - stray.cells.row) <= 1 for row in rows)


def deal(pool: Sequence[Riddle], taken: Collection[str]) -> tuple[list[Card], list[Riddle], list[Finding]]:
    """Cards, leftovers and findings. Dealing in row order means that a new row never moves an older one."""
    piles: dict[str, dict[str, list[Riddle]]] = defaultdict(lambda: {level: [] for level in LEVELS})
    leftovers = []
    for riddle in pool:
        if riddle.initial and riddle.level:
            piles[riddle.initial][riddle.level].append(riddle)
        else:
            leftovers.append(riddle)
    # A faulty row may belong to any pile, so no count of what is missing would be right.
    counts_hold = not leftovers

    cards, findings, side = [], [], len(DICE)
    for initial, pile in sorted(piles.items()):
        labels = (label for number in count(1) if (label := f"{initial}{number:02}") not in taken)
        dealt = min(map(len, pile.values())) // side * side
        for start in range(0, dealt, side):
            riddles = [pile[level][start + die - 1]._replace(die=die) for level in LEVELS for die in DICE]
            cards.append(Card(next(labels), initial, riddles))
        red, blue = pile[RED][dealt:], pile[BLUE][dealt:]
        leftovers += (*red, *blue)
        # An initial that no card may have has an error of its own, and more riddles would not help.
        if (red or blue) and counts_hold and initial in SERIES_OF and initial != "X":
            more = {"more_red": max(0, side - len(red)), "more_blue": max(0, side - len(blue))}
            where = (red or blue)[0].cells.at("answer")
            findings.append(LEFTOVERS.at(where, initial=initial, red=len(red), blue=len(blue), **more))
    return cards, leftovers, findings
