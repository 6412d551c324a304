"""The app shows no option and no setting of deck.toml, in either language."""

import re

import pytest

from cardgen.core.findings import Location, error
from cardgen.core.i18n import _, language, worded_for, wording_of
from cardgen.core.schema import load_schema
from tools.catalogue import ROOT, messages
from tools.findings_page import faults

# Only a terminal shows the messages of the commands, of the referee, and of a server that cannot start.
TERMINAL_ONLY = re.compile(
    r"cardgen/cli/|/rules/|/referee/|web/(server|guards|templates)|-log\.schema|pipeline/rule_questions"
)
SETTINGS = "|".join(name for name in load_schema("deck")["properties"] if "_" in name)
TECHNICAL = re.compile(
    rf"--\w|\.toml|\.json|\w = (?!sign)\w|\[columns\]|[“« ]cardgen \w+\s?[”»]|\b(?:{SETTINGS})\b"
)
OF_A_SPREADSHEET = re.compile(
    r"square brackets: |p\[ou\]le|cha\(t\)|the ignorer column|“# ”|the cell says", re.I
)


@pytest.fixture(scope="module")
def templates():
    faults()  # This imports every module, and with it every wording.
    shown = ((message, file) for message, file in messages() if not TERMINAL_ONLY.search(file))
    return {text: file for said, file in shown for text in ([said] if isinstance(said, str) else said)}


def without_values(text):
    return re.sub(r"\{[^{}]*\}", "x", text)


@pytest.mark.parametrize("code", ["en", "fr"])
@pytest.mark.parametrize("reader", ["app", "form"])
def test_no_message_of_the_app_names_an_option_or_a_setting(templates, reader, code):
    with worded_for(reader), language(code):
        worded = [_(wording_of(template)) for template in templates]
    assert [text for text in worded if TECHNICAL.search(without_values(text))] == []


def test_no_message_of_a_form_says_what_to_type_in_a_cell(templates):
    with worded_for("form"):
        assert [text for text in map(wording_of, templates) if OF_A_SPREADSHEET.search(text)] == []


@pytest.mark.parametrize("reader", ["app", "form"])
def test_another_wording_needs_only_values_that_are_given(templates, reader):
    with worded_for(reader):
        for template, file in templates.items():
            own, usual = (set(re.findall(r"\{(\w+)", text)) for text in (wording_of(template), template))
            assert all(f" {name}=" in (ROOT / file).read_text("utf-8") for name in own - usual), template


def test_each_reader_has_its_own_wording():
    found = error("x", "Add --x {n}.", in_app="Choose {n}.", in_form="Click {n}.").at(Location("f"), n=1)
    assert found.message == "Add --x 1."
    with worded_for("app"):
        assert found.message == "Choose 1."
    with worded_for("form"):
        assert found.message == "Click 1."
