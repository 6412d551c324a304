import pytest
from jsonschema import Draft202012Validator

from cardgen.core.resources import packaged
from cardgen.core.schema import expectation, load_schema, validator_for

NAMES = sorted(path.name.removesuffix(".schema.json") for path in packaged("schemas").glob("*.json"))


def parts(schema):
    inner = [schema.get(key) for key in ("items", "additionalProperties", "propertyNames")]
    for part in (*schema.get("properties", {}).values(), *inner):
        if isinstance(part, dict):
            yield part
            yield from parts(part)


@pytest.mark.parametrize("name", NAMES)
def test_a_schema_is_valid_json_schema(name):
    Draft202012Validator.check_schema(load_schema(name))


@pytest.mark.parametrize("name", NAMES)
def test_every_rule_can_be_put_in_words(name):
    for part in parts(load_schema(name)):
        assert "None" not in str(expectation(part))
        assert "pattern" not in part or "x-expected" in part


@pytest.mark.parametrize("bleed", [float("nan"), float("inf"), True])
def test_a_length_is_a_real_number(bleed):
    assert not validator_for(load_schema("layout")).is_valid({"bleed": bleed})
