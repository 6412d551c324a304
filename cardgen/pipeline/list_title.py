"""The line above a plain list gives the deck its title."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.core.findings import Location
from cardgen.core.i18n import N_, Phrase, reworded
from cardgen.sheets.asides import is_comment
from cardgen.sheets.pupil_line import is_pupil_line
from cardgen.sheets.tables import Table
from cardgen.sheets.worksheet import filled

LONGEST_CARD_TITLE = 30  # A title of this length fits on the back of a card.
_LONGEST_WORD = 14
_PRINTABLE = re.compile(r"[A-Za-zÀ-ÖØ-öø-ÿŒœ0-9 '’«»,:?!()\[\]/&°.–—-]+")
_DECORATION = re.compile(r"^[^\w«]+|[^\w»)\]?!]+$")
_BEFORE_A_DETAIL = re.compile(r" [-–—] | ?[(:,]")
_UNFIT = reworded(
    N_(
        "“{text}” does not fit on a card as a title, so the deck’s name is printed. "
        "Shorten it to {most} characters, with no symbols."
    ),
    in_form=N_(
        "“{text}” does not fit on a card as a title. Give one of at most {most} characters, with no symbols."
    ),
)


class TitleRow(NamedTuple):
    location: Location
    text: str


def title_row_of(tables: Sequence[Table]) -> TitleRow | None:
    """Return the line that stands alone above the deck's lists, unless it only heads the first of them."""
    headings = []
    for sheet in {id(table.worksheet): table.worksheet for table in tables if table.is_list}.values():
        rows = [row for row in sheet.rows if any(map(str.strip, row.texts)) and not is_pupil_line(row.texts)]
        taken = {number for table in tables if table.worksheet is sheet for number in _rows_of(table)}
        lone = [row for row in rows if row.number not in taken and len(filled(row)) == 1]
        if lone[:1] != rows[:1] or is_comment(lone[0]) or (len(lone) > 1 and lone[1] != rows[1]):
            return None
        [text] = filled(lone[0])
        # A sentence is an instruction, and a line of underscores is a blank for a pupil to fill in.
        if text.endswith(".") or "__" in text or not _DECORATION.sub("", text)[:1].isupper():
            return None
        headings.append(TitleRow(sheet.at(lone[0].number), _DECORATION.sub("", text)))
    return headings[0] if len({heading.text for heading in headings}) == 1 else None


def _rows_of(table: Table) -> Iterator[int]:
    yield from (row.number for row in table.rows)
    yield from table.joined_rows
    # A header such as “Mots de la semaine 12” is a title too.
    if len(" ".join(filled(table.header)).split()) < 3:
        yield table.header.number


def title_from(heading: TitleRow) -> tuple[str | None, Phrase]:
    """Return as much of a heading as makes a title, if any does, and a remark that says so."""
    for title in (heading.text, _BEFORE_A_DETAIL.split(heading.text)[0].strip()):
        is_short = len(title) <= LONGEST_CARD_TITLE and all(
            len(word) <= _LONGEST_WORD for word in title.split()
        )
        if is_short and _PRINTABLE.fullmatch(title):
            row = heading.location.row
            return title, Phrase("The title “{title}” is taken from row {row}.", title=title, row=row)
    return None, Phrase(_UNFIT, text=heading.text[:80], most=LONGEST_CARD_TITLE)
