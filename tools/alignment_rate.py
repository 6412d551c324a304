"""Print the share of the lexicon that divides into graphemes, and the commonest words that do not.

Run as: python -m tools.alignment_rate
"""

from collections.abc import Iterable

from cardgen.french.alignment import align
from cardgen.french.lexicon import Usage, usages_from

SHOWN = 20


def unaligned(usages: Iterable[Usage]) -> tuple[list[tuple[str, str]], int]:
    """Return the words and sounds that cannot be aligned, the commonest first, and how many were tried."""
    ranked = sorted(usages, key=lambda usage: -usage.frequency)
    pairs = dict.fromkeys((usage.form, usage.phonemes) for usage in ranked)
    return [pair for pair in pairs if align(*pair) is None], len(pairs)


def main() -> None:
    failures, count = unaligned(usages_from())
    print(f"{count - len(failures):,} of {count:,} pronunciations aligned: {1 - len(failures) / count:.2%}")
    for form, phonemes in failures[:SHOWN]:
        print(f"{form}\t{phonemes}")


if __name__ == "__main__":
    main()
