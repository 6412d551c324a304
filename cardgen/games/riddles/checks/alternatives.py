"""Finds cells that offer two answers, whose letters a card would count as one answer."""

from collections.abc import Iterator

from cardgen.core.findings import Finding, warning
from cardgen.french import lexicon
from cardgen.games.riddles.model import RiddleDeck

TWO_ANSWERS = warning(
    "several-answers",
    "{answer} would be printed as one answer of {length} letters. Keep one of the two words.",
)


def check_alternatives(deck: RiddleDeck) -> Iterator[Finding]:
    for riddle in deck.riddles():
        is_counted = riddle.letters and not deck.mixed
        if (
            is_counted
            and " OU " in riddle.answer
            and riddle.answer.lower() not in lexicon.word_set("phrases")
        ):
            yield TWO_ANSWERS.at(riddle.cells.at("answer"), answer=riddle.answer, length=riddle.length)
