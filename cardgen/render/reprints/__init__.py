"""Printing part of a deck, and the record of what is in the box."""
