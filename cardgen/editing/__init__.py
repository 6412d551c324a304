"""This package writes spreadsheets for editors: new decks, exports and annotated copies."""
