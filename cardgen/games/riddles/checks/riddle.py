"""Checks the game's rules about a single riddle."""

import re
from collections.abc import Iterator
from functools import partial

from cardgen.core import cures
from cardgen.core.findings import Finding, error, warning
from cardgen.core.i18n import N_
from cardgen.french import categories
from cardgen.french.answers import read_answer
from cardgen.french.homographs import holds_noun
from cardgen.french.letters import unaccented
from cardgen.french.spelling import RUN
from cardgen.games.riddles.checks.each_riddle import check_each
from cardgen.games.riddles.model import Riddle, RiddleDeck, is_common_noun
from cardgen.games.riddles.series import SERIES_OF

LENGTH_MISMATCH = error(
    "length-mismatch",
    "{answer} has {length} letters, the cell says {stated}. Write {length}, or leave it empty.",
    in_form=N_("{answer} has {length} letters, not {stated}."),
)
INITIAL_MISMATCH = error(
    "initial-mismatch",
    "{answer} is filed under {initial}, the cell says {stated}. Write {initial}, or leave it empty.",
    in_form=N_("{answer} is filed under {initial}, not {stated}."),
)
NO_SERIES = error(
    "no-series", "{answer} belongs to none of the 16 series. Start it with a letter from A to Z."
)
ANSWER_WITH_ARTICLE = error("answer-with-article", "An answer takes no article. Write {headword}.")
ANSWER_IN_DEFINITION = error(
    "answer-in-definition", "The definition gives away its answer, {answer}. Reword it without that word."
)
ANSWER_BUT_FOR_ACCENTS = warning(
    "related-word",
    "The definition holds its answer, {answer}, but for the accents. "
    "If it is the same word, reword the definition and give the answer its accents.",
)
ANSWER_OR_HOMOGRAPH = warning(
    "related-word",
    "The definition holds a word spelt like its answer, {answer}. If it is the same word, reword it.",
)
NOT_PRONOMINAL = warning(
    "wrong-category",
    "{answer} is a pronominal verb, so it is printed as v.pr. and filed under {initial}. "
    "The cell says {stated}: write v.pr.",
    in_form=N_(
        "{answer} is a pronominal verb, so it is printed as v.pr., not {stated}, and filed under {initial}."
    ),
)
UNKNOWN_CATEGORY = warning("unknown-category", "“{category}” is not a known category. Use one of: {known}")
PLACEHOLDER = warning(
    "placeholder-definition", "“{text}” would be printed as the definition of {answer}. Write the riddle."
)

# This matches punctuation alone, the 0 of a formula that points at an empty cell, “idem”, or a to-do note.
_PLACEHOLDER = re.compile(
    r"\W*(?:0|id|idem|x{2,}|todo|tbd|n/a|[àa] (?:faire|écrire|compléter|trouver|revoir|venir))?\W*",
    re.IGNORECASE,
)
_LONGEST_PLACEHOLDER = 20  # This limit also bounds the pattern's backtracking.


def check_length(riddle: Riddle) -> Iterator[Finding]:
    stated = riddle.stated_length
    if (
        stated
        and stated != riddle.length
        and riddle.letters
        and riddle.is_counted
        and not has_article(riddle)
    ):
        where = riddle.cells.at("length")
        found = LENGTH_MISMATCH.at(where, answer=riddle.answer, length=riddle.length, stated=stated)
        yield found.cured_by(cures.writing(where, riddle.length))


def check_initial(riddle: Riddle, card_initial: str) -> Iterator[Finding]:
    initial, stated = riddle.initial, riddle.stated_initial
    if "answer" in riddle.faulty or (riddle.is_listed and not initial):
        return
    if initial not in SERIES_OF:
        yield NO_SERIES.at(riddle.cells.at("answer"), answer=riddle.answer)
    # With an article, or an initial that is not its card's, the answer is at fault and not this cell.
    elif stated and initial not in stated and initial == card_initial and not has_article(riddle):
        where = riddle.cells.at("initial")
        found = INITIAL_MISMATCH.at(where, answer=riddle.answer, initial=initial, stated=stated)
        yield found.cured_by(cures.writing(where, initial))


def has_article(riddle: Riddle) -> bool:
    return riddle.headword != riddle.answer and is_common_noun(riddle.category)


def check_article(riddle: Riddle) -> Iterator[Finding]:
    if riddle.letters and has_article(riddle):
        where = riddle.cells.at("answer")
        cure = cures.replacing(where, riddle.answer, riddle.headword)
        yield ANSWER_WITH_ARTICLE.at(where, headword=riddle.headword).cured_by(cure)


def check_category(riddle: Riddle) -> Iterator[Finding]:
    if not (stated := riddle.stated_category):
        return
    if stated != riddle.category:
        where = riddle.cells.at("category")
        found = NOT_PRONOMINAL.at(where, answer=riddle.answer, initial=riddle.initial, stated=stated)
        yield found.cured_by(cures.writing(where, riddle.category))
    elif stated not in categories.KNOWN and not categories.is_proper_noun(stated):
        known = ", ".join(categories.KNOWN)
        found = UNKNOWN_CATEGORY.at(riddle.cells.at("category"), category=riddle.category, known=known)
        yield found.cured_by(partial(_only_category, riddle))


def _only_category(riddle: Riddle) -> cures.Cure | None:
    """Propose the answer's category, if the dictionary leaves no doubt about it."""
    category = read_answer(riddle.answer.lower(), capitals_count=False, is_name=False).category
    return cures.writing(riddle.cells.at("category"), category) if category else None


def check_written(riddle: Riddle) -> Iterator[Finding]:
    text = riddle.definition
    if (
        len(text) <= _LONGEST_PLACEHOLDER
        and "definition" not in riddle.faulty
        and _PLACEHOLDER.fullmatch(text)
    ):
        yield PLACEHOLDER.at(riddle.cells.at("definition"), text=text, answer=riddle.answer)


def words_of(text: str) -> list[str]:
    small = text.lower()
    return [small] if small.isalpha() else RUN.findall(small)


def _holds(definition: str, answer: str) -> bool:
    words = words_of(answer)
    if not words or words[0] not in definition.lower():
        return False
    return f" {' '.join(words)} " in f" {' '.join(words_of(definition))} "


def check_answer_hidden(riddle: Riddle) -> Iterator[Finding]:
    if not riddle.letters:
        return
    if _holds(riddle.definition, riddle.headword):
        noun = riddle.headword.lower()
        same = not is_common_noun(riddle.category) or holds_noun(words_of(riddle.definition), noun)
        if same is not False:
            # A quiz may name its answer among others, or as a trick.
            fault = ANSWER_IN_DEFINITION if same and not riddle.is_listed else ANSWER_OR_HOMOGRAPH
            yield fault.at(riddle.cells.at("definition"), answer=riddle.answer)
    # Capitals are often typed without accents. But mûr is not MUR, and an error must be certain.
    elif riddle.headword.isascii() and _holds(unaccented(riddle.definition), riddle.headword):
        yield ANSWER_BUT_FOR_ACCENTS.at(riddle.cells.at("definition"), answer=riddle.answer)


RIDDLE_CHECKS = (check_length, check_article, check_category, check_written, check_answer_hidden)


def _check_riddle(riddle: Riddle, initial: str) -> Iterator[Finding]:
    yield from check_initial(riddle, initial)
    for check in RIDDLE_CHECKS:
        yield from check(riddle)


def check_riddles(deck: RiddleDeck) -> Iterator[Finding]:
    return (found for _riddle, found in check_each(deck, _check_riddle, "riddles"))
