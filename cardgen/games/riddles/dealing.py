"""Deals a pool of riddles, which have no label and no die, onto cards."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import count

from cardgen.core import cures
from cardgen.core.findings import Finding, warning
from cardgen.core.i18n import N_, Phrase
from cardgen.games.riddles.model import BLUE, DICE, LEVELS, RED, Riddle, RiddleCard
from cardgen.games.riddles.series import CARD_INITIALS

LEFTOVERS = warning(
    "leftover-riddles",
    "Some riddles in {initial} are on no card and are not printed (red: {red}, blue: {blue}). "
    "{add} Or print every riddle, with mixed_initials = true or single_level = true in deck.toml.",
    in_app=N_(
        "Some riddles in {initial} are on no card and are not printed (red: {red}, blue: {blue}). {add} "
        "Or print every riddle, by mixing initials or using a single level."
    ),
)
MIX_INITIALS = cures.setting(Phrase("Mix initials on the cards"), mixed_initials=True)
USE_ONE_LEVEL = cures.setting(Phrase("Use a single level"), single_level=True)


def deal(
    pool: Sequence[Riddle], taken: Collection[str]
) -> tuple[list[RiddleCard], list[Riddle], list[Finding]]:
    """Return the cards, leftovers and findings. Riddles go in row order, so a new row moves no older one."""
    piles: dict[str, dict[str, list[Riddle]]] = defaultdict(lambda: {level: [] for level in LEVELS})
    leftovers = []
    for riddle in pool:
        if riddle.initial and riddle.level:
            piles[riddle.initial][riddle.level].append(riddle)
        else:
            leftovers.append(riddle)
    # A faulty row may belong to any pile, so no count of what is missing would be right.
    counts_hold = not leftovers
    has_both_levels = all(any(pile[level] for pile in piles.values()) for level in LEVELS)

    cards, findings, side = [], [], len(DICE)
    for initial, pile in sorted(piles.items()):
        labels = (label for number in count(1) if (label := f"{initial}{number:02}") not in taken)
        dealt = min(map(len, pile.values())) // side * side
        for start in range(0, dealt, side):
            riddles = [pile[level][start + die - 1]._replace(die=die) for level in LEVELS for die in DICE]
            cards.append(RiddleCard(next(labels), initial, riddles))
        red, blue = pile[RED][dealt:], pile[BLUE][dealt:]
        leftovers += (*red, *blue)
        # An initial that no card may have has an error of its own, and more riddles would not help.
        if (red or blue) and counts_hold and initial in CARD_INITIALS:
            add = _what_to_add(side - len(red), side - len(blue))
            where = (red or blue)[0].cells.at("answer")
            found = LEFTOVERS.at(where, initial=initial, red=len(red), blue=len(blue), add=add)
            findings.append(found.cured_by(MIX_INITIALS if has_both_levels else USE_ONE_LEVEL))
    return cards, leftovers, findings


def _what_to_add(red: int, blue: int) -> Phrase:
    if red <= 0:
        return Phrase("Add {blue} blue to complete a card.", blue=blue)
    if blue <= 0:
        return Phrase("Add {red} red to complete a card.", red=red)
    return Phrase("Add {red} red and {blue} blue to complete a card.", red=red, blue=blue)
