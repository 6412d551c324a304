"""Reads and writes the letters that a teacher greys herself, which she types in parentheses: cha(t)."""

import re
from collections.abc import Iterator
from dataclasses import replace

from cardgen.core.cures import Cure, ReplaceWord
from cardgen.core.findings import Finding, warning
from cardgen.core.i18n import N_, Phrase
from cardgen.french.silent_letters import silent_letters, usual_division
from cardgen.games.phonics.model import PhonicsDeck, with_grey
from cardgen.sheets.cell_text import Span
from cardgen.sheets.tables import Table

UNKNOWN_PRONUNCIATION = warning(
    "unknown-pronunciation",
    "The pronunciation of “{word}” is not known, so it is printed all in black. Put its silent letters in "
    "parentheses, as in cha(t), or write {word}() if it has none.",
    in_form=N_(
        "The pronunciation of “{word}” is not known, so it is printed all in black. Choose its silent "
        "letters yourself, if it has any."
    ),
)


def split_grey(typed: str) -> tuple[str, frozenset[int] | None]:
    """Take the parentheses out of a word, and return the indexes of the letters that they held.

    The brackets of a mark stay in the text, but the indexes do not count them.
    """
    if "(" not in typed:
        return typed, None
    grey, index, is_grey = set(), 0, False
    for character in typed:
        if character in "()":
            is_grey = character == "("
        elif character not in "[]":
            if is_grey:
                grey.add(index)
            index += 1
    return re.sub("[()]", "", typed), frozenset(grey)


def with_grey_marks(table: Table) -> Table:
    """Take grey for the mark, like any other colour, where it is on a heard grapheme of an unmarked word."""
    sheet = table.worksheet
    if not sheet.grey:
        return table
    texts = {row.number: row.texts for row in sheet.rows}
    marks = {
        (row, column): spans
        for (row, column), spans in sheet.grey.items()
        if (row, column) not in sheet.emphasis and len(spans) == 1
        if _is_heard(texts[row][column - 1], spans[0])
    }
    if not marks:
        return table
    grey = {position: spans for position, spans in sheet.grey.items() if position not in marks}
    return replace(table, worksheet=replace(sheet, emphasis={**sheet.emphasis, **marks}, grey=grey))


def _is_heard(text: str, span: Span) -> bool:
    start, end = span
    # Teachers differ about the e of samedi, so a grey e is always a silent one.
    if "[" in text or text[start:end].lower() == "e":
        return False
    units = [unit for unit in usual_division(text) or () if start <= unit.start and unit.end <= end]
    is_whole = sum(len(unit.letters) for unit in units) == end - start
    is_article = " " in text[end : end + 1] and not text[:start].strip()
    return is_whole and not is_article and bool(units[0].sound)


def check_pronunciations(deck: PhonicsDeck) -> Iterator[Finding]:
    """Warn once of each word whose silent letters are asked for, and cannot be worked out."""
    if not deck.settings.get("silent_letters"):
        return
    words = {(word.location, word.text): word for word in deck.words() if word.grey is None}
    for word in words.values():
        if silent_letters(word.text) is None:
            edit = ReplaceWord(word.location, word.text, with_grey(word._replace(grey=frozenset())))
            cure = Cure(Phrase("It has no silent letter"), (edit,))
            yield UNKNOWN_PRONUNCIATION.at(word.location, word=word.text).cured_by(cure)
