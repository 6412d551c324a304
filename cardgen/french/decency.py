"""Words that have no place in a game for children. data/offensive.txt and data/unsuitable.txt list them."""

import re
from functools import cache

from cardgen.french import lexicon
from cardgen.french.spelling import RUN, WORD, bare
from cardgen.french.typography import respell

_VERB_ENDINGS = re.findall(
    r"\w+", "er e es ons ez ent é ée és ées ant ante ants antes ais ait ions iez aient a èrent"
) + [f"er{ending}" for ending in ("ai", "as", "a", "ons", "ez", "ont", "ais", "ait", "ions", "iez", "aient")]
# These expressions are harmless, although they contain a listed word.
_HARMLESS = re.compile(
    r"\b(?:pique[- ]niqu\w+|culs?[- ](?:de[- ]\w+|blancs?)|(?:gratte|tape)-culs?|con (?:carne|brio|moto)"
    r"|n[eé]gro[- ]spirituals?|(?:fai\w+|fit|font) la nique)\b"
)


@cache
def _offensive() -> tuple[frozenset[str], re.Pattern[str]]:
    """Return every form of the offensive single words, and a pattern that matches the phrases."""
    forms: set[str] = set()
    phrases = []
    for word in (word for line in lexicon.word_list("offensive") for word in line):
        if word.endswith("*"):
            forms.update(word[:-3] + ending for ending in _VERB_ENDINGS)
        elif word.isalpha():
            forms.update((word, f"{word}s"))
        else:
            phrases.append(f"{re.escape(word)}s?")
    return frozenset(forms - {"chia", "chias"}), re.compile(rf"\b(?:{'|'.join(phrases)})\b")


@cache
def _unaccented_forms() -> frozenset[str]:
    """Capitals are often typed without accents. Some of these spellings are those of harmless words."""
    return frozenset(map(lexicon.key_of, _offensive()[0]))


def _is_offensive(word: str) -> bool:
    return word in _offensive()[0] or (word in _unaccented_forms() and not lexicon.has_form(word))


@cache
def screening_words() -> frozenset[str]:
    """Return words of which every offensive text contains at least one, to screen many texts quickly."""
    listed = (word for word in lexicon.word_set("offensive") if not word.endswith("*"))
    longest = {max(reversed(RUN.findall(word)), key=len) for word in listed}
    forms = filter(_is_offensive, _offensive()[0] | _unaccented_forms())
    return frozenset((*forms, *longest, *(f"{word}s" for word in longest)))


def offensive_words(text: str) -> list[str]:
    """Return the vulgar words and slurs of a text, each once, in lower case."""
    phrases = _offensive()[1]
    small = _HARMLESS.sub("", respell(text).lower())
    found = [word for word in RUN.findall(phrases.sub("", small)) if _is_offensive(word)]
    return list(dict.fromkeys(found + phrases.findall(small)))


@cache
def _unsuitable() -> tuple[frozenset[str], tuple[str, ...]]:
    """Return the unsuitable lemmas, and the stems of the families that are unsuitable as a whole."""
    listed = lexicon.word_set("unsuitable")
    return listed, tuple(word[:-1] for word in listed if word.endswith("*"))


def _is_unsuitable(word: str) -> bool:
    listed, stems = _unsuitable()
    usages = lexicon.usages(word)
    # A word is not refused for a rare reading, nor for another lemma: loupe passes although louper is listed.
    usual = [usage for usage in usages if 5 * usage.frequency >= usages[0].frequency]
    lemmas = {entry.lemma for entry in usual or lexicon.grammar(word)}
    own = {word} if word in lemmas else {word, *lemmas}
    return not listed.isdisjoint(own) or word.startswith(stems)


def suits_children(word: str) -> bool:
    """Check whether cardgen may propose a word to children.

    Sex, drugs, violence, insults, slang, brands and double meanings are ruled out.
    """
    if offensive_words(word):
        return False
    wholes = map(bare, WORD.findall(respell(word).lower()))
    return not any(_is_unsuitable(part) for whole in wholes for part in {whole, *whole.split("-")})
