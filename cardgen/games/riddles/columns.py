"""Defines the columns of a riddle spreadsheet, and recognises the ways in which they are arranged."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from cardgen.core.findings import Finding, error
from cardgen.core.schema import load_schema
from cardgen.french.categories import canonical_category
from cardgen.french.letters import letters_of, unaccented
from cardgen.french.typography import respell
from cardgen.french.verses import with_verses
from cardgen.games.riddles.letter_cards import WORD_LENGTHS
from cardgen.games.riddles.model import BLUE, LEVELS, RED, headword
from cardgen.sheets.accounting import is_notes_header
from cardgen.sheets.asides import filled
from cardgen.sheets.cell_text import header_key, tidy, whole_number
from cardgen.sheets.records import required_headers, texts_in
from cardgen.sheets.tables import WAIVERS, Column, Headers, Table
from cardgen.sheets.worksheet import Row

_LEVEL_WORDS = {
    RED: ("rouge", "enfant", "enfants", "red", "child", "children"),
    BLUE: ("bleu", "bleue", "adulte", "adultes", "blue", "adult"),
}
_LEVEL_OF = {word: level for level, words in _LEVEL_WORDS.items() for word in words}
_BESIDE_SECRET_WORDS = re.compile(
    "|notes?|remarques?|commentaires?|comments?|n|no|numero|freq|frequences?|frequency|rang|rank|themes?|source"
)
_SIDE_TITLE = re.compile(f"(?:cote|face|niveau|enigmes|level)?({'|'.join(_LEVEL_OF)})s?(?:side)?")
_LETTERS = re.compile(r"[^\W\d_]+")
_NOTES = ("note", "remarque", "commentaire")

UNREAD_TWIN = error(
    "duplicate-column",
    "The column “{seen}” is not read, so both sides would get the same “{header}”. "
    "Name the two columns “{red}” and “{blue}”, or start this header with “notes”.",
)


def _label(text: str) -> str:
    return re.sub(r"^(\d+)[.,]0+$", r"\1", text).upper()


def _length(text: str) -> int | str:
    return whole_number(re.sub(r" ?(lettres?|letters?)$", "", text, flags=re.IGNORECASE))


def capitals(text: str) -> str:
    return respell(text).upper()


CARD = Column("card", "carte", "card, n° carte, n° de carte, no de carte, numéro de carte", _label, True)
LEVEL = Column(
    "level", "niveau", "level, face, côté, couleur", lambda text: _LEVEL_OF.get(header_key(text), text), True
)
DIE = Column("die", "dé", "die, dice, face du dé, n° dé, n° du dé, numéro du dé", whole_number)
INITIAL = Column(
    "initial",
    "initiale",
    "initial, lettre initiale, première lettre, lettre",
    lambda t: unaccented(t).upper(),
)
LENGTH = Column(
    "length",
    "lettres",
    "longueur, nombre de lettres, nb lettres, nb de lettres, nbre de lettres, length, letters, letter count",
    _length,
)
# A plain list with levels takes its categories under this header, since the usual one would make it a pool.
CORRECTED_CATEGORY = "catégorie corrigée"
CATEGORY = Column(
    "category",
    "catégorie",
    "nature, category, catégorie grammaticale, classe grammaticale, classe, cat, part of speech, "
    + CORRECTED_CATEGORY,
    canonical_category,
)
DEFINITION = Column(
    "definition",
    "définition",
    "énigme, devinette, question, riddle, clue",
    lambda text: with_verses(respell(text)),
    is_prose=True,
    is_content=True,
    keeps_lines=True,
    vague="indice",
)
ANSWER = Column("answer", "réponse", "mot, solution, answer, word", capitals, is_content=True, one_line=True)
SECRET_WORD = Column(
    "secret_word", "mot secret", "mots secrets, secret word", capitals, is_content=True, stands_alone=True
)

CANONICAL = (CARD, LEVEL, DIE, INITIAL, LENGTH, CATEGORY, DEFINITION, ANSWER)
_TWO_SIDED = (LENGTH, CATEGORY, DEFINITION, ANSWER)


def _on_side(column: Column, level: str) -> Column:
    names = [column.header, *column.synonyms.split(","), *filter(None, column.vague.split(","))]
    pairs = [(name, word) for name in names for word in _LEVEL_WORDS[level]]
    synonyms = ",".join(f"{name} {word},{word} {name}" for name, word in pairs)
    adjective = "bleue" if level == BLUE and column is not LENGTH else level
    return Column(
        f"{column.field} {level}", f"{column.header} {adjective}", synonyms, is_content=column.is_content
    )


_SIDED = {(column, level): _on_side(column, level) for column in _TWO_SIDED for level in LEVELS}
COLUMNS = (*CANONICAL, SECRET_WORD, *_SIDED.values())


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
    if any(_SIDED[DEFINITION, level].field in table.columns for level in LEVELS):
        return True
    if not {CATEGORY.field, DEFINITION.field, ANSWER.field} <= table.columns.keys():
        return False
    if header_key(table.header.texts[table.columns[CATEGORY.field] - 1]) == header_key(CORRECTED_CATEGORY):
        return False
    others = set(range(1, len(table.header.texts) + 1)) - {table.columns[ANSWER.field]}
    return any(holds_levels(table.rows, n, is_headed=n == table.columns.get(LEVEL.field)) for n in others)


def holds_levels(rows: Sequence[Row], column: int, *, is_headed: bool) -> bool:
    """Check whether a column gives the game's two levels, and not a class such as CE1."""
    levels = [_LEVEL_OF.get(header_key(text)) for text in texts_in(rows[:200], column) if text]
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
    if not any(_SIDED[DEFINITION, level].field in table.columns for level in LEVELS):
        yield None, columns
        return
    shared = {column: number for column, number in columns.items() if column not in (LEVEL, DEFINITION)}
    for level in LEVELS:
        own = {column: table.columns.get(_SIDED[column, level].field) for column in _TWO_SIDED}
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
                red, blue = (_SIDED[column, level].header for level in LEVELS)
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
    missing: list[str] = []
    for level, columns in sides(table):
        present = [column.header for column in columns] + ([LEVEL.header] if level else [])
        on_side = {column.header: sided.header for (column, side), sided in _SIDED.items() if side == level}
        missing += (on_side.get(header, header) for header in required_headers(schema, present))
    return list(dict.fromkeys(missing))
