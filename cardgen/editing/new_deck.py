"""A new deck's folder holds commented settings, a workbook to fill in, and the rulebook's text."""

import os
import posixpath
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from cardgen.core.files import create_folder
from cardgen.core.fileset import File
from cardgen.core.findings import CardgenError, Location, error
from cardgen.core.i18n import N_
from cardgen.core.pictures import Bitmap
from cardgen.core.settings import read_text, read_toml
from cardgen.editing.export import export, named_pictures
from cardgen.editing.names import LONGEST_TITLE, is_plain_path
from cardgen.editing.settings_text import toml_value
from cardgen.pipeline.composing import own_progression, progression_copy
from cardgen.pipeline.contents import settings_to_copy
from cardgen.pipeline.games import game_of
from cardgen.pipeline.loading import DeckName, LoadedDeck, load
from cardgen.pipeline.uploads import read_whole
from cardgen.render.identity import PICTURE_SETTINGS
from cardgen.render.pictures.loading import load_picture
from cardgen.render.rulebook.rules_file import TEXT_NAME, own_rules, read_pictures
from cardgen.render.text.fonts import LARGEST_FILE
from cardgen.render.text.own_font import bold_of
from cardgen.sheets.workbooks import xlsx_file
from cardgen.sheets.writing import Sheet

BAD_NAME = error(
    "invalid-name",
    "A deck cannot have this name on every computer. Use letters, digits and hyphens, as in mon-jeu.",
)
OTHER_KIND = error(
    "wrong-kind",
    "This deck is of kind {kind}. Leave out --kind, or copy another deck.",
    in_app=N_("This deck is of the other game. Copy another one."),
)


def new_folder(name: str, parent: Path) -> Path:
    """Return the folder of a new deck. A bare name goes under `parent`. A path is taken as it is."""
    is_path = "/" in name or os.sep in name
    last = Path(name).name if is_path else name
    if not is_plain_path(last) or len(last) > LONGEST_TITLE:
        raise CardgenError(BAD_NAME.at(Location(name)))
    return Path(name) if is_path else parent / name


def start_deck(folder: Path, kind: str | None, model: DeckName | None = None) -> list[Path]:
    """Create a deck with the rows, settings and rules of the `model` deck, or else with examples."""
    loaded = load(model if model is not None else game_of(kind or "").starter / "examples")
    if kind not in (None, loaded.kind):
        raise CardgenError(OTHER_KIND.at(Location(str(loaded.source.path)), kind=loaded.kind))
    report, sheets = export(loaded)
    if not report.passes():
        raise CardgenError(*report.errors)
    settings = settings_to_copy(loaded.settings)
    if model is not None:  # The template's own choices must not change the look of a copy.
        settings = dict.fromkeys(("colour", "pattern", "title_in_footer"), None) | settings
    companions: dict[str, bytes] = {}
    if rules := own_rules(loaded.source):
        companions[TEXT_NAME] = read_text(rules).encode()
    for name in ("font", "word_font"):
        if font := settings.get(name):  # The font's path starts from the model's folder.
            with suppress(OSError, ValueError):  # A missing font is an error of the copy too.
                regular = loaded.source.file(font)
                companions |= {
                    file.path.name: file.read(LARGEST_FILE) for file in (regular, bold_of(regular))
                }
                settings[name] = regular.path.name
    companions |= _own_presets(loaded)
    if progression := own_progression(loaded):
        copy, content = progression_copy(progression, folder.name)
        settings["progression"], companions[copy] = copy, content
    companions |= _pictures(loaded, sheets, companions.get(TEXT_NAME, b"").decode())
    return create_folder(folder, deck_files(folder.name, loaded.kind, sheets, settings, companions))


def _own_presets(loaded: LoadedDeck) -> dict[str, bytes]:
    """Return the layout, style and board files that lie in the deck, and the fonts of its style, by path."""
    files: dict[str, bytes] = {}

    def take(file: File) -> bool:
        name = posixpath.normpath(file.name.replace("\\", "/"))
        is_inside = is_plain_path(name) and file.exists()
        if is_inside:
            files[name] = read_whole(file)
        return is_inside

    def take_preset(name: object) -> dict[str, Any]:
        """Return the values of the file, if `name` is that of one of the deck's."""
        if isinstance(name, str) and name.endswith(".toml") and take(file := loaded.source.file(name)):
            with suppress(CardgenError):  # A faulty file is an error of the copy too.
                return read_toml(file)[1]
        return {}

    take_preset(loaded.settings.get("board"))
    layout = take_preset(loaded.settings.get("layout"))
    style = loaded.settings.get("style", layout.get("style"))
    if isinstance(fonts := take_preset(style).get("fonts"), dict):
        for font in fonts.values():
            take(loaded.source.file(style).beside(str(font)))
    return files


def _pictures(loaded: LoadedDeck, sheets: Sequence[Sheet], rules: str) -> dict[str, bytes]:
    """Return the pictures that the deck names, by path. A faulty one is an error of the copy too."""
    names = [*(loaded.settings.get(key, "") for key in PICTURE_SETTINGS), *named_pictures(sheets)]
    found = (
        load_picture(loaded.source, name, loaded.source.location) for name in dict.fromkeys(names) if name
    )
    in_rules = read_pictures(loaded.source, rules, loaded.source.location).values()
    return {picture.name: picture.content for picture in (*found, *in_rules) if isinstance(picture, Bitmap)}


def deck_files(
    name: str,
    kind: str,
    sheets: Sequence[Sheet],
    settings: Mapping[str, object],
    companions: Mapping[str, bytes],
) -> dict[str, bytes]:
    """Return the files of a new deck's folder, by name."""
    return {
        "deck.toml": _settings_text(kind, {"title": name, **settings}).encode(),
        f"{name}.xlsx": editable_workbook(kind, sheets),
        TEXT_NAME: (game_of(kind).starter / TEXT_NAME).read_bytes(),
        **companions,
    }


def editable_workbook(kind: str, sheets: Sequence[Sheet]) -> bytes:
    instructions = (game_of(kind).starter / "instructions.txt").read_text("utf-8")
    return xlsx_file((sheet.without(sheet.derived) for sheet in sheets), instructions)


def template_workbook(kind: str) -> bytes:
    return editable_workbook(kind, export(load(game_of(kind).starter / "examples")).sheets)


def _settings_text(kind: str, settings: Mapping[str, object]) -> str:
    """Put each setting in place of its example in the commented template. None turns one off."""
    text = (game_of(kind).starter / "deck.toml").read_text("utf-8")
    for name, value in settings.items():
        if value is None:
            text = text.replace(f"\n{name} = ", f"\n# {name} = ")
            continue
        line = f"{name} = {toml_value(value)}"
        example = re.search(rf"^(# )?{name} = .*$", text, re.MULTILINE)
        text = text[: example.start()] + line + text[example.end() :] if example else f"{text}\n{line}\n"
    return text
