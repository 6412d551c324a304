"""python -m tools.benchmark.inputs FOLDER: seeded decks of real answers, with nonsense for definitions."""

import csv
import sys
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, cycle
from pathlib import Path
from random import Random

from openpyxl import Workbook

from cardgen.french import decency, lexicon
from cardgen.french.letters import letters_of
from cardgen.french.lexicon import ADJECTIVE, ADVERB, INFINITIVE, NOUN, Usage
from cardgen.games.riddles.letter_cards import STOCKS, WORD_LENGTHS, missing_cards, stock
from cardgen.games.riddles.model import DICE, LEVELS
from cardgen.games.riddles.series import EDITION_CARDS, SERIES
from cardgen.pipeline.checking import MOST_CARDS

CsvRow = Sequence[str | int]

HEADERS = ("carte", "niveau", "dé", "initiale", "lettres", "catégorie", "définition", "réponse")
DEFINITION_CHARACTERS = (40, 70)  # The last word runs over the length that is drawn.
SECRET_WORDS_A_LENGTH = 200
_CATEGORIES = {ADJECTIVE: "adj.", ADVERB: "adv.", INFINITIVE: "v.", NOUN: "n.{}."}


@cache
def _vocabulary() -> list[Usage]:
    """Return the plain and decent words, the commonest first."""
    plain = (usage for usage in lexicon.usages_from() if usage.form.isalpha() and len(usage.form) <= 12)
    decent = (usage for usage in plain if usage.form not in decency.screening_words())
    return sorted(decent, key=lambda usage: -usage.frequency)


@cache
def _answers() -> dict[str, str]:
    """Return lemmas with their categories, the commonest first."""
    categories: dict[str, str] = {}
    for usage in _vocabulary():
        filed = usage.part in _CATEGORIES and (usage.gender or usage.part != NOUN)
        if filed and usage.form == usage.lemma and len(usage.form) > 2:
            categories.setdefault(usage.form, _CATEGORIES[usage.part].format(usage.gender))
    return categories


def _initials(series: str, count: int) -> Iterator[tuple[str, Iterator[str]]]:
    """Yield each card's letter, with the answers that it draws from. They repeat once all are used."""
    words = {
        letter: [w for w in _answers() if letters_of(w[0])[0] == letter] for letter in series.replace("X", "")
    }
    supplies = {letter: cycle(answers) for letter, answers in words.items()}
    for letter in sorted(Random(series).choices(list(words), list(map(len, words.values())), k=count)):
        yield letter, supplies[letter]


def riddle_rows(cards: int) -> Iterator[CsvRow]:
    """Words come as often as in French, which makes a wider vocabulary than an edition's."""
    random = Random(cards)
    forms = [usage.form for usage in _vocabulary()]
    odds = list(accumulate(usage.frequency for usage in _vocabulary()))

    def definition(answer: str) -> str:
        text, length = "", random.randint(*DEFINITION_CHARACTERS)
        while len(text) < length:
            [word] = random.choices(forms, cum_weights=odds)
            if letters_of(word) != letters_of(answer):
                text += f" {word}"
        return f"{text.strip().capitalize()}."

    for rank, series in enumerate(SERIES):
        for number, (initial, answers) in enumerate(
            _initials(series, len(range(rank, cards, len(SERIES)))), 1
        ):
            for level in LEVELS:
                for die, answer in zip(DICE, answers, strict=False):
                    clue = initial, len(letters_of(answer)), _answers()[answer], definition(answer)
                    yield f"{series}{number:02}", level, die, *clue, answer.upper()


def secret_word_rows() -> Iterator[CsvRow]:
    fewest = stock(min(STOCKS))
    for length in WORD_LENGTHS:
        words = [
            w.upper() for w in _answers() if len(letters_of(w)) == length and not missing_cards(w, fewest)
        ]
        yield from ([word] for word in sorted(words[:SECRET_WORDS_A_LENGTH], key=letters_of))


def write_csv(path: Path, rows: Sequence[CsvRow]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)


def write_edition(folder: Path) -> None:
    """Write 440 cards as cards.csv, as cards.xlsx and in box/. In revised/, a clue in ten differs."""
    rows = [HEADERS, *riddle_rows(EDITION_CARDS)]
    write_csv(folder / "cards.csv", rows)
    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet("Énigmes")
    for row in rows:
        sheet.append(row)
    workbook.save(folder / "cards.xlsx")
    revised = [
        (*row[:-2], f"Bref : {row[-2]}", row[-1]) if n % 10 == 1 else row for n, row in enumerate(rows)
    ]
    for box, riddles in ((folder / "box", rows), (folder / "revised", revised)):
        box.mkdir()
        (box / "deck.toml").write_text('format = 1\nkind = "riddles"\nfull_edition = true\n', "utf-8")
        write_csv(box / "cards.csv", riddles)
        write_csv(box / "secret-words.csv", [["mot"], *secret_word_rows()])


def write_lists(folder: Path) -> None:
    """Write two plain lists: 5,000 riddles as a clue and an answer, and 1,000 nouns with no sound given."""
    riddles = [(row[-2], str(row[-1]).lower()) for row in riddle_rows(EDITION_CARDS)]
    write_csv(folder / "riddle-list.csv", [("devinette", "réponse"), *Random(0).sample(riddles, 5000)])
    nouns = [[word] for word, category in _answers().items() if category.startswith("n.") and len(word) < 10]
    write_csv(folder / "word-list.csv", [["mot"], *nouns[:1000]])


if __name__ == "__main__":
    write_edition(Path(sys.argv[1]))
    write_lists(Path(sys.argv[1]))
    write_csv(Path(sys.argv[1], "tenfold.csv"), [HEADERS, *riddle_rows(10 * EDITION_CARDS)])
    write_csv(Path(sys.argv[1], "largest.csv"), [HEADERS, *riddle_rows(MOST_CARDS)])
