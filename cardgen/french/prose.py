"""Finds the misspelt words of a sentence, allowing for names, abbreviations and quotations."""

import re
from itertools import islice

from cardgen.french import lexicon
from cardgen.french.guessing import likely_spelling, sounding_like
from cardgen.french.spelling import WORD, bare, frequency, is_known, is_word, small_form, twins

# Judging a whole page of nonsense would be slow, and no real riddle has more unknown words than this.
_MOST_UNKNOWN = 12
_PHRASE_REACH = 60  # A phrase is looked for within this many characters on either side of a word.
_LONGEST_SHORT_NAME = 6
_INTENSIFIED = re.compile(r"(?:archi|hyper|méga|super|ultra)(\w{3,})")
# This matches a species, or a word after the name of its language: Apis mellifera, du lat. aqua.
_FOREIGN = re.compile(
    r"\b[A-Z][a-z]+(?:a|is|o|um|us|x) [a-z]+(?:a|ae|ens|is|um|us|x)$"
    r"|\b(?:[Dd]u |[Dd]e l['’]|[Ee]n )(?:(?:lat|gr|angl|all|ital|esp)\.|latin|grec|anglais|allemand|italien"
    r"|espagnol|portugais|néerlandais|arabe|turc|russe|japonais|chinois|breton),? \w+$"
)
_AFTER_ABBREVIATION = re.compile(r"\.(?:\s*[,;:]|\s+[a-zà-ÿ])")
_SURNAME = re.compile(" [A-ZÉ][a-zà-ÿ]")
# This matches sounds such as bzz and meuuuh.
_DRAWN_OUT = re.compile(r"^[^aeiouyàâéèêîôûœ]+$|(\w)\1\1(?:\1|.?$)")
_SENTENCE_START = re.compile(r"(?:^|\w{2}[.!?…])\W*$")


def _in_known_phrase(before: str, word: str, after: str) -> bool:
    """Check whether a word is part of a dictionary phrase: osso buco is listed, but neither word is."""
    left = WORD.findall(small_form(before[-_PHRASE_REACH:]))[-2:]
    right = WORD.findall(small_form(after[:_PHRASE_REACH]))[:2]
    words = [*left, small_form(word), *right]
    spans = (words[i:j] for i in range(len(left) + 1) for j in range(len(left) + 1, len(words) + 1))
    phrases = (tie.join((bare(first), *rest)) for first, *rest in spans if rest for tie in " -")
    return any(map(lexicon.has_form, phrases))


def _is_informal(word: str) -> bool:
    """Check whether a word is informal, as p’tit-déj and archisèche are, or a listed abbreviation."""
    if intensified := _INTENSIFIED.fullmatch(word):
        return any(usage.part == lexicon.ADJECTIVE for usage in lexicon.usages(intensified[1]))
    last = word.rpartition("-")[2]
    listed = last in lexicon.word_set("informal") or last in lexicon.word_set("abbreviations")
    return listed and all(map(is_word, word.split("-")[:-1]))


def _is_cut_short(word: str, before: str, after: str) -> bool:
    """Check whether a word is abbreviated with a full stop, as in "Ornith. Oiseau" or "en ornith. et ici"."""
    label = after.startswith(". ") and re.search(r"(?:^|[.;(]|\bPar)\s*$", before)
    if not (label or _AFTER_ABBREVIATION.match(after)) or word[-1] in "aeiouyé":
        return False
    return any(u.form.startswith(word) and u.form[len(word) + 1 :] for u in lexicon.usages_from(word))


def _is_nearly_common(word: str) -> bool:
    """Check whether a word is close to a common one, to tell a misspelling (Oisau) from a name (Mowgli)."""
    if twins(word):
        return True
    likely = likely_spelling(word)
    if not likely or len(word) <= 4 or frequency(likely) < 5:
        return False
    key, other = lexicon.key_of(word), lexicon.key_of(likely)
    # Most short names, such as Babar and Simba, differ from a common word by one letter.
    short = len(key) == len(other) <= _LONGEST_SHORT_NAME
    return not short or sorted(key) == sorted(other) or other in sounding_like(key)


def _opens_quotation(text: str) -> bool:
    return text.count('"') % 2 == 1 or text.count("«") > text.count("»") or text.count("“") > text.count("”")


def _is_exempt(word: str, text: str, start: int) -> bool:
    """Check whether a word that no dictionary has may be right all the same."""
    core = bare(small_form(word))
    if len(core) < 2 or _is_informal(core) or _DRAWN_OUT.search(core):
        return True
    before, after = text[:start], text[start + len(word) :]
    if before.endswith("-") or after.startswith(("-", "…", "...")) or re.search(r"\w\($", before):
        return True  # This is a piece of a word: -ette, anti-, joueur(euse).
    if _in_known_phrase(before, word, after) or _is_cut_short(core, before, after):
        return True
    if _FOREIGN.search(before[-_PHRASE_REACH:] + word):
        return not twins(core)
    if any(entry.form == word for entry in lexicon.grammar(word)):
        return True  # Peter is a name, and not a misspelling of péter.
    if _opens_quotation(before):
        return not twins(core)
    if word == word.lower() or text.isupper():
        return False
    if word[1:] != word[1:].lower() or not _SENTENCE_START.search(before):
        return True
    return bool(_SURNAME.match(after) and not twins(core)) or not _is_nearly_common(core)


def misspelt_words(text: str) -> list[str]:
    """Return the misspelt words of a text as they are written, each once.

    Proper nouns, numbers, abbreviations and quotations are left alone.
    """
    unknown = islice((found for found in WORD.finditer(text) if not is_known(found[0])), _MOST_UNKNOWN)
    return list(dict.fromkeys(found[0] for found in unknown if not _is_exempt(found[0], text, found.start())))
