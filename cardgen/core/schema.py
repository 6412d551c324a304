"""This module loads the JSON Schemas of schemas/, and says in an editor's words what they expect."""

import json
from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Any

from cardgen.core.i18n import Phrase
from cardgen.core.plain_values import is_number, is_plainly_valid
from cardgen.core.resources import packaged

if TYPE_CHECKING:
    from jsonschema.protocols import Validator

Schema = Mapping[str, Any]


@cache
def load_schema(name: str) -> Schema:
    schema: Schema = json.loads((packaged("schemas") / f"{name}.schema.json").read_bytes())
    return schema


def is_valid(schema: Schema, value: Any) -> bool:
    return is_plainly_valid(schema, value) or validator_for(schema).is_valid(value)


def validator_for(schema: Schema) -> "Validator":
    validator: Validator = _validator_class()(schema)
    return validator


@cache
def _validator_class() -> Any:
    # jsonschema takes a tenth of a small build to load, and values that are plainly valid do not need it.
    from jsonschema import Draft202012Validator, validators

    types = {
        "number": lambda _checker, value: is_number(value),
        "integer": lambda _checker, value: type(value) is int,  # TOML has 4.0, which no count can use.
    }
    checker = Draft202012Validator.TYPE_CHECKER.redefine_many(types)
    return validators.extend(Draft202012Validator, type_checker=checker)  # type: ignore[no-untyped-call]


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
