"""Plain lists of words: finding them in a worksheet, and making cards of them. Start at cards.py."""

from cardgen.games.phonics.lists.finder import find_lists

__all__ = ["find_lists"]
