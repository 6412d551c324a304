"""This module works out which character separates the columns of a text file.

csv.Sniffer gives up on ragged rows and is misled by prose, so the evidence is weighed here.
"""

import re

# The one that is least likely in prose comes first, which settles a tie.
_CANDIDATES = "\t;,"
_SAMPLE_CHARACTERS = 20_000
_DECLARATION = re.compile(r'("?)sep=([^\r\n"])\1[,;\t ]*(?:\r\n?|\n|\Z)', re.IGNORECASE)
_LABELLED = re.compile(r"([^:=→?]{1,40})(?::|→|[=-]>|(?<=[^\W\d]) =| [-–—] (?=[^\W\d]))\s*\w[^?]*$")
# A word processor puts a tab after a bullet or a number, and before an indented line.
_ITEM = re.compile(r"(?<![^\r\n])[ \t]*+(?:([•·◦▪●○■➢➤*?o–—\uf000-\uf0ff-])|(\d{1,4}[.)]|[A-Fa-f][.)]))\t+")
_WORD = re.compile(r" (?:\w{2,3} )?[^\W\d](?:[^\W\d]|['’-])*\.?\s*")  # It may have an article.
_INDENT = re.compile(r"(?<![^\r\n])\t+")
_QUOTED_CELL = re.compile(r'(?<![^,;\t\r\n]) *+"(?:[^"]++|"")*+" *+(?![^,;\t\r\n])')


def split_separator(text: str) -> tuple[str | None, str]:
    """Return the separator (None for a single column), and the text without Excel's hidden `sep=` line."""
    if declared := _DECLARATION.match(text):
        return declared[2], text[declared.end() :]
    text = _without_list_tabs(text)
    sample = _QUOTED_CELL.sub("x", text.lstrip()[:_SAMPLE_CHARACTERS])
    lines = [line for line in re.split("[\r\n]+", sample) if line.strip()]
    plausible = [mark for mark in _CANDIDATES if _separates(mark, lines)]
    return max(plausible, key=lambda mark: _evidence(mark, lines), default=None), text


def _without_list_tabs(text: str) -> str:
    """Remove the tabs of a document's list of sentences, unless other tabs show that it is a table."""
    sample = text[:_SAMPLE_CHARACTERS]
    if "\t" not in sample or not _ITEM.search(sample):
        return text
    lines = _INDENT.sub("", _ITEM.sub(lambda item: f"{item[2] or '•'} ", text))
    has_sentences = re.search(r"\w \w+ \w+ ?[.?!:(]|\w \w+ \w+ \w+ \w", sample)
    return lines if has_sentences and not re.search(r"\t *+\S", lines) else text


def _unspaced(mark: str, line: str) -> int:
    """Count the times that `mark` has no space after it, which never happens in prose."""
    return line.count(mark) - line.count(mark + " ") - line.endswith(mark)


def _separates(mark: str, lines: list[str]) -> bool:
    """Return whether `mark` is more than the punctuation of a title or of a single column."""
    first = next((index for index, line in enumerate(lines) if mark in line), None)
    if first is None:
        return False
    if mark == "\t" or any(_unspaced(mark, line) for line in (lines if mark == ";" else lines[:1])):
        return True
    table = lines[first:]
    if _are_labelled_runs(mark, table):
        return False
    split = sum(mark in line for line in table)
    return split > len(table) / 2 and (split > 1 or len(lines) == 1)


def _are_labelled_runs(mark: str, lines: list[str]) -> bool:
    """Return whether `mark` only divides what follows a label, as in “fraise : rouge, ronde, sucrée”."""
    marked = [line for line in lines if mark in line]
    labels = [found[1] for line in marked if (found := _LABELLED.match(line.partition(mark)[0]))]
    if mark != "," or len(labels) < 0.7 * len(marked) or not _LABELLED.match(marked[0].partition(mark)[0]):
        return False
    # One label and one comma on every line are two columns, as in “Calcule : 2 + 2, 4”.
    is_varied = len({re.sub(r"\d", "", label) for label in labels}) > len(labels) / 2
    long_runs = [line.split(mark)[1:] for line in marked if line.count(mark) > 1]
    are_words = bool(long_runs) and all(_WORD.fullmatch(part) for parts in long_runs for part in parts)
    return is_varied or are_words or len(long_runs) > len(marked) / 2


def _evidence(mark: str, lines: list[str]) -> tuple[int, int]:
    unspaced = [_unspaced(mark, line) for line in lines if mark in line]
    return sum(3 if count else 1 for count in unspaced), sum(unspaced)
