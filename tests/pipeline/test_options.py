"""An option is one field, one click option and one API keyword, which must agree."""

from dataclasses import asdict
from inspect import signature

import cardgen
from cardgen.cli.build import build
from cardgen.cli.validate import validate
from cardgen.core.schema import load_schema
from cardgen.pipeline.options import DeckOptions, PrintOptions, split_options

DEFAULTS = asdict(DeckOptions()) | asdict(PrintOptions())


def keywords(function):
    parameters = signature(function).parameters
    return {name: each.default for name, each in parameters.items() if name not in ("deck", "out")}


def passed_on(command):
    """Return the options that a command does not handle itself."""
    own = signature(command.callback).parameters
    return {option.name for option in command.params if option.expose_value and option.name not in own}


def test_build_takes_every_option_with_its_default():
    assert keywords(cardgen.build) == DEFAULTS
    assert passed_on(build) == set(DEFAULTS)


def test_validate_takes_the_same_options_in_both_forms():
    assert keywords(cardgen.validate).items() <= DEFAULTS.items()
    assert passed_on(validate) == set(keywords(cardgen.validate))


def test_each_deck_option_is_a_setting():
    assert set(asdict(DeckOptions())) <= set(load_schema("deck")["properties"])


def test_arguments_are_sorted_by_name():
    arguments = {"deck": "jeu", "per_card": 1, "bleed": 0, "only": "cards", "series": ["B"], "cards": None}
    deck_options, options = split_options(arguments)
    assert deck_options.as_settings() == {"per_card": 1}
    assert options == PrintOptions(bleed=0, only=("cards",), series=("B",))
    assert options.as_layout_settings() == {"bleed": 0}
