"""Dealing a pool of riddles, which have no label and no die, onto cards."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import count

from cardgen.findings import Finding, warning
from cardgen.riddles.model import BLUE, DICE, LEVELS, RED, Card, Riddle
from cardgen.riddles.series import CARD_INITIALS

LEFTOVERS = warning(
    "leftover-riddles",
    "Some riddles in {initial} are on no card and are not printed (red: {red}, blue: {blue}). "
    "Add {more_red} red and {more_blue} blue to complete a card.",
)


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
        if (red or blue) and counts_hold and initial in CARD_INITIALS:
            more = {"more_red": max(0, side - len(red)), "more_blue": max(0, side - len(blue))}
            where = (red or blue)[0].cells.at("answer")
            findings.append(LEFTOVERS.at(where, initial=initial, red=len(red), blue=len(blue), **more))
    return cards, leftovers, findings
