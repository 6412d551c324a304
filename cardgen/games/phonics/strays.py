"""Looks for phonics words among the cells that were not read."""

import re

from cardgen.french.spelling import is_known
from cardgen.sheets.accounting import UnreadBlock
from cardgen.sheets.worksheet import CellPosition

_SMALL_WORD = r"(?:[^\W\d_]{1,4}[ ’'])?"
_MARKED = re.compile(rf"{_SMALL_WORD}[^\W\d_]{{0,20}}\[[^\W\d_]{{1,8}}\][^\W\d_]{{0,20}}")
_LABEL = r"(?:[^:]{1,30}: ?)?"
_WORD = re.compile(rf"{_LABEL}{_SMALL_WORD}[^\W\d_]{{3,20}}")
_FEWEST_WORDS = 3


def stray_words(block: UnreadBlock) -> set[CellPosition]:
    """Find marked words anywhere, and columns of different French words that have no header."""
    strays = set()
    for column, texts in block.columns.items():
        words = {row for row, text in texts.items() if _WORD.fullmatch(text)}
        marked = {
            row for row, text in texts.items() if _MARKED.fullmatch(text) and text[0] + text[-1] != "[]"
        }
        marked |= {row for row in words if (row, column) in block.worksheet.emphasis}
        is_varied = len({texts[row] for row in words}) >= max(_FEWEST_WORDS, 0.8 * len(texts))
        if (
            is_varied
            and column not in block.headers
            and sum(is_known(texts[r].rpartition(":")[2].strip()) for r in words) > len(words) / 2
        ):
            marked |= words
        strays |= {(row, column) for row in marked}
    return strays
