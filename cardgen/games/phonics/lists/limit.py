"""Refuses a list that is far too long to print, before the long work of marking its words."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardgen.core.findings import CardgenError, error
from cardgen.games.base import MOST_CARDS
from cardgen.games.phonics.lists.entries import read_entries
from cardgen.games.phonics.lists.marking import counts_as_marked
from cardgen.games.phonics.model import PhonicsDeck
from cardgen.sheets.cell_text import header_key
from cardgen.sheets.tables import Table

TOO_MANY_WORDS = error(
    "too-many-cards", "This list has over {words} words, which make more than {limit} cards. Split it."
)
_MOST_WORDS = 2 * MOST_CARDS
_MARGIN = 1000  # This outnumbers the words that are left out for being alone to hold their grapheme.
_ROWS_TRIED = 2 * _MOST_WORDS


def refuse_huge_list(tables: Sequence[Table], deck: PhonicsDeck) -> None:
    """Count only different words that are sure to be printed, since a long list may have few of them."""
    if sum(len(table.rows) for table in tables) <= _ROWS_TRIED:
        return
    sure = set()
    for entry in read_entries(list(_first_rows(tables))).entries:
        if counts_as_marked(entry, deck):
            sure.add(header_key(entry.word.text))
        if len(sure) > _MOST_WORDS + _MARGIN:
            where = tables[0].worksheet.at()
            raise CardgenError(TOO_MANY_WORDS.at(where, words=_MOST_WORDS, limit=MOST_CARDS))


def _first_rows(tables: Sequence[Table]) -> Iterator[Table]:
    left = _ROWS_TRIED
    for table in tables:
        if left > 0:
            yield replace(table, rows=table.rows[:left])
        left -= len(table.rows)
