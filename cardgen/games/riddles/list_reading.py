"""Reads a plain list of riddles, which has a clue and an answer on each row, and perhaps a level."""

import ast
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from cardgen.core.findings import Finding
from cardgen.core.i18n import Counted, Phrase
from cardgen.core.schema import load_schema
from cardgen.french.answers import TypedAnswer, read_answer, without_category
from cardgen.french.categories import KNOWN, canonical_category, is_proper_noun
from cardgen.french.letters import letters_of, unaccented
from cardgen.french.typography import respell
from cardgen.french.verses import with_verses
from cardgen.games.riddles.columns import ANSWER, CATEGORY, DEFINITION, INITIAL, LENGTH, LEVEL
from cardgen.games.riddles.model import RED, Riddle, headword
from cardgen.games.riddles.rereading import read_each
from cardgen.sheets.asides import without_asides
from cardgen.sheets.cell_text import tidy
from cardgen.sheets.records import Record, read_records
from cardgen.sheets.tables import WAIVERS, Table
from cardgen.sheets.worksheet import texts_in

_QUOTED = r"""(?:'(?:[^'\\\n]|\\['"n])*'|"(?:[^"\\\n]|\\['"n]|\\u[0-2][0-9a-f]{3})*")"""
_QUOTED_LIST = re.compile(rf"\[{_QUOTED}(?:, ?{_QUOTED})*\]")


def _items(text: str) -> list[str]:
    """Return the texts of a cell that a data set wrote as ["one", "two"], or else the cell's one text."""
    return list(map(tidy, ast.literal_eval(text))) if _QUOTED_LIST.fullmatch(text) else [text]


_CLUE = replace(
    DEFINITION, parse=lambda text: with_verses(respell("\n".join(_items(text))), after_stops=True)
)
# The case of an answer tells a name from a word, so it is kept.
_TYPED_ANSWER = replace(ANSWER, parse=lambda text: " ou ".join(_items(text)))
_COLUMNS = (LEVEL, INITIAL, LENGTH, CATEGORY, _CLUE, _TYPED_ANSWER, WAIVERS)
_DECIMAL = re.compile(r"-?\d+\.\d+(?: ?[%€])?")
_VERDICTS = ("VRAI", "FAUX", "OUI", "NON")
_LINE_TO_WRITE_ON = re.compile(r"(?<=[^.][.?!])\s(?:_{3,}|[.…]{5,})$")
_PREPOSITION = re.compile(r"(?:À|AUX?|EN|DANS|SUR|SOUS|CHEZ|AVEC|POUR|PAR|PARCE|VERS) ")
_LONGEST_IN_CAPITALS = 4  # An answer of more words than this reads better as it was typed.


@dataclass
class ListReading:
    """The riddles of a deck's plain lists, and what was worked out to read them."""

    riddles: list[Riddle] = field(default_factory=list)
    themes: list[str] = field(default_factory=list)

    def read(self, table: Table) -> tuple[list[Record], list[Finding]]:
        table = without_asides(table)
        columns = {
            column: table.columns[column.field] for column in _COLUMNS if column.field in table.columns
        }
        if CATEGORY in columns and (theme := _theme(texts_in(table.rows, columns[CATEGORY]))):
            self.themes.append(theme)
            del columns[CATEGORY]
        rows, faults = read_records(table, columns, load_schema("riddle-list-row"), ["definition", "answer"])
        capitals_count = _capitals_count([row.values["answer"] or "" for row in rows])
        riddles = read_each(rows, partial(_riddle, capitals_count=capitals_count), ("list", capitals_count))
        self.riddles += _without_revealing_hints(riddles)
        return rows, faults

    def remarks(self) -> Iterator[Phrase]:
        for theme in self.themes[:1]:
            yield Phrase(
                "The category column holds themes such as “{theme}”, not grammar, so it is not printed.",
                theme=theme,
            )
        unstated = [riddle for riddle in self.riddles if not riddle.stated_category]
        if found := sum(bool(riddle.category) for riddle in unstated):
            yield Counted(
                "The category of {count} answer out of {total} was worked out. "
                "Where in doubt, none is printed.",
                "The categories of {count} answers out of {total} were worked out. "
                "Where in doubt, none is printed.",
                found,
                total=len(unstated),
            )
        answers = [riddle.as_read for riddle in self.riddles if riddle.as_read]
        if articles := sum(answer.had_article for answer in answers):
            yield Counted(
                "The article was taken off {count} answer.",
                "The article was taken off {count} answers.",
                articles,
            )
        if accented := [answer.text for answer in answers if answer.had_no_accents]:
            yield Counted(
                "{count} answer was given its accents: {example}.",
                "{count} answers were given their accents, such as {example}.",
                len(accented),
                example=accented[0],
            )


