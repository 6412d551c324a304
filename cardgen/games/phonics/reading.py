"""Reads a phonics deck from its tables."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from cardgen.core import cures
from cardgen.core.fileset import FileSet
from cardgen.core.findings import Finding, error, warning
from cardgen.core.i18n import N_, Phrase, reworded
from cardgen.core.schema import load_schema
from cardgen.core.settings import Settings
from cardgen.french.first_names import is_only_a_name
from cardgen.french.graphemes import Sounds, occurrences, places, places_among
from cardgen.french.notation import letters_in_name
from cardgen.french.typography import respell
from cardgen.games.base import Reading
from cardgen.games.phonics.faces import SMALL_WORD
from cardgen.games.phonics.grey import check_pronunciations, split_grey, with_grey_marks
from cardgen.games.phonics.marking_cures import marking, only_marking
from cardgen.games.phonics.model import (
    PhonicsDeck,
    Word,
    WordCard,
    deck_sounds,
    marked_word,
    with_grey,
    without_brackets,
)
from cardgen.games.pictures import PictureColumns
from cardgen.sheets.above_header import content_above
from cardgen.sheets.asides import without_asides
from cardgen.sheets.cell_text import header_key, tidy, whole_number
from cardgen.sheets.intake import unknown_columns
from cardgen.sheets.records import Record, read_records, required_headers
from cardgen.sheets.tables import WAIVERS, Column, Table
from cardgen.sheets.worksheet import texts_in

NO_MARK = error(
    "no-grapheme",
    "No grapheme is marked in “{word}”. Put it in square brackets, as in p[ou]le.",
    in_form=N_("No grapheme is marked in “{word}”. Click the letters that make its sound."),
)
SEVERAL_MARKS = error("several-graphemes", "“{word}” has several marks, and a word takes one. Keep only one.")
BROKEN_MARK = error(
    "broken-mark",
    "The mark in “{word}” cannot be read. Put one [ and one ] around letters, as in p[ou]le.",
    in_form=N_("The mark in “{word}” cannot be read. Mark its grapheme again."),
)
SPLIT_LIGATURE = error(
    "broken-mark",
    "“{word}” is spelt with œ, which a mark cannot split. Mark all of it, as in c[œu]r.",
    in_form=N_("“{word}” is spelt with œ, which a mark cannot split. Mark all of it."),
)
NOT_IN_WORD = error(
    "grapheme-mismatch", "“{word}” does not hold the letters “{grapheme}”. Correct one of the two."
)
OTHER_MARK = error(
    "grapheme-mismatch",
    "The cell says “{grapheme}”, but the word is marked {word}. Correct it, or leave it empty.",
    in_form=N_(
        "The grapheme is given as “{grapheme}”, but the word is marked {word}. Correct one of the two."
    ),
)
AMBIGUOUS = error(
    "ambiguous-grapheme",
    "“{grapheme}” comes more than once in “{word}”. Mark the one you mean, as in {example}.",
    in_form=N_("“{grapheme}” comes more than once in “{word}”. Click the one you mean."),
)
THIRD_WORD = warning(
    "extra-word",
    "The column “{seen}” is not printed: a card has two words. Move its words to rows of their own, "
    "or rename it if it holds notes.",
)
NOTE_IN_WORD = warning(
    "note-in-word",
    "“{signs}” would be printed with the word, as “{word}”. Move notes to another column.",
    in_form=N_("“{signs}” would be printed with the word, as “{word}”. Keep only the word."),
)
SHARED_PICTURE = warning(
    "unused-picture", "“{text}” is not printed, since its row has several words. Give each word its own row."
)

# The schema of a row says this of a word that it refuses.
reworded("one word, with its grapheme in square brackets: p[ou]le", in_form=N_("a single word, in letters"))

_NUMBERED_WORD = re.compile(r"(mot|word)(no?)?\d+|(troisieme|quatrieme|\d+(e|eme))mot")


def _word(text: str) -> str:
    """Put a word in lower case, which children learn from, but keep an initial capital: it may be a name."""
    text = respell(text)
    if any(letter.isupper() for letter in re.sub(r"(^|[ -])[\[(]*\w", "", text)):
        text = text.lower()
        if is_only_a_name(re.sub(r"[\[\]()]", "", text)):
            text = re.sub(r"(?:^|[ -])[\[(]*\w", lambda start: start[0].upper(), text)
    return text


def _grapheme(text: str) -> str:
    return respell(text.strip("[] ").lower())


def _numbered(number: int, ordinals: str) -> tuple[Column, Column]:
    words = ",".join(f"{ordinal} mot" for ordinal in ordinals.split())
    graphemes = ",".join(f"{name} {number}" for name in ("graphème", "grapheme", "graphy", "son"))
    return (
        Column(
            f"word_{number}",
            f"mot {number}",
            f"word {number},mot n°{number},{words}",
            _word,
            keeps_emphasis=True,
            is_content=True,
        ),
        Column(f"grapheme_{number}", f"graphie {number}", graphemes, _grapheme),
    )


QUANTITY = Column(
    "quantity",
    "quantité",
    "qté, quantity, qty, exemplaires, copies, nb cartes, nb de cartes, nombre de cartes, "
    "nb exemplaires, nb d’exemplaires, nombre d’exemplaires",
    whole_number,
    vague="nombre",
    doubtful="nb, nbre, x, fois",
)
ALIKE = Column("alike", "graphies égales", "same graphemes", lambda text: respell(text.lower()))
COLUMNS = (*_numbered(1, "premier 1er"), *_numbered(2, "deuxième second 2e 2ème"), QUANTITY, ALIKE)
WORD_FIELDS = ("word_1", "word_2")


def lacking(table: Table | None) -> list[str]:
    if table and table.is_list:
        return []
    present = [column.header for column in COLUMNS if table and column.field in table.columns]
    return [
        header for header in required_headers(load_schema("phonics-row"), present) if header not in present
    ]


def heads_extra_word(header: str) -> bool:
    key = header_key(header)
    return bool(_NUMBERED_WORD.fullmatch(key)) and re.sub(r"\D", "", key) not in ("1", "2")


def has_own_shape(table: Table) -> bool:
    """Rows of three words or more, none of them marked, are a plain list and not cards."""
    if table.columns.keys() - {*WORD_FIELDS} or not any(map(heads_extra_word, table.header.texts)):
        return True
    cells = ((row, column) for row in table.rows for column in table.columns.values())
    return any("[" in row.cell(n) or (row.number, n) in table.worksheet.emphasis for row, n in cells)


def read_deck(files: FileSet, settings: Settings, tables: Sequence[Table]) -> Reading[PhonicsDeck]:
    records: list[Record] = []
    findings: list[Finding] = list(unknown_columns(settings, COLUMNS)) if tables else []
    tables = list(map(with_grey_marks, tables))
    lists = [table for table in tables if "word" in table.columns]
    for table in (table for table in tables if "word" not in table.columns):
        columns = {c: table.columns[c.field] for c in (*COLUMNS, WAIVERS) if c.field in table.columns}
        rows, faults = read_records(without_asides(table), columns, load_schema("phonics-row"), WORD_FIELDS)
        records += rows
        # A card that is set aside is not printed, so its words may be unfinished.
        aside = {row.cells.at(name) for row in rows if row.valid("quantity") == 0 for name in WORD_FIELDS}
        faults = [fault for fault in faults if fault.location not in aside]
        findings += (*faults, *content_above(table, [table.columns[field] for field in WORD_FIELDS]))
        findings += _extra_words(table)
    cards, sounds = [], deck_sounds(settings)
    for number, row in enumerate(records, 1):
        (first, on_first), (second, on_second) = _read_word(row, 1, sounds), _read_word(row, 2, sounds)
        quantity = 1 if row.valid("quantity") is None else row.values["quantity"]
        # An exported list waives this warning for its long words, so that they may still be printed small.
        may_shrink = SMALL_WORD.code in (row.valid("waivers") or "")
        excused = frozenset([SMALL_WORD.code] if may_shrink else [])
        cards.append(WordCard(number, (first, second), quantity, excused))
        if quantity:
            findings += filter(None, (on_first or _stray_signs(first), on_second or _stray_signs(second)))
    groups = (group for row in records if (text := row.valid("alike")) for group in text.split(","))
    alike = dict.fromkeys(tuple(map(str.strip, group.split("/"))) for group in groups)
    deck = PhonicsDeck(files.name, settings, cards, list(alike))
    unmarked = {word.location: word for card in cards for word in card.words if word.faulty}
    findings = [
        found.cured_by(partial(_first_mark, unmarked[found.location], deck))
        if found.code == NO_MARK.code
        else found
        for found in findings
    ]
    reading = Reading(deck, records, findings, deck.word_cards)
    if lists:
        from cardgen.games.phonics.lists.cards import with_lists

        reading = with_lists(reading, lists)
    if (pictures := PictureColumns(files, tables)).by_content:
        reading = _with_pictures(reading, pictures)
    return replace(reading, findings=[*reading.findings, *check_pronunciations(reading.deck)])


def _with_pictures(reading: Reading[PhonicsDeck], pictures: PictureColumns) -> Reading[PhonicsDeck]:
    sharing = Counter(where for where, _text in {(word.location, word.text) for word in reading.deck.words()})

    def pictured(word: Word) -> Word:
        image = pictures.by_content.get(word.location)
        if image and sharing[word.location] > 1:
            image = image._replace(bitmap=None, fault=SHARED_PICTURE.at(image.location, text=image.text))
        return word._replace(image=image)

    rows = [
        card._replace(words=(pictured(card.words[0]), pictured(card.words[1]))) for card in reading.deck.rows
    ]
    records = [*reading.records, *pictures.records(reading.records)]
    return replace(reading, deck=replace(reading.deck, rows=rows), records=records)


def _first_mark(unmarked: Word, deck: PhonicsDeck) -> cures.Cure | None:
    """Propose to mark a word that holds just one of the deck's graphemes."""
    text, grey = split_grey(unmarked.text)
    letters = {each for each in map(letters_in_name, deck.names) if each and each in text.lower()}
    return only_marking(unmarked._replace(text=text, grey=grey), places_among(text, letters, deck.sounds))


