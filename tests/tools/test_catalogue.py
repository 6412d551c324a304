"""Both languages, and the manual's list of findings, are complete."""

import gettext
import re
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


def translations(french):
    for message in filter(lambda message: message.id, french):
        yield from message.string if message.pluralizable else [message.string]


def test_no_french_line_can_break_beside_its_punctuation(french):
    breakable = re.compile("«(?!\u00a0)|(?<!\u00a0)»|[ \u202f][:;?!%]")
    assert list(filter(breakable.search, translations(french))) == [], "run python -m tools.catalogue"


def test_a_translator_may_type_plain_spaces():
    typed = 'Vide : « a » ; 5 % ! Ou\u202f? Écrivez "right": true.'
    spaced = 'Vide~: «~a~»~; 5~%~! Ou~? Écrivez "right": true.'
    assert catalogue.with_no_break_spaces(typed) == spaced.replace("~", "\u00a0")


def test_the_french_has_one_word_for_each_thing(french):
    # « graphèmes » stays between quotes, where it is the header of a progression's column.
    other_words = re.compile(
        r"devinette|(?<!«\u00a0)graphème|paquet|avertissement|\blexique|manifeste|jeux? de lecture"
        r"|cartes?-lettre|face (rouge|bleue|\{side)",
        re.IGNORECASE,
    )
    assert list(filter(other_words.search, translations(french))) == [], "see Translating in CONTRIBUTING.md"


def test_the_compiled_catalogue_is_up_to_date(french):
    shipped, fresh = (
        gettext.GNUTranslations(BytesIO(content))._catalog | {"": ""}
        for content in (catalogue.COMPILED.read_bytes(), catalogue.compiled(french))
    )
    assert shipped == fresh, "run python -m tools.catalogue"


def test_the_manual_lists_every_finding():
    assert findings_page.PAGE.read_text("utf-8") == findings_page.page(), "run python -m tools.findings_page"


def test_the_manual_gives_each_code_once_with_its_severities():
    rows = re.findall(r"^\| `(.+?)` \| (.+?) \| .+ \|$", findings_page.page(), re.MULTILINE)
    listed = [(code, severity) for code, severities in rows for severity in severities.split(" or ")]
    assert listed == sorted({(fault.code, fault.severity) for fault in findings_page.faults()})
    assert len(dict(rows)) == len(rows)
    assert set(findings_page.SUMMARIES) <= set(dict(rows))


def test_every_warning_is_listed_for_waivers():
    listed = findings_page.WARNING_CODES.read_text("utf-8")
    assert listed == findings_page.warning_codes(), "run python -m tools.findings_page"
