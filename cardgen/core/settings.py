"""TOML files are read as a plain text editor saves them, and checked against a schema."""

import codecs
import json
import re
import tomllib
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardgen.core import cures
from cardgen.core.fileset import File, FileSet
from cardgen.core.findings import CardgenError, Finding, Location, error
from cardgen.core.i18n import N_, Phrase
from cardgen.core.memo import reused
from cardgen.core.plain_values import is_plainly_valid
from cardgen.core.schema import expectation, load_schema, validator_for

if TYPE_CHECKING:
    from jsonschema import ValidationError

LARGEST_FILE = 1_000_000
MOST_FAULTS = 200  # Each one takes a search through the file.

UNREADABLE = error("unreadable-file", "This file cannot be opened ({reason}). Check its name and its rights.")
TOO_LARGE = error(
    "unreadable-file", "This file is too large to hold settings. Check that it is the right one."
)
NOT_SETTINGS = error(
    "unreadable-file", "This file holds hundreds of unusable settings. Check that it is the right one."
)
BAD_SYNTAX = error(
    "settings-syntax",
    "This line cannot be read. Write each setting once, as name = value, with text in straight quotes: "
    'title = "Mon jeu".',
    in_app=N_("A line of this game’s settings cannot be read. Correct it, or go back to an earlier copy."),
)
LONE_BACKSLASH = error(
    "settings-syntax",
    "A backslash cannot stand alone in this text. Write it twice, or write / in the path of a file.",
    in_app=N_("A line of this game’s settings cannot be read. Correct it, or go back to an earlier copy."),
)
NEWER_FORMAT = error(
    "newer-format", "This file is in format {format}, from a newer cardgen. Update cardgen to open it."
)
BAD_SETTING = error(
    "invalid-setting",
    "“{name}” cannot be {value}. Write {expected}.",
    in_form=N_("One of the settings cannot be {value}. It takes {expected}."),
)
MISSPELT_SETTING = error(
    "unknown-setting",
    "There is no setting “{name}”. Did you mean “{likely}”?",
    in_form=N_("This game holds a setting that is not known, and has no effect. Remove it."),
)
UNKNOWN_SETTING = error(
    "unknown-setting",
    "There is no setting “{name}” here. The settings are: {known}.",
    in_app=N_("This game holds a setting that is not known, and has no effect. Remove it."),
)
MISSING_SETTING = error("missing-setting", "The setting “{name}” is missing. Add it, with {expected}.")

_PATH_SETTING = re.compile(
    r'^([ \t]*(?:font|word_font|progression|layout|style|board|logo|back_picture)[ \t]*=[ \t]*)"([^"\n]*)"',
    re.MULTILINE,
)
_DELIBERATE_ESCAPE = re.compile(r"\\(\\|u[0-9A-Fa-f]{4}|U[0-9A-Fa-f]{8}|\Z)")


@dataclass(frozen=True)
class Settings:
    """These are the valid settings of a file. The others are left out, and have findings."""

    file: str
    values: Mapping[str, Any] = field(default_factory=dict)
    findings: tuple[Finding, ...] = ()
    text: str = ""
    from_options: frozenset[str] = frozenset()  # These settings were given as options, and not by the file.

    def get(self, name: str, default: Any = None) -> Any:
        return self.values.get(name, default)

    def named_file(self, name: str, files: FileSet) -> File:
        """Return the file that a setting names. An option may name one on disk, whatever holds the deck."""
        path = self.values[name]
        is_on_disk = name in self.from_options and Path(path).is_absolute()
        return File.on_disk(Path(path)) if is_on_disk else files.file(path)

    def overridden(self, **values: object) -> "Settings":
        """Return these settings with each of the `values` that is not None in its place."""
        given = {name: value for name, value in values.items() if value is not None}
        return replace(self, values={**self.values, **given})

    def at(self, *keys: str | int) -> Location:
        """Find a setting's line. tomllib keeps no positions, so each key is sought after its section."""
        start, row = 0, None
        for key in keys:
            pattern = re.compile(rf"""^[ \t\[]*["']?{re.escape(str(key))}["']?[ \t]*[=\].]""", re.MULTILINE)
            if found := pattern.search(self.text, start):
                start, row = found.end(), self.text.count("\n", 0, found.end()) + 1
        return Location(self.file, row=row)


def read_text(path: File | Path, largest: int = LARGEST_FILE) -> str:
    """Read text in any of Notepad's encodings: UTF-8 with or without a mark, UTF-16 or "ANSI"."""
    try:
        if isinstance(path, File):
            content = path.read(largest)
        else:  # A path from the command line may be a pipe.
            with path.open("rb") as file:
                content = file.read(largest + 1)
    except OSError as failure:
        raise CardgenError(UNREADABLE.at(Location(str(path)), reason=failure.strerror)) from failure
    if len(content) > largest:
        raise CardgenError(TOO_LARGE.at(Location(str(path))))
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = content.decode("utf-16", errors="replace")
    else:
        try:
            text = content.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = content.decode("cp1252", errors="replace")
    return unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", text))


