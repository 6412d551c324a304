"""Finds the gender that a definition's opening pronoun gives to its answer."""

import re

_SUBJECT = re.compile(r"(?:(Ils?)|Elles?) (?:ne |n’)?")
# After an object pronoun (elle y dort, il la mange), the answer may be the object and not the subject.
_OBJECT = re.compile(r"(?:[mts]’|[mts]e |[nv]ous )?(?:l’|(?:l[ea]|les|lui|leur|y|en) )")
_IMPERSONAL = re.compile(
    r"(?:[mt]’|[mt]e |[nv]ous )?"
    r"(?:faut|faudra|fallait|fait|faisait|pleut|neige|gèle|arrive|suffit|vaut|s’agit|paraît|semble|existe"
    r"|reste|manque|convient|était une fois|est .*\b(?:de |d’|que |qu’|heures?|temps))"
)
# Any of these words may stand for an answer of the other gender.
_OTHER = {
    "m": re.compile(r"\b(?:elles?|celles?|cette|ces)\b"),
    "f": re.compile(r"\b(?:ils?|lui|eux|celui|ceux|ce|cet|ces)\b"),
}


def subject_gender(definition: str) -> str | None:
    """Return "m" or "f" if a definition opens with an il or elle that can only stand for the answer."""
    if not (subject := _SUBJECT.match(definition)):
        return None
    gender, rest = "m" if subject[1] else "f", definition[subject.end() :]
    if _OBJECT.match(rest) or (subject[1] == "Il" and _IMPERSONAL.match(rest)) or _OTHER[gender].search(rest):
        return None
    return gender
