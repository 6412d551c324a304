"""Titled tables are printed as text with bars for people, and as CSV or JSON for programs."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from io import StringIO
from typing import cast

import click
from rich.cells import cell_len
from rich.console import Console
from rich.table import Table
from rich.text import Text

from cardgen.core.figures import Figure, TitledTable
from cardgen.core.i18n import Phrase, _, current_language
from cardgen.sheets.writing import Sheet, Value, csv_text

_GAP = 2
_SHORTEST_BAR, _LONGEST_BAR = 6, 30
_WIDEST_LABEL = 20


def named(tables: Sequence[TitledTable], name: str) -> TitledTable:
    for table in tables:
        if table.name == name:
            return table
    known = ", ".join(table.name for table in tables)
    message = Phrase("There is no table “{name}” here. Choose one of: {known}.", name=name, known=known)
    raise click.UsageError(str(message))


def long_csv(tables: Sequence[TitledTable]) -> str:
    """Write one figure a line, so that tables of any shape make one table."""
    rows = [
        (table.name, label, key, figure)
        for table in tables
        for label, figures in table.rows()
        for key, figure in figures.items()
    ]
    return _csv(["table", "row", "column", "value"], rows)


def wide_csv(table: TitledTable) -> str:
    return _csv(list(table.headings), [(label, *figures.values()) for label, figures in table.rows()])


def _csv(header: Sequence[str], rows: Sequence[Sequence[str | Figure]]) -> str:
    # Figures stay numbers: as text, a negative one would be guarded as a formula.
    return csv_text(Sheet("", header, cast(Sequence[Sequence[Value]], rows)))


def as_json(tables: Sequence[TitledTable]) -> dict[str, object]:
    return {
        table.name: {
            "title": str(table.title),
            "rows": [{next(iter(table.headings)): label, **figures} for label, figures in table.rows()],
            "totals": table.totals(),
            "notes": list(map(str, table.notes)),
        }
        for table in tables
    }


def print_tables(tables: Sequence[TitledTable]) -> None:
    screen = Console()
    # click does the writing: it copes with an old Windows console, and takes the colours out of a pipe.
    page = Console(
        file=(drawn := StringIO()),
        width=max(screen.width, _WIDEST_LABEL),
        color_system="standard" if screen.color_system else None,
        no_color=screen.no_color,
        legacy_windows=False,
    )
    for index, table in enumerate(tables):
        if index:
            page.print()
        page.print(_text(table.title, "bold"))
        for part in _fitted(table, page.width):
            page.print(part)
        for note in table.notes:
            page.print(_text(note, "dim"))
    click.echo("\n".join(line.rstrip() for line in drawn.getvalue().splitlines()))


def _fitted(table: TitledTable, room: int) -> Iterator[Table | Text]:
    """Yield a table in parts that fit the width.

    No figure is ever cut. The bars go first, and then the table is split into runs of columns.
    """
    rows = [(_(label) if table.worded else label, figures) for label, figures in table.rows()]
    if table.summed:
        rows.append((_("Total"), table.totals()))
    label_key = next(iter(table.headings))
    cells = {label_key: [label for label, _figures in rows]}
    cells |= {key: [_number(figures.get(key)) for _label, figures in rows] for key in table.columns}
    headings = {key: _(heading) for key, heading in table.headings.items()}
    widths = {key: max(map(cell_len, (*cells[key], *headings[key].split(" ")))) for key in cells}
    widest_figure = max(widths[key] for key in table.columns)
    widths[label_key] = max(1, min(widths[label_key], _WIDEST_LABEL, room - _GAP - widest_figure))

    def width(keys: Sequence[str]) -> int:
        return widths[label_key] + sum(_GAP + widths[key] for key in keys)

    runs: list[list[str]] = [[]]
    for key in table.columns:
        if runs[-1] and width([*runs[-1], key]) > room:
            runs.append([])
        runs[-1].append(key)

    for index, run in enumerate(runs):
        grid = Table(box=None, padding=(0, _GAP, 0, 0), pad_edge=False, header_style="bold")
        for key in (label_key, *run):
            grid.add_column(
                _text(headings[key]),
                width=widths[key],
                justify="left" if key == label_key else "right",
                overflow="fold",
            )
        columns = [list(map(_text, cells[key])) for key in (label_key, *run)]
        length = min(room - width(run) - _GAP, _LONGEST_BAR)
        if table.bar and table.bar.column in run and length >= _SHORTEST_BAR:
            grid.add_column(width=length)
            bars = _bars([figures for _label, figures in table.rows()], *table.bar, length)
            columns.append([*bars, Text()][: len(rows)])
        for number, row in enumerate(zip(*columns, strict=True), 1):
            grid.add_row(*row, style="bold" if table.summed and number == len(rows) else None)
        if index:
            yield Text()
        yield grid


def _bars(rows: Sequence[Mapping[str, Figure]], column: str, goal: str | None, length: int) -> Iterator[Text]:
    block, track = ("█", "·") if _printable("█·") else ("#", ".")
    largest = max((row[column] for row in rows), default=0)
    for row in rows:
        figure, full = row[column], row[goal] if goal else largest
        # Only zero gets an empty bar, and only a figure that reaches the goal gets a full one.
        filled = 0 if figure <= 0 else length if figure >= full else max(1, int(length * figure / full))
        yield Text.assemble((block * filled, "cyan"), (track * (length - filled) if goal else "", "dim"))


def _number(figure: Figure | None) -> str:
    text = "" if figure is None else str(figure)
    return text.replace(".", ",") if current_language() == "fr" else text


def _text(words: object, style: str = "") -> Text:
    """Make text that rich never reads as markup, without control characters or unprintable spaces."""
    plain = "".join(char if char.isprintable() or char.isspace() else "?" for char in str(words))
    for space in "\u202f\u00a0":
        plain = plain if _printable(space) else plain.replace(space, " ")
    return Text(plain, style)


def _printable(text: str) -> bool:
    try:
        text.encode(getattr(sys.stdout, "encoding", None) or "utf-8")
    except UnicodeEncodeError:
        return False
    return True