def _riddle(row: Record, *, capitals_count: bool) -> Riddle:
    typed, stated = row.values["answer"] or "", row.valid("category")
    if row.cells.sheet is not None and _DECIMAL.fullmatch(typed):
        typed = typed.replace(".", ",")  # A workbook stores every number with a point.
    clue, noted = without_category(row.values["definition"] or "")
    if clue.endswith(("_", "..", "…")):
        clue = _LINE_TO_WRITE_ON.sub("", clue)
    read = TypedAnswer(typed, "")
    if "answer" not in row.faulty:
        is_name = is_proper_noun(stated or noted)
        read = read_answer(typed, capitals_count=capitals_count, is_name=is_name, clue=clue)
    if read.had_no_accents:
        typed = typed.replace(unaccented(read.text), read.text)
    category = "v.pr." if read.category == "v.pr." else stated or noted or read.category
    answer = read.text.upper()
    # The article is already removed. Only a pronominal verb loses its se, which may also start a sentence.
    head = headword(answer, category) if category == "v.pr." else answer
    starts_with_a_letter = re.match(r"\W*[^\W\d]", head) and letters_of(head)[:1].isascii()
    if clue.endswith("?") and not category and _PREPOSITION.match(answer):
        starts_with_a_letter = False  # A pupil who thinks of Afrique would be misled by the E of En Afrique.
    return Riddle(
        level=row.valid("level") or RED,
        die=None,
        category=category,
        definition=clue,
        answer=answer,
        headword=head,
        letters=letters_of(head) if starts_with_a_letter and "answer" not in row.faulty else "",
        stated_length=row.valid("length"),
        stated_initial=row.valid("initial"),
        cells=row.cells,
        faulty=row.faulty,
        stated_category=stated,
        waivers=row.valid("waivers") or "",
        stated_level=row.valid("level"),
        is_listed=True,
        typed_answer=typed,
        as_read=read,
        cased_answer=read.text if _keeps_its_case(read.text, category) else "",
    )


def _without_revealing_hints(riddles: list[Riddle]) -> list[Riddle]:
    """Hide the initial and length of the answers of a true-or-false quiz, which would give them away."""
    verdicts = [riddle.answer for riddle in riddles if riddle.answer in _VERDICTS]
    if len(verdicts) == len(set(verdicts)):
        return riddles
    return [
        r._replace(letters="", category=r.stated_category or "") if r.answer in _VERDICTS else r
        for r in riddles
    ]


def _theme(cells: Sequence[str]) -> str | None:
    """Return an example if a “catégorie” column holds themes, such as Animaux, and not parts of speech."""
    texts = [text for text in map(tidy, cells) if text]
    others = {
        text for text in set(texts) if canonical_category(text) not in KNOWN and not is_proper_noun(text)
    }
    themes = [text for text in texts if text in others]
    return themes[0] if 2 * len(themes) > len(texts) else None


def _capitals_count(answers: Sequence[str]) -> bool:
    """Check whether enough answers are in lower case for a capital to be the sign of a name."""
    return 5 * sum(answer[:1].islower() for answer in answers) >= len(answers)


def _keeps_its_case(text: str, category: str) -> bool:
    """Check whether capitals would spoil an answer, such as François Ier, 5 km, π or a whole sentence."""
    if is_proper_noun(category) or len(text.split()) > _LONGEST_IN_CAPITALS:
        return True
    return text[1:] != text[1:].lower() or any(map(str.isdigit, text)) or not letters_of(text).isascii()
