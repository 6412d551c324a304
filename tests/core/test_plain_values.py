"""What is plainly valid is valid for jsonschema too."""

import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.core.plain_values import is_plainly_valid
from cardgen.core.schema import is_valid, validator_for

NAMES = st.sampled_from(["a", "b", "ab"])
SCALARS = [None, True, False, 0, 1, 2, 1.0, 2.5, float("nan"), float("inf"), "", "a", "ab", "1"]
VALUES = [*SCALARS, [], [1], [True], ["a", 2], {}, {"a": 1}, {"a": "a", "b": True}, {"ab": [1.0]}]
TYPES = ["string", "integer", "number", "boolean", "array", "object", "null", ["string", "null"]]


def schemas_around(inner):
    bounds = ("minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems", "exclusiveMinimum")
    rules = {
        "type": st.sampled_from(TYPES),
        "enum": st.lists(st.sampled_from(VALUES), min_size=1, max_size=4),
        "pattern": st.sampled_from(["^a$", "b"]),
        "required": st.lists(NAMES, max_size=2),
        "dependentRequired": st.dictionaries(NAMES, st.lists(NAMES, max_size=2)),
        "properties": st.dictionaries(NAMES, inner),
        "anyOf": st.lists(inner, min_size=1, max_size=2),
        **dict.fromkeys(bounds, st.integers(0, 2)),
        **dict.fromkeys(("items", "additionalProperties", "propertyNames", "not"), inner),
    }
    keywords = st.one_of(st.tuples(st.just(keyword), rule) for keyword, rule in rules.items())
    return st.lists(keywords, min_size=1, max_size=3).map(dict)


@settings(max_examples=300)
@given(schemas_around(st.booleans() | schemas_around(st.booleans())))
def test_jsonschema_has_the_last_word(schema):
    validator = validator_for(schema)
    assert [is_valid(schema, value) for value in VALUES] == list(map(validator.is_valid, VALUES))


def test_an_unlisted_keyword_is_left_to_jsonschema():
    even = {"type": "integer", "multipleOf": 2}
    assert is_plainly_valid({"type": "integer"}, 4) and not is_plainly_valid(even, 4)
    assert is_valid(even, 4) and not is_valid(even, 3)


@pytest.mark.parametrize("deck", ["enigmes", "graphies-ou"])
def test_a_sound_deck_does_not_load_jsonschema(deck):
    code = f"import sys, cardgen; print(cardgen.validate({deck!r}).passes(), 'jsonschema' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["True", "False"]
