"""This module hands a workbook to the reader of its format, and turns any failure into one finding."""

from cardgen.core.findings import CardgenError, Location
from cardgen.sheets.formats import refusals
from cardgen.sheets.formats.archive import Archive
from cardgen.sheets.formats.ods import read_ods
from cardgen.sheets.formats.signatures import OLE
from cardgen.sheets.formats.xlsx import read_xlsx
from cardgen.sheets.worksheet import Worksheet

_OPENDOCUMENT = b"application/vnd.oasis.opendocument."


def read_workbook(file: str, data: bytes) -> list[Worksheet]:
    try:
        if data.startswith(OLE):
            from cardgen.sheets.formats.xls import read_xls

            worksheets = read_xls(file, data)
        else:
            worksheets = _read_archive(Archive(file, data))
    except CardgenError:
        raise
    except Exception as failure:
        # Between them, zipfile, its decompressors, expat and xlrd fail on damage with nearly every type.
        raise CardgenError(refusals.DAMAGED.at(Location(file))) from failure
    if not any(worksheet.rows for worksheet in worksheets):
        raise CardgenError(refusals.BLANK_WORKBOOK.at(Location(file)))
    return worksheets


def _read_archive(archive: Archive) -> list[Worksheet]:
    where = Location(archive.file)
    media_type = archive.head("mimetype") if "mimetype" in archive else b""
    if media_type.startswith(_OPENDOCUMENT + b"spreadsheet") or (not media_type and "content.xml" in archive):
        return read_ods(archive)
    others = {
        "Word": archive.has_folder("word"),
        "PowerPoint": archive.has_folder("ppt"),
        "Numbers": "Index/Document.iwa" in archive or "Index.zip" in archive,
        "XLSB": "xl/workbook.bin" in archive,
        "LibreOffice Writer": media_type.startswith(_OPENDOCUMENT + b"text"),
    }
    for name, found in others.items():
        if found:
            raise CardgenError(refusals.OTHER_FORMAT.at(where, format=name))
    if "_rels/.rels" in archive or archive.has_folder("xl"):
        return read_xlsx(archive)
    raise CardgenError(refusals.NOT_A_SPREADSHEET.at(where))
