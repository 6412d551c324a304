"""This package reads any spreadsheet as rows of located cells, and writes them. It knows no game."""
