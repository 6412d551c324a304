"""Fonts, and styled runs of text that are measured, wrapped and fitted to their room."""
