"""This module loads a picture from a deck's own files, or says why it cannot be printed."""

import hashlib
import posixpath
import re
import unicodedata
from contextlib import suppress

from cardgen.core.fileset import File, FileSet
from cardgen.core.findings import Finding, Location, error
from cardgen.core.i18n import N_
from cardgen.core.memo import reused
from cardgen.core.pictures import Bitmap
from cardgen.render.pictures import jpeg, png
from cardgen.render.pictures.pixels import DamagedPictureError, has_pillow

MOST_MEGABYTES = 20
MOST_PIXELS = 52_000_000  # This lets in the largest photos that phones take by default.
LONGEST_SIDE = 30_000
MOST_INTERLACED_PIXELS = 4_200_000  # Without Pillow, a larger interlaced PNG would take too long to read.
USUAL_FOLDER = "images"

OUTSIDE = error(
    "picture-outside-deck",
    "The picture “{name}” is not one of the deck’s own files. Copy it into the deck’s folder, "
    "and write its name there, such as images/chat.png.",
)
MISSING = error(
    "missing-picture",
    "The deck’s folder has no picture “{name}”. Put it there, or correct the name.",
    in_form=N_("This game has no picture “{name}”. Choose the picture again."),
)
NO_FOLDER = error(
    "missing-picture",
    "The picture “{name}” did not come with the spreadsheet. Put the spreadsheet and its pictures in one "
    "folder, and give that folder or a zip of it.",
)
UNREADABLE = error("unreadable-file", "The picture “{name}” cannot be opened. Check that you may read it.")
WRONG_FORMAT = error(
    "picture-format", "“{name}” is not a PNG or JPEG picture. Open it, and save it as PNG or JPEG."
)
UNUSUAL = error(
    "picture-format",
    "The picture “{name}” is stored in a way that cannot be printed here. Open it, and save it as "
    "an ordinary JPEG, or as a PNG that is not interlaced.",
)
DAMAGED = error("damaged-picture", "The picture “{name}” is damaged or incomplete. Copy it or save it again.")
TOO_HEAVY = error(
    "picture-too-large",
    "The picture “{name}” takes more than {limit} MB. Save a smaller copy: 2000 pixels a side are plenty.",
)
TOO_MANY_PIXELS = error(
    "picture-too-large",
    "The picture “{name}” has {width} × {height} pixels, far more than can be printed. "
    "Save a smaller copy: 2000 pixels a side are plenty.",
)

# These are an absolute path, a home folder, a drive or an address, and a step up.
_LEADS_OUT = re.compile(r"^/|^~/|^[A-Za-z][A-Za-z0-9+.-]*:(?! )|(^|/)\.\.(/|$)")


def load_picture(files: FileSet, name: str, where: Location) -> Bitmap | Finding:
    """Load the picture that the cell or setting at `where` names. It may also lie in images/."""
    if _LEADS_OUT.search(_path(name)):
        return OUTSIDE.at(where, name=name)
    file = find_picture(files, name)
    if file is None:
        return (MISSING if files.is_folder or files.surroundings else NO_FOLDER).at(where, name=name)
    if file.leads_outside():
        return OUTSIDE.at(where, name=name)
    try:
        content = file.read(MOST_MEGABYTES * 2**20)
    except OSError:
        return UNREADABLE.at(where, name=name)
    if len(content) > MOST_MEGABYTES * 2**20:
        return TOO_HEAVY.at(where, name=name, limit=MOST_MEGABYTES)
    if content and not content.startswith((png.SIGNATURE[:4], jpeg.SIGNATURE)):
        return WRONG_FORMAT.at(where, name=name)
    try:
        return reused(lambda: _checked(file.name, content, where), ("picture", file.name, where), content)
    except DamagedPictureError:
        return DAMAGED.at(where, name=name)


def _path(name: str) -> str:
    return name.strip().replace("\\", "/")


def find_picture(files: FileSet, name: str) -> File | None:
    """Find a picture's file. Windows hides the suffix of a file's name, so it may be left out."""
    if _LEADS_OUT.search(path := _path(name)):
        return None
    suffixes = ("", ".png", ".jpg", ".jpeg")
    paths = (f"{folder}{path}{suffix}" for suffix in suffixes for folder in ("", f"{USUAL_FOLDER}/"))
    return next(filter(None, (_find(files.surroundings or files, each) for each in paths)), None)


def _find(files: FileSet, path: str) -> File | None:
    """Find a file as Windows and macOS would, whatever the case and however its accents are stored."""
    file = files.file(posixpath.normpath(path))
    if file.exists():
        return file
    with suppress(OSError, ValueError):
        folder, name = posixpath.split(file.name)
        folder = next((other for other in files.subfolders() if _folded(other) == _folded(folder)), folder)
        for other in files.files_in(folder):
            if _folded(posixpath.basename(other.name)) == _folded(name) and other.exists():
                return other
    return None


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def read_structure(content: bytes) -> png.Png | jpeg.Jpeg:
    if content.startswith(png.SIGNATURE):
        return png.read_png(content)
    return jpeg.read_jpeg(content)


def _checked(name: str, content: bytes, where: Location) -> Bitmap | Finding:
    picture = read_structure(content)
    width, height = picture.width, picture.height
    if width * height > MOST_PIXELS or max(width, height) > LONGEST_SIDE:
        return TOO_MANY_PIXELS.at(where, name=name, width=width, height=height)
    if isinstance(picture, jpeg.Jpeg) and not picture.is_usual:
        return UNUSUAL.at(where, name=name)
    if isinstance(picture, png.Png):
        if picture.interlaced and width * height > MOST_INTERLACED_PIXELS and not has_pillow():
            return UNUSUAL.at(where, name=name)
        for _row in picture.rows():  # Reading the rows checks them.
            pass
    elif has_pillow():
        from cardgen.render.pictures.decoding import decoded

        decoded(content, longest=64)
    if picture.orientation > 4:  # The camera was on its side.
        width, height = height, width
    digest = hashlib.sha256(content).hexdigest()[:20]
    return Bitmap(digest, name, content, width, height, picture.orientation, picture.transparent)
