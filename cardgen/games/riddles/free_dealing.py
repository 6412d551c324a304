"""Deals so that every riddle is printed: with mixed initials, on one level, or one riddle to a card.

A card may be part-filled. `RiddleCard.riddle_for` then says which riddle each face of the die gives.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import count, zip_longest
from math import ceil

from cardgen.core.memo import memoised
from cardgen.games.riddles.model import DICE, LEVELS, RED, Riddle, RiddleCard, content_of

# A side of a standard card holds this much in legible type. These are counts of characters rather than
# measurements, so that a deck gives the same cards in every style.
_LINES = 20
_CLUE_LINE = 40
_ANSWER_LINE = 38
_ANSWER_ROWS = 3


def one_to_a_card(riddles: Sequence[Riddle]) -> list[RiddleCard]:
    return [
        RiddleCard(label, "", _numbered([riddle], RED), mixed=True, one_level=True)
        for label, riddle in zip(_labels("", ()), riddles, strict=False)
    ]


def in_row_order(riddles: Sequence[Riddle], taken: Collection[str], *, one_level: bool) -> list[RiddleCard]:
    """Deal riddles in row order onto cards with mixed initials, avoiding the `taken` labels."""
    if one_level:
        hands = [_numbered(side, RED) for side in _sides(riddles)]
    else:
        piles = [[riddle for riddle in riddles if (riddle.level or RED) == level] for level in LEVELS]
        needed = max(len(_sides(pile)) for pile in piles)
        pairs = zip_longest(*(_spread(pile, needed) for pile in piles), fillvalue=list[Riddle]())
        hands = [[*_numbered(red, LEVELS[0]), *_numbered(blue, LEVELS[1])] for red, blue in pairs]
    return [
        RiddleCard(label, "", hand, mixed=True, one_level=one_level)
        for label, hand in zip(_labels("", taken), hands, strict=False)
    ]


def by_initial(riddles: Sequence[Riddle], taken: Collection[str]) -> list[RiddleCard]:
    """Deal riddles onto single-level cards that each have one initial."""
    piles: dict[str, list[Riddle]] = defaultdict(list)
    for riddle in riddles:
        piles[riddle.initial].append(riddle)
    return [
        RiddleCard(label, initial, _numbered(side, RED), one_level=True)
        for initial, pile in sorted(piles.items())
        for label, side in zip(_labels(initial, taken), _sides(pile), strict=False)
    ]


def one_card_a_side(card: RiddleCard) -> list[RiddleCard]:
    """Turn a labelled card into single-level cards. If it has two sides, B01 becomes B01a and B01b."""
    sides = [[riddle for riddle in card.riddles if (riddle.level or RED) == level] for level in LEVELS]
    return [
        replace(
            card,
            label=card.label + (suffix if all(sides) else ""),
            riddles=[riddle._replace(level=RED) for riddle in side],
            one_level=True,
        )
        for suffix, side in zip("ab", sides, strict=True)
        if side
    ]


def _labels(prefix: str, taken: Collection[str]) -> Iterator[str]:
    """Yield unused labels. Leading zeros are ignored, because --cards takes 1 and 01 for the same card."""
    names = {label.lstrip("0") for label in taken}
    return (label for number in count(1) if (label := f"{prefix}{number:02}").lstrip("0") not in names)


def _numbered(side: Sequence[Riddle], level: str) -> list[Riddle]:
    # The level and the die are a riddle's first two fields, and this is far quicker than `_replace`.
    return [Riddle._make((level, die, *riddle[2:])) for die, riddle in enumerate(side, 1)]


def _sides(riddles: Sequence[Riddle]) -> list[list[Riddle]]:
    """Split riddles into sides of six, or fewer if they are long. A new row never moves an older one."""
    sides: list[list[Riddle]] = []
    fit_together = memoised(_fit_together, "sides", key=lambda side: tuple(map(content_of, side)))
    start = 0
    while start < len(riddles):
        side = list(riddles[start : start + len(DICE)])
        while len(side) > 1 and not fit_together(side):
            side.pop()
        sides.append(side)
        start += len(side)
    return sides


def _spread(pile: Sequence[Riddle], cards: int) -> list[list[Riddle]]:
    """Share one level's riddles among all the cards, so that as few as possible have an empty side."""
    sides = _sides(pile)
    if len(sides) == cards:
        return sides
    starts = [ceil(index * len(pile) / cards) for index in range(cards + 1)]
    shares = [list(pile[starts[index] : starts[index + 1]]) for index in range(cards)]
    return shares if all(len(share) < 2 or _fit_together(share) for share in shares) else sides


def _fit_together(riddles: Sequence[Riddle]) -> bool:
    answers = [len(riddle.answer) for riddle in riddles]
    lines = sum(map(_clue_lines, riddles))
    if max(answers[:_ANSWER_ROWS]) + max(answers[_ANSWER_ROWS:], default=0) > _ANSWER_LINE:
        lines += sum(ceil(length / _ANSWER_LINE) for length in answers) - _ANSWER_ROWS
    return lines <= _LINES


def _clue_lines(riddle: Riddle) -> float:
    verses = f"{riddle.lead} {riddle.definition}".split("\n")
    return max(1.5, sum(ceil(len(verse) / _CLUE_LINE) for verse in verses))
