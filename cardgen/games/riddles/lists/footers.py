"""Recognises the lines that close a document: a greeting, a page number, an address or a source."""

import re
from collections.abc import Sequence

from cardgen.sheets.cell_text import tidy
from cardgen.sheets.worksheet import Row, filled

_FOOTER = re.compile(
    r"\W*(?:page \d+(?: ?(?:/|sur|de) ?\d+)?|(?:sources? ?: ?)?(?:https?://|www\.)\S+)\W*|©[^?]*",
    re.IGNORECASE,
)
_GREETING = re.compile(
    r"\W*(?:(?:bon(?:ne)?s? (?:chance|courage|travail|jeux?|vacances|révisions?|journée|semaine|week-end"
    r"|amusement|succès|lecture|recherches?|fin de semaine)|amuse(?:z-vous|-toi) bien|bravo|félicitations"
    r"|joyeu(?:x|ses) (?:noël|fêtes|pâques|halloween)|fin|merci"
    r"|à (?:vous|toi) de jouer|à bientôt|à demain|cordialement)"
    r"(?:,? (?:à tous|à toutes|et à tous|les enfants|les amis|tout le monde|et))*[\s,.!]*)+\W*",
    re.IGNORECASE,
)
# These may also be riddles, as “Source : endroit où naît une rivière” is.
_CREDIT = re.compile(
    r"(?:(?:sources?|auteure?|crédits?) ?:|d['’]après |(?:tiré|extrait|adapté)e?s? d"
    r"|(?:fiche )?(?:réalisé|créé|préparé)e?s? par )[^?]*"
    r"|(?:mme|m\.|madame|monsieur|maîtresse|école)(?: \w[\w'’-]*){1,3}",
    re.IGNORECASE,
)
_MOST = 5


def footers_of(rows: Sequence[Row]) -> dict[int, str]:
    """Return the numbers of the closing rows. Each has its text if it may instead be a part of the list."""
    texts = [_text_of(row) for row in rows[-_MOST - 2 :]]
    gaps = [b.number - a.number for a, b in zip(rows[-_MOST - 3 :], rows[-_MOST - 3 :][1:], strict=False)]
    footers: dict[int, str] = {}
    pending: dict[int, str] = {}
    for back in range(1, min(_MOST, len(rows) - 2) + 1):
        text, above = texts[-back], texts[-back - 1]
        is_sure = _FOOTER.fullmatch(text) or _GREETING.fullmatch(text)
        if not is_sure and not _CREDIT.fullmatch(text):
            break
        pending[rows[-back].number] = "" if is_sure else text
        # Just under a clue, even “Merci” is an answer.
        may_answer = text.isalpha() or above.endswith(("?", ".", "!", "…", ":"))
        is_apart = gaps[-back] > gaps[-back - 1] and not above.endswith("?")
        is_like_an_entry = not is_sure and (":" in text and any(":" in each for each in texts[:-back]))
        is_one_of_many = is_like_an_entry and sum(gap > 1 for gap in gaps) > 1
        if (is_apart and not is_one_of_many) or (is_sure and not may_answer):
            footers |= pending
    return footers


def _text_of(row: Row) -> str:
    """Return the text of a row that is one line, though its commas may have cut it, or else nothing."""
    if len(texts := filled(row)) == 1:
        return min(texts) if tidy(row.texts[0]) else ""
    return tidy(",".join(row.texts)) if all(text[:1] == " " for text in row.texts[1:]) else ""
