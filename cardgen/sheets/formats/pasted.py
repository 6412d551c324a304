"""Pasted text is cut into cells. Unlike a CSV file, it is more often lines of prose than a table."""

import csv
import io
import re
from collections import Counter

from cardgen.sheets.pupil_line import is_pupil_line

KEY_HEADING = re.compile(
    r"\W*(?:les )?(?:r[ée]ponses|solutions|corrig[ée]|correction)\W*(?P<answers>1 ?[.):-]\D.*)?",
    re.IGNORECASE,
)
_BULLET = r"(?:[•·◦▪‣●○■□➢➤✓\uf000-\uf0ff]|[*–—-](?!\S)|\d{1,3}(?: ?\)|[.°/])(?!\S)|\d{1,3}[.)](?=[^\W\d]))"
_LEADING_BULLET = re.compile(rf"\s*{_BULLET}\s*(?=\S)")
_TAB_AFTER_A_NUMBER = re.compile(r"^( *\d{1,4}[.)])\t", re.MULTILINE)
_RULED_LINE = re.compile(r"[\s|:+=_-]*")
_CODE_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)  # A chat puts these lines around a table.
_CONTROLS = re.compile("[\x00-\x08\x0e-\x1f\ud800-\udfff]")
_LONGEST_ITEM = 3  # An item of a list has no more words than “pomme de terre”.
_LONGEST_HEADING = 8  # This is in words too.
_ONE_WORD = re.compile(r"(?:(?i:l[ae]|les|une?|des|du) +)?[^\s\d]+")
_SENTENCE_WORD = re.compile(r"\b(?:à|aux?|de|en|est|et|ils?|elles?|je|qu[ei]|dans|pour|sur)\b", re.IGNORECASE)
# Any other text before a colon may be a sound, or the answer to a riddle.
_INLINE_HEADING = re.compile(
    r"^(\s*(?:les )?(?:dictée|mots|liste|semaine|période|leçon|série|prénoms)\b[^:]{0,40}:)",
    re.IGNORECASE,
)


def pasted_file(text: str) -> bytes:
    """Return the text as a CSV file that names its separator, so that nothing is guessed twice."""
    output = io.StringIO()
    csv.writer(output, delimiter="\t", lineterminator="\n", quoting=csv.QUOTE_ALL).writerows(
        pasted_rows(text)
    )
    return f"sep=\t\n{output.getvalue()}".encode("utf-8-sig")


def pasted_rows(text: str) -> list[list[str]]:
    text = re.sub("\r\n?|[\v\f\u2028\u2029]", "\n", _CONTROLS.sub("", text))
    lines = _CODE_FENCE.sub("", text).strip("\n").split("\n")
    # A line for the pupil's name has tabs and colons of its own, which say nothing of the list.
    start = next(
        (i for i, line in enumerate(lines) if line.strip() and not is_pupil_line(line.split("\t"))), 0
    )
    top = [[line.replace("\t", " ")] for line in lines[:start]]
    return [*top, *_list_rows("\n".join(lines[start:]))]


def _list_rows(text: str) -> list[list[str]]:
    lines = [line for line in text.split("\n") if line.strip()]
    if sum(line.strip().startswith("|") for line in lines) > len(lines) / 2:
        table = (line.strip().strip("|") for line in lines if not _RULED_LINE.fullmatch(line))
        return [[cell.strip() for cell in line.split("|")] for line in table]
    separator = _separator(lines)
    if separator not in text and (items := _words_and_headings(lines)):
        return [[item] for item in items]
    if _are_lines_of_words(lines):
        lines = [" ".join(lines)]
    if len(lines) == 1 and (items := _items(lines[0])):
        return [[item] for item in items]
    rows = _cells(text, separator)
    # Where the answers stand below their clues, only the numbers match them up.
    has_key = any(map(KEY_HEADING.fullmatch, lines[2:]))
    if has_key and separator not in (numbered := _TAB_AFTER_A_NUMBER.sub(r"\1 ", text)):
        return _cells(numbered, separator)
    return _without_bullets(rows)


