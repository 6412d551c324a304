"""Grammatical categories, as a card abbreviates them."""

import re

from cardgen.french.letters import unaccented

KNOWN = (
    *("n.m.", "n.f.", "n.", "adj.", "v.", "v.pr.", "adv.", "interj."),
    *("n.m.pl.", "n.f.pl.", "n.pl.", "adj.pl.", "pl."),
)
PROPER_NOUN = "n.pr."

_PROPER = re.compile(r"(?:n|nom)\W*(?:p|pr|prop|propre)\b|npr?\b|proper (?:noun|name)|prenom$")
_SPELLINGS = {
    "n": "nom commun|nom|noun|substantif|subst|n",
    "m": "masculine?|masc|m",
    "f": "feminine?|fem|f",
    "pl": "pluriel|plural|plur|pl",
    "adj": "adjectif qualificatif|adjectif|adjective|adj",
    "adv": "adverbe?|adv",
    "v": "verbe?|vb|v",
    "pr": "pronominale?|pron|pr",
    "interj": "interjection|interj|int",
}
_PART = re.compile("|".join(f"(?P<{code}>{spellings})" for code, spellings in _SPELLINGS.items()))


def canonical_category(text: str) -> str:
    """Return a category's standard abbreviation: nm, N. M. and nom masculin all give "n.m.".

    An unknown category is returned as it was typed.
    """
    words = " ".join(re.findall(r"\w+", unaccented(text).lower()))
    words = re.sub(r"\b(singulier|sing|au)\b", "", words)
    code = "".join(f"{part.lastgroup}." for part in _PART.finditer(words))
    return code if code in KNOWN and not _PART.sub("", words).strip() else text


def is_proper_noun(category: str) -> bool:
    """Check whether a category is n.pr., nom propre or another way to say proper noun."""
    return category not in KNOWN and _PROPER.match(unaccented(category).lower()) is not None
