"""Phonics decks for tests to alter."""

from tests.support.decks import PHONICS_HEADER, phonics_rows, write_deck

HEADER = [*PHONICS_HEADER, "graphie 1", "graphie 2", "quantité"]
LISTED = 'graphemes = ["ou", "on", "oi", "ch"]'


def deck_with(rows, settings=""):
    """A playable deck, then `rows` from line 14."""
    return write_deck(
        "deck", HEADER, phonics_rows() + [row.split(",") for row in rows.split("|") if row], settings
    )
