"""Tells clues from answers by what their columns hold."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise, permutations
from typing import NamedTuple

from cardgen.french.categories import KNOWN, canonical_category, is_proper_noun
from cardgen.games.riddles.lists.descriptions import are_descriptions
from cardgen.games.riddles.lists.headers import WIDEST
from cardgen.games.riddles.lists.packed import is_key, unpacked
from cardgen.sheets.cell_text import tidy
from cardgen.sheets.worksheet import Row, filled, texts_in

_FIGURES = re.compile(r"#DATE|[\d :/.-]+")
_OVER_ROW_NUMBERS = re.compile(r"(?:n ?[°ºo]?|num(?:[ée]ro)?|#)\.?", re.IGNORECASE)
_NOUN = r"(?:(?:l[ea]s?|une?|des|du) |l['’])[\w-]+"
_NOUNS = re.compile(rf"{_NOUN}(?: ?[,;] ?{_NOUN})+")  # An example is "la poule, le loup".
# A short clue is most often a noun with its complement, as in "petit du cheval".
_COMPLEMENT = re.compile(r"\w (?:(?:de|du|des|à|aux?|en|pour|sans|qui) |d['’])\w")
_ONE_WORD = re.compile(r" *(?i:(?:l[ea]s?|une?|des|du) |l['’])?([^\W\d][\w-]{2,})[. ]*")
SAMPLE = 300  # A column is judged by this many rows.


class _Contents(NamedTuple):
    """The texts in the first rows of a column."""

    number: int
    texts: Sequence[str]  # Blank cells are left out.

    @property
    def length(self) -> float:
        return sum(map(len, self.texts)) / len(self.texts)

    @property
    def variety(self) -> int:
        return len(set(self.texts))

    def share(self, test: Callable[[str], object]) -> float:
        return sum(bool(test(text)) for text in self.texts) / len(self.texts)

    @property
    def only_counts(self) -> bool:
        """Check whether the column only numbers or dates the rows."""
        if self.share(lambda text: re.fullmatch(r"#DATE|\d{1,4}[/-]\d\d?[/-]\d{1,4}", text)) > 0.8:
            return True
        found = [re.fullmatch(r"\D{0,9}(\d{1,5})\W?", text) for text in self.texts]
        numbers = [int(number[1]) for number in found if number]
        steps = sum(b - a == 1 for a, b in pairwise(numbers))
        return len(numbers) > 1 and steps >= 0.7 * (len(self.texts) - 1)


def is_clue_like(text: str) -> bool:
    words = len(text.split())
    if words < 2 * (commas := text.count(",") + text.count(";") + text.count(" - ")) + 2 and commas > 1:
        return False  # This is a run of words, as in "chat, vache, ruche".
    if commas and _NOUNS.fullmatch(text):
        return False
    return words >= 4 or (words >= 2 and text.endswith((".", "?", "…", "=")))


def column_contents(rows: Sequence[Row], *, every_row: bool = False) -> list[_Contents]:
    sample = [row for row in rows[:SAMPLE] if every_row or len(filled(row)) > 1]
    width = min(max((len(row.texts) for row in sample), default=0), WIDEST)
    columns = (_Contents(n, list(filter(None, map(tidy, texts_in(sample, n))))) for n in range(1, width + 1))
    return [column for column in columns if column.texts]


def pairs_by_contents(rows: Sequence[Row], *, strict: bool = False) -> tuple[int, int] | None:
    """Guess the clue and answer columns from their contents.

    With `strict`, at least three different rows are needed, so that a title of two cells is not a list.
    """
    columns = [column for column in column_contents(rows) if not column.only_counts]
    most = max((column.variety for column in columns), default=0)
    varied = [column for column in columns if column.variety >= 0.6 * most]
    clues = [column for column in varied if column.share(is_clue_like) >= 0.5]
    if strict and most < 3:
        return None
    if not clues:
        return _crossword_columns(rows, varied) or _described_columns(rows, varied)
    clue = max(clues, key=lambda column: (column.share(is_clue_like) >= 0.8, -column.number))
    keys = [column for column in columns if column.number > clue.number and column.share(is_key) >= 0.8]
    if keys and any(column.share(unpacked) >= 0.8 for column in columns):
        return clue.number, keys[0].number
    others = [column for column in columns if column is not clue and column.length < 0.8 * clue.length]
    others = [column for column in others if column.variety >= 0.4 * clue.variety and not is_grammar(column)]
    if not others:
        return None

    def merit(column: _Contents) -> tuple[bool, bool, int, bool]:
        is_varied = column.variety >= 0.8 * max(other.variety for other in others)
        distance = abs(column.number - clue.number)
        return is_varied, column.share(is_clue_like) < 0.5, -distance, column.number > clue.number

    answer = max(others, key=merit)
    return None if gives_examples(rows, clue.number, answer.number) else (clue.number, answer.number)


def _described_columns(rows: Sequence[Row], columns: Sequence[_Contents]) -> tuple[int, int] | None:
    for clue, answer in permutations([column.number for column in columns[:3]], 2):
        pairs = list(zip(texts_in(rows[:SAMPLE], clue), texts_in(rows[:SAMPLE], answer), strict=True))
        if are_descriptions(pairs) or are_short_clues(pairs):
            return clue, answer
    return None


def are_short_clues(pairs: Sequence[tuple[str, str]]) -> bool:
    """Check whether different phrases, such as “petit du cheval”, each stand beside a word of their own."""
    clues = {
        clue
        for clue, answer in pairs
        if _COMPLEMENT.search(clue) and (word := _ONE_WORD.fullmatch(answer)) and word[1] not in clue.split()
    }
    return len(clues) >= max(4, 0.7 * len(pairs))


def _crossword_columns(rows: Sequence[Row], columns: Sequence[_Contents]) -> tuple[int, int] | None:
    """Find a crossword's clues, which are too short to pass for sentences, by the capitals beside them."""
    answers = [c for c in columns if c.share(lambda text: text.isupper() and text.isalpha()) >= 0.8]
    clues = [
        column
        for column in columns
        if column.variety > 3
        and column.share(lambda text: text[0].isupper() and not text.isupper()) >= 0.8
        and column.share(lambda text: re.search(r" [a-zà-ÿ]", text)) >= 0.3
    ]
    if not answers or not clues or gives_examples(rows, clues[0].number, answers[0].number):
        return None
    return clues[0].number, answers[0].number


