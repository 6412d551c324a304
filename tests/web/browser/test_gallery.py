"""The grid of cards is ticked, reordered and enlarged, and follows the deck in place."""

import re

import pytest
from playwright.sync_api import expect

from cardgen.sheets.writing import Sheet
from cardgen.web.state import AppState
from tests.support.decks import PHONICS_HEADER, phonics_rows, write_deck
from tests.web.browser.app import save_over
from tests.web.browser.gallery import card, cards, expect_labels, search_field, tile


def spreadsheet(app, rows, header=PHONICS_HEADER, settings=""):
    table = write_deck("content/sons", header, rows, settings) / "cartes.csv"
    app.open("/decks/sons")
    return table


def ticked_bar(app):
    return app.page.get_by_role("region", name="Ticked cards")


def expect_number(app, word, number):
    expect(card(app, word)).to_have_accessible_name(re.compile(rf"^Card {number}\. "))


def test_the_keyboard_walks_ticks_moves_and_removes_from_one_tab_stop(app):
    app.own_deck()
    keys = app.page.keyboard
    expect(
        app.page.get_by_role("list", name="Cards").locator(":is(button, input):not([tabindex='-1'])")
    ).to_have_count(1)
    cards(app).first.focus()
    keys.press("ArrowRight")
    expect(card(app, "poubelle")).to_be_focused()
    keys.press("ArrowDown")
    assert app.page.locator(":focus").bounding_box()["x"] == card(app, "poubelle").bounding_box()["x"]
    keys.press("ArrowUp")
    keys.press("Space")
    expect(ticked_bar(app)).to_contain_text("1 card ticked")
    assert "card=" not in app.address

    keys.press("Alt+ArrowRight")
    keys.press("Alt+ArrowRight")
    expect_number(app, "poubelle", 4)
    expect(card(app, "poubelle")).to_be_focused()
    expect(tile(app, "poubelle").get_by_role("checkbox")).to_be_checked()
    keys.press("Delete")
    expect(card(app, "poubelle")).to_have_count(0)
    expect(cards(app).nth(3)).to_be_focused()
    keys.press("Control+z")
    expect_number(app, "poubelle", 4)
    keys.press("End")
    expect(app.button("Back of the cards")).to_be_in_viewport()


def test_a_card_is_dragged_to_its_place_unless_escape_is_pressed(app):
    app.own_deck()
    right_edge = {"x": card(app, "toupie").bounding_box()["width"] - 5, "y": 50}
    card(app, "nouvelle").drag_to(card(app, "toupie"), target_position=right_edge)
    expect_number(app, "nouvelle", 3)
    card(app, "nouvelle").hover()
    app.page.mouse.down()
    card(app, "poubelle").hover()
    app.page.keyboard.press("Escape")
    app.page.mouse.up()
    app.wait_until_saved()
    expect_number(app, "nouvelle", 3)
    assert "card=" not in app.address


def test_the_cards_shown_are_ticked_at_once_then_printed_or_removed(app):
    app.own_deck()
    total = cards(app).count()
    search_field(app).fill("pou")
    expect(card(app, "toupie")).to_have_count(0)
    found = cards(app).count()
    app.page.get_by_label("Tick all those shown").check()
    app.button("Show all the cards").click()
    app.reload()
    expect(ticked_bar(app)).to_contain_text(f"{found} cards ticked")
    app.page.get_by_role("button", name="Ticked cards").click()
    expect(cards(app)).to_have_count(found)
    app.page.go_back()

    app.button("Print these").click()
    # The tab rewrites its address as it opens, which would cancel a step back that is under way.
    expect(app.page.get_by_role("heading", name="The ticked cards")).to_be_visible()
    app.page.go_back()
    app.button("Remove these").click()
    expect(cards(app)).to_have_count(total - found)
    expect(ticked_bar(app)).to_be_hidden()


