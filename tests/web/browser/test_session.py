"""Edits are saved, undone and never lost, and the page follows what changes elsewhere."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.decks import PHONICS_HEADER, phonics_rows, write_deck
from tests.web.browser.app import save_over

TITLE = "Le hibou magicien"
# Whatever the app writes in a field while she types in it takes the place of her latest keys.
NOTE_REWRITES = """(input) => {
  const { get, set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value");
  input.rewrites = [];
  const noting = (text) => input.rewrites.push(text) && set.call(input, text);
  Object.defineProperty(input, "value", { get, set: noting });
}"""


def alert(app):
    return app.header.get_by_role("alert")


def saved_settings():
    return [path.read_text("utf-8") for path in Path("content").glob("[!.]*/deck.toml")]


def test_typing_is_saved_in_order_then_undone_and_redone(app):
    app.own_deck()
    field = app.title_field()
    field.evaluate(NOTE_REWRITES)
    field.select_text()
    field.press_sequentially("Les sons de la semaine")
    expect(app.heading).to_have_text("Les sons de la semaine")
    assert field.evaluate("(input) => [input.value, input.rewrites]") == ["Les sons de la semaine", []]

    field.press("Control+z")
    expect(app.heading).not_to_have_text("Les sons de la semaine")
    expect(field).to_have_value(app.heading.text_content())
    app.button("Redo").click()
    expect(field).to_have_value("Les sons de la semaine")
    app.wait_until_saved()
    app.reload()
    expect(app.heading).to_have_text("Les sons de la semaine")


@pytest.mark.installed
def test_a_server_killed_mid_edit_loses_nothing(app, server):
    app.own_deck()
    field = app.title_field()
    field.select_text()
    field.press_sequentially("Avant")
    server.kill()
    field.press_sequentially(" et après")
    expect(alert(app)).to_contain_text("Your latest changes are not saved.")
    expect(app.header.get_by_text("Not saved", exact=True)).to_be_visible()

    server.start()
    app.wait_until_saved()
    expect(alert(app)).to_be_empty()
    expect(field).to_have_value("Avant et après")
    (settings,) = saved_settings()
    assert 'title = "Avant et après"' in settings
    app.tab("Cards")
    expect(app.page.locator("main img[src^='blob:']").first).to_be_visible()


@pytest.mark.installed
def test_unsaved_edits_are_warned_of_and_outlast_the_page(app, server):
    app.own_deck()
    address, field = app.address, app.title_field()
    server.kill()
    field.fill("Gardé")
    expect(alert(app)).to_contain_text("not saved")
    app.page.once("dialog", lambda warning: warning.accept())
    with app.page.expect_event("dialog"):
        app.page.goto("about:blank")

    server.start()
    app.open(address)
    expect(app.heading).to_have_text("Gardé")


@pytest.mark.installed
@pytest.mark.parametrize(
    ("choice", "shown", "kept"),
    [
        ("Keep my version", "Ici", ["Ici"]),
        ("Keep the other version", "Ailleurs", ["Ailleurs"]),
        ("Keep both", "Ici", ["Ailleurs", "Ici"]),
    ],
)
def test_a_change_made_elsewhere_is_never_overwritten_unasked(app, server, choice, shown, kept):
    app.own_deck()
    field = app.title_field()
    (path,) = Path("content").glob("[!.]*/deck.toml")
    server.kill()
    field.fill("Ici")
    path.write_text(path.read_text("utf-8").replace(TITLE, "Ailleurs"), "utf-8")
    server.start()

    app.dialog.get_by_role("button", name="Later").click()
    assert "Ailleurs" in path.read_text("utf-8")
    app.button("Choose what to keep").click()
    app.dialog.get_by_label(choice).check()
    app.button("Continue").click()
    expect(app.heading).to_have_text(shown)
    expect(app.title_field()).to_have_value(shown)
    app.wait_until_saved()
    assert sorted(text.split('title = "')[1].split('"')[0] for text in saved_settings()) == kept


def test_a_second_tab_follows_the_first(app):
    app.own_deck()
    other = app.second_tab()
    other.title_field().fill("Du second onglet")
    other.wait_until_saved()
    app.page.bring_to_front()
    expect(app.heading).to_have_text("Du second onglet")


@pytest.mark.installed
def test_ticks_outlast_everything_and_an_unreadable_file_stays_in_sight(app):
    rows = phonics_rows()
    folder = write_deck("content/sons", PHONICS_HEADER, rows)
    app.open("/decks/sons")
    ticked = app.page.get_by_role("listitem").filter(has=app.page.get_by_role("checkbox", checked=True))
    card = app.page.get_by_role("listitem").filter(has=app.page.get_by_role("img", name="voile"))
    card.get_by_role("checkbox").check()

    app.reload()
    app.menu("Français")
    expect(app.header.get_by_role("link", name="Réglages")).to_be_visible()
    expect(ticked.get_by_role("img", name="voile")).to_have_count(1)
    app.menu("English")
    expect(app.header.get_by_role("link", name="Settings")).to_be_visible()

    (folder / "deck.toml").write_text("title = ", "utf-8")
    app.page.mouse.wheel(0, 5000)
    expect(alert(app)).to_contain_text("can no longer be read")
    expect(alert(app)).to_be_in_viewport()

    (folder / "deck.toml").write_text("", "utf-8")
    rows[1][1] = "ét[oi]le"
    save_over(folder / "cartes.csv", [["m[ou]che", "b[oi]s"], *rows])
    expect(ticked.get_by_role("img", name="étoile")).to_have_count(1)
    expect(ticked).to_have_count(1)


@pytest.mark.installed
def test_a_finding_in_an_editors_spreadsheet_is_settled_in_a_copy(app):
    rows = [*phonics_rows(), ["m[ou]tton", "b[oi]s"]]
    table = write_deck("content/sons", PHONICS_HEADER, rows) / "cartes.csv"
    before = table.read_bytes()
    app.open("/decks/sons")
    app.button("Edit a copy").click()
    app.wait_until_saved()
    app.header.get_by_role("button", name="to check").click()
    finding = app.dialog.get_by_role("listitem").filter(has_text="moutton")
    finding.get_by_role("button", name="This is right").click()
    expect(finding).to_have_count(0)
    app.dialog.get_by_role("button", name="Undo").click()
    finding.get_by_role("button", name="mouton").click()
    expect(app.page.locator("img[alt='mouton, bois']")).to_be_attached()
    assert table.read_bytes() == before
