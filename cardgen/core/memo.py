"""A memo keeps the results of pure functions from one check of a deck to the next."""


class Memo:
    """Holds what the last check of one deck worked out."""
