"""Reads a glossary, in which a word comes first and its entry takes several lines."""

import re
from collections.abc import Sequence

from cardgen.games.riddles.lists.contents import SAMPLE, gives_examples, is_clue_like
from cardgen.games.riddles.lists.lines import ANSWER_LINE, ENDINGS, IN_A_RIDDLE, Line, LinedRiddle, lines_of
from cardgen.sheets.worksheet import Row

_WORD_LABEL = re.compile(r"(?:mot|terme) ?\d* ?: ?", re.IGNORECASE)
_DEFINITION_LABEL = re.compile(r"(?:d[ée]finition|d[ée]f\.?|sens) ?: ?", re.IGNORECASE)
# These lines would give the word away.
REMARK = re.compile(r"(?:ex|exemples?|phrase|syn|synonymes?|contraires?|antonymes?)\.? ?:|ex\. ", re.I)
_WORD = re.compile(
    r"([^\W\d][^\s.,:;?!()]*(?: [^\s.,:;?!()]+){0,3}(?: \([^()]+\)|,? [nva][a-z]*\.[a-z. ]*)?) ?:?"
)
_WORD_AND_DEFINITION = re.compile(r"([^:]{1,50}?)(?: ?:| [=–—-]) (.+)")
_WITH_AN_ANSWER = re.compile(r"\? \S|[.!…] \(|[=→]|->")
_LINKING_WORD = re.compile(
    r"\b(?:(?:qu[ei]|de|des|du|à|aux?|en|pour|dans|sur|sans|par|avec|très|où) |d['’])", re.I
)
_TITLE = re.compile(r"vocabulaire|lexique|glossaire|(?:les |mes )?(?:mots|définitions)\b|leçon|thème", re.I)
# These head the sentences of a list of words.
_HEADING = re.compile(
    r"(?:(?:lun|mar|mercre|jeu|vendre)di|(?:les? )?sons?|dictée)\b.*|.*[\d[].*|.{1,3}", re.IGNORECASE
)


def glossary_entries(rows: Sequence[Row]) -> list[LinedRiddle]:
    """Return the words with their definitions, or nothing if the text is not a glossary."""
    if len(rows) > SAMPLE and not glossary_entries(rows[:SAMPLE]):
        return []
    lines = lines_of(rows)
    if any(ANSWER_LINE.match(line.text) for line in lines):
        return []
    has_remarks = sum(bool(REMARK.match(line.text)) for line in lines) > 1
    entries = _entries(lines, may_share_a_line=has_remarks)
    whole = [entry for entry in entries if entry.clue]
    if len(whole) < max(2, 0.7 * len(entries)) or sum(is_clue_like(e.clue) for e in whole) < 0.7 * len(whole):
        return []
    is_labelled = any(_DEFINITION_LABEL.match(line.text) for line in lines)
    if not is_labelled and sum(_is_definition(entry.clue) for entry in whole) < 0.6 * len(whole):
        return []
    if len({entry.answer for entry in whole}) < 0.7 * len(whole):
        return []
    if 2 * sum(bool(_HEADING.fullmatch(entry.answer)) for entry in whole) > len(whole):
        return []
    if gives_examples([Row(0, [entry.clue, entry.answer]) for entry in whole], 1, 2):
        return []
    return entries if has_remarks or _do_words_come_first(entries, lines) else []


def _is_definition(text: str) -> bool:
    """Tell a definition from what stands under a heading: several riddles, a whole one, or a run of words."""
    first, *others = text.split("\n")
    if _WITH_AN_ANSWER.search(first) or not all(line[0].islower() for line in others):
        return False
    return text.endswith(ENDINGS) or (not others and _LINKING_WORD.search(text) is not None)


def _entries(lines: Sequence[Line], *, may_share_a_line: bool) -> list[LinedRiddle]:
    entries: list[LinedRiddle] = []
    for line in lines:
        is_definition = _DEFINITION_LABEL.match(line.text)
        text = (
            line.text[label.end() :]
            if (label := is_definition or _WORD_LABEL.match(line.text))
            else line.text
        )
        is_awaited = entries and not entries[-1].clue and not line.is_apart and is_clue_like(text)
        if entries and REMARK.match(text):
            entries[-1].rows.append(line.number)
        elif not is_definition and not is_awaited and (word := _WORD.fullmatch(text)):
            entries.append(LinedRiddle([line.number], "", word[1].strip()))
        elif not is_definition and may_share_a_line and (both := _WORD_AND_DEFINITION.fullmatch(text)):
            entries.append(LinedRiddle([line.number], both[2], both[1]))
        elif entries and entries[-1].clue and line.is_apart:
            entries.append(LinedRiddle([line.number], text))
        elif entries:
            entries[-1].rows.append(line.number)
            entries[-1].clue = f"{entries[-1].clue}\n{text}".strip()
    return _without_headings(entries)


def _without_headings(entries: Sequence[LinedRiddle]) -> list[LinedRiddle]:
    """Leave out the lines with no definition that are not written as the words are."""
    if len(entries) > 2 and _is_title(entries[0], entries[1:]):
        entries = entries[1:]
    cases = {_case_of(entry.answer) for entry in entries if entry.clue}
    return [
        entry
        for index, entry in enumerate(entries)
        if entry.clue or (_case_of(entry.answer) in cases and (index or entry.answer[0].islower()))
    ]


def _is_title(first: LinedRiddle, others: Sequence[LinedRiddle]) -> bool:
    """Check whether the first word and its definition are really a title and the line below it."""
    is_unlike = _case_of(first.answer) not in {_case_of(entry.answer) for entry in others}
    lacks_a_stop = not first.clue.endswith(ENDINGS) and all(e.clue.endswith(ENDINGS) for e in others)
    is_a_phrase = " " in first.answer
    return bool(_TITLE.match(first.answer) or lacks_a_stop) and (is_unlike or is_a_phrase)


def _case_of(word: str) -> tuple[bool, bool, bool]:
    return word[:1].isupper(), word.isupper(), word[-1:].isdigit()


def _do_words_come_first(entries: Sequence[LinedRiddle], lines: Sequence[Line]) -> bool:
    """Tell a glossary from a title above riddles that are each followed by their answer."""
    by_number = {line.number: line for line in lines}
    words = [by_number[entry.rows[0]] for entry in entries]
    if not all(entry.answer for entry in entries[:2]):
        return False
    are_marked = (w.is_numbered or w.text.endswith(":") or _WORD_LABEL.match(w.text) for w in words)
    if all(are_marked):
        return True
    are_close = not any(by_number[number].is_apart for entry in entries for number in entry.rows[1:])
    if are_close and all(word.is_apart for word in words[1:]):
        return True
    if any(by_number[entry.rows[1]].is_numbered for entry in entries if entry.rows[1:]):
        return False
    if any(entry.clue.endswith("?") or IN_A_RIDDLE.match(entry.clue) for entry in entries[:1]):
        return False
    first, second = (entry.answer for entry in entries[:2])
    if first[0].islower():
        return True
    return _case_of(first) == _case_of(second) and bool(entries[-1].clue) and len(entries) > 2
