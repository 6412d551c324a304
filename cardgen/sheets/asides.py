"""This module recognises the rows of a table that are not content: comments, section titles and totals."""

import re
from dataclasses import replace

from cardgen.core.memo import memoised
from cardgen.sheets.cell_text import tidy
from cardgen.sheets.tables import Table
from cardgen.sheets.worksheet import Row, filled

# These patterns are narrow, since "#N/A", "#3" and the unfinished riddle "Lettre grecque" are content.
_COMMENT = re.compile(r"#+(?![#A-Z0-9])|//")
_SECTION = re.compile(r"(?i:s[ée]ries?|section|partie|part|lettre|letter) (?:[A-Z]{1,5}|\d+)(?: ?:)?")
_TOTAL = re.compile(r"(?:sous-|sub)?tota(?:l|ux)(?: général)?(?: ?:)?", re.IGNORECASE)
_FIGURE = re.compile(r"\d[\d .,]*(?: (?:cartes|énigmes|mots|cards|riddles|words))?")


def without_asides(table: Table) -> Table:
    is_aside = memoised(_is_aside, "asides", key=lambda row: tuple(row.texts))
    return replace(table, rows=[row for row in table.rows if not is_aside(row)])


def is_comment(row: Row) -> bool:
    return bool(_COMMENT.match(next(filter(None, map(tidy, row.texts)), "")))


def _is_aside(row: Row) -> bool:
    words = {text for text in row.texts if text and not text.isdigit()}
    if len(words) > 4:
        return False
    texts = filled(row)
    if len(texts) == 1:
        (text,) = texts
        return bool(_COMMENT.match(text) or _SECTION.fullmatch(text))
    labels = [text for text in texts if not _FIGURE.fullmatch(text)]
    return len(labels) == 1 and _TOTAL.fullmatch(labels[0]) is not None
