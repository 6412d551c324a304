"""Finds plain lists of words in a worksheet, and makes cards of them. Start reading at cards.py."""

from cardgen.games.phonics.lists.finder import find_lists

__all__ = ["find_lists"]
