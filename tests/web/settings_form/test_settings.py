import base64
import io
import json
import re

import pytest
from PIL import Image
from pypdf import PdfReader

import cardgen
from cardgen.core.schema import load_schema
from cardgen.pipeline.api import load_and_check
from cardgen.pipeline.options import NO_DECK_OPTIONS, PrintOptions
from cardgen.pipeline.progressions import template_progression
from cardgen.render.text.fonts import CURSIVE
from cardgen.web.settings_form.controls import GROUPS, LEFT_OUT
from tests.web.deck_view.conftest import CARD_HEADERS, PAIRS, WHOLE_CARD, Page, findings_of

RULES = load_schema("deck")["properties"]
CONTROLS = [control for group in GROUPS for control in group.controls]
OWN_WEEKS = "semaine;graphèmes\n1;a, l, p, t\n2;ou, ch\n".encode()


def picture(width=900, height=1200, form="PNG"):
    file = io.BytesIO()
    Image.new("RGB", (width, height), "teal").save(file, form)
    return file.getvalue()


class SettingsPage(Page):
    def controls(self):
        groups = self.ask("settings_form")["groups"]
        return {each["name"]: each for group in groups for each in group["controls"] if each["isShown"]}

    def set(self, **values):
        return self.edit({"do": "settings", "values": values})

    def offer(self, setting, name, content):
        return self.reply(
            "settings_file", setting=setting, name=name, content=base64.b64encode(content).decode()
        )

    def choose(self, setting, name, content):
        kept = json.loads(self.offer(setting, name, content).content)["result"]
        file = {"do": "file", "name": kept["name"], "content": base64.b64encode(content).decode()}
        return self.edit(file, {"do": "settings", "values": kept["values"]})

    def codes(self):
        placed = self.ask("settings_findings")["findings"]
        return {name: [found["code"] for found in findings] for name, findings in placed.items()}

    def files(self):
        return sorted(self.app.open(self.key).document.files)


@pytest.fixture
def page():
    made = SettingsPage()
    made.create("phonics", PAIRS, ignorer=["too-few-cards"])
    return made


def test_every_setting_is_offered_or_knowingly_left_out():
    offered = {name for control in CONTROLS for name in (control.name, *control.also)} - {"rules"}
    assert offered | set(LEFT_OUT) == set(RULES)
    assert not offered & set(LEFT_OUT)


def test_the_choices_and_the_games_are_those_of_the_schema():
    for control in (control for control in CONTROLS if control.name in RULES):
        rule = RULES[control.name]
        assert set(control.choices) == set(rule.get("enum", control.choices)), control.name
        if (game := rule["description"].partition(":")[0].lower()) in ("phonics", "riddles"):
            assert control.kind == game, control.name


@pytest.mark.parametrize(("kind", "rows"), [("phonics", PAIRS), ("riddles", [CARD_HEADERS, *WHOLE_CARD])])
def test_writing_the_defaults_changes_no_card(kind, rows):
    page = SettingsPage()
    before = page.create(kind, rows)["cards"]
    defaults = {name: control["default"] for name, control in page.controls().items() if name != "title"}
    assert sum(value is not None for value in defaults.values()) >= 3
    assert page.set(**defaults)["cards"] == before


def test_a_riddle_deck_shows_only_what_has_an_effect():
    page = SettingsPage()
    page.create("riddles", [CARD_HEADERS, *WHOLE_CARD])
    assert not {"colour", "script", "picture_side", "back_picture", "ignorer"} & set(page.controls())
    page.set(single_level=True)
    assert page.controls()["single_level"]["imposed"] is None and "back_picture" in page.controls()
    page.set(per_card=1)
    assert "picture_side" in page.controls() and "mixed_initials" not in page.controls()
    page.create("riddles", ["définition;réponse", "Il miaule.;chat", "Il aboie.;chien"])
    assert [page.controls()[name]["imposed"] for name in ("mixed_initials", "single_level")] == [True, True]


