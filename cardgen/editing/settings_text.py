"""Settings are written as TOML, which the standard library can only read."""

import datetime
import json
import re
import unicodedata
from collections.abc import Mapping

from cardgen.editing.names import storable

_LARGEST_NUMBER = 2**63


def settings_text(settings: Mapping[str, object]) -> str:
    names = {name: name if re.fullmatch("[A-Za-z0-9_-]+", name) else toml_value(name) for name in settings}
    return "".join(f"{names[name]} = {toml_value(value)}\n" for name, value in settings.items())


def toml_value(value: object) -> str:
    if isinstance(value, Mapping):
        return "{ " + ", ".join(f"{toml_value(name)} = {toml_value(v)}" for name, v in value.items()) + " }"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(toml_value, value)) + "]"
    if isinstance(value, float | datetime.date | datetime.time):
        return str(value)
    # Reading turns a no-break space into a plain one, unless it is escaped.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f").replace("\xa0", "\\u00a0")


def storable_setting(value: object, depth: int = 0) -> object:
    """Return a value from JSON as it will be read back. Raise ValueError if TOML cannot hold it."""
    if isinstance(value, str):
        return unicodedata.normalize("NFC", storable(value))
    if isinstance(value, list) and depth < 5:
        return [storable_setting(item, depth + 1) for item in value]
    if isinstance(value, dict) and depth < 5:
        return {storable_setting(name): storable_setting(item, depth + 1) for name, item in value.items()}
    if isinstance(value, int | float) and abs(value) < _LARGEST_NUMBER:
        return value
    raise ValueError(type(value))
