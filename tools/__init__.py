"""Scripts for those who work on cardgen. Run one with `python -m tools.NAME`."""
