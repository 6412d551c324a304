"""The quick way to wrap prose agrees with the general one."""

from random import Random

import pytest

from cardgen.render.text.fitting import wrap_words
from cardgen.render.text.fonts import fallback_font
from cardgen.render.text.lines import Run, measure, wrap_runs

WORDS = ["à", "l’été", "un", "arc-en-ciel", "«\u00a0oui\u00a0»", "éléphant,", "qui", "mange."]


def test_prose_breaks_at_the_same_places():
    random, font = Random(0), fallback_font()
    for _ in range(300):
        text = " ".join(random.choices(WORDS, k=random.randint(1, 20)))
        room, indent = random.uniform(10, 25), random.uniform(0, 4)
        lines = wrap_runs(measure([Run(text, font, padding_left=indent)]), 1, room).lines
        assert wrap_words(text, font, room, indent) == [line.text for line in lines]


@pytest.mark.parametrize("text", ["", "un\nvers", "un  mot", "un anticonstitutionnellement", "arc-en-ciel"])
def test_other_text_is_left_to_the_general_way(text):
    assert wrap_words(text, fallback_font(), 4) is None
