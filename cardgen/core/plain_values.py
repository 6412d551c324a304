"""This module passes values that plainly satisfy a JSON Schema, so sound decks need no jsonschema.

Nothing is refused here. A value that is in any doubt, or that meets a keyword which is not listed below, is
left to jsonschema. A property test holds that jsonschema accepts whatever is accepted here.
"""

import math
import re
from collections.abc import Callable, Mapping
from typing import Any

_ANNOTATIONS = frozenset(
    ("$schema", "title", "description", "default", "$comment", "x-expected", "x-never-blank")
)


def is_number(value: object) -> bool:
    """Tell whether a value is a finite number. TOML has nan, which no bound would catch."""
    return isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < math.inf


_TYPES = {"string": str, "integer": int, "boolean": bool, "array": list, "object": dict}

# These are the keywords for each type of value. Each is given the value, then what the schema says.
_Keywords = Mapping[str, Callable[[Any, Any], object]]
_FOR_TEXTS: _Keywords = {
    "enum": lambda text, choices: text in choices,
    "minLength": lambda text, least: len(text) >= least,
    "maxLength": lambda text, most: len(text) <= most,
    "pattern": lambda text, pattern: re.search(pattern, text),
}
_FOR_NUMBERS: _Keywords = {
    "enum": lambda number, choices: number in filter(is_number, choices),
    "minimum": lambda number, least: number >= least,
    "maximum": lambda number, most: number <= most,
}
_FOR_LISTS: _Keywords = {
    "items": lambda items, schema: all(is_plainly_valid(schema, item) for item in items),
    "minItems": lambda items, least: len(items) >= least,
    "maxItems": lambda items, most: len(items) <= most,
}
_FOR_OBJECTS: _Keywords = {
    "required": lambda fields, names: all(name in fields for name in names),
    "dependentRequired": lambda fields, needs: all(
        other in fields for name in fields for other in needs.get(name, ())
    ),
    "properties": lambda fields, schemas: all(
        is_plainly_valid(schemas.get(name, True), value) for name, value in fields.items()
    ),
    "propertyNames": lambda fields, schema: all(is_plainly_valid(schema, name) for name in fields),
}
_KEYWORDS = {str: _FOR_TEXTS, int: _FOR_NUMBERS, float: _FOR_NUMBERS, list: _FOR_LISTS, dict: _FOR_OBJECTS}
# These say nothing about a value of another type.
_FOR_ONE_TYPE = {"additionalProperties"}.union(*_KEYWORDS.values()) - {"enum"}


def _has_type(value: object, name: str) -> bool:
    return is_number(value) if name == "number" else type(value) is _TYPES.get(name)


def is_plainly_valid(schema: Mapping[str, Any] | bool, value: Any) -> bool:
    """Return True if the schema is sure to accept the value, and False if jsonschema must decide."""
    if isinstance(schema, bool):
        return schema
    keywords = _KEYWORDS.get(type(value), {})
    for keyword, rule in schema.items():
        if keyword in keywords:
            holds = keywords[keyword](value, rule)
        elif keyword == "type":
            holds = (
                _has_type(value, rule)
                if isinstance(rule, str)
                else any(_has_type(value, name) for name in rule)
            )
        elif keyword == "additionalProperties" and isinstance(value, dict):
            others = value.keys() - schema.get("properties", {})
            holds = all(is_plainly_valid(rule, value[name]) for name in others)
        elif keyword == "anyOf":
            holds = any(is_plainly_valid(choice, value) for choice in rule)
        else:
            holds = keyword in _ANNOTATIONS or (keywords and keyword in _FOR_ONE_TYPE)
        if not holds:
            return False
    return True
