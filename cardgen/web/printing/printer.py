"""The printer's offset is shared with the command line, or kept in the store where there is no disk."""

from cardgen.core.files import write_file
from cardgen.core.fileset import File
from cardgen.core.findings import CardgenError
from cardgen.core.settings import read_settings
from cardgen.pipeline.uploads import read_whole
from cardgen.render.imposition.printer import printer_file
from cardgen.web.printing.choices import uploaded_file
from cardgen.web.state import AppState
from cardgen.web.stores.folder import FolderStore

_FOLDER, _NAME = ".cardgen/printer", "printer.toml"


def saved_offset(app: AppState) -> File | None:
    """Return the file as it is now. Two such files are equal if their bytes are."""
    is_on_disk = isinstance(app.store, FolderStore)
    file = File.on_disk(printer_file()) if is_on_disk else app.store.files(_FOLDER).file(_NAME)
    return uploaded_file(_NAME, read_whole(file)) if file.exists() else None


def keep_offset(app: AppState, content: bytes) -> None:
    if isinstance(app.store, FolderStore):
        write_file(printer_file(), content)
    else:
        app.store.save(_FOLDER, {_NAME: content})


def offset_as_read(app: AppState) -> list[float]:
    """Return the two numbers that were read on the test sheet. A new reading replaces a damaged file."""
    try:
        file = saved_offset(app)
        return list(read_settings(file, "printer").get("back_offset", (0, 0))) if file else [0, 0]
    except CardgenError:
        return [0, 0]
