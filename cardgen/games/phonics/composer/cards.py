"""Composes the cards of a whole deck, balanced among its graphemes and their pairs."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice, permutations
from random import Random
from typing import NamedTuple

from cardgen.core.findings import CardgenError, Finding, Location, error
from cardgen.core.i18n import Phrase
from cardgen.french.notation import spoken_name
from cardgen.french.vocabulary import early_words
from cardgen.games.phonics.composer.lesson import Lesson
from cardgen.games.phonics.composer.own_words import doubts_on_own_words, place_own_words
from cardgen.games.phonics.composer.proposals import Proposal, Proposer
from cardgen.games.phonics.composer.ranking import first_words, ranked
from cardgen.games.phonics.composer.shares import balanced_pairs, grow
from cardgen.games.phonics.lists.pairing import pair_words
from cardgen.games.phonics.model import Word
from cardgen.render.style import Style

# With the four chance cards, the smallest deck gives two hands of five and a pile to draw from.
FEWEST_CARDS, MOST_CARDS = 12, 500
_USUAL_CARDS = 48  # Unless a size is asked for, a deck has up to this many cards.
_CARDS_FOR_FOUR = 22  # Four players need this many, so syllables are added to a smaller deck.
_SMALLEST_SHARE = 4  # Each grapheme gets this many words before any gets more.

ONE_GRAPHEME = error("too-few-graphemes", "A card pairs two graphemes. Name at least two, as in ou,on.")
BAD_SIZE = error(
    "invalid-card-count",
    "A deck of these graphemes takes from {fewest} to {most} cards. Ask for a number between the two.",
)
FEW_WORDS = error(
    "too-few-words",
    "Too few words suit “{grapheme}”: {found}, where {needed} are needed. "
    "These graphemes allow {possible} cards: ask for that many, or add graphemes.",
)
NO_DECK = error(
    "too-few-words",
    "Too few words suit “{grapheme}”: {found}, where {needed} are needed. "
    "These graphemes allow too few cards to play ({possible}). Leave it out, or add graphemes.",
)
NESTED = error(
    "too-few-words",
    "A word with “{grapheme}” also holds “{inner}”, so a child could play it for either. Leave one out.",
)

Piles = dict[str, list[Proposal]]


class Composition(NamedTuple):
    cards: list[tuple[Proposal, Proposal]]
    remarks: list[Phrase]


def compose_cards(
    lesson: Lesson,
    count: int | None,
    style: Style,
    seed: int,
    where: Location,
    *,
    own_words: Sequence[Word] = (),
    evenly: bool = True,
) -> Composition:
    """Compose `count` cards, or as many as the good words allow.

    Graphemes differ by one card at most if they are shared `evenly`. Otherwise a scarce one has fewer.
    """
    graphemes, chance = lesson.graphemes, Random(seed)
    if len(graphemes) < 2:
        raise CardgenError(ONE_GRAPHEME.at(where))
    if count is not None and not _fewest(graphemes) <= count <= MOST_CARDS:
        raise CardgenError(BAD_SIZE.at(where, fewest=_fewest(graphemes), most=MOST_CARDS))

    proposer = Proposer(lesson, style, chance)
    own, remarks = place_own_words(own_words, proposer)
    piles = _filled(own, proposer, count, evenly)
    _check_nesting(lesson, piles, where)
    supply = {name: len(pile) for name, pile in piles.items()}
    if shortages := _shortages(supply, count or _fewest(graphemes), evenly, where):
        raise CardgenError(*shortages)

    _trim(piles, count or MOST_CARDS, evenly)
    used = [proposal for pile in piles.values() for proposal in pile]
    if surplus := [each.word.text for pile in own.values() for each in pile if each not in used]:
        words = ", ".join(surplus)
        remarks.append(Phrase("Left out, as the deck has no room for them: {words}.", words=words))
    return Composition(_paired(piles, chance), [*remarks, *_remarks(used)])


def _fewest(graphemes: Sequence[str]) -> int:
    """Return the size of the smallest deck, in which each grapheme must be on two cards."""
    return max(FEWEST_CARDS, len(graphemes))


def _filled(own: Piles, proposer: Proposer, count: int | None, evenly: bool) -> Piles:
    """Return each grapheme's words: the teacher's, then the first choices, then others if they are needed."""
    lesson = proposer.lesson
    sizes = [len(own.get(name, ())) for name in lesson.graphemes]
    # No grapheme should have much over a third of the words, or most cards would fit one another.
    around_own = max(sum(sizes), 3 * max(sizes))
    goal = 2 * count if count else max(2 * _USUAL_CARDS, 2 * len(sizes), around_own + around_own % 2)
    most = -(-goal // len(sizes)) if evenly else -(-goal // 3)

    def count_first_choices(name: str) -> int:
        return len(list(islice(ranked(first_words(), name, lesson, Random(0)), most)))

    # A scarce grapheme takes the first pick of each family.
    supply = {name: count_first_choices(name) for name in lesson.graphemes}
    names = sorted(supply, key=supply.__getitem__)
    piles = {name: list(own.get(name, ())) for name in names}

    def fill(least: Sequence[int], goal: int, ceiling: int, *, first_only: bool) -> None:
        """Take words until the piles sum to `goal`. What one grapheme lacks goes to the others."""
        limits = [goal] * len(names)
        while True:
            held = [len(pile) for pile in piles.values()]
            start = [max(size, min(low, limit)) for size, low, limit in zip(held, least, limits, strict=True)]
            shares = grow(start, limits, goal, ceiling)
            if shares == held:
                return
            for index, (name, pile) in enumerate(piles.items()):
                missing = shares[index] - len(pile)
                if first_only:
                    pile += proposer.first_choices(name, missing)
                else:
                    pile += proposer.others(name, missing, with_syllables=lesson.can_read is not None)
                if len(pile) < shares[index]:
                    limits[index] = len(pile)

    floor = min(_SMALLEST_SHARE, goal // len(names))
    scarcest = max(floor, min(supply[name] + len(piles[name]) for name in names))
    ceiling = scarcest + 1 if evenly else min(most, max(3 * scarcest, *sizes))
    fill([floor] * len(names), goal, ceiling, first_only=True)
    wished = _CARDS_FOR_FOUR if lesson.can_read and not evenly else 0
    needed = goal if count else max(2 * wished, 2 * _fewest(names), 5 * max(sizes) // 2)
    if not evenly:
        fill([floor] * len(names), needed, needed // 3, first_only=True)
    # An even deck needs its scarcest graphemes filled, however many words the others have.
    least = max(floor, needed // len(names)) if evenly else 2
    fill([least] * len(names), needed, most, first_only=False)
    return piles


def _check_nesting(lesson: Lesson, piles: Piles, where: Location) -> None:
    """Refuse a grapheme whose words always hold another: "our" holds "ou", but "oin" has no "oi"."""
    for outer, inner in permutations(lesson.graphemes, 2):
        if inner in outer and not piles[outer]:
            alone = replace(lesson, graphemes=[outer], can_read=None)
            beside = replace(alone, graphemes=[outer, inner])
            if _has_words(outer, alone) and not _has_words(outer, beside):
                raise CardgenError(NESTED.at(where, grapheme=spoken_name(outer), inner=spoken_name(inner)))


def _has_words(name: str, lesson: Lesson) -> bool:
    return any(ranked(early_words(), name, lesson, Random(0)))


def _shortages(supply: Mapping[str, int], count: int, evenly: bool, where: Location) -> list[Finding]:
    least, total = min(supply.values()), sum(supply.values())
    if evenly or least < 2:
        possible = sum(min(found, least + 1) for found in supply.values()) // 2
    else:
        possible = min(total // 2, total - max(supply.values()))
    if possible >= count:
        return []
    fault = FEW_WORDS if possible >= _fewest(list(supply)) else NO_DECK
    needed = max(2 * count // len(supply), least + 1)
    return [
        fault.at(where, grapheme=spoken_name(grapheme), found=found, needed=needed, possible=possible)
        for grapheme, found in supply.items()
        if found < needed
    ]


def _trim(piles: Piles, most_cards: int, evenly: bool) -> None:
    """Take off the last words until the rest can be paired. The teacher's own go last."""
    while True:
        sizes = [len(pile) for pile in piles.values()]
        largest = max(piles.values(), key=len)
        if 2 * len(largest) > sum(sizes) or (evenly and len(largest) > min(sizes) + 1):
            largest.pop()
        elif sum(sizes) % 2 or sum(sizes) > 2 * most_cards:
            spare = (pile for pile in piles.values() if len(pile) > 2)
            max(spare, key=lambda pile: (pile[-1].origin != "own", len(pile))).pop()
        else:
            return