def _extra_words(table: Table) -> Iterator[Finding]:
    for number, header in enumerate(table.header.texts, 1):
        is_unread = number not in table.columns.values() and _NUMBERED_WORD.fullmatch(header_key(header))
        is_reported = any(finding.location.column == number for finding in table.findings)
        if is_unread and not is_reported and any(map(str.strip, texts_in(table.rows, number))):
            yield THIRD_WORD.at(table.worksheet.at(table.header.number, number), seen=tidy(header))


def _stray_signs(word: Word) -> Finding | None:
    """Warn if a word holds anything but letters with spaces, hyphens or apostrophes between them."""
    signs = "".join(re.findall(r"^[-–—’]|[-’]$|[^\w\s’\u2011-]|_", word.text))
    if signs and not word.faulty:
        found = NOTE_IN_WORD.at(word.location, signs=signs, word=word.text)
        # Between two words, as in “poule / coq”, a sign is no slip: taking it out would run them together.
        is_stray = not re.search(rf"\w\s*[{re.escape(signs)}]+\s*\w", word.text)
        return found.cured_by(cures.removing(word.location, *signs) if is_stray else None)
    return None


def _read_word(row: Record, number: int, sounds: Sounds) -> tuple[Word, Finding | None]:
    field, grapheme_field = f"word_{number}", f"grapheme_{number}"
    typed, named = row.values[field] or "", row.valid(grapheme_field)
    where, unread = row.cells.at(field), Word(typed, 0, 0, row.cells, field, faulty=True)
    if field in row.faulty:
        return unread, None

    text, grey = split_grey(typed)
    if word := marked_word(text, row.cells, field):
        if respell(word.text) != word.text:
            whole = re.sub(r"o\[e", "[œ", re.sub(r"o\]e", "œ]", typed))
            found = SPLIT_LIGATURE.at(where, word=respell(word.text))
            return unread, found.cured_by(
                cures.Cure(Phrase("Mark {marked}", marked=whole), (cures.WriteCell(where, whole),))
            )
        if named not in (None, word.grapheme):
            found = OTHER_MARK.at(row.cells.at(grapheme_field), grapheme=named, word=typed)
            return unread, found.cured_by(cures.writing(found.location, word.grapheme))
        return word._replace(grey=grey), None
    if len(re.findall(r"\[\w+\]", text)) > 1:
        return unread, SEVERAL_MARKS.at(where, word=typed).cured_by(_one_mark(unread, text, grey))
    if "[" in typed or "]" in typed:
        return unread, BROKEN_MARK.at(where, word=typed).cured_by(_one_mark(unread, text, grey))
    if not named:
        # Unmarked text that is alone on its row may be a remark, and its empty neighbour has the finding.
        excused = grapheme_field in row.faulty or not all(map(row.values.get, WORD_FIELDS))
        return unread, None if excused else NO_MARK.at(where, word=typed)

    spans = list(occurrences(text, named))
    if not spans:
        return unread, NOT_IN_WORD.at(row.cells.at(grapheme_field), word=typed, grapheme=named)
    if len(spans) > 1:
        # The word infini has the letters "in" twice, but the grapheme only once.
        spans = places(text, named, sounds) or spans
    word = Word(text, *spans[0], row.cells, field, grey=grey)
    if len(spans) > 1:
        found = AMBIGUOUS.at(where, word=typed, grapheme=named, example=with_grey(word))
        return unread, found.cured_by(marking(word, word))
    return word, None


def _one_mark(unread: Word, text: str, grey: frozenset[int] | None) -> cures.Cure:
    """Propose to keep the first mark that can be read, or else to take off the brackets."""
    bare = unread._replace(text=without_brackets(text), grey=grey)
    if first := re.search(r"\[([^\W\d_]+)\]", text):
        start = len(without_brackets(text[: first.start()]))
        word = bare._replace(start=start, end=start + len(first[1]))
        label = Phrase("Mark {marked}", marked=word.marked)
        return cures.Cure(label, (cures.WriteCell(bare.location, with_grey(word)),))
    return cures.writing(bare.location, with_grey(bare))
