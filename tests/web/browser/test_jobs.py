"""Whole jobs, from the home page to a PDF."""

from playwright.sync_api import expect

from tests.web.browser.test_print import text_of


def press(app, target, key="Tab"):
    """Reach a control by keyboard alone, and press it."""
    expect(target).to_be_enabled()
    for _step in range(40):
        if target.evaluate("control => control === document.activeElement"):
            return app.page.keyboard.press("Enter")
        app.page.keyboard.press(key)
    raise AssertionError("The keyboard does not reach this control.")


def test_riddles_are_written_from_nothing_and_printed_by_keyboard_alone(app):
    keys = app.page.keyboard
    app.open()
    press(app, app.page.get_by_role("button", name="An empty deck"))
    press(app, app.dialog.get_by_role("button", name="Riddle game"))
    answer = app.page.get_by_role("textbox", name="Answer", exact=True)
    expect(answer).to_be_focused()
    keys.type("neige\nElle tombe en flocons.\n")
    expect(answer).to_be_empty()
    expect(answer).to_be_focused()
    keys.type("lune\nElle brille la nuit.")
    app.wait_until_saved()
    press(app, app.header.get_by_role("link", name="Print"), "Shift+Tab")
    _name, content = app.download(lambda: press(app, app.button("Download the PDF")))
    assert "NEIGE" in text_of(content)
    assert "LUNE" in text_of(content)


def test_a_pasted_word_that_fits_no_card_waits_aside_and_stops_nothing(app):
    app.open()
    words = "poule, loup, roue, four, pont, rond, melon, savon, roi, noix, poire, toit, table"
    app.page.get_by_role("textbox", name="Paste your list").fill(words)
    app.button("Continue").click()
    app.button("Make my deck").click()
    app.page.get_by_role("button", name="On no card. table").click()
    expect(app.page.get_by_role("region", name="Card set aside")).to_contain_text("not printed")
    app.tab("Print")
    _name, content = app.download(app.button("Download the PDF").click)
    assert "poule" in text_of(content)
    assert "table" not in text_of(content)
