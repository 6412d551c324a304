"""This package sets text, draws faces and sheets, and writes PDF. It knows no game and no spreadsheet."""
