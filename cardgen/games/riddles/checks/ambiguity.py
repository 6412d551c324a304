"""Finds riddles that are good French but play badly: two answers fit, or one answer hints at another."""

import re
from collections import defaultdict
from collections.abc import Iterator
from operator import attrgetter

from cardgen.core.findings import Finding, warning
from cardgen.core.i18n import N_
from cardgen.core.memo import skipping_sound
from cardgen.french import families, grammar, spelling
from cardgen.french.pronouns import subject_gender
from cardgen.games.riddles.checks.duplicates import wording
from cardgen.games.riddles.checks.each_riddle import check_each
from cardgen.games.riddles.checks.riddle import check_answer_hidden
from cardgen.games.riddles.model import FULL_CARD, Riddle, RiddleCard, RiddleDeck

RELATED_ANSWERS = warning(
    "related-answers",
    "{answer} is of the same family as {other}, on the same card at {first}. Move one to another card.",
    in_form=N_("{answer} is of the same family as {other}, on the same card. Move one to another card."),
)
EVERY_PART = warning(
    "related-word", "The definition holds every part of its answer, {answer}. Reword it without one of them."
)
SECOND_SPELLING = warning(
    "second-spelling",
    "{answer} is also spelt {other}, with as many letters, so both are right. Choose another answer.",
)
PRONOUN_GENDER = warning(
    "pronoun-gender",
    "The definition starts with “{pronoun}”, but {answer} is {category} Make the pronoun agree with it.",
)
RIVAL_ANSWER = warning(
    "rival-answer",
    "{other}, at {first}, has the initial, length and category of {answer}, and nearly the same definition. "
    "Reword one so that only its own answer fits.",
    in_form=N_(
        "{other}, on {first}, has the initial, length and category of {answer}, and nearly the same "
        "definition. Reword one so that only its own answer fits."
    ),
)

_SMALL_WORDS = frozenset(
    re.findall(
        r"\S+",
        "à a au aux c ce ces cet cette d dans de des du elle elles en est et il ils j je l la le les m me "
        "n ne on ou où par pour qu que qui s sa se ses son sur t ta te tes ton tu un une y « » ;",
    )
)
# Two definitions are rivals if they share this much of their content words. Chance alone gives up to half.
_RIVAL_OVERLAP = 0.7
# After an edit, a check is run again only on the riddles in which these fields have changed.
_FAMILY_KEY, _RIVAL_KEY = attrgetter("headword"), attrgetter("letters", "definition")
_GENDERS = {"n.m.": "m", "n.m.pl.": "m", "n.f.": "f", "n.f.pl.": "f"}


def _content_words(text: str) -> set[str]:
    small = text.lower()
    for mark in "’,.-:!?…":  # Over a whole deck, this is much quicker than a regular expression.
        small = small.replace(mark, " ")
    return set(small.split()) - _SMALL_WORDS


def _check_families(card: RiddleCard) -> Iterator[Finding]:
    # Spare riddles have an error already, and comparing thousands in pairs would take minutes.
    answers = [riddle.headword.lower() for riddle in card.riddles[:FULL_CARD]]
    for earlier, later in families.related_pairs(answers):
        first, riddle = card.riddles[earlier], card.riddles[later]
        where = riddle.cells.at("answer")
        seen = first.cells.at("answer").seen_from(where)
        yield RELATED_ANSWERS.at(where, answer=riddle.answer, other=first.answer, first=seen)


def _check_parts(riddle: Riddle) -> Iterator[Finding]:
    """Warn if a definition holds every part of its answer. One part, as in POMME DE TERRE, is fair."""
    parts = _content_words(riddle.headword)
    hidden = len(parts) < 2 or not parts <= _content_words(riddle.definition)
    if not hidden and not any(check_answer_hidden(riddle)):
        yield EVERY_PART.at(riddle.cells.at("definition"), answer=riddle.answer)


def _check_pronoun(riddle: Riddle) -> Iterator[Finding]:
    if subject_gender(riddle.definition) in (None, _GENDERS[riddle.category]):
        return
    # Where the dictionary doubts the answer or its category, the pronoun may well be right.
    if (
        spelling.is_known(riddle.headword)
        and grammar.corrected_categories(riddle.category, riddle.headword) is None
    ):
        where, pronoun = riddle.cells.at("definition"), riddle.definition.split()[0]
        yield PRONOUN_GENDER.at(where, pronoun=pronoun, answer=riddle.answer, category=riddle.category)


def _check_rivals(alike: list[Riddle]) -> Iterator[Finding]:
    """Warn of nearly identical definitions among riddles with the same initial, length and category."""
    earlier: dict[str, tuple[Riddle, set[str]]] = {}
    used: set[str] = set()
    for riddle in alike:
        if riddle.letters in earlier:
            continue
        words = _content_words(riddle.definition)
        least = max(2, _RIVAL_OVERLAP * len(words))
        # Most definitions have too many new words to be worth comparing one by one.
        rivals = list(earlier.values()) if len(words & used) >= least else []
        for first, its_words in rivals:
            if (shared := len(words & its_words)) < least or shared < _RIVAL_OVERLAP * len(words | its_words):
                continue
            if wording(first) != wording(riddle):  # An exact copy has its own finding.
                where = riddle.cells.at("definition")
                seen = first.cells.at("definition").seen_from(where)
                yield RIVAL_ANSWER.at(where, answer=riddle.answer, other=first.answer, first=seen)
            break
        earlier[riddle.letters] = riddle, words
        used |= words


def _check_riddle(riddle: Riddle, _initial: str) -> Iterator[Finding]:
    if not riddle.is_listed and (other := spelling.second_spellings().get(riddle.headword.lower())):
        yield SECOND_SPELLING.at(riddle.cells.at("answer"), answer=riddle.answer, other=other.upper())
    if not riddle.letters or "definition" in riddle.faulty:
        return
    if not riddle.headword.isalpha():
        yield from _check_parts(riddle)
    if (
        riddle.definition.startswith(("Il", "Elle"))
        and riddle.stated_category
        and riddle.category in _GENDERS
    ):
        yield from _check_pronoun(riddle)


def check_ambiguity(deck: RiddleDeck) -> Iterator[Finding]:
    check_families = skipping_sound(
        _check_families, "families", lambda card: tuple(map(_FAMILY_KEY, card.riddles))
    )
    for card in deck.cards:
        if not card.mixed:  # Nobody chose which riddles share a mixed card.
            yield from check_families(card)
    yield from (found for _riddle, found in check_each(deck, _check_riddle, "ambiguity"))
    alike: dict[tuple[str, int, str], list[Riddle]] = defaultdict(list)
    for riddle, _initial in deck.filed:
        if (letters := riddle.letters) and "definition" not in riddle.faulty:
            alike[letters[0], len(letters), riddle.category].append(riddle)
    check_rivals = skipping_sound(_check_rivals, "rivals", lambda riddles: tuple(map(_RIVAL_KEY, riddles)))
    for riddles in alike.values():
        if len(riddles) > 1:
            yield from check_rivals(riddles)
