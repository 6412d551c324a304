"""The 16 letter groups, which name the series of riddle cards, the letter cards and the squares."""

SERIES = ("A", "B", "C", "D", "E", "F", "GH", "IJK", "L", "M", "NO", "PQ", "R", "S", "TU", "VWXYZ")
SERIES_OF = {letter: series for series in SERIES for letter in series}
CARD_INITIALS = frozenset(SERIES_OF) - {"X"}

EDITION_CARDS = 440
SERIES_CARDS = (27, 28)
