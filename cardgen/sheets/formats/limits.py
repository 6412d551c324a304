"""This module sets how much a file may hold.

The limits are far above any deck, and keep time and memory bounded.
"""

from cardgen.core.findings import CardgenError, Location, error

MEGABYTE = 1_000_000
MAX_FILE_BYTES = 50 * MEGABYTE
MAX_UNPACKED_BYTES = 500 * MEGABYTE
MAX_ROWS = 200_000
MAX_CELL_CHARACTERS = 2_000
# A spreadsheet program has this many columns.
MAX_COLUMNS = 16_384
# A row costs every cell up to its last, so this also bounds far-away and repeated cells.
MAX_CELLS = 10_000_000
# Merged, styled and faulty cells each take a record of their own.
MAX_SPECIAL_CELLS = 500_000
# Formatted blank cells take no memory, but each takes time to pass over.
MAX_XML_TAGS = 20_000_000

FILE_TOO_LARGE = error(
    "file-too-large",
    "This file is larger than {limit} MB: remove its pictures and unused worksheets, or split it in several.",
)
UNPACKS_TOO_LARGE = error(
    "file-too-large",
    "This workbook unpacks to more than {limit} MB: copy the cells you need into a new workbook.",
)
TOO_MANY_ROWS = error("too-many-rows", "This file has more than {limit} filled rows: split it in several.")
TOO_MANY_CELLS = error(
    "too-many-cells",
    "This file spreads over too many cells: copy only the table you need into a new workbook.",
)
CELL_TOO_LONG = error(
    "cell-too-long", "This cell holds more than {limit} characters: shorten it, or move the text elsewhere."
)


def check_file_size(file: str, size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise CardgenError(FILE_TOO_LARGE.at(Location(file), limit=MAX_FILE_BYTES // MEGABYTE))


def too_many_rows(file: str) -> CardgenError:
    return CardgenError(TOO_MANY_ROWS.at(Location(file), limit=MAX_ROWS))


def too_many_cells(file: str) -> CardgenError:
    return CardgenError(TOO_MANY_CELLS.at(Location(file)))
