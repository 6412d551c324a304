"""Finds riddles that repeat each other."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from cardgen.core import cures
from cardgen.core.findings import Finding, warning
from cardgen.core.i18n import N_, Phrase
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
REPEATED_ANSWERS = warning(
    "duplicate-answer",
    "{count} rows repeat an earlier answer: {answers}. Choose other words, unless this is meant.",
    in_form=N_("These answers come more than once: {words}. Choose other words, unless this is meant."),
)
REPEATED_RIDDLES = warning(
    "duplicate-answer",
    "{count} rows repeat an earlier riddle, with the same definition: {answers}. Delete or rewrite them.",
    in_form=N_("The riddles for these answers come more than once: {words}. Delete or rewrite the copies."),
)
DUPLICATE_DEFINITION = warning(
    "duplicate-definition",
    "The same definition is already at {first}. Write another.",
    in_form=N_("The same definition is already on {first}. Write another."),
)

_MOST_NAMED = 20


def wording(riddle: Riddle) -> str:
    """Return a definition without its case or final punctuation, so that copies compare equal."""
    return riddle.definition.lower().rstrip(" .!?…")


def check_duplicates(deck: RiddleDeck) -> Iterator[Finding]:
    answers: dict[str, tuple[Riddle, object]] = {}
    definitions: dict[str, Riddle] = {}
    in_lists: dict[tuple[object, ...], list[tuple[Riddle, Riddle]]] = defaultdict(list)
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
                # A row that waives the warning stays out of the group, or it would silence the others.
                if riddle.is_listed and DUPLICATE_ANSWER.code not in riddle.waivers.lower():
                    in_lists[copied, where.file, where.sheet].append((riddle, first))
                else:
                    yield _repeated([(riddle, first)], copied=copied)
                if copied:
                    continue
        if twin is not riddle and "definition" not in riddle.faulty:
            where = riddle.cells.at("definition")
            yield DUPLICATE_DEFINITION.at(where, first=twin.cells.at("definition").seen_from(where))
    for (is_copy, *_worksheet), repeats in in_lists.items():
        yield _repeated(repeats, copied=bool(is_copy))


def _repeated(repeats: Sequence[tuple[Riddle, Riddle]], *, copied: bool) -> Finding:
    """Give one warning for riddles of one worksheet, each paired with the first that has its answer."""
    riddle, first = repeats[0]
    where = riddle.cells.at("answer")
    # A labelled card would be left with a gap, and a row of two riddles would lose the other.
    are_spare = copied and all(
        "card" not in each.cells.columns and each.has_own_row for each, _first in repeats
    )
    if len(repeats) == 1:
        fault = DUPLICATE_RIDDLE if copied else DUPLICATE_ANSWER
        found = fault.at(where, answer=riddle.answer, first=first.cells.at("answer").seen_from(where))
        return found.cured_by(cures.removing_row(where) if are_spare else None)
    cells: dict[str, dict[str, None]] = defaultdict(dict)
    for riddle, first in repeats[:_MOST_NAMED]:
        cells[first.answer] |= {each.cells.at("answer").seen_from(where): None for each in (first, riddle)}
    more = "…" * (len(repeats) > _MOST_NAMED)
    placed = ", ".join(f"{answer} ({', '.join(places)})" for answer, places in cells.items())
    fault = REPEATED_RIDDLES if copied else REPEATED_ANSWERS
    found = fault.at(where, count=len(repeats), answers=placed + more, words=", ".join(cells) + more)
    removals = tuple(cures.RemoveRow(each.cells.at("answer")) for each, _first in repeats)
    return found.cured_by(cures.Cure(Phrase("Remove these duplicates"), removals) if are_spare else None)
