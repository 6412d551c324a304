"""The form in which cardgen.french.lexicon reads its files."""

from collections.abc import Iterable, Sequence
from os.path import commonprefix

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"


def change(base: str, word: str) -> str:
    """Return how many letters to cut from `base`, as one digit, and what to add, to make `word`."""
    kept = len(commonprefix([base, word]))  # noqa: RUF071 (these are words, not paths)
    return "" if word == base else _DIGITS[len(base) - kept] + word[kept:]


def packed(rows: Iterable[Sequence[str]]) -> bytes:
    """Return a dictionary's bytes, sorted by the first field. The rows of one word keep their order."""
    lines = dict.fromkeys("\t".join(row).encode() for row in rows)
    ordered = sorted(lines, key=lambda line: line.partition(b"\t")[0] + b"\t")
    return b"\n".join([b"", *ordered, b""])
