"""A deck's faulty rows can be left out, so that the sound ones can be printed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardgen.core.findings import Finding, Location, Report, warning
from cardgen.core.i18n import N_, Counted
from cardgen.pipeline.checking import CheckedDeck, check_deck
from cardgen.pipeline.loading import LoadedDeck, read_again
from cardgen.pipeline.options import PrintOptions
from cardgen.sheets.tables import Table

SKIPPED_ROW = warning(
    "skipped-row",
    "This row is not printed ({code}). {reason}",
    in_app=N_("This row is not printed. {reason}"),
)
SKIPPED_WITH_CARD = warning(
    "skipped-row",
    "The other rows of card {card} are not printed, since a card must be whole. Complete the card.",
)

# Leaving a row out can put another at fault. A deck that does not settle by then keeps its errors.
_MOST_ROUNDS = 25

# This maps a table's place in the deck to the numbers of its rows that are left out.
Skips = dict[int, set[int]]


def check_without_faulty_rows(loaded: LoadedDeck, options: PrintOptions) -> CheckedDeck:
    """Check the sound rows, and warn of each other row. An error that is on no row still stands."""
    first = checked = check_deck(loaded, options)
    notices: list[Finding] = []
    for _round in range(_MOST_ROUNDS):
        skips, found = _rows_to_skip(checked)
        if not skips:
            break
        notices += found
        tables = [
            _without(table, skips.get(place, set())) for place, table in enumerate(checked.loaded.tables)
        ]
        # A part of an edition is not held to the size of a whole one.
        settings = loaded.settings.overridden(full_edition=False)
        checked = check_deck(read_again(loaded, settings, tables), options)
    if checked is first or not checked.cards:
        return first
    remark = Counted(
        "{count} row is left out because of an error.",
        "{count} rows are left out because of errors.",
        sum(len(table.skipped) for table in checked.loaded.tables),
    )
    return replace(
        checked,
        loaded=replace(checked.loaded, remarks=[*checked.loaded.remarks, remark]),
        report=Report.of([*checked.report.findings, *notices]),
    )


def _without(table: Table, rows: set[int]) -> Table:
    findings = tuple(finding for finding in table.findings if finding.location.row not in rows)
    return replace(table, skipped=table.skipped | rows, findings=findings)


def has_faulty_rows(checked: CheckedDeck) -> bool:
    return bool(checked.cards and _rows_to_skip(checked)[0])


def _rows_to_skip(checked: CheckedDeck) -> tuple[Skips, list[Finding]]:
    tables = checked.loaded.tables
    numbers = [{row.number for row in table.rows} - table.skipped for table in tables]
    skips: Skips = {}
    notices = []
    for error in checked.report.errors:
        if error.code == "incomplete-card":
            label, places = _card_at(error.location, checked)
            notice = SKIPPED_WITH_CARD.at(error.location, card=label)
        else:
            places = [error.location]
            notice = SKIPPED_ROW.at(error.location, code=error.code, reason=error.phrase)
        rows = [
            (index, place.row)
            for place in places
            for index in _tables_at(place, tables, any_column=error.code == "extra-cells")
            if place.row and place.row in numbers[index]
        ]
        for index, number in rows:
            skips.setdefault(index, set()).add(number)
        if rows:
            notices.append(notice)
    return skips, notices


def _tables_at(place: Location, tables: Sequence[Table], *, any_column: bool) -> Iterator[int]:
    """Yield the index of each table at this place.

    Tables may stand side by side, so the column counts as well as the worksheet.
    """
    for index, table in enumerate(tables):
        same_sheet = (table.worksheet.file, table.worksheet.name) == (place.file, place.sheet)
        if same_sheet and (any_column or place.column in (None, *table.columns.values())):
            yield index


def _card_at(place: Location, checked: CheckedDeck) -> tuple[str, list[Location]]:
    """Return the label of the card that is named in this cell, and all of its rows."""
    for card in checked.cards:
        if any(cells.at("card") == place for cells in card.rows):
            return card.label, [cells.whole_row for cells in card.rows]
    return "", [place]