@pytest.mark.parametrize(("kind", "headers"), [("phonics", "mot;ignorer"), ("riddles", CARD_HEADERS)])
def test_an_empty_deck_has_its_settings(kind, headers):
    page = SettingsPage()
    page.create(kind, [headers])
    assert {"title", "logo", "rules"} <= set(page.controls())
    assert page.codes() == {}


def test_each_source_of_the_progression_replaces_the_others(page):
    assert page.controls()["progression"]["source"] == "none"
    page.edit(*page.controls()["progression"]["changes"]["usual"])
    assert page.ask("deck")["settings"]["week"] == 11  # The deck's last grapheme, oi, is taught then.
    page.set(week=6)
    shown = page.controls()["progression"]
    assert (shown["source"], shown["words"], shown["weeks"][5]["graphemes"]) == ("usual", 8, ["t", "ou"])
    assert shown["unreadable"] == ["melon", "roi", "loup", "pont", "noix"]

    deck = page.choose("progression", "Ma classe.CSV", OWN_WEEKS)
    shown = page.controls()["progression"]
    assert (shown["source"], shown["file"], len(shown["weeks"])) == ("own", "progression-ma-classe.csv", 2)
    assert deck["counts"]["cards"] == 8

    settings = page.edit(*shown["changes"]["ticked"])["settings"]
    assert settings["known"] == ["a", "l", "p", "t", "ou", "ch"] and "week" not in settings
    assert page.files() == []


def test_the_template_is_a_progression_and_one_that_no_setting_names_can_be_left(page):
    page.choose("progression", "progression.xlsx", template_progression(for_app=True))
    assert len(page.controls()["progression"]["weeks"]) == 31
    page.set(progression=None)
    page.edit({"do": "file", "name": "progression.csv", "text": OWN_WEEKS.decode()})
    assert page.controls()["progression"]["source"] == "own"
    page.edit(*page.controls()["progression"]["changes"]["usual"])
    assert page.controls()["progression"]["source"] == "usual"


@pytest.mark.parametrize(
    ("setting", "name", "content"),
    [
        ("logo", "logo.png", b"GIF89a"),
        ("logo", "", b""),
        ("back_picture", "dos.png", picture()[:200]),
        ("word_font", "police.ttf", b"not a font"),
        ("progression", "notes.pdf", b"%PDF"),
        ("progression", "mots.csv", b"mot\npoule\n"),
        ("title", "logo.png", picture()),
    ],
    ids=range(7),
)
def test_an_unusable_file_is_refused(page, setting, name, content):
    assert page.offer(setting, name, content).status == 422


def test_a_file_leaves_with_its_last_use_and_comes_back_with_undo(page):
    page.choose("logo", "C:\\Photos\\École.jpeg", picture(form="JPEG"))
    page.choose("back_picture", "école.png", picture())
    page.choose("word_font", "Ma Cursive.TTF", CURSIVE.read_bytes())
    assert page.files() == ["images/ecole-2.png", "images/ecole.jpg", "ma-cursive.ttf"]
    shown = page.controls()["logo"]["picture"]
    assert page.reply("settings_picture", setting="logo", digest=shown["digest"]).media_type == "image/jpeg"

    page.edit({"do": "file", "name": "regles.md", "text": "![](images/ecole.jpg)"})
    page.choose("back_picture", "dos.png", picture())
    page.set(logo=None, word_font=None)
    assert page.files() == ["images/dos.png", "images/ecole.jpg", "regles.md"]
    page.ask("undo", version=page.ask("tables")["version"])
    assert "ma-cursive.ttf" in page.files()


def test_a_picture_that_a_card_shows_is_kept():
    page = SettingsPage()
    page.create("phonics", ["mot 1;mot 2;image 1", "p[ou]le;mel[on];Poule"])
    page.choose("logo", "poule.png", picture())
    page.set(logo=None)
    assert page.files() == ["images/poule.png"]


