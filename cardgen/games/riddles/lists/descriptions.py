"""Tells “fraise : rouge, ronde, sucrée”, which is a riddle, from “fruits : pomme, poire, fraise”."""

import re
from collections.abc import Sequence

from cardgen.french.lexicon import ADJECTIVE, NOUN, usages

_SAMPLE = 30


def are_descriptions(pairs: Sequence[tuple[str, str]]) -> bool:
    """Check whether each clue is a run of words that are mostly adjectives, and each answer a noun."""
    pairs = [(clue, answer) for clue, answer in pairs[:_SAMPLE] if clue.strip() and answer.strip()]
    runs = [[item.split() for item in re.split("[,;]| et ", clue) if item.strip()] for clue, _answer in pairs]
    if len(pairs) < 2 or sum(len(run) > 1 for run in runs) < 0.7 * len(pairs):
        return False
    nouns = {answer for _clue, answer in pairs if _is_noun(re.split("[ '’]", answer.strip())[-1])}
    adjectives = [_is_adjective(item[-1].strip(".")) for run in runs for item in run]
    return len(nouns) >= 0.7 * len(pairs) and sum(adjectives) >= 0.6 * len(adjectives)


def _is_noun(word: str) -> bool:
    """The name of a sound, such as “an” or “eau”, is too short to count."""
    return len(word) > 3 and any(usage.part == NOUN for usage in usages(word))


def _is_adjective(word: str) -> bool:
    return any(usage.part == ADJECTIVE for usage in usages(word))
