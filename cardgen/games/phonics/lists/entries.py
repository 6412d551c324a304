"""Reads the words of a list from its tables, each with its cell and the sound that is named for it."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.core import cures
from cardgen.core.findings import Cells, Finding, warning
from cardgen.core.i18n import N_
from cardgen.french.first_names import is_only_a_name, may_be_name
from cardgen.french.lexicon import usages, word_set
from cardgen.french.spelling import is_known, twins
from cardgen.games.phonics.lists.cell_words import CellItem, items_in
from cardgen.games.phonics.lists.finder import ListTable
from cardgen.games.phonics.lists.headings import read_heading, sounds_in
from cardgen.games.phonics.lists.roles import ARTICLES, SOUND, WEEK, WORD, heads_names
from cardgen.games.phonics.lists.sounds import has_sound
from cardgen.games.phonics.model import Word, marked_word, without_brackets
from cardgen.games.phonics.proofreading import PLAIN_SYLLABLE
from cardgen.sheets.cell_text import is_garbled, tidy, with_brackets
from cardgen.sheets.column_reader import GARBLED_TEXT
from cardgen.sheets.records import Record
from cardgen.sheets.tables import Table
from cardgen.sheets.worksheet import Row

NO_WORD = warning(
    "unused-word",
    "“{text}” is left out, as it is not a word. Write the word alone, and notes in another column.",
)
COMMENTED = warning("unused-word", "“{text}” is left out, as # starts a comment. Take the # off to print it.")
BAD_MARK = warning(
    "unused-word",
    "“{text}” is left out, as its mark cannot be read. Keep one pair of brackets, as in p[ou]le, or none.",
    in_form=N_("“{text}” is left out, as its mark cannot be read. Mark its grapheme again."),
)
STRAY_SIGN = warning(
    "note-in-word",
    "“{text}” is read as “{word}”. Take “{signs}” off, or delete the word if it is not wanted.",
)
UNREAD_SOUND = warning(
    "unknown-sound", "“{text}” names no sound, so one is chosen for its words. Write its letters, such as ou."
)
_CLASS_LETTER = re.compile(r" \((?:[mfnv]|m/f)\)", re.IGNORECASE)


class ListedWord(NamedTuple):
    word: Word  # It has a mark only if the teacher made one.
    sounds: tuple[str, ...]
    group: tuple[int, str]  # This is the index of its table, and its week.


@dataclass
class Entries:
    entries: list[ListedWord] = field(default_factory=list)
    records: list[Record] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    has_articles: bool = False
    has_weeks: bool = False
    annotated: list[str] = field(default_factory=list)  # These words had a note in parentheses.
    accented: list[str] = field(default_factory=list)  # These words in capitals were given their accents.


def read_entries(tables: Sequence[Table]) -> Entries:
    read = Entries()
    lettered = {}
    for index, table in enumerate(tables):
        read.has_articles |= ARTICLES in table.columns
        read.has_weeks |= WEEK in table.columns
        read.records += _records(table)
        uses_grey = _uses_grey(table)
        for row, sounds, is_inherited, week in _rows(table, read.findings):
            cells = Cells(table.worksheet.file, table.worksheet.name, row.number, table.columns, {})
            for item in _items(table, row, uses_grey, read.findings):
                if word := _word(item, cells, read):
                    # A sound from a row above applies only to the words that have it.
                    is_unsaid = is_inherited and not has_sound(word.text, sounds)
                    around = () if is_unsaid else sounds
                    if item.sounds and _CLASS_LETTER.search(item.typed):
                        lettered[len(read.entries)] = item.typed, around
                    read.entries.append(ListedWord(word, item.sounds or around, (index, week)))
    _drop_word_classes(read, lettered)
    _set_capitals(read, _names_among(read.entries, tables))
    return read


def _records(table: Table) -> Iterator[Record]:
    """Yield a record for each heading that names a sound or a week, and for each row that is not empty."""
    file, name = table.worksheet.file, table.worksheet.name
    for row in table.above:
        for column, text in enumerate(map(tidy, row.texts), 1):
            if read_heading(text):
                yield Record({SOUND: text}, (), Cells(file, name, row.number, {SOUND: column}, {}))
    for row in table.rows:
        values = {role: _text(table, row, role) or None for role in table.columns}
        if any(values.values()) and row.number not in table.skipped:
            yield Record(values, (), Cells(file, name, row.number, table.columns, {}))


def _drop_word_classes(read: Entries, lettered: Mapping[int, tuple[str, tuple[str, ...]]]) -> None:
    """The f of “farine (f)” is a gender and not a sound, if the list also has “poule (f)”.

    `lettered` gives each such entry's text, and the sounds that it has without the letter.
    """
    entries = [read.entries[index] for index in lettered]
    if not all(has_sound(entry.word.text, entry.sounds) for entry in entries):
        for index, (typed, sounds) in lettered.items():
            read.entries[index] = read.entries[index]._replace(sounds=sounds)
            read.annotated.append(typed)


def _text(table: Table, row: Row, role: str) -> str:
    return tidy(row.cell(table.columns.get(role, 0)))


def _rows(table: Table, findings: list[Finding]) -> Iterator[tuple[Row, tuple[str, ...], bool, str]]:
    """Yield each row that has a word, its sounds, whether they come from a row above, and its week."""
    sounds, week = table.sounds if isinstance(table, ListTable) else (), ""
    for row in table.rows:
        week = _text(table, row, WEEK) or week
        written = _text(table, row, SOUND)
        is_written = any(map(str.isalpha, written)) and written.lower() != "idem"
        if is_written:
            sounds = sounds_in(written) or sounds_in(f"son {written}")
        if _text(table, row, WORD) and row.number not in table.skipped:
            if is_written and not sounds:
                findings.append(
                    UNREAD_SOUND.at(table.worksheet.at(row.number, table.columns[SOUND]), text=written)
                )
            yield row, sounds or sounds_in(week), SOUND in table.columns and not is_written, week


def _uses_grey(table: Table) -> bool:
    """Return whether any word on the table's worksheet has letters that can only be meant as grey."""
    texts = (text for row in table.worksheet.rows for text in row.texts if "(" in text)
    return any(item.grey for text in texts for item in items_in(text))


