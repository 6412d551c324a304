"""The text of the rules comes from the deck's own regles.md, or else from the game's."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from cardgen.core.fileset import File, FileSet
from cardgen.core.findings import Finding, Location
from cardgen.core.folding import folded_name
from cardgen.core.pictures import Bitmap
from cardgen.core.resources import packaged_files
from cardgen.core.settings import read_text

TEXT_NAME = "regles.md"
LONGEST_TEXT = 200_000  # This is in bytes.


class RulesText(NamedTuple):
    file: str = ""
    text: str = ""
    edited: bool = False  # This is true when the text differs from the game's usual one.
    # Each name of a picture in the text has that picture, or the reason why it cannot be printed.
    pictures: Mapping[str, Bitmap | Finding] = {}


def own_rules(files: FileSet) -> File | None:
    """Find a deck's own text, even with an accent in its name or the .txt that Notepad adds."""
    if not files.is_folder:
        return None
    for file in files.files_in():
        if folded_name(file.name) in (TEXT_NAME, f"{TEXT_NAME}.txt", "regles.txt"):
            return file
    return None


def read_rules(files: FileSet, starter: Path) -> RulesText:
    """Read the deck's own text, or the usual one of the game's `starter` folder."""
    usual = packaged_files(starter).file(TEXT_NAME)
    file = own_rules(files) or usual
    text = read_text(file, LONGEST_TEXT)
    pictures = read_pictures(files, text, Location(str(file)))
    return RulesText(str(file), text, text != read_text(usual), pictures)


def read_pictures(files: FileSet, text: str, where: Location) -> dict[str, Bitmap | Finding]:
    from cardgen.render.rulebook.markup import picture_names  # A build of cards alone reads no rulebook.

    return {name: _picture(files, name, where) for name in picture_names(text)}


def _picture(files: FileSet, name: str, where: Location) -> Bitmap | Finding:
    """Load a picture that the text names. Markdown editors write a space in a file's name as %20."""
    from cardgen.render.pictures.loading import load_picture

    picture = load_picture(files, name, where)
    if isinstance(picture, Finding) and "%" in name:
        return load_picture(files, unquote(name), where)
    return picture
