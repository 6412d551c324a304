"""Whole processes, timed in turn with a bare reportlab baseline: python -m tools.benchmark."""
