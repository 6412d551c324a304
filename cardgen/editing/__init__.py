"""Spreadsheets for editors: a new deck, an export, and a copy with the findings written in."""