def gives_examples(rows: Sequence[Row], clue: int, answer: int) -> bool:
    """Check whether the supposed clues contain their answers, as a word list's example sentences do."""
    pairs = zip(texts_in(rows[:SAMPLE], clue), texts_in(rows[:SAMPLE], answer), strict=True)
    holds = [
        word.split()[-1].lower() in text.lower() for text, word in pairs if text and len(word.strip()) > 2
    ]
    if len(holds) <= 2 or sum(holds) <= 0.7 * len(holds):
        return False
    # A question that ends with its choices holds its answer too.
    return sum(bool(unpacked(text)) for text in texts_in(rows[:SAMPLE], clue)) < len(holds) / 2


def is_sentence(text: str) -> bool:
    return len(text.split()) > 5 or (is_clue_like(text) and text.endswith("."))


def heads_a_list(row: Row, others: Sequence[Row], clue: int, answer: int) -> bool:
    """Check whether a first row with no known header is so unlike the riddles below that it is a header."""
    text = tidy(row.cell(clue))
    columns = {column.number: column for column in column_contents(others)}
    if any(
        _OVER_ROW_NUMBERS.fullmatch(tidy(row.cell(number))) and column.only_counts
        for number, column in columns.items()
    ):
        return True
    if not text or clue not in columns or is_sentence(text) or text.endswith((".", "?", "…")):
        return False
    is_punctuated = columns[clue].share(lambda other: other.endswith((".", "?", "!", "…"))) >= 0.8
    is_short = len(text.split()) <= 2 and columns[clue].share(is_clue_like) >= 0.9
    is_over_numbers = any(
        column.share(_FIGURES.fullmatch) == 1 and row.cell(number).isalpha()
        for number, column in columns.items()
        if number != answer
    )
    return is_punctuated or is_short or is_over_numbers


def is_grammar(column: _Contents) -> bool:
    """Check whether a column holds grammatical categories. One headed "catégorie" may hold themes."""
    return column.share(lambda text: canonical_category(text) in KNOWN or is_proper_noun(text)) >= 0.6