def _items(table: Table, row: Row, uses_grey: bool, findings: list[Finding]) -> Sequence[CellItem]:
    sheet, position = table.worksheet, (row.number, table.columns[WORD])
    typed = row.texts[position[1] - 1]
    if sheet.merged.get(position, position) != position:
        return ()
    if fault := sheet.faults.get(position):
        findings.append(fault)
    elif is_garbled(typed):
        findings.append(GARBLED_TEXT.at(sheet.at(*position), text=tidy(typed)))
    elif typed.lstrip().startswith("#"):
        where = sheet.at(*position)
        findings.append(COMMENTED.at(where, text=tidy(typed)).cured_by(cures.removing(where, "#")))
    else:
        grey = sheet.grey.get(position, ())
        text = with_brackets(typed, sheet.emphasis.get(position, ()), grey)
        return items_in(text, uses_grey=uses_grey or bool(grey))
    return ()


def _word(item: CellItem, cells: Cells, read: Entries) -> Word | None:
    where, text = cells.at(WORD), item.word
    if not text:
        read.findings.append(NO_WORD.at(where, text=item.typed))
        return None
    # In b[on]b[on], only the first mark is kept.
    if len(set(marks := re.findall(r"\[\w+\]", text))) == 1 < len(marks):
        first, bracket, rest = text.partition("]")
        text = first + bracket + without_brackets(rest)
    if re.fullmatch(r"\[[^\[\]]{5,}\]", text):  # A whole word in bold is no mark.
        text = text[1:-1]
    word = marked_word(text, cells, WORD) if re.search(r"[\[\]]", text) else Word(text, 0, 0, cells, WORD)
    if not word:
        bare = without_brackets(text)
        cure = cures.replacing(where, bare, bare)
        read.findings.append(BAD_MARK.at(where, text=item.typed).cured_by(cure))
        return None
    if item.signs:
        found = STRAY_SIGN.at(where, text=item.typed, word=word.text, signs=item.signs)
        read.findings.append(found.cured_by(cures.removing(where, *item.signs.replace(" ", ""))))
    read.has_articles |= item.has_article
    if item.has_note:
        read.annotated.append(item.typed)
    return word._replace(grey=item.grey)


def _names_among(entries: Sequence[ListedWord], tables: Sequence[Table]) -> set[int]:
    """Return the indexes of the entries that are first names, whatever their case.

    A word is one if it can be nothing else, or if its column is headed or mostly filled with first names.
    """
    columns: dict[int, dict[int, str]] = defaultdict(dict)
    for index, entry in enumerate(entries):
        columns[entry.group[0]][index] = entry.word.text.lower()
    names = set()
    for number, texts in columns.items():
        table = tables[number]
        sure = {index for index, text in texts.items() if is_only_a_name(text)}
        # Lou and Li are names, but in a list for reading they are more often syllables.
        sure -= {index for index in sure if PLAIN_SYLLABLE.fullmatch(texts[index])}
        if heads_names(_text(table, table.header, WORD)):
            sure = set(texts)
        elif 2 * len(sure) > len(texts):
            sure = {index for index, text in texts.items() if may_be_name(text) or not usages(text)}
        names |= sure
    return names


def _set_capitals(read: Entries, first_names: Collection[int]) -> None:
    """Put the words in lower case, which children learn from. Only names keep a capital."""
    names = {entry.split("=")[0].lower() for entry in word_set("names")}
    texts = [entry.word.text for entry in read.entries]
    capitals = [text.lower() for text in texts if text[0].isupper()]
    common = sum(bool(usages(text) or twins(text)) and text not in names for text in capitals)
    # Where common words have capitals too, Rose is the flower.
    capitals_say_nothing = 2 * common > len(texts)
    are_names = 2 * (len(capitals) - common) > len(texts)
    for index, entry in enumerate(read.entries):
        text = entry.word.text
        small = text.lower()
        if len(small) != len(text):
            continue
        if index in first_names:
            if text in (small, text.upper()):
                read.entries[index] = entry._replace(word=entry.word._replace(text=small.title()))
            continue
        if text == small:
            continue
        if text.isupper() and small not in names and PLAIN_SYLLABLE.fullmatch(small):
            read.entries[index] = entry._replace(word=entry.word._replace(text=small))
            continue
        if small not in names and not usages(small) and (text.isupper() or capitals_say_nothing):
            small = next((twin for twin in twins(small) if len(twin) == len(small)), small)
            if small != text.lower():
                read.accented.append(small)
        is_common = bool(usages(small)) or (capitals_say_nothing and is_known(small) and small not in names)
        is_small = is_common and (capitals_say_nothing or not (are_names or small in names))
        text = small if is_small else small.title() if text.isupper() else text
        read.entries[index] = entry._replace(word=entry.word._replace(text=text))
