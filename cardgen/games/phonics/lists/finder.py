"""Finds lists of words in a worksheet that does not have the game's own columns."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath

from cardgen.core.findings import warning
from cardgen.french.first_names import is_only_a_name
from cardgen.french.spelling import is_known
from cardgen.games.phonics.lists.cell_words import items_in, words_in
from cardgen.games.phonics.lists.headings import read_heading, sounds_in
from cardgen.games.phonics.lists.lines import NO_HEADER, Line, lines_of
from cardgen.games.phonics.lists.roles import (
    ARTICLES,
    COUNTER_EXAMPLES,
    SOUND,
    WEEK,
    WORD,
    column_roles,
    is_doubtful_header,
    is_weak_header,
    role_of,
)
from cardgen.games.phonics.lists.sounds import has_sound, places_of_sound
from cardgen.games.phonics.reading import heads_extra_word
from cardgen.sheets.cell_text import header_key, tidy
from cardgen.sheets.tables import WAIVERS, Headers, Table
from cardgen.sheets.worksheet import Row, Worksheet

WORD_AS_HEADER = warning(
    "assumed-header",
    "“{text}” is taken for a header, and is not printed. "
    "If it is a word of the list, add a row with “mot” above it. If not, write “mot” in its place.",
)

_CANONICAL = {
    **{WORD: "mot", ARTICLES: "article", SOUND: "son", WEEK: "semaine"},
    **{"word_1": "mot 1", "word_2": "mot 2"},
}
_SURE_HEADERS = ("mot", "mots", "lesmots", "prenom", "prenoms", "lesprenoms", "eleves", "leseleves")
_FIGURE = re.compile(r"\d[\d ,.]*")


@dataclass(frozen=True)
class ListTable(Table):
    """This is a column of words, or the part of it that stands under one heading."""

    sounds: tuple[str, ...] = ()  # Its heading, its title or its worksheet's name gives these.


def find_lists(worksheet: Worksheet, headers: Headers) -> list[Table]:
    """Give one table for each column of words, and another wherever a heading starts a new section."""
    lines = lines_of(worksheet)
    starts = list(_header_rows(worksheet, lines))
    if any(_is_of_pairs(line, headers) for line in lines[:5]):
        return []
    if bare := _headers_without_words(lines, headers):
        *over, head = bare
        column = next(column for column, text in head.cells.items() if role_of(text) == WORD)
        return [
            ListTable(worksheet, head.row, {WORD: column}, (), [line.row for line in over], (), is_list=True)
        ]
    tables: list[Table] = []
    above: Sequence[Line] = lines[: starts[0]] if starts else ()
    if not starts or sum(map(_is_content, above)) > 2:
        tables += _block_tables(worksheet, headers, None, above or lines, ())
        above = () if tables else above
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
        body = lines[start + 1 : end]
        # A heading that ends a block is the title of the next one.
        titles = body[-1:] if body and end < len(lines) and _is_section(body[-1]) else []
        tables += _block_tables(worksheet, headers, lines[start], body[: len(body) - len(titles)], above)
        above = titles
    return [_with_doubt(tables[0], lines), *tables[1:]] if tables else []


def _with_doubt(table: Table, lines: Sequence[Line]) -> Table:
    """Warn of a first word, such as “réponse”, that only its meaning sets apart from those under it."""
    start = next(
        (i for i, line in enumerate(lines) if table.rows and line.row.number >= table.rows[0].number), 0
    )
    if not start or WORD not in table.columns:
        return table
    line, column = lines[start - 1], table.columns[WORD]
    if not _passes_for_a_word(line, column, lines[start : start + 30]):
        return table
    doubt = WORD_AS_HEADER.at(table.worksheet.at(line.row.number, column), text=line.cells[column])
    return replace(table, findings=(*table.findings, doubt))


def _passes_for_a_word(line: Line, column: int, under: Sequence[Line]) -> bool:
    text = line.cells.get(column, "")
    if not (role_of(text) or is_weak_header(text)) or header_key(text) in _SURE_HEADERS:
        return False
    if any(role_of(other) or not sounds_in(other) for n, other in line.cells.items() if n != column):
        return False
    words = [other.cells[column] for other in under if column in other.cells]
    alike = sum(_form_of(word) == _form_of(text) and not is_only_a_name(word.lower()) for word in words)
    typed = words_in(text)
    return 2 * alike > len(words) and len(typed) == 1 and is_known(typed[0].lower())


def _form_of(cell: str) -> tuple[bool, bool, bool, int]:
    return cell.islower(), cell.isupper(), _has_article(cell), len(items_in(cell))


def _is_of_pairs(line: Line, headers: Headers) -> bool:
    """Check whether a header has “mot 1” or “mot 2”, and so belongs to a table of cards and not a list.

    A table with a row for each sound or week, or with a third word, is a list whatever its other headers.
    """
    is_by_row = any(role_of(text) in (SOUND, WEEK) or heads_extra_word(text) for text in line.cells.values())
    return not is_by_row and not {"word_1", "word_2"}.isdisjoint(headers.fields_in(line.row))


def _headers_without_words(lines: Sequence[Line], headers: Headers) -> Sequence[Line]:
    """Return the title and the headers of a list that has no word yet, though it may have its sounds."""
    for index, head in enumerate(lines[:3]):
        roles = {column: role_of(text) or headers.field_of(text) for column, text in head.cells.items()}
        prepared = {column for column, role in roles.items() if role in (SOUND, WEEK)}
        if (
            WORD in map(role_of, head.cells.values())
            and all(roles.values())
            and all(_is_title(line, [head] * 2) for line in lines[:index])
            and all(line.cells.keys() <= prepared for line in lines[index + 1 :])
        ):
            return lines[: index + 1]
    return ()


def _is_content(line: Line) -> bool:
    return any(
        words_in(text) and not role_of(text) and not read_heading(text) for text in line.cells.values()
    )


def _is_section(line: Line) -> bool:
    headings = [read_heading(text) for text in line.cells.values()]
    return all(headings) and any(heading and heading.is_certain for heading in headings)


def _header_rows(worksheet: Worksheet, lines: Sequence[Line]) -> Iterator[int]:
    has_begun = False
    seen: list[Mapping[int, str]] = []
    for index, line in enumerate(lines[:-1]):
        if _is_cut_run(line):
            continue
        texts, under = list(line.cells.values()), lines[index + 1].cells
        roles = {role_of(text) or (WORD if is_weak_header(text) else None) for text in texts} - {None}
        if roles and any(map(is_doubtful_header, texts)):
            roles.add(WORD)
        is_bare_column = len(texts) == 1 and line.cells.keys() == under.keys()
        names_weeks = roles == {WEEK} and not is_bare_column
        names_words = WORD in roles or (SOUND in roles and len(texts) > 1) or names_weeks
        is_title = len(texts) == 1 and (len(under) > 1 or role_of(next(iter(under.values()))) == WORD)
        is_title = is_title and any(role_of(text) or read_heading(text) for text in under.values())
        if is_bare_column and texts[0].lower() == "mot" and " " not in min(under.values()):
            is_title = False  # Under “mot”, “liste” is a word.
        if len(texts) == 1 < len(under):
            # A title may name the words of several columns, as “Mots de la semaine” does over the days.
            is_banner = (line.row.number, min(line.cells) + 1) in worksheet.merged
            is_title = is_title or is_banner or sum(map(_is_one_small_word, under.values())) > 2
            is_title = is_title or _stands_out(lines[index + 1], lines[index + 2 : index + 32])
        is_first = not has_begun and not is_title
        names_roles = names_words and (
            is_first or len(roles) > 2 or roles >= {WORD, SOUND} or line.cells in seen
        )
        # Further down, "11, son, nom" is a row of the list, since a header has no bare figure.
        names_roles = names_roles and (is_first or not any(map(_FIGURE.fullmatch, texts)))
        if names_roles or _names_sounds(line, under):
            seen = [*seen[-5:], line.cells]
            has_begun = True
            yield index
        elif index > 4 or (_is_content(line) and any(t.islower() and " " not in t for t in texts)):
            has_begun = has_begun or _is_content(line)
        elif is_bare_column and _is_one_small_word(texts[0]) and not is_title:
            has_begun = True


def _is_cut_run(line: Line) -> bool:
    """Recognise “Mots : loup, poule”, which was cut into cells at its commas. It is no header or title."""
    return line.row.cell(2).startswith(" ") and bool(re.search(r": ?[^\W\d]", line.row.cell(1)))


def _is_one_small_word(text: str) -> bool:
    return text.islower() and len(words_in(text)) == 1 and not read_heading(text)


def _names_sounds(line: Line, under: Mapping[int, str]) -> bool:
    """Check whether a row heads a column for each sound or for each week."""
    headings = {column: found for column, text in line.cells.items() if (found := read_heading(text))}
    others = sum(column not in headings and not role_of(text) for column, text in line.cells.items())
    if headings and any(map(COUNTER_EXAMPLES.match, line.cells.values())):
        return True
    of_sounds = sum(bool(heading.sounds) for heading in headings.values())
    if max(of_sounds, len(headings) - of_sounds) < 2 or 2 * others > len(headings):
        return False
    below = [under[column] for column in headings if column in under]
    words = sum(bool(words_in(text)) and not read_heading(text) for text in below)
    is_twice = len({line.cells[column] for column in headings}) == 1
    return 2 * words > len(below) and not is_twice


def _block_tables(
    worksheet: Worksheet, headers: Headers, head: Line | None, body: Sequence[Line], above: Sequence[Line]
) -> list[Table]:
    if not head:
        titles = next((i for i, line in enumerate(body[:5]) if not _is_title(line, body[i + 1 :])), 0)
        above, body = body[:titles], body[titles:]
        if len(above) > len(body):
            return []  # This is prose, of which a short line looks like a word.
        if body and (_stands_out(body[0], body[1:]) or _heads_a_column_of_sounds(body[0], body[1:])):
            head, body = body[0], body[1:]
    names = head.cells if head else {}
    cells: dict[int, list[str]] = defaultdict(list)
    for line in body:
        if _is_section(line):
            continue
        for column, text in line.cells.items():
            cells[column].append(text)
    fields = {headers.field_of(text): number for number, text in names.items()}
    waivers = {WAIVERS.field: fields[WAIVERS.field]} if WAIVERS.field in fields else {}
    columns = {n: cells[n] for n in sorted(cells) if n not in waivers.values()}
    roles = column_roles(names, columns)
    if codes := _columns_of_codes(names, body, roles):
        roles = column_roles(names, {n: texts for n, texts in columns.items() if n not in codes})
    word_columns = [column for column, role in roles.items() if role == WORD]
    header = head.row if head else NO_HEADER
    base = ListTable(worksheet, header, {}, (), [line.row for line in above], (), is_list=True)
    may_be_pairs = len(roles) == len(word_columns) == 2 and not any(map(read_heading, names.values()))
    if may_be_pairs and all(_is_marked(worksheet, line, column) for line in body for column in word_columns):
        pairs = dict(zip(("word_1", "word_2"), word_columns, strict=True))
        return [_with_header(replace(base, columns=pairs | waivers, rows=[line.row for line in body]))]
    return column_lists(replace(base, columns=waivers), names, body, roles)


def _columns_of_codes(names: Mapping[int, str], body: Sequence[Line], roles: Mapping[int, str]) -> set[int]:
    """Find the ticks, genders and grades (x, m, f, A) that pass for sounds, but that the words lack."""
    codes = set()
    for column, role in roles.items():
        if role != SOUND or role_of(names.get(column, "")) == SOUND:
            continue
        heard = []
        for line in body[:100]:
            words = [
                word for n, text in line.cells.items() if roles.get(n) == WORD for word in words_in(text)
            ]
            if words and (sounds := sounds_in(line.cells.get(column, ""))):
                heard.append(any(has_sound(word, sounds) for word in words))
        if sum(heard) < 0.7 * len(heard):
            codes.add(column)
    return codes


def column_lists(
    base: ListTable, names: Mapping[int, str], body: Sequence[Line], roles: Mapping[int, str]
) -> list[Table]:
    """Give the lists of each column of words. `names` holds the headers, and `base` what the lists share."""
    word_columns = [column for column, role in roles.items() if role == WORD]
    tables: list[Table] = []
    for column in word_columns:
        table = replace(base, columns={WORD: column, **_related_columns(column, roles), **base.columns})
        tables += map(_with_header, _sections(table, names.get(column, ""), body, word_columns))
    return tables


def _is_title(line: Line, rest: Sequence[Line]) -> bool:
    text, *others = line.cells.values()
    if others or read_heading(text) or text.startswith("#"):
        return False
    is_alone = len(rest) > 1 and all(len(other.cells) > 1 for other in rest[:5])
    is_phrase = " " in text and len(items_in(text)) == 1
    if is_phrase and (item := items_in(text)[0]).has_article:
        # “Les jeux de Noël” is a title over words that have no article, and “La moto” is a word.
        under = (cell for other in rest[:5] for cell in other.cells.values())
        is_phrase = " " in item.word and not any(map(_has_article, under))
    stands_out = text[0].isupper() and bool(rest) and not any(t.istitle() for t in rest[-1].cells.values())
    # At the top of a bare column, "classe" and "dessin" are words like the others.
    is_word = text.islower() and not is_alone and role_of(text) != WORD and " " not in text
    return (
        not words_in(text)
        or (bool(role_of(text)) and not is_word)
        or (stands_out and (is_alone or is_phrase))
    )


def _stands_out(line: Line, rest: Sequence[Line]) -> bool:
    """Check whether a row is a header, such as “Animaux”, by its capitals or its lack of articles."""
    texts = [text for other in rest[:30] for text in other.cells.values() if text[0].isalpha()]
    if len(line.cells) > 1 and len(texts) > 5 and all(map(_has_article, texts)):
        return not any(_has_article(text) or read_heading(text) for text in line.cells.values())
    has_capitals = all(text[0].isupper() and not read_heading(text) for text in line.cells.values())
    is_plural = len(line.cells) > 1 or min(line.cells.values()).lower().endswith(("ts", "ux", "es", "rs"))
    return has_capitals and is_plural and len(texts) > 2 and all(text[0].islower() for text in texts)


def _has_article(cell: str) -> bool:
    return any(item.has_article for item in items_in(cell))


def _heads_a_column_of_sounds(line: Line, rest: Sequence[Line]) -> bool:
    """Check whether a first row is a header because it names no sound where all the rows under it do."""
    for column, text in line.cells.items():
        under = [other.cells[column] for other in rest[:30] if column in other.cells]
        if len(line.cells) > 1 and len(under) > 3 and all(map(sounds_in, under)) and not sounds_in(text):
            return True
    return False


def _is_marked(worksheet: Worksheet, line: Line, column: int) -> bool:
    text = line.cells.get(column, "")
    return len(items_in(text)) == 1 and ("[" in text or (line.row.number, column) in worksheet.emphasis)


def _related_columns(column: int, roles: Mapping[int, str]) -> dict[str, int]:
    """Find the article, sound and week columns that go with a column of words.

    When lists stand side by side, each is assumed to have them on the same side of its words.
    """
    first = min(number for number, role in roles.items() if role == WORD)
    found = {}
    for role in (ARTICLES, SOUND, WEEK):
        if numbers := [number for number in roles if roles[number] == role]:
            side = [number for number in numbers if (number < column) == (numbers[0] < first)]
            found[role] = min(side or numbers, key=lambda number: abs(number - column))
    return found


def _sections(
    table: ListTable, header: str, body: Sequence[Line], word_columns: Sequence[int]
) -> Iterator[ListTable]:
    column = table.columns[WORD]
    texts = [line.cells.get(column, "") for line in body]
    sounds, above = sounds_in(header) or _sounds_of_title(table, texts), list(table.above)
    rows: list[Row] = []
    for index, line in enumerate(body):
        heading = None
        is_for_all = _is_section(line) and not (read_heading(header) and set(line.cells) <= set(word_columns))
        if is_for_all and set(line.cells).isdisjoint({table.columns.get(SOUND)}):
            heading = tuple(sound for text in line.cells.values() for sound in sounds_in(text))
        elif own := read_heading(texts[index]):
            is_new = SOUND not in table.columns and not set(own.sounds) <= set(sounds)
            if own.is_certain or (is_new and _most_words_have(own.sounds, texts[index + 1 : index + 40])):
                heading = own.sounds
        if heading is None:
            rows.append(line.row)
            continue
        if rows:
            yield replace(table, rows=rows, above=above, sounds=sounds)
            above = []
        # A week may divide the words of one sound.
        if heading or not _most_words_have(sounds, texts[index + 1 : index + 40]):
            sounds = heading
        rows, above = [], [*above, line.row]
    if rows:
        yield replace(table, rows=rows, above=above, sounds=sounds)


def _most_words_have(sounds: Sequence[str], texts: Sequence[str]) -> bool:
    """Check whether most of the words down to the next heading have these sounds."""
    words: list[str] = []
    for text in texts:
        if words and read_heading(text):
            break
        words += words_in(text)
    return bool(words) and sum(bool(places_of_sound(word, sounds)) for word in words) >= 0.6 * len(words)


def _sounds_of_title(table: Table, texts: Sequence[str]) -> tuple[str, ...]:
    sheet = table.worksheet
    titles = [tidy(text) for row in reversed(table.above) for text in row.texts]
    titles += [sheet.name or "", re.sub("[-_]", " ", PurePath(sheet.file).stem)]
    named = filter(None, map(sounds_in, titles))
    return next((sounds for sounds in named if _most_words_have(sounds, texts[:40])), ())


def _with_header(table: ListTable) -> ListTable:
    """Give the canonical header to a list that has none."""
    if table.header.number:
        return table
    names = {number: _CANONICAL[field] for field, number in table.columns.items()}
    width = max(len(row.texts) for row in table.rows)
    return replace(table, header=Row(0, [names.get(n, "") for n in range(1, max(width, *names) + 1)]))
