"""Names a place in words. The app's own decks have only rows, and an editor's have files and cells too."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import PurePath

from cardgen.core.findings import Location
from cardgen.core.i18n import _
from cardgen.web.open_deck import OpenDeck


def place_of_finding(where: Location, deck: OpenDeck) -> str:
    if deck.document:
        return _rows([where.row or 0]).capitalize() if deck.row_id(where) else ""
    if where.cell:
        return ", ".join([*_file_and_sheet(where, deck), _("cell {cell}").format(cell=where.cell)])
    return ", ".join([*_file_and_sheet(where, deck), *([_rows([where.row])] if where.row else [])])


def place_of_rows(rows: Sequence[Location], deck: OpenDeck, *, names_file: bool) -> str:
    """The rows are given in order."""
    places = []
    for sheet, on_sheet in groupby(rows, key=lambda row: row[:2]):
        numbers = _rows([row.row or 0 for row in on_sheet])
        if not names_file:
            places.append(numbers.capitalize())
        else:
            places.append(", ".join([*_file_and_sheet(Location(*sheet), deck), numbers]))
    return " · ".join(places)


def _file_and_sheet(where: Location, deck: OpenDeck) -> list[str]:
    if deck.files.is_folder and where.file == deck.files.location.file:
        return []
    sheet = [_("worksheet “{name}”").format(name=where.sheet)] if where.sheet else []
    return [PurePath(where.file).name, *sheet]


def _rows(numbers: Sequence[int]) -> str:
    if len(numbers) == 1:
        return _("row {number}").format(number=numbers[0])
    if numbers[-1] - numbers[0] == len(numbers) - 1 > 1:
        return _("rows {first} to {last}").format(first=numbers[0], last=numbers[-1])
    return _("rows {others} and {last}").format(others=", ".join(map(str, numbers[:-1])), last=numbers[-1])
