"""These findings say why a whole file cannot be read, whatever its format."""

from cardgen.core.findings import error

MISSING = error("missing-file", "This file does not exist: check its name and its folder.")
NOT_A_FILE = error("unreadable-file", "This is not a file: give the name of a spreadsheet.")
UNREADABLE = error(
    "unreadable-file",
    "This file cannot be opened: close it in other programs, and check that you are allowed to read it.",
)
EMPTY = error("empty-file", "This file is empty: save it again from your spreadsheet program, or remove it.")
DAMAGED = error(
    "damaged-file",
    "This workbook is damaged or incomplete: open it in your spreadsheet program and save it again, "
    "or go back to an earlier copy.",
)
PASSWORD = error(
    "password-protected", "This workbook is protected by a password: save a copy without the password."
)
NOT_A_SPREADSHEET = error(
    "not-a-spreadsheet",
    "This file is not a spreadsheet, whatever its name says: save your table as .xlsx, .ods or .csv.",
)
OTHER_FORMAT = error(
    "not-a-spreadsheet",
    "This file is in {format} format, whatever its name says: save or export your table as .xlsx, .ods "
    "or .csv.",
)
BLANK_WORKBOOK = error(
    "empty-file",
    "No visible worksheet of this workbook holds anything: fill one in, or unhide the one that you need.",
)
