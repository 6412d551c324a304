import base64
import io
import re
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cardgen.render.text.fonts import CURSIVE
from tests.web.settings_form.test_settings import OWN_WEEKS, picture

DROP = """(zone, content) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(content), (c) => c.charCodeAt(0))], "dos.png"));
  zone.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


@pytest.fixture
def page(app):
    app.own_deck()
    app.tab("Settings")
    return app.page.get_by_role("main")


def group(page, name):
    return page.get_by_role("group", name=name, exact=True)


def face(page, side):
    """Return a side of the sample card, once it is up to date."""
    image = page.get_by_role("img", name=re.compile(f"^{side} side"))
    expect(image).to_have_attribute("data-shown", "current")
    return image


def kept_files(app):
    _name, content = app.download(lambda: app.menu("Download a backup (zip)"))
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {Path(name).name: archive.read(name) for name in archive.namelist()}


def test_the_look_follows_the_controls_and_is_kept_and_undone(app, page):
    front, back = (face(page, side).get_attribute("src") for side in ("Front", "Back"))
    page.get_by_label("Title", exact=True).fill("Les sons du CP")
    expect(face(page, "Back")).not_to_have_attribute("src", back)
    page.get_by_role("radio", name="Cursive", exact=True).check()
    expect(face(page, "Front")).not_to_have_attribute("src", front)
    page.get_by_role("radio", name="Purple").check()
    page.get_by_label("Chance cards").fill("200")
    page.get_by_role("switch", name="Suited to dyslexic readers").check()
    expect(page.get_by_role("alert")).to_have_text("Write a whole number from 0 to 99.")
    app.wait_until_saved()
    app.page.keyboard.press("Control+z")
    expect(page.get_by_role("switch", name="Suited to dyslexic readers")).not_to_be_checked()
    app.wait_until_saved()

    app.reload()
    expect(page.get_by_role("radio", name="Purple")).to_be_checked()
    expect(page.get_by_label("Chance cards")).to_have_value("4")
    settings = kept_files(app)["deck.toml"].decode()
    assert 'script = "cursive"' in settings and "Les sons du CP" in settings and "dys" not in settings


def test_files_are_chosen_dropped_refused_and_removed(app, page):
    logo, back = group(page, "Logo"), group(page, "Picture on the back")
    choose = logo.get_by_role("button", name="Choose a picture").click
    app.upload(choose, "lettre.png", b"Bonjour")
    expect(logo.get_by_role("alert")).to_contain_text("not a PNG or JPEG")
    app.upload(choose, "logo.png", picture())
    expect(logo.get_by_role("img", name="Logo")).to_have_attribute("data-shown", "current")
    app.upload(app.button("Choose a font").click, "Cursive.ttf", CURSIVE.read_bytes())
    expect(page.get_by_text("cursive.ttf")).to_be_visible()

    back.get_by_text("drop the file here").evaluate(DROP, base64.b64encode(picture(60, 80)).decode())
    expect(page.get_by_role("region", name="Title and look")).to_contain_text("will look blurred")
    app.button("This is right").click()
    expect(page.get_by_role("region", name="Warnings set aside")).to_contain_text("will look blurred")
    app.button("Warn me again").click()
    expect(app.button("This is right")).to_be_visible()
    back.get_by_role("button", name="Remove").click()
    expect(page.get_by_text("will look blurred")).to_have_count(0)
    assert {"logo.png", "cursive.ttf", "dos.png"} & set(kept_files(app)) == {"logo.png", "cursive.ttf"}


def test_the_progression_tells_what_the_class_can_read(app, page):
    share = page.get_by_role("status").filter(has_text="can be read")
    page.get_by_role("radio", name="Usual order").check()
    page.get_by_label("Week reached").select_option("5")
    app.button("The week after").click()
    expect(page.get_by_role("definition").first).to_have_text("tou")
    expect(share).to_contain_text("Not yet")

    page.get_by_role("radio", name="My progression").check()
    assert app.download(app.button("Download the template").click)[0] == "progression.xlsx"
    app.upload(app.button("Choose my spreadsheet").click, "progression.csv", OWN_WEEKS)
    page.get_by_label("Week reached").select_option("2")
    expect(page.get_by_role("definition").first).to_have_text("ouch")
    app.wait_until_saved()

    page.get_by_role("radio", name="Ticked graphemes").check()
    expect(app.button("p")).to_have_attribute("aria-pressed", "true")
    before = share.inner_text()
    for letter in "rmsvbe":
        app.button(letter).click()
    expect(share).not_to_have_text(before, use_inner_text=True)
    files = kept_files(app)
    assert "progression.csv" not in files and '"r", "m", "s", "v", "b", "e"]' in files["deck.toml"].decode()


def test_graphemes_are_joined_and_separated(app, page):
    sounds = group(page, "Graphemes that count as one sound")
    for name in ("on", "ou"):
        sounds.get_by_role("button", name=name, exact=True).click()
    app.button("Count them as one sound").click()
    expect(sounds.get_by_role("listitem")).to_contain_text("on = ou")
    app.button("Separate them").click()
    expect(sounds.get_by_role("listitem")).to_have_count(0)


def test_the_rules_are_rewritten_and_put_back(app, page):
    page.get_by_text("Rewrite the rules").click()
    page.get_by_text("What the signs mean").click()
    expect(page.get_by_text("The number of word cards")).to_be_visible()
    text = page.get_by_label("Text of the rules")
    usual = text.input_value()
    text.fill("# Notre règle\n\n")
    text.press_sequentially("On joue à [[quoi]].", delay=20)
    expect(page.get_by_role("region", name="Rewrite the rules")).to_contain_text("Line 3")
    expect(text).to_have_value("# Notre règle\n\nOn joue à [[quoi]].")
    app.button("Go back to the usual text").click()
    expect(text).to_have_value(usual)
    assert "regles.md" not in kept_files(app)


def test_a_change_to_a_shipped_deck_is_made_in_a_copy(app):
    app.open("/decks/graphies-ou?tab=settings")
    syllables = app.page.get_by_role("switch", name="Show the syllables")
    expect(app.page.get_by_label("Title", exact=True)).to_have_value("Le hibou magicien")
    syllables.click()
    app.dialog.get_by_role("button", name="Cancel").click()
    expect(syllables).not_to_be_checked()
    syllables.click()
    app.dialog.get_by_role("button", name="Edit a copy").click()
    app.wait_until_saved()
    expect(syllables).to_be_checked()


@pytest.mark.installed
def test_what_a_copy_can_no_longer_show_is_said(app, server):
    from openpyxl import Workbook
    from openpyxl.styles import Font

    book = Workbook()
    for row in (["mot 1", "mot 2"], ["p[ou]le", "mel[on]"], ["[ch]at", "r[oi]"], ["l[ou]p", "va[ch]e"]):
        book.active.append(row)
    book.active["A3"].font = Font(strike=True)
    Path("content/classe").mkdir(parents=True)
    book.save("content/classe/mots.xlsx")
    app.open("/decks/classe?tab=settings")
    app.page.get_by_label("Title", exact=True).press("a")
    app.dialog.get_by_role("button", name="Edit a copy").click()
    expect(app.dialog.get_by_role("listitem")).to_contain_text("struck")
    app.button("I understand").click()
    app.wait_until_saved()
