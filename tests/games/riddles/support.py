"""Riddle decks for tests to alter."""

from tests.support.decks import RIDDLE_HEADER, riddle_rows, write_deck

POOL_HEADER = ["niveau", "catégorie", "définition", "réponse"]


def deck_with(cells):
    """Card P01, with cells such as {"H2": "PIED"} overwritten."""
    rows = riddle_rows()
    for cell, text in cells.items():
        rows[int(cell[1:]) - 2][ord(cell[0]) - ord("A")] = text
    return write_deck("deck", RIDDLE_HEADER, rows)


def pool(rows):
    return [[row[1], *row[5:]] for row in rows]
