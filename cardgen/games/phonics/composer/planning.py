"""Settles the graphemes of a composed deck: those that it teaches, and those that it reviews."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain, islice
from random import Random
from string import ascii_lowercase

from cardgen.core.i18n import Phrase
from cardgen.french.notation import parse_group, spoken_names
from cardgen.french.vocabulary import early_words
from cardgen.games.phonics.composer.lesson import Lesson
from cardgen.games.phonics.composer.ranking import ranked, syllables
from cardgen.games.phonics.composer.review import review_graphemes
from cardgen.games.phonics.progression.taught import Taught
from cardgen.games.phonics.progression.weeks import usual_progression
from cardgen.games.phonics.variety import FEWEST_GRAPHEMES

# A child sees an e or an h in many words where it is silent or part of another grapheme.
_POOR_REVIEW = ("e", "e=è", "h")


def plan_lesson(
    graphemes: Sequence[str], taught: Taught | None, own_words: Sequence[str], may_choose: bool
) -> tuple[Lesson, list[Phrase]]:
    """Return the lesson for these graphemes, or else for the week's, and say what was chosen.

    Graphemes that the teacher named herself are all kept, and get no more company than a game needs.
    """
    lesson = Lesson(graphemes or (taught.new if taught else ()), _reader(taught) if taught else None)
    remarks = []
    if not may_choose and len(graphemes) < 2 and not (taught and taught.week) and not own_words:
        return lesson, []  # The composer asks for a second grapheme.
    if may_choose:
        kept = _with_enough_words(lesson, own_words)
        if scarce := spoken_names(name for name in lesson.graphemes if name not in kept):
            remarks.append(
                Phrase("Too few words suit these graphemes, so they are left out: {names}.", names=scarce)
            )
        lesson = replace(lesson, graphemes=kept)
    review = review_graphemes(lesson, _earlier(lesson.graphemes, taught), own_words, freely=may_choose)
    new, added = spoken_names(lesson.graphemes), spoken_names(review)
    if may_choose and new:
        remarks.insert(0, Phrase("The deck teaches {names}.", names=new))
    if review and may_choose:
        remarks.insert(bool(new), Phrase("The deck reviews {names}.", names=added))
    elif review:
        remarks.append(
            Phrase(
                "With fewer than four graphemes every card fits every other, so these are added for review: "
                "{names}.",
                names=added,
            )
        )
    lesson = replace(lesson, graphemes=[*lesson.graphemes, *review])
    if len(lesson.graphemes) < FEWEST_GRAPHEMES:
        remarks.append(Phrase("Too few graphemes are known to add any, so every card fits every other."))
    return lesson, remarks


def _reader(taught: Taught) -> Callable[[str], bool]:
    """Return `taught.can_read`, made quick for the first weeks, when most words have a letter never met."""
    silent = ascii_lowercase if taught.silent is None else taught.silent
    never_met = set(ascii_lowercase).difference(*taught.graphemes, *taught.by_heart, *silent)
    return cache(lambda text: never_met.isdisjoint(text) and taught.can_read(text))


def _with_enough_words(lesson: Lesson, own_words: Sequence[str]) -> list[str]:
    """Take out the scarcest grapheme until each has words for two cards."""

    def supply(name: str) -> int:
        own = {text for text in own_words if name in map(lesson.group_of, lesson.marks(text))}
        others = chain(ranked(early_words(), name, lesson, Random(0)), syllables(name, lesson))
        return len(own | {word.text for word in islice(others, 2)})

    while lesson.graphemes and supply(scarcest := min(lesson.graphemes, key=supply)) < 2:
        lesson = replace(lesson, graphemes=[name for name in lesson.graphemes if name != scarcest])
    return list(lesson.graphemes)


def _earlier(graphemes: Sequence[str], taught: Taught | None) -> list[str]:
    """List the graphemes that may be reviewed, the latest first.

    If nothing says what the class knows, it is taken to follow the usual order.
    """
    usual = [entry for week in usual_progression().weeks for entry in week.graphemes]
    if taught and taught.week:
        entries = list(reversed(taught.graphemes))
    elif taught:
        # A plain list may stand for the whole alphabet, whose rare letters make poor review.
        entries = [entry for entry in reversed(taught.graphemes) if len(entry) > 1 or entry in usual]
    else:
        letters = {parse_group(name)[0].letters for name in graphemes}
        firsts = (next((i for i, entry in enumerate(usual) if _spells(entry, each)), 0) for each in letters)
        reached = max(firsts, default=0)
        entries = [*reversed(usual[:reached]), *usual[reached:]]
    return sorted(dict.fromkeys(entries), key=_POOR_REVIEW.__contains__)


def _spells(entry: str, letters: str) -> bool:
    return any(each.letters == letters for each in parse_group(entry))
