"""Loads the JSON Schemas of schemas/, and says in an editor's words what they expect."""

import json
import math
from collections.abc import Mapping
from functools import cache
from typing import Any

from jsonschema import Draft202012Validator, validators
from jsonschema.protocols import Validator

from cardgen.core.i18n import Phrase
from cardgen.core.resources import packaged

Schema = Mapping[str, Any]


def _is_finite_number(_checker: object, value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < math.inf


# TOML has nan and 4.0, which no bound would catch and no count can use.
_Validator = validators.extend(  # type: ignore[no-untyped-call]
    Draft202012Validator,
    type_checker=Draft202012Validator.TYPE_CHECKER.redefine_many(
        {"number": _is_finite_number, "integer": lambda _checker, value: type(value) is int}
    ),
)


@cache
def load_schema(name: str) -> Schema:
    schema: Schema = json.loads((packaged("schemas") / f"{name}.schema.json").read_bytes())
    return schema


def validator_for(schema: Schema) -> Validator:
    validator: Validator = _Validator(schema)
    return validator


def expectation(schema: Schema) -> Phrase:
    """Say what to write instead of a value that `schema` refuses."""
    if "x-expected" in schema:
        return Phrase(schema["x-expected"])
    if "enum" in schema:
        return Phrase("one of: {choices}", choices=", ".join(map(str, schema["enum"])))
    bounds = {"least": schema.get("minimum"), "most": schema.get("maximum")}
    match schema["type"]:
        case "integer":
            return Phrase("a whole number from {least} to {most}", **bounds)
        case "number":
            return Phrase("a number from {least} to {most}", **bounds)
        case "boolean":
            return Phrase("true or false, without quotes")
        case "array":
            return Phrase("a list in square brackets")
        case "object":
            return Phrase("a section, with its name in square brackets on a line of its own")
        case _ if "maxLength" in schema:
            return Phrase("a text in quotes, of 1 to {most} characters", most=schema["maxLength"])
        case _:
            return Phrase("a text in quotes")
