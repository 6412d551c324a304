"""This package loads fonts, and measures, wraps and fits styled runs of text."""
