"""Recognises the usual headers of a clue and of an answer."""

import re
from collections.abc import Sequence

from cardgen.sheets.cell_text import header_key
from cardgen.sheets.tables import Headers
from cardgen.sheets.worksheet import Row, filled

# These match the headers of each role, as `header_key` gives them. An earlier pattern outranks a later one.
CLUE_HEADERS = [
    re.compile(rf"(?:l|la|les|ma|mes|texte?de(?:la|l))?(?:{names})")
    for names in (
        r"(?:definition|devinette|enigme|question|charade|riddle|clue|enonce)s?(?:[a-z]{0,12}|\d+)|quisuisje"
        r"|questcequecest|def|q|blagues?|jokes?|setup",
        r"(?:indice|hint)s?(?:no?|numero)?\d*|descriptions?|descriptif|sens|signification|meaning|consigne|texte|calculs?",
        r"recto|front|explications?|phrases?|evenements?|affirmations?",
    )
]
ANSWER_HEADERS = [
    re.compile(rf"(?:l|la|le|les|(?:la)?bonnes?|correct|right)?(?:{names})")
    for names in (
        r"(?:reponse|solution|answer)s?(?:[a-z]{0,14}|\d+)|rep|sol|r|chutes?|punchline|resultats?|(?:mots?)?a(?:trouver|deviner)",
        r"mots?(?:cles?|mystere)?|words?|termes?|terms?|vocabulaire|notions?|concepts?|verso|back|expressions?",
    )
]
# A form's questions make headers such as "Écris ta devinette" and "Quelle est la réponse ?".
IN_A_HEADER = [
    re.compile(rf"\b(?:{words})s?\b", re.IGNORECASE)
    for words in (
        "devinette|définition|énigme|question|indice|charade",
        "réponse|solution|à trouver|à deviner",
    )
]
WRONG_ANSWER = re.compile(r"incorrect|wrong|mauvais|fauss|distract|leurre", re.IGNORECASE)
# "Question #" and "answer_id" describe another column.
ABOUT_A_COLUMN = re.compile(r"(?i:[ _.-](?:id|type|num|number|numéro|n°|index|idx|url|image)|#)$|[a-z]Id$")
NUMBERED_HINT = re.compile(r"(?:indice|hint|clue|vers)s?(?:no?|numero)?\d+")
WIDEST = 60  # Only this many columns are looked at.


def with_own_headers(row: Row, headers: Headers) -> Row:
    """Replace the headers that deck.toml defines with the standard ones that they stand for."""
    usual = (headers.columns[headers.field_of(t) or ""].header if headers.is_own(t) else t for t in row.texts)
    return Row(row.number, list(usual))


def header_rank(text: str, patterns: Sequence[re.Pattern[str]]) -> int | None:
    if len(text) > 40 or (len(text.split()) > 1 and text.rstrip().endswith(".")):
        return None
    if WRONG_ANSWER.search(text) or ABOUT_A_COLUMN.search(text):
        return None
    key = header_key(re.sub(r"\(.*\)", "", text))
    return next((rank for rank, pattern in enumerate(patterns) if pattern.fullmatch(key)), None)


def verdict_columns(row: Row) -> dict[int, str]:
    """Return the columns headed “Vrai” and “Faux”, in which the right one is ticked."""
    if len(row.texts) < 3:
        return {}
    keys = {text.strip().lower(): number for number, text in enumerate(row.texts[:WIDEST], 1)}
    for yes, no in (("vrai", "faux"), ("v", "f")):
        if abs(keys.get(yes, -9) - keys.get(no, -9)) == 1:
            return {keys[yes]: "vrai", keys[no]: "faux"}
    return {}


def is_header(row: Row) -> bool:
    if any(len(text) > 40 for text in row.texts[:2]) or len(filled(row)) < 2:
        return False
    return bool(best_columns(row, CLUE_HEADERS) and best_columns(row, ANSWER_HEADERS))


def best_columns(row: Row, patterns: Sequence[re.Pattern[str]]) -> list[int]:
    """Return the numbers of the columns whose headers best match a role's patterns."""
    ranks = {
        n: rank
        for n, text in enumerate(row.texts[:WIDEST], 1)
        if (rank := header_rank(text, patterns)) is not None
    }
    return [number for number, rank in ranks.items() if rank == min(ranks.values())]
