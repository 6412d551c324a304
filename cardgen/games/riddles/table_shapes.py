"""Recognises how a table is arranged: as secret words, as one level a row, or as two side by side."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from cardgen.core.findings import Finding, error
from cardgen.core.schema import load_schema
from cardgen.french.letters import letters_of
from cardgen.games.riddles.columns import (
    ANSWER,
    CANONICAL,
    CARD,
    CATEGORY,
    COLUMNS,
    CORRECTED_CATEGORY,
    DEFINITION,
    DIE,
    LENGTH,
    LEVEL,
    LEVEL_OF,
    SECRET_WORD,
    SIDED,
    TWO_SIDED,
    capitals,
)
from cardgen.games.riddles.letter_cards import WORD_LENGTHS
from cardgen.games.riddles.model import LEVELS, headword
from cardgen.sheets.accounting import is_notes_header
from cardgen.sheets.cell_text import header_key, tidy
from cardgen.sheets.records import required_headers
from cardgen.sheets.tables import WAIVERS, Column, Headers, Table
from cardgen.sheets.worksheet import Row, filled, texts_in

_BESIDE_SECRET_WORDS = re.compile(
    "|notes?|remarques?|commentaires?|comments?|n|no|numero|freq|frequences?|frequency|rang|rank|themes?|source"
)
_SIDE_TITLE = re.compile(f"(?:cote|face|niveau|enigmes|level)?({'|'.join(LEVEL_OF)})s?(?:side)?")
_LETTERS = re.compile(r"[^\W\d_]+")
_NOTES = ("note", "remarque", "commentaire")

UNREAD_TWIN = error(
    "duplicate-column",
    "The column “{seen}” is not read, so both sides would get the same “{header}”. "
    "Name the two columns “{red}” and “{blue}”, or start this header with “notes”.",
)


def secret_word_column(table: Table) -> int | None:
    """Return the column headed "mot secret", or else one headed "mot" that has only notes beside it."""
    if SECRET_WORD.field in table.columns:
        return table.columns[SECRET_WORD.field]
    column = table.columns.get(ANSWER.field)
    if not column or header_key(table.header.texts[column - 1]) not in ("mot", "mots", "word", "words"):
        return None
    allowed = {table.columns.get(known.field) for known in (ANSWER, LENGTH, WAIVERS)}
    others = (text for number, text in enumerate(table.header.texts, 1) if number not in allowed)
    return column if all(_BESIDE_SECRET_WORDS.fullmatch(header_key(text)) for text in others) else None


def secret_word_columns(table: Table) -> list[int]:
    """Return all the columns of secret words. A header that is merged across several heads them all."""
    first, row = secret_word_column(table), table.header.number
    covered = (
        n
        for n in range(1, len(table.header.texts) + 1)
        if table.worksheet.merged.get((row, n)) == (row, first)
    )
    return [first, *covered] if first else []


def holds_riddles(table: Table) -> bool:
    """Check whether a table holds riddles. Beside secret words, a "définition" column may be only notes."""
    return not secret_word_column(table) or has_own_shape(table)


def is_secret_list(table: Table) -> bool:
    """Check whether a table surely lists secret words. Under a bare "mot", they may be phonics words."""
    column = secret_word_column(table)
    if not column or holds_riddles(table):
        return False
    sheet = table.worksheet
    if SECRET_WORD.field in table.columns or "secret" in header_key(f"{Path(sheet.file).name}{sheet.name}"):
        return True
    words = [word for word in map(tidy, texts_in(table.rows, column)) if word]
    fitting = sum(word.isalpha() and len(letters_of(word)) in WORD_LENGTHS for word in words)
    if 2 * sum(map(str.isupper, words)) >= len(words) and 2 * fitting >= len(words):
        return True
    if fitting < 0.8 * len(words):
        return False
    keys = list(map(letters_of, words))
    is_sorted = len(keys) >= 5 and sum(a <= b for a, b in pairwise(keys)) >= 0.9 * (len(keys) - 1)
    is_measured = any(
        header_key(text).startswith(("freq", "longueur", "lettres")) for text in table.header.texts
    )
    return is_sorted or is_measured


def has_own_shape(table: Table) -> bool:
    """Check whether a table is laid out as the game's own. Levels with no category make a plain list."""
    if {CARD.field, DIE.field} <= table.columns.keys():
        return True
    if any(SIDED[DEFINITION, level].field in table.columns for level in LEVELS):
        return True
    if not {CATEGORY.field, DEFINITION.field, ANSWER.field} <= table.columns.keys():
        return False
    if header_key(table.header.texts[table.columns[CATEGORY.field] - 1]) == header_key(CORRECTED_CATEGORY):
        return False
    others = set(range(1, len(table.header.texts) + 1)) - {table.columns[ANSWER.field]}
    return any(holds_levels(table.rows, n, is_headed=n == table.columns.get(LEVEL.field)) for n in others)


