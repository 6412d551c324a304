"""Reads a riddle deck from its tables."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from cardgen.core import cures
from cardgen.core.fileset import FileSet
from cardgen.core.findings import Finding, error
from cardgen.core.i18n import N_, Phrase, reworded
from cardgen.core.schema import load_schema
from cardgen.core.settings import Settings
from cardgen.french.letters import letters_of
from cardgen.games.base import Reading
from cardgen.games.pictures import PictureColumns
from cardgen.games.riddles.arranging import arranged, remarks_on_cards
from cardgen.games.riddles.board.reading import read_deck_board
from cardgen.games.riddles.columns import ANSWER, CARD, CATEGORY, COLUMNS, DEFINITION, LEVEL
from cardgen.games.riddles.labels import Placed
from cardgen.games.riddles.list_reading import ListReading
from cardgen.games.riddles.model import (
    DICE,
    FULL_CARD,
    Riddle,
    RiddleDeck,
    SecretWord,
    WrittenRiddles,
    headword,
    is_pronominal,
)
from cardgen.games.riddles.rereading import read_each
from cardgen.games.riddles.table_shapes import (
    holds_riddles,
    secret_word_columns,
    sides,
    unread_twins,
    with_side_titles,
)
from cardgen.sheets.above_header import content_above, words_above
from cardgen.sheets.asides import without_asides
from cardgen.sheets.cell_text import whole_number
from cardgen.sheets.intake import unknown_columns
from cardgen.sheets.records import Record, read_records
from cardgen.sheets.tables import WAIVERS, Column, Table

DRAGGED_DICE = error(
    "invalid-value",
    "The die goes up by one on each row, from {first} to {last}, as when a cell is dragged down. "
    "Number each side of a card from 1 to 6.",
)

_PICTURES_LEFT_OUT = reworded(
    N_(
        "The column of pictures is not printed on cards of six riddles. "
        "For one riddle a card, with its picture, write per_card = 1 in deck.toml."
    ),
    in_app=N_("Pictures are not printed on cards of six riddles. Choose one riddle a card to print them."),
)

_WORD = replace(ANSWER, field="word", header="mot")


def read_deck(files: FileSet, settings: Settings, tables: Sequence[Table]) -> Reading[RiddleDeck]:
    records: list[Record] = []
    findings: list[Finding] = list(unknown_columns(settings, COLUMNS)) if tables else []
    placed: list[Placed] = []
    pool: list[Riddle] = []
    secret_words: list[SecretWord] = []
    lists, has_riddle_table = ListReading(), False
    for table in tables:
        for column in secret_word_columns(table):
            rows, faults = _secret_word_rows(table, column)
            secret_words += (SecretWord(row.values["word"], row.cells) for row in rows if not row.faulty)
            records += rows
            findings += faults
        if not holds_riddles(table):
            continue
        has_riddle_table = True
        if table.is_list:
            rows, faults = lists.read(table)
            records += rows
            findings += faults
            continue
        content = with_side_titles(without_asides(table))
        findings += unread_twins(content)
        for level, columns in sides(content):
            rows, faults = _riddle_rows(table, content, columns, level)
            riddles = read_each(rows, partial(_riddle, level=level), ("riddles", level))
            if CARD in columns:
                placed += zip([row.valid("card") for row in rows], riddles, strict=True)
            else:
                pool += riddles
            records += rows
            findings += faults

    board, board_faults = read_deck_board(settings, files)
    written = WrittenRiddles(placed, pool, lists.riddles)
    pictures = PictureColumns(files, tables, printed=settings.get("per_card") == 1)
    if pictures.by_content:
        written = _with_pictures(written, pictures)
        records += list(pictures.records(records))
    undealt = RiddleDeck(
        files.name, settings, (), (), secret_words, written=written, board=board, board_faults=board_faults
    )
    deck, in_dealing = arranged(undealt)
    size = max(len(deck.cards), (len(placed) + len(pool)) // FULL_CARD)
    only_a_list = bool(secret_words) and not has_riddle_table
    remarks = [*remarks_on_cards(deck), *lists.remarks()]
    if pictures.by_content and not pictures.printed:
        remarks.append(Phrase(_PICTURES_LEFT_OUT))
    return Reading(deck, records, [*findings, *in_dealing], size, only_a_list, remarks)


def _with_pictures(rows: WrittenRiddles, pictures: PictureColumns) -> WrittenRiddles:
    def pictured(riddle: Riddle) -> Riddle:
        return riddle._replace(image=pictures.by_content.get(riddle.cells.at("answer")))

    placed = [(label, pictured(riddle)) for label, riddle in rows.placed]
    return WrittenRiddles(placed, list(map(pictured, rows.pool)), list(map(pictured, rows.listed)))


def _secret_word_rows(table: Table, column: int) -> tuple[Sequence[Record], list[Finding]]:
    columns = {_WORD: column}
    if WAIVERS.field in table.columns:
        columns[WAIVERS] = table.columns[WAIVERS.field]
    rows, faults = read_records(table, columns, load_schema("secret-word-row"), ["word"])
    return rows, [*faults, *words_above(table, column)]


def _riddle_rows(
    table: Table, content: Table, columns: dict[Column, int], level: str | None
) -> tuple[Sequence[Record], list[Finding]]:
    """Read and check the riddle rows of `content`, which is `table` after `without_asides`."""
    above = list(content_above(table, [columns[column] for column in (CATEGORY, DEFINITION, ANSWER)]))
    # Riddles above the header row are read too, so that their cards do not seem to lack them.
    above_header = [row for found in above for row in table.above if row.number >= (found.location.row or 0)]
    whole = replace(content, rows=[*above_header, *content.rows])
    implied = {LEVEL.header: level} if level else {}
    rows, faults = read_records(whole, columns, load_schema("riddle-row"), ["definition", "answer"], implied)
    return rows, [*_with_dragged_dice_as_one(rows, faults), *above]


def _with_dragged_dice_as_one(rows: Sequence[Record], faults: list[Finding]) -> list[Finding]:
    """Merge the findings of dice that count on past 6, as they do when a cell is dragged down, into one."""
    runs: list[list[tuple[int, Record]]] = []
    for row in rows:
        die = whole_number(row.values["die"]) if isinstance(row.values.get("die"), str) else None
        if isinstance(die, int) and die > max(DICE):
            if not runs or runs[-1][-1][0] != die - 1:
                runs.append([])
            runs[-1].append((die, row))
    dragged = [run for run in runs if len(run) > 1 and run[0][0] == max(DICE) + 1]
    cells = {row.cells.at("die") for run in dragged for _die, row in run}
    return [*(fault for fault in faults if fault.location not in cells), *map(_dragged_dice, dragged)]


def _dragged_dice(run: Sequence[tuple[int, Record]]) -> Finding:
    edits = (cures.WriteCell(row.cells.at("die"), str((die - 1) % len(DICE) + 1)) for die, row in run)
    found = DRAGGED_DICE.at(run[0][1].cells.at("die"), first=run[0][0], last=run[-1][0])
    return found.cured_by(cures.Cure(Phrase("Number them from 1 to 6"), tuple(edits)))


def _riddle(row: Record, level: str | None) -> Riddle:
    values = row.values
    answer, category = values["answer"] or "", values["category"] or ""
    # The pronoun overrules the category cell, so that the card is right either way.
    if is_pronominal(answer):
        category = "v.pr."
    head = headword(answer, category)
    valid = row.valid if row.faulty else values.get
    return Riddle(
        level=level or valid("level"),
        die=valid("die"),
        category=category,
        definition=values["definition"] or "",
        answer=answer,
        headword=head,
        letters="" if "answer" in row.faulty else letters_of(head),
        stated_length=valid("length"),
        stated_initial=valid("initial"),
        cells=row.cells,
        faulty=row.faulty,
        stated_category=valid("category"),
        waivers=valid("waivers") or "",
    )
