"""The text of the rules comes from the deck's own regles.md, or else from the game's."""

import re
import unicodedata
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from cardgen.core.fileset import File, FileSet
from cardgen.core.resources import packaged_files
from cardgen.core.settings import read_text

TEXT_NAME = "regles.md"
LONGEST_TEXT = 200_000  # This is in bytes.

_PICTURE = re.compile(r"""!\[[^\]\n]*\]\( *<?([^\n]{1,300}?)>?(?: +"[^"\n]*")? *\)\s*$""", re.MULTILINE)


class RulesText(NamedTuple):
    file: str = ""
    text: str = ""
    edited: bool = False  # This is true when the text differs from the game's usual one.


def own_rules(files: FileSet) -> File | None:
    """Find a deck's own text, even with an accent in its name or the .txt that Notepad adds."""
    if not files.is_folder:
        return None
    for file in files.files_in():
        letters = unicodedata.normalize("NFKD", file.name.strip().lower())
        plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
        if plain in (TEXT_NAME, f"{TEXT_NAME}.txt", "regles.txt"):
            return file
    return None


def picture_names(text: str) -> list[str]:
    """List the files that the text's pictures may name. Markdown editors write a space as %20."""
    return [name for target in _PICTURE.findall(text) for name in dict.fromkeys((target, unquote(target)))]


def read_rules(files: FileSet, starter: Path) -> RulesText:
    """Read the deck's own text, or the usual one of the game's `starter` folder."""
    usual = packaged_files(starter).file(TEXT_NAME)
    file = own_rules(files) or usual
    text = read_text(file, LONGEST_TEXT)
    return RulesText(str(file), text, edited=text != read_text(usual))
