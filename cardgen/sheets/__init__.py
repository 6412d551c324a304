"""Any spreadsheet as rows of located cells. Knows no game."""
