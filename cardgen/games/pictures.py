"""Reads the `image` columns of a deck. Such a column may also hold notes, which are not printed."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

from cardgen.core.fileset import FileSet
from cardgen.core.findings import Cells, Finding, Location, warning
from cardgen.core.pictures import IMAGE, Bitmap, PictureCell
from cardgen.render.faces import Region
from cardgen.render.shapes import Box, Shape
from cardgen.render.style import Style
from cardgen.sheets.cell_text import header_key, tidy
from cardgen.sheets.records import Record
from cardgen.sheets.tables import Table
from cardgen.sheets.worksheet import texts_in

NOT_A_NAME = warning(
    "unused-picture",
    "“{text}” names no picture of the deck, so none is printed here. Write a file’s name, such as chat.png.",
)
NONE_FOUND = warning(
    "unused-picture",
    "The deck holds none of the pictures of this column, such as “{text}”, so it is taken for notes. "
    "To print them, put them in the deck’s folder, and give that folder or a zip of it.",
)

_HEADER = re.compile(r"(?:image|illustration|photo|dessin|picture)s?(?:no?|mot|dumot)?(1|2|rouge|bleu|)e?")
_FILE_NAME = re.compile(r".*\.(?:png|jpe?g|gif|webp|svg|bmp|tiff?|hei[cf]|avif|pdf)|\w+://\S+", re.IGNORECASE)


def draw_picture(cell: PictureCell, box: Box, style: Style) -> tuple[list[Shape], Region, list[Finding]]:
    from cardgen.render.pictures.placing import check_sharpness, fitted

    region = Region("picture", box, cell.cells, (IMAGE,))
    if not cell.bitmap:
        return [], region, []
    picture = fitted(cell.bitmap, box, grey=style.palette.choose(colour=False, lines=True))
    return [picture], region, check_sharpness(picture, cell.location)


class PictureColumns:
    """Gives the picture that goes with a cell of words or of answers."""

    def __init__(self, files: FileSet, tables: Sequence[Table], *, printed: bool = True) -> None:
        self.files, self.printed = files, printed
        self.by_content: dict[Location, PictureCell] = {}
        self._load = cache(self._load_file)
        # Lists that stand side by side share their header row.
        owners: dict[Location, dict[int, tuple[Table, str]]] = defaultdict(dict)
        for table in tables:
            for field, column in table.columns.items():
                if found := re.fullmatch(r"(?:word|answer)[_ ]?(1|2|rouge|bleu|)", field):
                    owners[table.location][column] = table, found[1]
        for alongside in owners.values():
            for place, (column, (table, suffix)) in enumerate(sorted(alongside.items())):
                headed = _picture_columns(table)
                if suffix and headed[suffix]:
                    self._read(table, column, headed[suffix][0])
                elif len(headed[""]) == len(alongside) or (headed[""] and len(alongside) == 1):
                    self._read(table, column, headed[""][place])

    def _read(self, table: Table, content: int, column: int) -> None:
        sheet = table.worksheet
        cells = [
            PictureCell(text, Cells(sheet.file, sheet.name, row.number, {IMAGE: column}, {}))
            for row, typed in zip(table.rows, texts_in(table.rows, column), strict=True)
            if any(map(str.isalnum, text := tidy(typed))) and row.number not in table.skipped
        ]
        named = [cell for cell in cells if _FILE_NAME.fullmatch(cell.text)]
        found = {text for text in {cell.text for cell in cells} if self._exists(text)}
        if not found and not named:
            return
        if self.printed:
            cells = self._with_pictures(cells, named, found, may_be_notes="word_1" in table.columns)
        self.by_content |= {sheet.at(cell.cells.row, content): cell for cell in cells}

    def _exists(self, name: str) -> bool:
        from cardgen.render.pictures.loading import find_picture

        return find_picture(self.files, name) is not None

    def _with_pictures(
        self, cells: list[PictureCell], named: list[PictureCell], found: set[str], *, may_be_notes: bool
    ) -> list[PictureCell]:
        if not found and may_be_notes:  # Tables of phonics cards had such notes before they had pictures.
            return [named[0]._replace(fault=NONE_FOUND.at(named[0].location, text=named[0].text))]
        loaded = []
        for cell in cells:
            if cell.text not in found and not _FILE_NAME.fullmatch(cell.text):
                loaded.append(cell._replace(fault=NOT_A_NAME.at(cell.location, text=cell.text)))
            elif isinstance(result := self._load(cell.text), Bitmap):
                loaded.append(cell._replace(bitmap=result))
            else:
                fault = Finding(result.code, result.severity, cell.location, result.phrase)
                loaded.append(cell._replace(fault=fault))
        return loaded

    def _load_file(self, name: str) -> Bitmap | Finding:
        from cardgen.render.pictures.loading import load_picture

        return load_picture(self.files, name, self.files.location)

    def records(self, others: Sequence[Record]) -> Iterator[Record]:
        """Yield a record for each cell that is read, on the rows that `others` show to be content."""
        rows = {record.cells.whole_row for record in others} if self.by_content else set()
        for cell in self.by_content.values():
            if cell.takes_room and cell.cells.whole_row in rows:
                yield Record({IMAGE: cell.text}, (), cell.cells)


def picture_header(headers: Sequence[str], number: str = "") -> str:
    """Return the header of the pictures of one numbered word, or the one that a new column should have."""
    found = [(header, match[1]) for header in headers if (match := _HEADER.fullmatch(header_key(header)))]
    return next((header for header, suffix in found if suffix == number), f"{IMAGE} {number}".strip())


def _picture_columns(table: Table) -> dict[str, list[int]]:
    """Return the columns of pictures, by the number or the level that ends their header."""
    columns = defaultdict(list)
    for number, text in enumerate(table.header.texts, 1):
        if (found := _HEADER.fullmatch(header_key(text))) and number not in table.columns.values():
            columns[found[1]].append(number)
    return columns