def read_toml(path: File | Path) -> tuple[str, dict[str, Any]]:
    """Return a file's text and its values, which are not checked."""
    text = _toml_text(path)
    return text, _toml_values(path, text)


def _toml_text(path: File | Path) -> str:
    return read_text(path).replace("\N{NO-BREAK SPACE}", " ")


def _path_as_typed(setting: re.Match[str]) -> str:
    r"""A path from Windows is taken as it is, where TOML would read a tab in "polices\times.ttf"."""
    start, path = setting.groups()
    if "\\" not in _DELIBERATE_ESCAPE.sub("", path):
        return setting[0]
    return start + json.dumps(path, ensure_ascii=False)


def _toml_values(path: File | Path, text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(_PATH_SETTING.sub(_path_as_typed, text))
    except (ValueError, RecursionError) as failure:
        line = re.search(r"at line (\d+)", str(failure))
        row = int(line[1]) if line else text.rstrip().count("\n") + 1
        is_escape = str(failure).startswith(("Unescaped '\\'", "Invalid hex value"))
        raise CardgenError(
            (LONE_BACKSLASH if is_escape else BAD_SYNTAX).at(Location(str(path), row=row))
        ) from failure


def read_settings(path: File | Path, schema_name: str) -> Settings:
    text = _toml_text(path)
    return reused(lambda: _checked(path, text, schema_name), ("settings", str(path), schema_name), text)


def _checked(path: File | Path, text: str, schema_name: str) -> Settings:
    values = _toml_values(path, text)
    written = Settings(str(path), text=text)
    schema = load_schema(schema_name)
    version = values.get("format")
    if type(version) is int and version > max(schema["properties"]["format"]["enum"]):
        raise CardgenError(NEWER_FORMAT.at(written.at("format"), format=version))

    failures = () if is_plainly_valid(schema, values) else validator_for(schema).iter_errors(values)
    explained = list(
        islice((each for failure in failures for each in _explain(failure, written)), MOST_FAULTS)
    )
    if len(explained) == MOST_FAULTS:
        raise CardgenError(NOT_SETTINGS.at(Location(str(path))))
    # A value that breaks several rules is still one fault, so findings are kept by setting.
    refusals = {tuple(keys): finding for keys, finding in explained}
    for keys in refusals:
        _discard(values, keys)
    return Settings(str(path), values, tuple(refusals.values()), text)


def _explain(failure: "ValidationError", written: Settings) -> Iterator[tuple[list[str | int], Finding]]:
    keys = list(failure.absolute_path)
    schema: Any = failure.schema
    value: Any = failure.instance
    if failure.validator == "additionalProperties":
        known = list(schema["properties"])
        for name in (name for name in value if name not in known):
            where = written.at(*keys, name)
            if likely := get_close_matches(name.lower(), known, 1):
                found = MISSPELT_SETTING.at(where, name=name, likely=likely[0])
            else:
                found = UNKNOWN_SETTING.at(where, name=name, known=", ".join(known))
            yield [*keys, name], found.cured_by(_dropping(keys, name, written))
    elif failure.validator == "required":
        for name in (name for name in schema["required"] if name not in value):
            expected = expectation(schema["properties"][name])
            yield [*keys, name], MISSING_SETTING.at(written.at(*keys), name=name, expected=expected)
    else:
        if "propertyNames" in failure.absolute_schema_path:
            keys.append(value)  # The fault is in a name, which jsonschema leaves out of the path.
        name = ".".join(key for key in failure.absolute_path if isinstance(key, str))
        shown = json.dumps(value, ensure_ascii=False, default=str)  # TOML writes it much the same.
        found = BAD_SETTING.at(written.at(*keys), name=name, value=shown, expected=expectation(schema))
        yield keys, found.cured_by(_dropping([], str(keys[0]), written) if keys else None)


def _dropping(section: Sequence[str | int], name: str, written: Settings) -> cures.Cure | None:
    """Propose to remove a setting of the deck. A layout's or a style's are not the deck's to change."""
    if section or not written.file.lower().endswith("deck.toml"):
        return None
    return cures.setting(Phrase("Remove this setting"), **{name: None})


def _discard(values: dict[str, Any], keys: Sequence[str | int]) -> None:
    """Drop a setting; a list goes whole when one of its items is wrong."""
    name, *inner = keys
    if inner and isinstance(values.get(str(name)), dict):
        _discard(values[str(name)], inner)
    else:
        values.pop(str(name), None)
