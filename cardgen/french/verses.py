"""Tells the line breaks that separate verses from those that only wrap a sentence."""

from itertools import pairwise

from cardgen.french import lexicon
from cardgen.french.spelling import RUN

_SENTENCE_ENDS = (".", "!", "?", "…", "»", ";")
_BULLETS = ("-", "–", "•", "*")


def with_verses(text: str, *, after_stops: bool = False) -> str:
    """Keep the line breaks between verses, and replace the others with spaces.

    With `after_stops`, a break at the end of a sentence is kept too, as between the lines of a charade.
    """
    if "\n" not in text:
        return text
    lines = text.split("\n")
    joined = lines[0]
    for above, line in pairwise(lines):
        is_kept = after_stops if above.endswith(_SENTENCE_ENDS) else _is_verse(above, line)
        joined += ("\n" if is_kept else " ") + line
    return joined


def _is_verse(above: str, line: str) -> bool:
    before, after = RUN.findall(above), RUN.findall(line)
    if not before or not after:
        return False
    if line.startswith(_BULLETS) or before[0].lower() == after[0].lower():
        return True
    if not after[0][0].isupper():
        return False
    # The capital may be that of a name, as in "le roi de / France".
    if _is_small_word(after[0]):
        return True
    is_name = any(entry.form == after[0] for entry in lexicon.grammar(after[0]))
    return not is_name and lexicon.has_form(after[0].lower()) and not _is_small_word(before[-1])


def _is_small_word(word: str) -> bool:
    return len(word) == 1 or lexicon.is_function_word(word)
