"""Addresses, languages, the home page, and what can be done with a whole deck."""

import zipfile
from io import BytesIO

import openpyxl
import pytest
from playwright.sync_api import expect

TITLE = "Le hibou magicien"


def own_decks(app):
    return app.page.get_by_role("region", name="My decks").get_by_role("link")


def test_home_leads_to_a_deck_and_back_retraces_each_step(app):
    app.open()
    shipped = app.page.get_by_role("region", name="Ready-made decks")
    links = shipped.get_by_role("link")
    assert links.first.get_attribute("href").endswith("/graphies-voyelles")
    assert links.last.get_attribute("href").endswith("/enigmes")
    expect(shipped.locator("img[src^='blob:']").first).to_be_visible()

    shipped.get_by_role("link", name=TITLE).press("Enter")
    expect(app.heading).to_have_text(TITLE)
    expect(app.heading).to_be_focused()
    app.tab("Print")
    expect(app.page).to_have_title(f"{TITLE} · Print · cardgen")
    assert app.address == "/decks/graphies-ou?tab=print"

    app.page.go_back()
    expect(app.header.locator("[aria-current]")).to_have_text("Cards")
    app.page.go_back()
    expect(app.page).to_have_title("My decks · cardgen")

    app.open("/decks/absent")
    expect(app.page.get_by_role("heading", name="This deck cannot be opened")).to_be_visible()


@pytest.mark.browser(locale="fr-CA")
def test_the_address_outranks_her_choice_which_outranks_the_browser(app):
    language = app.page.locator("html")
    app.open()
    expect(app.page).to_have_title("Mes jeux · cardgen")
    app.button("English").click()
    expect(language).to_have_attribute("lang", "en")
    app.open("/decks/graphies-ou")
    expect(app.header.get_by_role("link", name="Settings")).to_be_visible()
    app.open("/decks/graphies-ou?lang=fr")
    app.header.get_by_role("link", name="Mes jeux").click()
    expect(app.page).to_have_title("Mes jeux · cardgen")


@pytest.mark.installed
def test_the_commands_language_outranks_the_browsers(app, server):
    server.kill()
    server.start("--lang=fr")
    app.open()
    expect(app.page).to_have_title("Mes jeux · cardgen")


def test_a_deck_is_renamed_by_keyboard_then_downloaded_deleted_and_brought_back(app):
    name = "CP/CE1 <b>M. Dupont"
    app.own_deck()
    app.button("More actions").press("Enter")
    app.page.keyboard.press("Escape")
    expect(app.button("More actions")).to_be_focused()
    for key in ("Enter", "ArrowUp", "ArrowDown", "Enter"):
        app.page.keyboard.press(key)
    expect(app.dialog.get_by_label("Title")).to_be_focused()
    app.page.keyboard.type(f"{name}\n")
    expect(app.heading).to_have_text(name)
    expect(app.dialog).to_have_count(0)
    app.reload()
    expect(app.heading).to_have_text(name)

    _name, workbook = app.download(lambda: app.menu("Download for Excel"))
    assert openpyxl.load_workbook(BytesIO(workbook)).worksheets[0].max_row > 10
    _name, one = app.download(lambda: app.menu("Download a backup"))
    assert any(each.endswith("deck.toml") for each in zipfile.ZipFile(BytesIO(one)).namelist())

    app.menu("Delete")
    app.page.locator(".toast").get_by_role("button", name="Undo").click()
    expect(own_decks(app)).to_have_text([name])
    backup = app.download(app.button("Back up all my decks").click)

    for way_back in ("bin", "backup"):
        app.button(f"Actions for “{name}”").click()
        app.page.get_by_role("menuitem", name="Delete").click()
        expect(own_decks(app)).to_have_count(0)
        if way_back == "bin":
            app.page.get_by_text("Bin (1 deck)").click()
            app.button(f"Put back “{name}”").click()
        else:
            app.upload(app.button("Bring back a backup").click, *backup)
        expect(own_decks(app)).to_have_text([name])

    app.upload(app.button("Bring back a backup").click, "photo.zip", b"not a zip")
    expect(app.dialog).to_contain_text("This could not be done")


@pytest.mark.browser(viewport={"width": 768, "height": 1024}, has_touch=True)
def test_on_a_tablet_nothing_overflows_and_the_header_suits_fingers(app):
    app.own_deck()
    assert app.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    boxes = [control.bounding_box() for control in app.header.locator("a:visible, button:visible").all()]
    assert min(min(box["width"], box["height"]) for box in boxes) >= 44