def _paired(piles: Piles, chance: Random) -> list[tuple[Proposal, Proposal]]:
    for pile in piles.values():
        chance.shuffle(pile)
    by_size = sorted(piles.values(), key=len)
    if len(by_size[-1]) - len(by_size[0]) > 1:
        proposals = {each.word.text: each for pile in by_size for each in pile}
        words = {name: [each.word for each in pile] for name, pile in piles.items()}
        return [(proposals[top.text], proposals[bottom.text]) for top, bottom in pair_words(words, 0)]
    pairs = balanced_pairs(len(piles), sum(map(len, by_size)) // 2, chance)
    shares = Counter(end for pair in pairs for end in pair)
    pile_of = dict(zip(sorted(shares, key=shares.__getitem__), by_size, strict=True))
    return [(pile_of[top].pop(), pile_of[bottom].pop()) for top, bottom in pairs]


def _remarks(used: Sequence[Proposal]) -> Iterator[Phrase]:
    def of(origin: str) -> str:
        return ", ".join(sorted(each.word.text for each in used if each.origin == origin))

    yield from doubts_on_own_words(each for each in used if each.origin == "own")
    if words := of("syllable"):
        yield Phrase("Words ran short, so these syllables are used: {words}.", words=words)
    if words := of("relative"):
        yield Phrase(
            "Words ran short, so these are kept, though they resemble another word of the deck: {words}.",
            words=words,
        )
