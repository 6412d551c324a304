"""Builds cardgen.html, which is the whole app in one file."""
