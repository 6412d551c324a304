"""Defines the columns of a riddle spreadsheet, and how their cells are read."""

import re

from cardgen.french.categories import canonical_category
from cardgen.french.letters import unaccented
from cardgen.french.typography import respell
from cardgen.french.verses import with_verses
from cardgen.games.riddles.model import BLUE, LEVELS, RED
from cardgen.sheets.cell_text import header_key, whole_number
from cardgen.sheets.tables import Column

_LEVEL_WORDS = {
    RED: ("rouge", "enfant", "enfants", "red", "child", "children"),
    BLUE: ("bleu", "bleue", "adulte", "adultes", "blue", "adult"),
}
LEVEL_OF = {word: level for level, words in _LEVEL_WORDS.items() for word in words}


def _label(text: str) -> str:
    return re.sub(r"^(\d+)[.,]0+$", r"\1", text).upper()


def _length(text: str) -> int | str:
    return whole_number(re.sub(r" ?(lettres?|letters?)$", "", text, flags=re.IGNORECASE))


def capitals(text: str) -> str:
    return respell(text).upper()


CARD = Column("card", "carte", "card, n° carte, n° de carte, no de carte, numéro de carte", _label, True)
LEVEL = Column(
    "level", "niveau", "level, face, côté, couleur", lambda text: LEVEL_OF.get(header_key(text), text), True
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
TWO_SIDED = (LENGTH, CATEGORY, DEFINITION, ANSWER)


def _on_side(column: Column, level: str) -> Column:
    names = [column.header, *column.synonyms.split(","), *filter(None, column.vague.split(","))]
    pairs = [(name, word) for name in names for word in _LEVEL_WORDS[level]]
    synonyms = ",".join(f"{name} {word},{word} {name}" for name, word in pairs)
    adjective = "bleue" if level == BLUE and column is not LENGTH else level
    return Column(
        f"{column.field} {level}", f"{column.header} {adjective}", synonyms, is_content=column.is_content
    )


SIDED = {(column, level): _on_side(column, level) for column in TWO_SIDED for level in LEVELS}
COLUMNS = (*CANONICAL, SECRET_WORD, *SIDED.values())
