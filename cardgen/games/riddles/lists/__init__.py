"""Finds plain lists of riddles, however they are kept."""
