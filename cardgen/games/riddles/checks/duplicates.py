"""Finds riddles that repeat each other."""

from collections.abc import Iterator

from cardgen.core import cures
from cardgen.core.findings import Finding, warning
from cardgen.core.i18n import N_
from cardgen.games.riddles.model import Riddle, RiddleDeck

DUPLICATE_ANSWER = warning(
    "duplicate-answer",
    "{answer} is already the answer at {first}. Choose another word.",
    in_form=N_("{answer} is already an answer on {first}. Choose another word."),
)
DUPLICATE_RIDDLE = warning(
    "duplicate-answer",
    "{answer} is already at {first}, with the same definition. Write another riddle.",
    in_form=N_("{answer} is already on {first}, with the same definition. Write another riddle."),
)
DUPLICATE_DEFINITION = warning(
    "duplicate-definition",
    "The same definition is already at {first}. Write another.",
    in_form=N_("The same definition is already on {first}. Write another."),
)


def wording(riddle: Riddle) -> str:
    """Return a definition without its case or final punctuation, so that copies compare equal."""
    return riddle.definition.lower().rstrip(" .!?…")


def check_duplicates(deck: RiddleDeck) -> Iterator[Finding]:
    answers: dict[str, tuple[Riddle, object]] = {}
    definitions: dict[str, Riddle] = {}
    placed = [(riddle, id(card)) for card in deck.cards for riddle in card.riddles]
    for riddle, card in (*placed, *((riddle, None) for riddle in deck.leftovers)):
        first, first_card = answers.setdefault(riddle.answer.replace("-", " "), (riddle, card))
        twin = definitions.setdefault(wording(riddle), riddle)
        if first is not riddle and riddle.letters:
            where, earlier = riddle.cells.at("answer"), first.cells.at("answer")
            same_die = (first_card, first.die) == (card, riddle.die)
            if same_die and riddle.die and first.level == riddle.level:
                continue  # This row was pasted twice, and is reported for its die.
            # One word may stand on both sides of a card, with an easy clue and a hard one.
            if where != earlier and not (same_die and first.level != riddle.level):
                copied = twin is first and "definition" not in riddle.faulty
                fault = DUPLICATE_RIDDLE if copied else DUPLICATE_ANSWER
                found = fault.at(where, answer=riddle.answer, first=earlier.seen_from(where))
                # A labelled card would be left with a gap, and a row of two riddles would lose the other.
                is_spare = copied and "card" not in riddle.cells.columns and riddle.has_own_row
                yield found.cured_by(cures.removing_row(where) if is_spare else None)
                if copied:
                    continue
        if twin is not riddle and "definition" not in riddle.faulty:
            where = riddle.cells.at("definition")
            yield DUPLICATE_DEFINITION.at(where, first=twin.cells.at("definition").seen_from(where))
