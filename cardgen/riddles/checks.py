"""The game's rules about a riddle, and about riddles that repeat each other."""

import re
from collections.abc import Iterator

from cardgen.findings import Finding, error, warning
from cardgen.french import categories
from cardgen.riddles.model import Riddle, RiddleDeck
from cardgen.riddles.series import SERIES_OF

LENGTH_MISMATCH = error(
    "length-mismatch",
    "{answer} has {length} letters, the cell says {stated}. Write {length}, or leave it empty.",
)
INITIAL_MISMATCH = error(
    "initial-mismatch",
    "{answer} is filed under {initial}, the cell says {stated}. Write {initial}, or leave it empty.",
)
NO_SERIES = error(
    "no-series", "{answer} belongs to none of the 16 series. Start it with a letter from A to Z."
)
ANSWER_WITH_ARTICLE = error("answer-with-article", "An answer takes no article. Write {headword}.")
ANSWER_IN_DEFINITION = error(
    "answer-in-definition", "The definition gives away its answer, {answer}. Reword it without that word."
)
UNKNOWN_CATEGORY = warning("unknown-category", "“{category}” is not a known category. Use one of: {known}")
DUPLICATE_ANSWER = warning(
    "duplicate-answer", "{answer} is already the answer at {first}. Choose another word."
)
DUPLICATE_DEFINITION = warning(
    "duplicate-definition", "The same definition is already at {first}. Write another."
)

_WORDS = re.compile(r"[^\W_]+")


def check_length(riddle: Riddle) -> Iterator[Finding]:
    stated = riddle.stated_length
    if stated and riddle.letters and stated != riddle.length and not _has_article(riddle):
        where = riddle.cells.at("length")
        yield LENGTH_MISMATCH.at(where, answer=riddle.answer, length=riddle.length, stated=stated)


def check_initial(riddle: Riddle) -> Iterator[Finding]:
    if "answer" in riddle.faulty:
        return
    if riddle.initial not in SERIES_OF:
        yield NO_SERIES.at(riddle.cells.at("answer"), answer=riddle.answer)
    elif riddle.initial not in (riddle.stated_initial or riddle.initial):
        where, stated = riddle.cells.at("initial"), riddle.stated_initial
        yield INITIAL_MISMATCH.at(where, answer=riddle.answer, initial=riddle.initial, stated=stated)


def _has_article(riddle: Riddle) -> bool:
    return riddle.headword != riddle.answer and riddle.category.startswith("n.")


def check_article(riddle: Riddle) -> Iterator[Finding]:
    if riddle.letters and _has_article(riddle):
        yield ANSWER_WITH_ARTICLE.at(riddle.cells.at("answer"), headword=riddle.headword)


def check_category(riddle: Riddle) -> Iterator[Finding]:
    if riddle.category not in categories.KNOWN and "category" not in riddle.faulty:
        known = ", ".join(categories.KNOWN)
        yield UNKNOWN_CATEGORY.at(riddle.cells.at("category"), category=riddle.category, known=known)


def words_of(text: str) -> list[str]:
    return _WORDS.findall(text.lower())


def gives_away(riddle: Riddle) -> bool:
    """Accents count: pâte does not give PÂTÉ away for certain, and an error must be certain."""
    answer = words_of(riddle.headword)
    if not answer or answer[0] not in riddle.definition.lower():
        return False
    return f" {' '.join(answer)} " in f" {' '.join(words_of(riddle.definition))} "


def check_answer_hidden(riddle: Riddle) -> Iterator[Finding]:
    if riddle.letters and gives_away(riddle):
        yield ANSWER_IN_DEFINITION.at(riddle.cells.at("definition"), answer=riddle.answer)


RIDDLE_CHECKS = (check_length, check_initial, check_article, check_category, check_answer_hidden)


def check_duplicates(deck: RiddleDeck) -> Iterator[Finding]:
    answers: dict[str, tuple[Riddle, object]] = {}
    definitions: dict[str, Riddle] = {}
    placed = [(riddle, id(card)) for card in deck.cards for riddle in card.riddles]
    for riddle, card in (*placed, *((riddle, None) for riddle in deck.leftovers)):
        first, first_card = answers.setdefault(riddle.answer.replace("-", " "), (riddle, card))
        # One word may stand on both sides of a card, with an easy clue and a hard one.
        back_to_back = (first_card, first.die) == (card, riddle.die) and first.level != riddle.level
        if first is not riddle and riddle.letters and not back_to_back:
            where = riddle.cells.at("answer")
            earlier = first.cells.at("answer").seen_from(where)
            yield DUPLICATE_ANSWER.at(where, answer=riddle.answer, first=earlier)

        first = definitions.setdefault(riddle.definition.lower().rstrip(" .!?…"), riddle)
        if first is not riddle and "definition" not in riddle.faulty:
            where = riddle.cells.at("definition")
            yield DUPLICATE_DEFINITION.at(where, first=first.cells.at("definition").seen_from(where))


def check_riddles(deck: RiddleDeck) -> Iterator[Finding]:
    for riddle in deck.riddles():
        for check in RIDDLE_CHECKS:
            yield from check(riddle)
    yield from check_duplicates(deck)
