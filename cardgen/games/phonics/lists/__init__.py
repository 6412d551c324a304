"""Finds plain lists of words in a worksheet, and makes cards of them. Start reading at cards.py."""
