"""Reads the weeks of a progression from a spreadsheet, laid out as a teacher keeps it."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.core.findings import Finding, Location, error
from cardgen.core.i18n import N_
from cardgen.french.letters import unaccented
from cardgen.games.phonics.progression.cells import by_heart_in, graphemes_in, is_remark, silent_in
from cardgen.games.phonics.progression.taught import Week
from cardgen.sheets.tables import HEAD_ROWS
from cardgen.sheets.worksheet import Worksheet

LAST_WEEK = 99

NO_WEEKS = error(
    "not-a-progression",
    "No progression was found here. Head one column “semaine” and another “graphèmes”, and write a week on "
    "each row. “cardgen progression” gives a template.",
    in_app=N_(
        "No progression was found here. Head one column “semaine” and another “graphèmes”, and write a "
        "week on each row."
    ),
)
BAD_WEEK = error("invalid-week", "“{text}” is not a week. Write its number, from 1 to 99, such as 3 or S3.")
MISSING_WEEK = error("invalid-week", "This row has no week. Write its number, such as 3 or S3.")

# The first pattern that matches a header gives its field.
_HEADERS = {
    "silent": r"muet|silent",
    "by_heart": r"outils?\b|c(oe|œ)ur|heart|sight|mots? (\w+ )?(frequent|invariable|repere|irregul|memoris)"
    r"|petits mots",
    "week": r"^(n\S* (de )?(la )?)?(semaines?|sem|weeks?)\b(?! ?\d)",
    "period": r"^period(e|es|s)?$",
    "nature": r"^(type|nature|categorie)$",
    "graphemes": r"^(les |nouveaux? |nouvelles? )?(graphemes?|graphies?|lettres?|letters?|cgp|code)\b",
    "sound": r"^(les |nouveaux? )?(sons?|phonemes?|sounds?)\b",
}
_PERIOD = r"(?:periode|period|p)\.? ?(\d)"
_WEEK = re.compile(
    rf"(?:{_PERIOD}\W*)?(?:semaines?|week|sem|s)?\.? ?(?:n[°o] ?)?(\d{{1,3}})(?:[.,]0+)?"
    r"(?:ere|re|e|eme)?(?: semaine)?"
    r"(?: ?(?:-|–|a|et|/|&) ?(?:semaine |s)?(\d{1,2}))?(?: ?(?:[(:]|\W*du ).*)?",
    re.DOTALL,
)


class _Cell(NamedTuple):
    text: str
    location: Location
    fault: Finding | None


_Line = dict[str, list[_Cell]]  # These are the filled cells of a row, by field.


def has_weeks(worksheet: Worksheet) -> bool:
    """Tell whether a worksheet has the headers of a progression, and no column of words for cards."""
    headers = (_plain(text) for row in worksheet.rows[:HEAD_ROWS] for text in row.texts)
    has_words = any(re.fullmatch(r"(mots?|words?) ?\d?", header) for header in headers)
    return not has_words and _under_headers(worksheet) is not None


def read_weeks(worksheets: Sequence[Worksheet]) -> tuple[list[Week], list[Finding]]:
    """Read every worksheet that is a progression, since each period may have its own."""
    tables = [lines for sheet in worksheets if (lines := _under_headers(sheet)) is not None]
    named = [sheet for sheet in worksheets if "progression" in (sheet.name or "").lower()]
    if len(tables) > 1 and any(map(has_weeks, named)):
        tables = [_under_headers(sheet) or [] for sheet in named]
    findings: list[Finding] = []
    graphemes, silent, by_heart = (defaultdict[int, list[str]](list) for _field in range(3))
    for number, line in _numbered(tables or [_without_headers(sheet) for sheet in worksheets[:1]], findings):
        findings += (cell.fault for cells in line.values() for cell in cells if cell.fault)
        sounds = line.get("sound", [])
        sound = sounds[0].text if sounds and "graphemes" in line else ""
        for cell in line.get("graphemes", sounds):
            entries, letters, doubts = graphemes_in(cell.text, sound, cell.location)
            graphemes[number] += entries
            silent[number] += letters
            findings += doubts
        for cell in line.get("silent", ()):
            letters, doubts = silent_in(cell.text, cell.location)
            silent[number] += letters
            findings += doubts
        by_heart[number] += (word for cell in line.get("by_heart", ()) for word in by_heart_in(cell.text))
    weeks = [
        Week(number, tuple(dict.fromkeys(graphemes[number])), tuple(silent[number]), tuple(by_heart[number]))
        for number in sorted(by_heart)
    ]
    return weeks if any(graphemes.values()) else [], findings


def _numbered(tables: Sequence[Sequence[_Line]], findings: list[Finding]) -> Iterator[tuple[int, _Line]]:
    """Give each row its week. Weeks that start again in each period are counted on from the last."""
    offset = last = 0
    period: object = None
    for index, lines in enumerate(tables):
        number, heading = None, f"worksheet {index}"
        for line in lines:
            cells = [cell for cells in line.values() for cell in cells]
            if "period" in line:
                heading = _plain(line["period"][0].text)
            if not cells or all(re.match(rf"{_PERIOD}(?!\W*s\w* ?\d)", _plain(cell.text)) for cell in cells):
                heading = _plain(cells[0].text) if cells else heading
                continue
            if "week" in line:
                text, where, fault = line["week"][0]
                found = None if fault else _WEEK.fullmatch(_plain(text))
                if not found or not 1 <= (written := int(found[3] or found[2])) <= LAST_WEEK:
                    if line.keys() - {"week", "period"} and not _is_break(cells):
                        findings.append(fault or BAD_WEEK.at(where, text=text))
                    continue
                if period != (period := found[1] or heading):
                    offset = last if int(found[2]) == 1 else offset
                number = offset + written
                last = max(last, number)
            if number is not None:
                yield number, line
            elif line.keys() - {"period"}:
                findings.append(MISSING_WEEK.at(cells[0].location.whole_row))


def _is_break(cells: Sequence[_Cell]) -> bool:
    """Tell whether a row only names the holidays, repeats the headers, or is one merged title."""
    is_title = len({cell.text for cell in cells}) == 1
    return is_title or all(is_remark(cell.text) or _field(cell.text) for cell in cells)


def _plain(text: str) -> str:
    return " ".join(unaccented(text.lower()).split())


def _field(header: str) -> str | None:
    plain = _plain(header)
    found = (field for field, pattern in _HEADERS.items() if re.search(pattern, plain))
    return next(found, None) if len(plain) < 50 else None


def _grid(worksheet: Worksheet) -> list[dict[int, _Cell]]:
    return [
        {
            column: _Cell(
                unicodedata.normalize("NFC", text).strip(),
                worksheet.at(row.number, column),
                worksheet.faults.get((row.number, column)),
            )
            for column, text in enumerate(row.texts, 1)
            if text.strip()
        }
        for row in worksheet.rows
    ]


def _under_headers(worksheet: Worksheet) -> list[_Line] | None:
    """Find the headers on a row or, when each week has a column, down the side."""
    rows = _grid(worksheet)
    columns: dict[int, dict[int, _Cell]] = defaultdict(dict)
    for index, row in enumerate(rows):
        for column, cell in row.items():
            columns[column][index] = cell
    for grid in (rows, [columns[column] for column in sorted(columns)]):
        for index, row in enumerate(grid[:HEAD_ROWS]):
            fields = {place: field for place, cell in row.items() if (field := _field(cell.text))}
            if "week" in fields.values() and {"graphemes", "sound"} & set(fields.values()):
                return [_line(below, fields) for below in grid[index + 1 :]]
    return None


def _without_headers(worksheet: Worksheet) -> list[_Line]:
    """Take the columns as the week, its graphemes and its words, if the first cell is a week."""
    rows = [row for row in _grid(worksheet) if row]
    if not rows or 1 not in rows[0] or not _WEEK.fullmatch(_plain(rows[0][1].text)):
        return []
    return [_line(row, {1: "week", 2: "graphemes", 3: "by_heart"}) for row in rows]


def _line(row: dict[int, _Cell], fields: dict[int, str]) -> _Line:
    line: _Line = {}
    for place, cell in row.items():
        # A period's title may stand in a column that has no header.
        field = fields.get(place) or ("period" if re.fullmatch(_PERIOD, _plain(cell.text)) else None)
        if field:
            line.setdefault(field, []).append(cell)
    # One column may hold everything that is taught, with another to say what each row is.
    for nature in line.pop("nature", ()):
        if (field := _field(nature.text)) in ("silent", "by_heart") and "graphemes" in line:
            line[str(field)] = line.pop("graphemes")
    return line
