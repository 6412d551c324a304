"""Chooses the graphemes that a composed deck reviews, beside those that it teaches."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations, islice
from random import Random

from cardgen.french.graphemes import merged, sounds_of
from cardgen.french.notation import parse_group
from cardgen.games.phonics.composer.lesson import Lesson
from cardgen.games.phonics.composer.ranking import first_words, ranked, syllables
from cardgen.games.phonics.variety import FEWEST_GRAPHEMES

_USUAL_GRAPHEMES, _MOST_GRAPHEMES = 6, 10
# A grapheme needs this many words or syllables to play its part, and gains nothing past the second number.
_ENOUGH, _PLENTY = 6, 14
_CANDIDATES, _WORDS_SAMPLED = 10, 50


def review_graphemes(
    lesson: Lesson, candidates: Sequence[str], own_words: Sequence[str], *, freely: bool
) -> list[str]:
    """Return the candidates to add to a lesson. `candidates` lists the most suitable first.

    Only as many are added as a game needs, unless they may be added `freely`, for variety and to make room
    for the teacher's own words.
    """
    taught = list(lesson.graphemes)
    if len(taught) >= FEWEST_GRAPHEMES and not freely:
        return []

    @cache
    def holds(text: str, name: str) -> bool:
        return bool(alone(name).marks(text))

    @cache
    def alone(name: str) -> Lesson:
        return replace(lesson, graphemes=[name])

    @cache
    def sample(name: str) -> tuple[set[str], set[str]]:
        """Return some of a grapheme's words, and some of its syllables."""
        words = ranked(first_words(), name, alone(name), Random(0))
        made_up = syllables(name, alone(name)) if lesson.can_read else iter(())
        real, others = ({word.text for word in islice(each, _WORDS_SAMPLED)} for each in (words, made_up))
        return real, others

    @cache
    def spoilt(name: str, other: str) -> set[str]:
        """Return the sampled words of one grapheme that also hold the other, and so cannot be used."""
        return {text for texts in sample(name) for text in texts if holds(text, other)}

    def supply(names: Sequence[str]) -> tuple[list[int], list[int]]:
        """Count the words of each grapheme that hold no other, then the same with syllables."""
        words, items = [], []
        for name in names:
            lost = set().union(*(spoilt(name, other) for other in names if other != name))
            real, made_up = sample(name)
            words.append(min(len(real - lost), _PLENTY))
            items.append(min(len((real | made_up) - lost), _ENOUGH))
        return words, items

    def score(added: Sequence[str]) -> tuple[int, int, float]:
        """Rank a choice by how well each grapheme is supplied, then by the teacher's words, then variety."""
        names = [*taught, *added]
        words, items = supply(names)
        served = sum(any(holds(text, name) for name in names) for text in own_words)
        doubled = sum(sum(holds(text, name) for name in names) > 1 for text in own_words)
        staleness = sum(map(usable.index, added))
        nested = sum(_is_nested(one, other) for one, other in combinations(names, 2))
        worth = sum(words) + 2 * sum(words[: len(taught)]) - staleness / 2 - 4 * nested
        # A grapheme that cannot be on two cards makes the deck impossible, however well the others fare.
        starved = sum(count < 2 for count in items)
        return sum(items) - _ENOUGH * (len(names) + starved), 2 * served - doubled, worth

    usable = [name for name in candidates if not any(_overlap(name, each) for each in taught)]
    recent = list(islice((name for name in usable if any(sample(name))), _CANDIDATES))
    wanted = max(FEWEST_GRAPHEMES - len(taught), 0)
    choices = (each for each in combinations(recent, min(wanted, len(recent))) if _are_distinct(each))
    added = list(max(choices, key=score, default=()))
    while freely and len(taught) + len(added) < _MOST_GRAPHEMES:
        names = [*taught, *added]
        waiting = [text for text in own_words if not any(holds(text, name) for name in names)]
        helpful = [name for name in usable if any(holds(text, name) for text in waiting)]
        is_varied = len(names) >= _USUAL_GRAPHEMES and bool(added)
        before, (words, _items) = score(added), supply(names)
        options = [
            option
            for name in dict.fromkeys([*helpful, *(() if is_varied else recent)])
            if _are_distinct(option := [*added, name]) and score(option)[0] >= before[0]
            if score(option)[1] > before[1] or _adds_words(words, supply([*names, name])[0], len(taught))
        ]
        if not options:
            break
        added = max(options, key=score)
    return added


def _adds_words(before: Sequence[int], after: Sequence[int], taught: int) -> bool:
    """Check that a new grapheme has words, and takes none that are needed from those that are taught."""
    kept = all(new >= min(old, _PLENTY - 4) for old, new in zip(before[:taught], after, strict=False))
    return kept and after[-1] >= _ENOUGH and sum(after) > sum(before)


def _are_distinct(names: Sequence[str]) -> bool:
    return not any(_overlap(one, other) for one, other in combinations(names, 2))


@cache
def _overlap(one: str, other: str) -> bool:
    """Check whether two graphemes share letters or a sound. Telling such apart is a lesson, not a review."""
    return not _letters_and_sounds(one).isdisjoint(_letters_and_sounds(other))


def _letters_and_sounds(name: str) -> set[str]:
    group = parse_group(name)
    sounds = (sound for each in group for sound in each.sounds or sounds_of(each.letters)[:1])
    return {each.letters for each in group} | {f"/{merged(sound)}/" for sound in sounds}


@cache
def _is_nested(one: str, other: str) -> bool:
    """Check whether a child would see one grapheme in the other, as she sees n in on."""
    pairs = ((a.letters, b.letters) for a in parse_group(one) for b in parse_group(other))
    return any(a in b or b in a for a, b in pairs)
