"""Silent letters and syllables are compared with model-labelled words."""

import re
from pathlib import Path

import pytest

from cardgen.french import syllables
from cardgen.french.silent_letters import silent_letters
from cardgen.french.syllables import syllable_starts
from cardgen.games.phonics.grey import split_grey

CASES = Path(__file__).parent / "cases"
SETS = ["reading_aids_tuning.txt", "reading_aids_held_out.txt"]


def labels(name):
    lines = (CASES / name).read_text("utf-8").splitlines()
    return [label for line in lines if not line.startswith("#") for label in line.split()]


def divided(word, starts):
    return "".join(
        f".{letter}" if index in starts and index and word[index - 1] not in "- " else letter
        for index, letter in enumerate(word)
    )


def wrong_silent_letters(name):
    words = {label: split_grey(label.replace(".", "")) for label in labels(name)}
    return [label for label, (word, grey) in words.items() if silent_letters(word) != (grey or set())]


def wrong_syllables(name, starts_of=syllable_starts):
    expected = [re.sub("[()]", "", label) for label in labels(name)]
    found = (divided(word := label.replace(".", ""), starts_of(word)) for label in expected)
    return [each for each, label in zip(found, expected, strict=True) if each != label]


@pytest.mark.parametrize("name", SETS)
def test_silent_letters_are_right_in_98_words_of_100(name):
    assert len(wrong := wrong_silent_letters(name)) <= 0.02 * len(labels(name)), wrong


@pytest.mark.parametrize("name", SETS)
def test_syllables_are_right_in_97_words_of_100(name):
    assert len(wrong := wrong_syllables(name)) <= 0.03 * len(labels(name)), wrong


@pytest.mark.parametrize("name", SETS)
def test_spelling_alone_divides_nearly_as_well(name, monkeypatch):
    monkeypatch.setattr(syllables, "usual_division", lambda _word: None)
    assert len(wrong := wrong_syllables(name, syllable_starts.__wrapped__)) <= 0.04 * len(labels(name)), wrong


@pytest.mark.parametrize("label", ["Ma.ë.lys", "Na.ï.la", "Loui.za", "So.fia.ne", "bli.o.tru", "fo"])
def test_an_unknown_word_has_syllables_but_no_silent_letters(label):
    word = label.replace(".", "")
    assert (divided(word, syllable_starts(word)), silent_letters(word)) == (label, None)


@pytest.mark.parametrize(("text", "starts"), [("", ()), ("12 ?", ()), ("pst", (0,)), ("le chat", (0, 3))])
def test_any_text_can_be_divided(text, starts):
    assert syllable_starts(text) == starts
