"""This package reads a deck's PNG and JPEG files, and places them on a page."""
