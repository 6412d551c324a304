"""Finds cells that offer two answers, whose letters a card would count as one answer."""

from collections.abc import Iterator

from cardgen.core import cures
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
            where = riddle.cells.at("answer")
            cure = cures.replacing(where, riddle.answer, riddle.answer.partition(" OU ")[0])
            yield TWO_ANSWERS.at(where, answer=riddle.answer, length=riddle.length).cured_by(cure)
