"""Tells the line breaks that separate verses from those that only wrap a sentence."""

from itertools import pairwise

from cardgen.french import lexicon
from cardgen.french.spelling import RUN

_SENTENCE_ENDS = (".", "!", "?", "…", "»", ";")
_BULLETS = ("-", "–", "•", "*")


def with_verses(text: str) -> str:
    """Keep the line breaks between verses, and replace the others with spaces."""
    if "\n" not in text:
        return text
    lines = text.split("\n")
    return lines[0] + "".join(("\n" if _is_verse(*pair) else " ") + pair[1] for pair in pairwise(lines))


def _is_verse(above: str, line: str) -> bool:
    before, after = RUN.findall(above), RUN.findall(line)
    if above.endswith(_SENTENCE_ENDS) or not before or not after:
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
    usages = lexicon.usages(word)
    return len(word) == 1 or bool(usages and usages[0].part == lexicon.FUNCTION_WORD)
