"""The app learns here which files it may accept, before it has received any of their bytes."""

from cardgen.core.fileset import File
from cardgen.core.findings import CardgenError, Location
from cardgen.core.settings import UNREADABLE
from cardgen.pipeline.sources import ZIP_SUFFIX
from cardgen.sheets.formats import SUFFIXES, limits

UPLOAD_SUFFIXES = sorted({*SUFFIXES, ZIP_SUFFIX})
LARGEST_UPLOAD = limits.MAX_FILE_BYTES


def check_upload_size(name: str, size: int) -> None:
    limits.check_file_size(name, size)


def read_whole(file: File) -> bytes:
    """Read any file of a deck within the size limit, or raise CardgenError with the reason why not."""
    try:
        content = file.read(limits.MAX_FILE_BYTES)
    except OSError as failure:
        raise CardgenError(UNREADABLE.at(Location(str(file)), reason=failure.strerror)) from failure
    check_upload_size(str(file), len(content))
    return content
