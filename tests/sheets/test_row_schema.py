"""Every keyword of a row schema takes effect. Each test alters a schema, and validates a real file."""

from copy import deepcopy

import pytest

import cardgen
from cardgen.core.schema import load_schema
from tests.support.decks import write_csv

PHONICS = (
    ["mot 1", "mot 2", "quantité", "ignorer"],
    [["p[ou]le", "m[ou]ton", "2", ""], ["l[ou]p", "r[ou]e", "", "rare-word"], ["f[ou]r", "j[ou]r", "7", ""]],
)
SEVEN = {"properties": {"quantité": {"const": 7}}, "required": ["quantité"]}


@pytest.fixture
def alter():
    """Change a schema in place, since every reader shares the one that is cached."""
    originals = {}

    def change(name, keywords):
        schema = load_schema(name)
        originals.setdefault(name, deepcopy(schema))
        properties = schema["properties"] | keywords.get("properties", {})
        schema.update(
            keywords, properties={key: rule for key, rule in properties.items() if rule is not None}
        )

    yield change
    for name, original in originals.items():
        load_schema(name).clear()
        load_schema(name).update(original)


def errors(header, rows):
    report = cardgen.validate(write_csv("cartes.csv", header, rows))
    return [found for found in report.findings if found.code.startswith(("invalid-", "missing-"))]


def places(findings):
    return [(found.location.row, found.location.column) for found in findings]


def test_the_rows_are_sound_under_the_shipped_schema():
    assert errors(*PHONICS) == []


@pytest.mark.parametrize(
    ("keywords", "cells", "words"),
    [
        ({"not": {}}, [(2, None), (3, None), (4, None)], "Change it or delete it"),
        ({"not": SEVEN}, [(4, 3)], "under: quantité"),
        ({"not": SEVEN, "x-expected": "fewer copies"}, [(4, 3)], "Write fewer copies"),
        ({"required": ["mot 1", "mot 2", "quantité"]}, [(3, 3)], "every row needs its “quantité”"),
        ({"allOf": [{"required": ["quantité"]}]}, [(3, 3)], "every row needs its “quantité”"),
        ({"allOf": [{"required": ["graphie 1"]}]}, [(1, None)], "No column is headed graphie 1"),
        ({"dependentRequired": {"ignorer": ["quantité"]}}, [(3, 3)], "calls for its “quantité”"),
        ({"dependentSchemas": {"ignorer": {"required": ["quantité"]}}}, [(3, 3)], "calls for"),
        ({"if": SEVEN, "then": {"required": ["ignorer"]}}, [(4, 4)], "calls for its “ignorer”"),
        ({"if": SEVEN, "then": {"required": ["graphie 1"]}}, [(4, None)], "no column has that header"),
        ({"if": SEVEN, "else": {"properties": {"mot 2": {"maxLength": 6}}}}, [(2, 2)], "6 characters or"),
        ({"if": SEVEN, "then": {"properties": {"mot 2": {"not": {}}}}}, [(4, 2)], "Empty this cell"),
        ({"anyOf": [SEVEN, {"required": ["ignorer"]}]}, [(2, 3)], "under: quantité, ignorer"),
        ({"oneOf": [SEVEN, {"required": ["mot 1"]}]}, [(4, 3)], "under: quantité, mot 1"),
        ({"additionalProperties": False, "properties": {"ignorer": None}}, [(3, 4)], "Empty this cell"),
        ({"unevaluatedProperties": False, "properties": {"ignorer": None}}, [(3, 4)], "Empty this cell"),
        ({"additionalProperties": {"const": "a"}, "properties": {"ignorer": None}}, [(3, 4)], "one of: a"),
        ({"propertyNames": {"not": {"const": "ignorer"}}}, [(3, 4)], "Empty this cell"),
        ({"patternProperties": {"^mot": {"pattern": "^[^f]"}}}, [(4, 1)], "cannot be “f[ou]r”"),
        ({"minProperties": 4}, [(2, None), (3, None), (4, None)], "not allowed"),
        ({"properties": {"ignorer": False}}, [(3, 4)], "Empty this cell"),
        ({"properties": {"quantité": {"not": {"const": 2}}}}, [(2, 3)], "Write something else"),
        ({"properties": {"quantité": {"multipleOf": 2}}}, [(4, 3)], "a multiple of 2"),
        ({"properties": {"quantité": {"$ref": "#/properties/mot 1"}}}, [(2, 3), (4, 3)], "one word"),
        (
            {"$defs": {"few": {"maximum": 5}}, "properties": {"quantité": {"$ref": "#/$defs/few"}}},
            [(4, 3)],
            "Write 5 or less",
        ),
        ({"$defs": {"row": {"not": SEVEN}}, "$ref": "#/$defs/row"}, [(4, 3)], "under: quantité"),
    ],
)
def test_a_keyword_takes_effect(alter, keywords, cells, words):
    alter("phonics-row", keywords)
    found = errors(*PHONICS)
    assert places(found) == cells
    assert all(words in each.message for each in found), [each.message for each in found]


def test_a_faulty_cell_is_not_blamed_again_by_a_rule_of_its_row(alter):
    alter("phonics-row", {"if": SEVEN, "else": {"required": ["ignorer"]}})
    assert places(errors(PHONICS[0], [["f[ou]r", "j[ou]r", "sept", ""]])) == [(2, 3)]


def test_a_column_that_the_schema_no_longer_requires_may_be_blank(alter):
    riddles = ["niveau", "catégorie", "définition", "réponse"], [["rouge", "", "Il miaule.", "CHAT"]]
    assert places(errors(*riddles)) == [(2, 2)]
    alter("riddle-row", {"required": ["niveau", "définition", "réponse"]})
    assert errors(*riddles) == []


def test_a_rule_sees_the_level_that_the_headers_imply(alter):
    is_red = {"properties": {"niveau": {"const": "rouge"}}}
    alter("riddle-row", {"if": is_red, "then": {"properties": {"réponse": {"maxLength": 4}}}})
    header = [
        f"{name} {side}" for side in ("rouge", "bleue") for name in ("catégorie", "définition", "réponse")
    ]
    row = ["n.m.", "Il aboie.", "CHIEN", "n.m.", "Il hennit.", "CHEVAL"]
    assert places(errors(header, [row])) == [(2, 3)]


@pytest.mark.parametrize(
    ("name", "header", "row"),
    [
        ("riddle-list-row", ["définition", "réponse"], ["Il miaule.", "chat"]),
        ("secret-word-row", ["mot secret"], ["PIANO"]),
    ],
)
def test_the_schemas_of_lists_take_effect_too(alter, name, header, row):
    alter(name, {"not": {}})
    assert places(errors(header, [row])) == [(2, None)]
