"""Words are proposed as rows to paste into a deck."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from cardgen.core.fileset import FileSet
from cardgen.core.findings import CardgenError, Location, error, errors_among
from cardgen.core.i18n import N_
from cardgen.core.settings import Settings
from cardgen.games.phonics import reading as phonics
from cardgen.games.phonics.composer.lesson import Lesson, lesson_in
from cardgen.games.phonics.composer.proposals import propose_words
from cardgen.games.phonics.model import PhonicsDeck
from cardgen.games.riddles import columns as riddles
from cardgen.games.riddles.model import RED, RiddleDeck
from cardgen.games.riddles.proposals import propose_answers
from cardgen.games.riddles.series import SERIES, SERIES_OF
from cardgen.games.riddles.table_shapes import secret_word_column, sides
from cardgen.pipeline.composing import read_graphemes, taught_or_fail, usual_style
from cardgen.pipeline.loading import DeckName, LoadedDeck, load, with_options
from cardgen.pipeline.options import NO_DECK_OPTIONS, DeckOptions, PrintOptions
from cardgen.pipeline.print_setup import load_setup
from cardgen.sheets.tables import Column, Table
from cardgen.sheets.writing import Sheet, Value

UNKNOWN_SERIES = error(
    "unknown-series", "There is no series “{series}”. Name one of {known}, or one of their letters but X."
)
WRONG_GAME = error(
    "wrong-kind",
    "This deck is of kind {kind}. Use --series with riddles, and --grapheme with phonics.",
    in_app=N_("These words do not suit this kind of game."),
)
ONE_AT_A_TIME = error("invalid-grapheme", "Name one grapheme, such as ou.")


class Suggestions(NamedTuple):
    sheet: Sheet
    unlisted: list[str]  # These words are not in the children's list, so the editor should judge them.


def suggest_answers(
    series: str, level: str, deck: DeckName | None = None, *, count: int = 24, seed: int = 0
) -> Suggestions:
    """Propose answers for a series, or for one of its letters."""
    letters = series.strip().upper()
    if letters == "X" or not (letters in SERIES or letters in SERIES_OF):
        raise CardgenError(UNKNOWN_SERIES.at(Location("--series"), series=series, known=", ".join(SERIES)))
    header: Sequence[str] = ()
    columns: Mapping[Column, int] = {}
    used = []
    if deck is not None:
        loaded = _load(deck, "riddles")
        content: RiddleDeck = loaded.reading.deck
        used = [riddle.headword for riddle in content.riddles()]
        homes = Counter(riddle.cells.whole_sheet for riddle in content.riddles() if riddle.initial in letters)
        tables = (table for table in loaded.tables if not secret_word_column(table))
        if table := max(tables, key=lambda table: homes[table.location.whole_sheet], default=None):
            header = _header(table)
            columns = next(own for side, own in sides(table) if side in (None, level))
    answers = propose_answers(letters.replace("X", ""), level, count, Random(seed), used)
    rows: list[dict[Column, Value]] = [
        {
            riddles.LEVEL: level,
            riddles.INITIAL: answer.initial,
            riddles.LENGTH: answer.length,
            riddles.CATEGORY: answer.category,
            riddles.ANSWER: answer.text,
        }
        for answer in answers
    ]
    # The length helps to choose, so it follows the columns of a deck that leaves it out.
    added = (riddles.CATEGORY, riddles.LENGTH) if header else riddles.CANONICAL
    unlisted = [answer.text for answer in answers if level == RED and not answer.listed]
    return Suggestions(_sheet(header, columns, added, rows), unlisted)


def suggest_words(
    grapheme: str,
    deck: DeckName | None = None,
    *,
    known: str | Iterable[str] | None = None,
    progression: str | None = None,
    week: int | None = None,
    count: int = 24,
    seed: int = 0,
) -> Suggestions:
    named = read_graphemes(grapheme, Location("--grapheme"))
    if len(named) != 1:
        raise CardgenError(ONE_AT_A_TIME.at(Location("--grapheme")))
    listed = None if known is None else read_graphemes(known, Location("--known"))
    options = DeckOptions(progression=progression, week=week, known=listed)
    files, settings = FileSet("", {}), with_options(Settings("--week"), options)
    lesson, style, used = Lesson(named), usual_style(), []
    header: Sequence[str] = ()
    columns: Mapping[Column, int] = {}
    if deck is not None:
        loaded = _load(deck, "phonics", options)
        content: PhonicsDeck = loaded.reading.deck
        files, settings, lesson = loaded.source, loaded.settings, lesson_in(content, named[0])
        style = load_setup(loaded, PrintOptions(), wanted=()).style
        used = [word.text.replace("[", "").replace("]", "") for card in content.rows for word in card.words]
        for table in loaded.tables[:1]:
            header = _header(table)
            columns = {
                each: table.columns[each.field] for each in phonics.COLUMNS if each.field in table.columns
            }
    taught = taught_or_fail(files, settings, lesson.graphemes)
    lesson = replace(lesson, can_read=taught.can_read if taught else None)
    proposals = propose_words(named[0], lesson, style, count, Random(seed), used)
    word, its_grapheme, *_others = phonics.COLUMNS
    rows = [{word: each.word.marked, its_grapheme: each.word.grapheme} for each in proposals]
    unlisted = [each.word.text for each in proposals if each.origin == "doubtful"]
    return Suggestions(_sheet(header, columns, [word], rows), unlisted)


def _load(deck: DeckName, kind: str, options: DeckOptions = NO_DECK_OPTIONS) -> LoadedDeck:
    """Load a deck of this kind, or raise CardgenError.

    A table that cannot be read may hold any word, so nothing can be called unused.
    """
    loaded = load(deck, options)
    if loaded.kind != kind:
        raise CardgenError(WRONG_GAME.at(Location(str(loaded.source.path)), kind=loaded.kind))
    if not loaded.complete:
        raise CardgenError(*errors_among(loaded.findings))
    return loaded


def _header(table: Table) -> list[str]:
    texts = [" ".join(text.split()) for text in table.header.texts]
    return texts[: max(number for number, text in enumerate(texts, 1) if text)]


def _sheet(
    header: Sequence[str],
    columns: Mapping[Column, int],
    added: Iterable[Column],
    rows: Iterable[Mapping[Column, Value]],
) -> Sheet:
    """The sheet has the deck's own columns, then those of `added` that it lacks."""
    extra = [column for column in added if column not in columns]
    at = {number: column for column, number in columns.items()}
    order = [*(at.get(number) for number in range(1, len(header) + 1)), *extra]
    cells = [[row.get(column, "") if column else "" for column in order] for row in rows]
    return Sheet("", [*header, *(column.header for column in extra)], cells)
