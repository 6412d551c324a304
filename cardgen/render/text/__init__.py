"""Fonts, and text that is measured and fitted to its room."""
