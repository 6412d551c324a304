"""Feeds cardgen damaged input, and input at its limits. See `python -m tools.fuzz --help`."""
