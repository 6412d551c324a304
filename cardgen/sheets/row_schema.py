"""This module checks rows against a JSON Schema, and puts what the validator refuses in an editor's words.

A row is a JSON object that maps canonical headers to parsed values. Blank cells are left out of it.
Two annotations are ours: `x-expected` says what to write instead of a refused value, and `x-never-blank`
marks a column that a table may lack, but that every row must fill if the table has it.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from cardgen.core.findings import Fault, error
from cardgen.core.i18n import N_, Phrase
from cardgen.core.plain_values import is_plainly_valid
from cardgen.core.schema import Schema, expectation, validator_for

if TYPE_CHECKING:
    from jsonschema import ValidationError

INVALID_VALUE = error("invalid-value", "“{header}” cannot be “{text}”. Write {expected}.")
MISSING_VALUE = error(
    "missing-value",
    "This cell is empty, and every row needs its “{header}”. Fill it in.",
    in_form=N_("“{header}” is still to be filled in."),
)
NEEDED_HERE = error(
    "missing-value",
    "This cell is empty, and the rest of this row calls for its “{header}”. Fill it in.",
    in_form=N_("“{header}” is still to be filled in."),
)
NEEDED_COLUMN = error(
    "missing-column", "This row needs its “{header}”, but no column has that header. Add one."
)
UNWANTED_VALUE = error("invalid-value", "This row cannot have any “{header}”. Empty this cell.")
INVALID_ROW = error("invalid-value", "This row is not allowed as it stands. Write {expected}.")
INVALID_CELLS = error(
    "invalid-value", "This row is not allowed as it stands. Change what it has under: {headers}."
)
REFUSED_ROW = error("invalid-value", "This row is not allowed as it stands. Change it or delete it.")

_REQUIRING = ("required", "dependentRequired")
# These keywords never look at a value, so rows that fill the same columns get the same verdict from them.
_BLIND_TO_VALUES = frozenset((*_REQUIRING, "type", "title", "description", "$comment", "$defs"))


class Violation(NamedTuple):
    """This is one way in which a row breaks its schema."""

    fault: Fault
    header: str | None = None  # This is None if no single cell is to blame.
    details: Mapping[str, object] = {}


class RowSchema:
    """This is a row schema, as it applies to a table that has the given headers.

    Validating every row whole would be slow, and most cells repeat another. So the work is in two parts that
    together apply every keyword: `check_cell` applies `properties`, and `check_row` applies all the others.
    """

    def __init__(self, schema: Schema, headers: Collection[str]) -> None:
        self._whole = schema
        properties = schema.get("properties", {})
        self._cells = {header: properties.get(header, True) for header in headers}

        rules = {key: rule for key, rule in schema.items() if key not in ("$schema", "$id", "properties")}
        self.is_blind_to_values = _BLIND_TO_VALUES.issuperset(rules)
        never_blank = [header for header in headers if _annotation(properties.get(header), "x-never-blank")]
        rules["required"] = [*schema.get("required", ()), *never_blank]
        # `additionalProperties` and `unevaluatedProperties` still need to know which names are declared.
        rules["properties"] = dict.fromkeys(properties, True)
        self._rules = rules
        self._verdicts: dict[tuple[str, ...], list[Violation]] = {}
        self.required = self.lacking(())

    def lacking(self, headers: Collection[str]) -> list[str]:
        """Return the other headers that a row with these ones needs, whatever its values are."""
        row = dict.fromkeys(headers)
        if self.is_blind_to_values:
            rules = self._rules.items()
            missing = (header for keyword, rule in rules for header in _missing(keyword, rule, row))
        else:
            failures = self._failures(self._rules, row)
            certain = (failure for failure in failures if {"then", "else"}.isdisjoint(failure.schema_path))
            missing = (header for failure in certain for header in _reported_missing(failure))
        return list(dict.fromkeys(missing))

    def check_cell(self, header: str, value: Any) -> Violation | None:
        for failure in self._failures(self._cells[header], value):
            return _refused_value(header, failure, self._cells[header])
        return None

    def check_row(self, row: Mapping[str, Any]) -> list[Violation]:
        if not self.is_blind_to_values:
            return self._violations(row)
        if (filled := tuple(row)) not in self._verdicts:
            self._verdicts[filled] = self._violations(row)
        return self._verdicts[filled]

    def _violations(self, row: Mapping[str, Any]) -> list[Violation]:
        failures = self._failures(self._rules, row)
        return [found for failure in failures for found in self._explain(failure, row)]

    def _failures(self, part: Schema | bool, value: Any) -> Iterable["ValidationError"]:
        if is_plainly_valid(part, value):
            return ()
        # A validator that is derived from that of the whole schema resolves each `$ref` against it.
        return validator_for(self._whole).evolve(schema=part).iter_errors(value)

    def _explain(self, failure: "ValidationError", row: Mapping[str, Any]) -> list[Violation]:
        if failure.path:
            header = str(failure.path[0])
            return [_refused_value(header, failure, self._cells[header])]
        if missing := _reported_missing(failure):
            return [
                Violation(MISSING_VALUE if name in self.required else NEEDED_HERE, name) for name in missing
            ]
        if "propertyNames" in failure.schema_path:
            return [Violation(UNWANTED_VALUE, str(failure.instance))]
        if failure.validator in ("additionalProperties", "unevaluatedProperties"):
            # The validator names the unwanted columns only in its message.
            return [Violation(UNWANTED_VALUE, header) for header in row if repr(header) in failure.message]
        named = [name for name in dict.fromkeys(_names_in(failure.validator_value)) if name in self._cells]
        blamed = named[0] if named else None
        if expected := _annotation(failure.schema, "x-expected"):
            return [Violation(INVALID_ROW, blamed, {"expected": Phrase(expected)})]
        return [Violation(INVALID_CELLS if named else REFUSED_ROW, blamed, {"headers": ", ".join(named)})]


def _annotation(schema: object, name: str) -> Any:
    """Return an annotation of a schema, which has none if it is just `true` or `false`."""
    return schema.get(name) if isinstance(schema, Mapping) else None


def _reported_missing(failure: Any) -> list[str]:
    """Return the headers whose absence a failure reports, since the validator has no field for them."""
    return _missing(failure.validator, failure.validator_value, failure.instance)


def _missing(keyword: str, rule: Any, row: Collection[str]) -> list[str]:
    """Return the headers that one keyword of a schema requires, and that the row lacks."""
    if keyword not in _REQUIRING:
        return []
    wanted = rule if keyword == "required" else [other for header in row for other in rule.get(header, ())]
    return [header for header in wanted if header not in row]


def _names_in(rule: object) -> Iterator[str]:
    """Yield every key and string of a rule, among which are the headers that it speaks of."""
    if isinstance(rule, str):
        yield rule
    elif isinstance(rule, Mapping):
        yield from _names_in([*rule, *rule.values()])
    elif isinstance(rule, list):
        for part in rule:
            yield from _names_in(part)


def _refused_value(header: str, failure: "ValidationError", column_schema: object) -> Violation:
    if failure.schema is False or (failure.validator == "not" and failure.validator_value in ({}, True)):
        return Violation(UNWANTED_VALUE, header)
    # The column's own wording does not describe a further rule that the rest of the row brings in.
    fallback = None if failure.path else _annotation(column_schema, "x-expected")
    wording = _annotation(failure.schema, "x-expected") or fallback
    return Violation(INVALID_VALUE, header, {"expected": Phrase(wording) if wording else _expected(failure)})


def _expected(failure: Any) -> Phrase:
    """Say what to write instead of a value, from the keyword that refuses it."""
    schema, limit = failure.schema, failure.validator_value
    is_range = {"minimum", "maximum"} <= schema.keys() and schema.get("type") in ("integer", "number")
    match failure.validator:
        case "type" | "minimum" | "maximum" if is_range:
            return expectation(schema)
        case "enum" | "const":
            return expectation({"enum": limit if failure.validator == "enum" else [limit]})
        case "type" if limit == "integer":
            return Phrase("a whole number")
        case "minimum":
            return Phrase("{least} or more", least=limit)
        case "maximum":
            return Phrase("{most} or less", most=limit)
        case "exclusiveMinimum":
            return Phrase("a number above {limit}", limit=limit)
        case "exclusiveMaximum":
            return Phrase("a number below {limit}", limit=limit)
        case "multipleOf":
            return Phrase("a multiple of {number}", number=limit)
        case "minLength":
            return Phrase("a text of {least} characters or more", least=limit)
        case "maxLength":
            return Phrase("a text of {most} characters or fewer", most=limit)
        case _:
            return Phrase("something else")
