"""Both languages, and the manual's list of findings, are complete."""

import gettext
from io import BytesIO
from string import Formatter

import pytest

from tools import catalogue, findings_page


@pytest.fixture(scope="module")
def french():
    return catalogue.updated()


def placeholders(template):
    return {name for _text, name, _format, _conversion in Formatter().parse(template) if name}


def test_every_message_is_translated(french):
    assert catalogue.untranslated(french) == []


def test_translations_keep_their_placeholders(french):
    for message in filter(lambda message: message.id, french):
        forms = (message.id, message.string) if message.pluralizable else ([message.id], [message.string])
        for english, translated in zip(*forms, strict=True):
            # click would fill that one with an English word, and only whole numbers come to it.
            assert placeholders(translated) == placeholders(english) - {"number_type"}, english


def test_the_compiled_catalogue_is_up_to_date(french):
    shipped, fresh = (
        gettext.GNUTranslations(BytesIO(content))._catalog | {"": ""}
        for content in (catalogue.COMPILED.read_bytes(), catalogue.compiled(french))
    )
    assert shipped == fresh, "run python -m tools.catalogue"


def test_the_manual_lists_every_finding():
    assert findings_page.PAGE.read_text("utf-8") == findings_page.page(), "run python -m tools.findings_page"
