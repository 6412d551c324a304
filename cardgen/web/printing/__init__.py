"""Printing from the app: its choices, the sheets that they give, and the record of the last print."""
