"""This module warns of cells that can be printed, but perhaps not as their author saw them."""

import html
import re
from collections.abc import Iterator, Sequence

from cardgen.core import cures
from cardgen.core.findings import Finding, warning
from cardgen.core.i18n import N_, Phrase
from cardgen.sheets.cell_text import tidy, tidy_lines
from cardgen.sheets.tables import Column
from cardgen.sheets.worksheet import Worksheet

MARKUP = warning("markup", "“{text}” would be printed as it is typed, not as formatting. Remove it.")
FORMULA_AS_TEXT = warning(
    "formula-as-text", "“{text}” looks like a formula, and would be printed as it is typed. Type its value."
)
LOST_EMPHASIS = warning(
    "lost-emphasis",
    "The bold, italics or colour of a part of this text is not printed. If it matters, use « » instead.",
)
SEVERAL_LINES = warning(
    "several-answers",
    "This cell has several lines, which would be printed as one: “{text}”. Keep one.",
    in_form=N_("These lines would be printed as one: “{text}”. Keep one."),
)

_MARKUP = re.compile(
    r"</?(?:[biusp]|br|em|strong|su[bp]|span|div|font|img|a|li|ul)(?: [^<>]{0,80})?/?>"
    r"|&(?:[a-zA-Z]{2,8}|#x?\w{2,5});"
    r"|\*\*[^*]{1,80}\*\*|(?<!\w)__[^\W_][^_]{0,80}__|(?<![\w*])\*[^\W\d][^*]{0,80}(?<=\w)\*(?![\w*])"
    r"|\[/?[biu]\]|\]\(https?:|\\n",
)
_LINK = re.compile(r"\[([^\[\]]{0,200})\]\(https?:[^()\s]{0,500}\)")
_BREAK = re.compile(r"</?(?:br|p|div|li)\b|\\n")
_FORMULA = re.compile(r"=(?:[A-ZÉ.]{2,20}\(|.{0,40}\$?\b[A-Z]{1,3}\$?\d).*")
# Every doubtful text has one of these signs, so most cells are spared the slower patterns above.
_SIGNS = re.compile(r"[<&*_\[\\=\n]")


def doubts_about(
    sheet: Worksheet, column: Column, number: int, cells: Sequence[tuple[int, str]]
) -> Iterator[Finding]:
    """Yield the warnings for one column. `cells` holds each cell's row number and its text as typed."""
    if column.is_prose and (sheet.emphasis or sheet.grey or sheet.italics):
        for row, _text in cells:
            is_styled = any((row, number) in styled for styled in (sheet.emphasis, sheet.grey, sheet.italics))
            if is_styled and (row, number) not in sheet.faults:
                yield LOST_EMPHASIS.at(sheet.at(row, number))
    for row, text in cells:
        if not _SIGNS.search(text):
            continue
        if found := _MARKUP.search(text):
            where = sheet.at(row, number)
            cure = cures.Cure(Phrase("Remove the formatting"), (cures.WriteCell(where, _plain(text)),))
            yield MARKUP.at(where, text=found[0]).cured_by(cure)
        elif _FORMULA.fullmatch(tidy(text)):
            yield FORMULA_AS_TEXT.at(sheet.at(row, number), text=tidy(text))
        elif column.one_line and "\n" in text.strip():
            where = sheet.at(row, number)
            cure = cures.writing(where, tidy(text.strip().splitlines()[0]))
            yield SEVERAL_LINES.at(where, text=tidy(text)).cured_by(cure)


def _plain(text: str) -> str:
    """Take the markup out of a text, and keep the words that it surrounds."""
    return tidy_lines(_MARKUP.sub(lambda found: _meant_by(found[0]), _LINK.sub(r"\1", text)))


def _meant_by(markup: str) -> str:
    if markup.startswith("&"):
        return html.unescape(markup)
    if markup.startswith(("*", "_")):
        return markup.strip("*_")
    return " " if _BREAK.match(markup) else ""
