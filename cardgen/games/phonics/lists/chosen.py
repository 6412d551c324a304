"""Reads a list of words whose columns the user has given their roles."""

from collections.abc import Mapping
from dataclasses import replace

from cardgen.games.phonics.lists.finder import ListTable, column_lists
from cardgen.games.phonics.lists.lines import lines_of
from cardgen.games.phonics.lists.roles import WORD
from cardgen.sheets.cell_text import tidy
from cardgen.sheets.tables import WAIVERS, Table

_SIDES = ("word_1", "word_2")


def chosen_tables(whole: Table, roles: Mapping[int, str]) -> list[Table]:
    """The two words of a card stay together only if both have a column. A lone one is a list of words."""
    sides = ([number for number, role in roles.items() if role == side] for side in _SIDES)
    pairs = [dict(zip(_SIDES, pair, strict=True)) for pair in zip(*sides, strict=False)]
    others = {name: number for name, number in whole.columns.items() if name not in (WORD, *_SIDES)}
    tables = [replace(whole, columns=pair if index else others | pair) for index, pair in enumerate(pairs)]
    paired = {number for pair in pairs for number in pair.values()}
    roles = {n: WORD if role in _SIDES else role for n, role in roles.items() if n not in paired}
    numbers = {row.number for row in whole.rows}
    body = [line for line in lines_of(whole.worksheet) if line.row.number in numbers]
    names = dict(enumerate(map(tidy, whole.header.texts), 1)) if whole.header.number else {}
    waivers = {name: number for name, number in whole.columns.items() if name == WAIVERS.field}
    base = ListTable(whole.worksheet, whole.header, waivers, (), whole.above, (), is_list=True)
    return [*tables, *column_lists(base, names, body, roles)]