def test_findings_stand_at_their_controls_even_those_of_the_rulebook(page):
    page.choose("back_picture", "dos.png", picture(60, 80))
    page.set(subtitle="漢", chance_cards=500, colur="red")
    page.edit({"do": "file", "name": "regles.md", "text": "# Règle\n\nVoici [[rien]]."})
    assert page.codes() == {
        "back_picture": ["coarse-picture"],
        "subtitle": ["missing-glyph"],
        "chance_cards": ["invalid-setting"],
        "rules": ["unknown-placeholder"],
        "": ["unknown-setting"],
    }
    assert page.ask("settings_findings")["findings"]["rules"][0]["place"] == "Line 3"


def test_a_font_that_stops_the_check_is_reported_at_its_control(page):
    assert page.set(word_font="absente.ttf")["failure"]
    assert list(page.codes()) == ["word_font"]
    assert page.controls()["word_font"]["file"] == "absente.ttf"


def test_a_waived_warning_is_shown_in_words_and_can_be_taken_back(page):
    page.choose("logo", "logo.png", picture(20, 20))
    page.edit(*page.ask("settings_findings")["findings"]["logo"][0]["waiver"])
    answer = page.ask("settings_findings")
    assert answer["findings"] == {} and "will look blurred" in answer["waived"][1]["message"]
    deck = page.set(**answer["waived"][1]["without"])
    assert "coarse-picture" in [found["code"] for found in findings_of(deck)]
    assert deck["settings"]["ignorer"] == ["too-few-cards"]


def test_groups_of_graphemes_are_listed_with_what_separates_them(page):
    page.set(graphemes=["ou/oi", "on", "ch"], same_graphemes=[["on", "ch"]])
    first, second = page.controls()["same_graphemes"]["sounds"]
    assert (first["label"], second["label"]) == ("on = ch", "ou = oi")
    page.set(**first["without"], **second["without"])
    assert page.controls()["same_graphemes"]["sounds"] == []


@pytest.mark.parametrize(("kind", "rows"), [("phonics", PAIRS), ("riddles", [CARD_HEADERS, *WHOLE_CARD])])
def test_the_subtitle_is_printed_on_the_rulebook(kind, rows):
    page = SettingsPage()
    page.create(kind, rows, subtitle="Pour l'atelier")
    checked = load_and_check(page.app.open(page.key).files, NO_DECK_OPTIONS, PrintOptions(only=("rulebook",)))
    assert "Pour l’atelier" in repr(checked.box[0].document.pages[0].shapes)


@pytest.mark.parametrize(("kind", "rows"), [("phonics", PAIRS), ("riddles", [CARD_HEADERS, *WHOLE_CARD])])
def test_the_usual_rules_are_unwrapped_explained_and_print_the_same(page, kind, rows):
    def rulebook():
        [file] = cardgen.build(f"content/{page.key}", only="rulebook").files[:1]
        return file.read_bytes()

    page.create(kind, rows)
    rules, usual = page.controls()["rules"], rulebook()
    assert not re.search(r"\n[a-zé]", rules["text"])
    signs = {
        re.sub(r"(?<=\[\[)(si|figure) .*", r"\1 …]]", each)
        for each in re.findall(r"\[\[.*?]]", rules["text"])
    }
    assert signs <= dict(rules["legend"]).keys()
    page.edit({"do": "file", "name": rules["file"], "text": rules["text"]})
    assert page.controls()["rules"]["isOwn"]
    assert rulebook() == usual


def test_the_foot_of_the_cards_follows_the_title(page):
    page.create("phonics", PAIRS)
    page.set(title="Les sons de Noël")
    cards = cardgen.build(f"content/{page.key}", only="cards").files[0]
    assert "Les sons de Noël · 1" in PdfReader(cards).pages[0].extract_text()
