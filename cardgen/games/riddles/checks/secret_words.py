"""Checks the list of secret words that the rulebook suggests."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence

from cardgen.core import cures
from cardgen.core.findings import Finding, error, warning
from cardgen.core.i18n import N_, Phrase
from cardgen.core.memo import skipping_sound
from cardgen.french import decency, guessing, spelling
from cardgen.games.riddles.checks.proofreading import unknown_word
from cardgen.games.riddles.letter_cards import STOCKS, WORD_LENGTHS, cards_for, missing_cards, stock
from cardgen.games.riddles.model import RiddleDeck, SecretWord

WRONG_LENGTH = error(
    "secret-word-length",
    "{word} has {length} letters, and a secret word has 5, 6 or 7. Choose another.",
    in_form=N_("A secret word has 5, 6 or 7 letters, and {word} has {length}."),
)
UNSPELLABLE = error(
    "unspellable-word",
    "{word} takes {needed} of the letter card {group}, and the box holds {held}. Choose another word.",
)
NEEDS_LARGER_STOCK = warning(
    "reduced-stock",
    "{word} takes {needed} of the letter card {group}, so it cannot be won with {cards} cards. "
    "Choose another word, or waive this: the rulebook marks such words.",
    in_app=N_(
        "{word} takes {needed} of the letter card {group}, so it cannot be won with {cards} cards. "
        "Choose another word, or keep it: the rulebook marks such words."
    ),
)
UNKNOWN = warning("unknown-word", "{word} is not in the dictionary. Check its spelling.")
MISSPELT = warning("unknown-word", "{word} is not in the dictionary. Did you mean {likely}?")
ACCENT_MISSING = warning(
    "accented-twin", "{word} exists, but {twin} is far more common. Write the accents if that is the one."
)
OFFENSIVE = warning("offensive-word", "{word} may offend, and children will read it. Choose another word.")
DUPLICATE = warning(
    "duplicate-word",
    "{word} is already in the list, at {first}. Remove one of them.",
    in_form=N_("{word} is already in the list. Remove one of them."),
)
MISPLACED = warning("word-order", "{word} is out of alphabetical order. Move it after {previous}.")
MISPLACED_FIRST = warning("word-order", "{word} is out of alphabetical order. Move it before {following}.")
UNSORTED = warning(
    "word-order", "This list is not in alphabetical order. Sort it, so that it reads as it will be printed."
)


def check_spellable(secret: SecretWord) -> Iterator[Finding]:
    word, where = secret.word, secret.cells.at("word")
    if len(secret.letters) not in WORD_LENGTHS:
        yield WRONG_LENGTH.at(where, word=word, length=len(secret.letters))
        return
    for cards in STOCKS:
        if missing := missing_cards(word, stock(cards)):
            group = min(missing)
            details = {"word": word, "group": group, "needed": cards_for(word)[group]}
            if cards == max(STOCKS):
                yield UNSPELLABLE.at(where, held=stock(cards).get(group, 0), **details)
            else:
                yield NEEDS_LARGER_STOCK.at(where, cards=cards, **details)
            return


def check_spelling(secret: SecretWord) -> Iterator[Finding]:
    word, where = secret.word, secret.cells.at("word")
    small = word.lower()
    if decency.offensive_words(small):
        yield OFFENSIVE.at(where, word=word)
    elif not spelling.is_known(small):
        yield unknown_word(word, where, UNKNOWN, MISSPELT)
    elif twin := guessing.decent_commoner_twin(small):
        cure = cures.replacing(where, word, twin.upper())
        yield ACCENT_MISSING.at(where, word=word, twin=twin.upper()).cured_by(cure)


def _check_word(secret: SecretWord) -> Iterator[Finding]:
    yield from check_spellable(secret)
    yield from check_spelling(secret)


def check_order(words: Sequence[SecretWord]) -> Iterator[Finding]:
    """Check the alphabetical order, and report the fewest words that must move to restore it."""
    keys = [secret.letters for secret in words]
    in_place = _longest_ordered_run(keys)
    strays = sorted(set(range(len(words))) - set(in_place))
    if len(strays) > max(3, len(words) / 10):
        *rows, last = (secret.cells.whole_row for secret in sorted(words, key=lambda each: each.letters))
        cure = cures.Cure(Phrase("Sort the list"), (cures.MoveRows(tuple(rows), last),))
        yield UNSORTED.at(words[strays[0]].cells.at("word")).cured_by(cure)
        return
    for index in strays:
        word, where = words[index].word, words[index].cells.at("word")
        if after := bisect_right(in_place, keys[index], key=keys.__getitem__):
            neighbour = words[in_place[after - 1]]
            found = MISPLACED.at(where, word=word, previous=neighbour.word)
        else:
            neighbour = words[in_place[0]]
            found = MISPLACED_FIRST.at(where, word=word, following=neighbour.word)
        move = cures.MoveRows((where.whole_row,), neighbour.cells.whole_row, after=bool(after))
        yield found.cured_by(cures.Cure(Phrase("Put it in its place"), (move,)))


def _longest_ordered_run(keys: Sequence[str]) -> list[int]:
    ends: list[int] = []  # This holds the last index of the best run of each length.
    before: dict[int, int | None] = {}
    for index, key in enumerate(keys):
        length = bisect_right(ends, key, key=keys.__getitem__)
        before[index] = ends[length - 1] if length else None
        ends[length : length + 1] = [index]
    run, last = [], ends[-1] if ends else None
    while last is not None:
        run.append(last)
        last = before[last]
    return run[::-1]


def check_secret_words(deck: RiddleDeck) -> Iterator[Finding]:
    firsts: dict[str, SecretWord] = {}
    lists: dict[object, list[SecretWord]] = defaultdict(list)
    check_word = skipping_sound(_check_word, "secret words", lambda secret: secret.word)
    for secret in deck.secret_words:
        where = secret.cells.at("word")
        if (first := firsts.setdefault(secret.word, secret)) is not secret:
            found = DUPLICATE.at(where, word=secret.word, first=first.cells.at("word").seen_from(where))
            yield found.cured_by(cures.removing_word(where, secret.word))
            continue
        yield from check_word(secret)
        # A worksheet may hold the words of 5 letters, then those of 6.
        lists[secret.cells.whole_sheet, len(secret.letters)].append(secret)
    for words in lists.values():
        yield from check_order(words)
