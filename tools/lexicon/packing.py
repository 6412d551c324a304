"""The form in which cardgen.french.lexicon reads its files."""

import gzip
from collections.abc import Iterable, Sequence
from os.path import commonprefix

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"


def change(base: str, word: str) -> str:
    """Return how many letters to cut from `base`, as one digit, and what to add, to make `word`."""
    kept = len(commonprefix([base, word]))  # noqa: RUF071 (these are words, not paths)
    return "" if word == base else _DIGITS[len(base) - kept] + word[kept:]


def packed(rows: Iterable[Sequence[str]]) -> bytes:
    """Sort the rows by their first field, and compress them. The rows of one word keep their order."""
    lines = dict.fromkeys("\t".join(row).encode() for row in rows)
    ordered = sorted(lines, key=lambda line: line.partition(b"\t")[0] + b"\t")
    return gzip.compress(b"\n".join([b"", *ordered, b""]), 9, mtime=0)