@pytest.mark.installed
def test_the_enlargement_follows_its_card_through_saves_and_holds_the_page_still(app):
    rows = phonics_rows()
    table = spreadsheet(app, rows)
    card(app, "loup").click()
    app.page.keyboard.press("ArrowLeft")
    expect(app.dialog.get_by_role("img", name="roue, voile")).to_be_visible()
    scrolled = app.page.evaluate("scrollY")
    for key in ("PageDown", "PageUp", "End", "Space", "ArrowDown"):
        app.page.keyboard.press(key)
    app.page.mouse.wheel(0, 900)

    rows[1][1] = "ét[oi]lle"
    save_over(table, [["m[ou]che", "b[oi]s"], *rows])
    expect(app.dialog.get_by_role("heading")).to_have_text("Card 3")
    expect(app.dialog.get_by_role("img", name="roue, étoille")).to_be_visible()
    expect(app.dialog.get_by_role("listitem")).to_contain_text("cell B4")
    assert app.page.evaluate("scrollY") == scrolled

    app.page.keyboard.press("Escape")
    expect(card(app, "roue")).to_be_focused()
    assert app.address == "/decks/sons"
    app.page.keyboard.press("+")
    save_over(table, rows[2:])
    expect(app.dialog).to_contain_text("no longer in the deck")
    app.page.go_back()
    expect(app.dialog).to_have_count(0)


@pytest.mark.installed
def test_a_long_deck_draws_what_is_near_and_a_save_leaves_the_rest_alone(app):
    rows = phonics_rows(300)
    rows[250] = ["m[ou]che", "b[oi]s"]
    table = spreadsheet(app, rows)
    assert app.page.locator(".gallery-tile img").count() < 100
    height = app.page.get_by_role("list", name="Cards").bounding_box()["height"]
    card(app, "mouche").focus()
    picture = card(app, "mouche").locator("img")
    expect(picture).to_have_attribute("src", re.compile("^blob:"))
    assert app.page.get_by_role("list", name="Cards").bounding_box()["height"] == pytest.approx(height, abs=2)
    before, top = picture.get_attribute("src"), picture.bounding_box()["y"]

    rows[250][1] = "n[oi]x"
    save_over(table, rows)
    expect(picture).not_to_have_attribute("src", before)
    expect(card(app, "noix")).to_be_focused()
    expect(tile(app, "noix")).to_contain_text("Row 252")
    assert picture.bounding_box()["y"] == pytest.approx(top, abs=2)


@pytest.mark.installed
def test_each_finding_is_reached_in_turn_even_one_on_no_card(app):
    rows = phonics_rows()
    rows[1][0], rows[11][1] = "m[ou]tton", "lapin"
    spreadsheet(app, rows, settings='colour = "nocolour"')
    following = app.button("Next point to look at")
    for word, cell in (("moutton", "cell A3"), ("lapin", "cell B13")):
        following.click()
        expect(card(app, word)).to_have_attribute("aria-current", "true")
        expect(tile(app, word).get_by_text(cell)).to_be_in_viewport()
    expect(card(app, "lapin")).to_have_accessible_name(re.compile("1 to correct"))
    expect(app.header.get_by_text("nocolour")).to_be_in_viewport()
    following.click()
    expect(app.page.get_by_role("region", name="whole deck").get_by_text("nocolour")).to_be_in_viewport()


@pytest.mark.installed
def test_a_list_says_what_was_worked_out_and_shows_its_loose_rows(app):
    words = ["poule", "loup", "roue", "melon", "pont", "savon", "zzz"]
    deck = AppState().create("Mots", "phonics", [Sheet("mots", ["mot"], [[word] for word in words])], {})
    app.open(f"/decks/{deck.key}")
    expect(app.page.get_by_role("group").filter(has_text="What cardgen worked out")).to_contain_text("ou (3)")
    search_field(app).fill("zz")
    expect_labels(app, [])
    app.page.get_by_role("button", name="On no card. zzz").click()
    assert "row=" in app.address

    app.open(app.address.partition("?")[0])
    tile(app, "poule").first.get_by_role("checkbox").check()
    app.button("Remove these").click()
    expect(app.dialog).to_contain_text("will change too")
    app.dialog.get_by_role("button", name="Remove", exact=True).click()
    expect(card(app, "poule")).to_have_count(0)


def test_a_deck_that_is_emptied_invites_a_first_card(app):
    app.own_deck()
    app.page.get_by_label("Tick all", exact=True).check()
    app.button("Remove these").click()
    expect(app.button("Write the first card")).to_be_visible()
    expect(search_field(app)).to_be_hidden()