def _are_lines_of_words(lines: list[str]) -> bool:
    """Tell whether the lines hold words with only spaces between them. The last line may be short."""
    return (
        all(re.fullmatch(r"(?:[^\W\d_]|[ '’-])+", line) for line in lines)
        and all(len(line.split()) > _LONGEST_ITEM for line in lines[:-1])
        and not any(_SENTENCE_WORD.search(line) for line in lines)
    )


def _words_and_headings(lines: list[str]) -> list[str]:
    """Return the words and headings of a text that has several words on a line, or nothing."""
    parts = (part for line in lines for part in _INLINE_HEADING.split(_unbulleted(line)))
    rows = [_words(part) or [part.strip()] for part in parts if part.strip()]
    headings = [row[0] for row in rows if len(row) == 1]
    if any(len(text.split()) > _LONGEST_HEADING or re.search(r"[?=]|:.", text) for text in headings):
        return []
    texts = [text for row in rows for text in row]
    return texts if any(len(row) > 2 for row in rows) and len(texts) > 3 * len(headings) else []


def _words(line: str) -> list[str]:
    """Return the words of a line if they are nearly all single words, as those of a sentence are not."""
    dashed = re.split(r" [/–—•·-] ", line)
    items = _split(",".join(dashed) if len(dashed) > 3 else line)
    is_list = _are_items(items) and sum(bool(_ONE_WORD.fullmatch(each)) for each in items) >= 0.75 * len(
        items
    )
    return items if is_list else []


def _items(line: str) -> list[str]:
    """Return the words of a line such as “poule, loup, la route et le pont.”, or nothing."""
    items = _split(line)
    if len(items) == 1 and len(line.split()) > _LONGEST_ITEM and not re.search("[.!…=]", line):
        items = re.findall(r"(?:\b(?i:l[ae]|les|une?|des) +)?\S+", line)
    return items if _are_items(items) and len(items) > 2 else []


def _split(line: str) -> list[str]:
    items = list(filter(None, map(str.strip, re.split(r"[,;\t](?![^(]{0,40}\))", line.strip(" .…")))))
    if len(items) > 2:
        items[-1:] = re.split(r" et (?=\w)", items[-1], maxsplit=1)
    return items


def _are_items(texts: list[str]) -> bool:
    return all(len(text.split()) <= _LONGEST_ITEM and not re.search("[:?]", text) for text in texts)


def _separator(lines: list[str]) -> str:
    """Return the separator. A comma or a semicolon counts only if most lines have as many of them."""
    if any("\t" in line for line in lines):
        return "\t"
    bare = [re.sub(r'"[^"]*"', "x", line) for line in lines]
    for mark, pattern in ((";", ";"), (",", r",(?! |$)(?<!\d,(?=\d))")):
        counts = Counter(len(re.findall(pattern, line.rstrip(f" {mark}"))) for line in bare)
        if any(count and times >= max(2, 0.6 * len(lines)) for count, times in counts.items()):
            return mark
    return "\t"


def _cells(text: str, separator: str) -> list[list[str]]:
    """Cut the text into rows of cells.

    A spreadsheet quotes a cell that has several lines. A document's quotation marks are only text.
    """
    try:
        return list(csv.reader(io.StringIO(text), delimiter=separator, strict=True))
    except csv.Error:
        return [line.split(separator) for line in text.split("\n")]


def _without_bullets(rows: list[list[str]]) -> list[list[str]]:
    """Remove the bullets that start the rows.

    A word processor puts a tab after a bullet, which then looks like a first column.
    """
    wide = [row for row in rows if len(row) > 1 and any(map(str.strip, row))]
    if all(not row[0].strip() or re.fullmatch(_BULLET, row[0].strip()) for row in wide):
        rows = [row[1:] or row for row in rows]
    return [[_unbulleted(row[0]), *row[1:]] if row else row for row in rows]


def _unbulleted(text: str) -> str:
    bullet = _LEADING_BULLET.match(text)
    return text[bullet.end() :] if bullet else text