def holds_levels(rows: Sequence[Row], column: int, *, is_headed: bool) -> bool:
    """Check whether a column gives the game's two levels, and not a class such as CE1."""
    levels = [LEVEL_OF.get(header_key(text)) for text in texts_in(rows[:200], column) if text]
    return (is_headed and any(levels)) or (set(levels) == set(LEVELS) and len(levels) > 2)


def with_side_titles(table: Table) -> Table:
    """Apply the title rows, such as "Côté bleu", that give a level to the rows below that have none."""
    column = table.columns.get(LEVEL.field)
    if not column:
        return table
    rows = []
    for row, level_below in zip(table.rows, [*texts_in(table.rows[1:], column), ""], strict=False):
        texts = filled(row) if len(set(row.texts)) <= 2 else ()
        # A bare ROUGE among the answers is an unfinished riddle.
        title = (
            _SIDE_TITLE.fullmatch(header_key(min(texts))) if len(texts) == 1 and " " in min(texts) else None
        )
        if not title:
            rows.append(row)
        elif not level_below.strip():
            rows.append(row._replace(texts=[*[""] * (column - 1), title[1]]))
    return replace(table, rows=rows)


def sides(table: Table) -> Iterator[tuple[str | None, dict[Column, int]]]:
    """Yield a level and its columns: once for each level if they are side by side, or else once with None."""
    columns = {
        column: table.columns[column.field]
        for column in (*CANONICAL, WAIVERS)
        if column.field in table.columns
    }
    numbering = [column for column in (CARD, DIE) if column in columns]
    typed = (text for row in table.rows for column in numbering for text in texts_in([row], columns[column]))
    if not numbering or not any(map(str.strip, typed)):
        columns = {column: number for column, number in columns.items() if column not in numbering}
    if not any(SIDED[DEFINITION, level].field in table.columns for level in LEVELS):
        yield None, columns
        return
    shared = {column: number for column, number in columns.items() if column not in (LEVEL, DEFINITION)}
    for level in LEVELS:
        own = {column: table.columns.get(SIDED[column, level].field) for column in TWO_SIDED}
        yield level, shared | {column: number for column, number in own.items() if number}


def unread_twins(table: Table) -> Iterator[Finding]:
    """Report an unread column, such as “réponse 2”, that may belong to one of two side-by-side levels.

    If it were ignored, both sides would get the same answers.
    """
    by_side = [columns for _level, columns in sides(table)]
    if len(by_side) < 2:
        return
    reported: set[int] = set()
    for column in (CATEGORY, ANSWER):
        if (shared := by_side[0][column]) != by_side[1][column]:
            continue
        names = {header_key(name) for name in (column.header, table.header.texts[shared - 1])}
        synonyms = set(map(header_key, column.synonyms.split(","))) if column is ANSWER else set()
        taken = {*table.columns.values(), *(found.location.column for found in table.findings)}
        for number, header in enumerate(table.header.texts, 1):
            words = [header_key(word).removesuffix("s") for word in _LETTERS.findall(tidy(header))]
            is_twin = not names.isdisjoint(words) or header_key(header) in synonyms
            if column is ANSWER and not is_notes_header(header) and not Headers(COLUMNS).field_of(header):
                is_twin |= _has_same_initials(table, number, shared)
            if number in taken | reported or not is_twin or (words and words[0] in _NOTES):
                continue
            pairs = zip(texts_in(table.rows, number), texts_in(table.rows, shared), strict=True)
            if any(own.strip() and own != other for own, other in pairs):
                reported.add(number)
                red, blue = (SIDED[column, level].header for level in LEVELS)
                where = table.worksheet.at(table.header.number, number)
                yield UNREAD_TWIN.at(where, seen=tidy(header), header=column.header, red=red, blue=blue)


def _has_same_initials(table: Table, column: int, answers: int) -> bool:
    """Check whether a column holds other words with the answers' initials, as a card's other side does."""
    pairs = zip(texts_in(table.rows, column), texts_in(table.rows, answers), strict=True)
    heads = [[letters_of(headword(capitals(text), "v.")) for text in pair] for pair in pairs if all(pair)]
    alike = {own for own, other in heads if 1 < len(own) < 25 and own != other and own[0] == other[:1]}
    return len(alike) >= max(2, 0.7 * len(heads))


def lacking(table: Table | None) -> list[str]:
    schema = load_schema("riddle-row")
    if table is None:
        return required_headers(schema, ())
    if table.is_list or not holds_riddles(table):
        return []
    if table.columns.keys() < {DEFINITION.field, ANSWER.field}:  # This is half of a plain list.
        return [column.header for column in (DEFINITION, ANSWER) if column.field not in table.columns]
    missing: list[str] = []
    for level, columns in sides(table):
        present = [column.header for column in columns] + ([LEVEL.header] if level else [])
        on_side = {column.header: sided.header for (column, side), sided in SIDED.items() if side == level}
        missing += (on_side.get(header, header) for header in required_headers(schema, present))
    return list(dict.fromkeys(missing))
