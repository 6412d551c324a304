"""Looks for riddles and secret words among the cells that were not read."""

from collections.abc import Mapping

from cardgen.french.letters import letters_of
from cardgen.games.riddles.letter_cards import WORD_LENGTHS
from cardgen.games.riddles.lists.contents import is_clue_like
from cardgen.games.riddles.lists.packed import unpacked
from cardgen.games.riddles.table_shapes import secret_word_column
from cardgen.sheets.accounting import UnreadBlock
from cardgen.sheets.worksheet import CellPosition

_REACH = 2  # An answer may be this many columns away from its clue.


def stray_riddles(block: UnreadBlock) -> set[CellPosition]:
    """Find clues with an answer beside them, and unheaded columns of secret words or clues."""
    varied = {
        column: texts for column, texts in block.columns.items() if _is_varied(texts) or not block.table
    }
    strays: set[CellPosition] = set()
    for column, texts in varied.items():
        clues = {row for row, text in texts.items() if is_clue_like(text)}
        for other in (varied.keys() & range(column - _REACH, column + _REACH + 1)) - {column}:
            beside = varied[other]
            rows = {row for row in clues & beside.keys() if _is_answer_like(beside[row])}
            # One word in capitals is enough to suggest an answer. Words in lower case count only if there are
            # several.
            if len({beside[row] for row in rows}) < 2:
                rows = {row for row in rows if beside[row].isupper() and len(beside[row]) > 2}
            strays |= {(row, each) for row in rows for each in (column, other)}
        if column not in block.headers:
            strays |= {(row, column) for row in _unheaded(block, texts, clues)}
    return strays


def _is_varied(texts: Mapping[int, str]) -> bool:
    """Check whether a column's texts mostly differ. Content does, whereas notes such as "relu" repeat."""
    return len(set(texts.values())) >= 0.8 * len(texts)


def _is_answer_like(text: str) -> bool:
    return len(text.split()) <= 3 and len(letters_of(text)) > 1 and not text.endswith((":", "?"))


def _unheaded(block: UnreadBlock, texts: Mapping[int, str], clues: set[int]) -> set[int]:
    table = block.table
    words = {row for row, text in texts.items() if text.isalpha() and len(letters_of(text)) in WORD_LENGTHS}
    beside_secrets = table is not None and secret_word_column(table) is not None
    if not beside_secrets:
        words = {row for row in words if texts[row].isupper()}
    if len({texts[row] for row in words}) >= max(1 if beside_secrets else 2, 0.6 * len(texts)):
        return words
    if table is None or not table.is_list or table.header.number:
        return set()
    # In a list with no header, a second full column of sentences may be the one that was meant.
    clues = {row for row in clues if not unpacked(texts[row])}  # A quiz's choices are no clues.
    return clues if len(clues) >= max(2, 0.7 * len(table.rows)) else set()
