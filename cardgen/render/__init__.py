"""Fonts, text fitting, faces, sheets and PDF. Knows no game and no spreadsheet."""
