import re
from io import BytesIO
from pathlib import Path

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

import cardgen
from cardgen.render.imposition.printer import printer_file
from tests.support.decks import PHONICS_HEADER, phonics_rows, write_deck
from tests.web.browser.app import SMALL_DECK

PRINT = f"/decks/{SMALL_DECK}?tab=print"


def pdf(app, label="Download the PDF"):
    return app.download(app.button(label).click)


def text_of(content):
    return "".join(page.extract_text() for page in PdfReader(BytesIO(content)).pages).replace(" ", "")


def test_one_button_gives_the_cards_and_the_sheets_can_be_enlarged(app):
    app.open(PRINT)
    expect(app.page.get_by_role("list", name="How to print it")).to_contain_text(re.compile("A4.*long edge"))
    name, content = pdf(app)
    assert name == f"{SMALL_DECK}-cartes.pdf"
    assert content == cardgen.build(SMALL_DECK, only=["cards"]).files[0].read_bytes()
    sheets = len(PdfReader(BytesIO(content)).pages) // 2
    app.button(f"Sheet 1 of {sheets}, back").click()
    app.page.keyboard.press("ArrowRight")
    enlarged = app.dialog.get_by_role("img", name=f"Sheet 2 of {sheets}, front")
    expect(enlarged).to_have_attribute("data-shown", "current")


@pytest.mark.browser(locale="en-CA")
def test_choices_outlast_a_reload_and_paper_follows_the_region(app):
    app.open(PRINT)
    expect(app.page.get_by_label("Paper")).to_have_value("letter")
    app.page.get_by_label("Sets for the class").select_option("2")
    app.page.get_by_label("Fronts and backs").select_option(label="I turn the pile: two files")
    expect(app.page.get_by_text("Turn the pile over on its long edge")).to_be_visible()
    app.reload()
    expect(app.page.get_by_label("Sets for the class")).to_have_value("2")
    names = []
    app.page.on("download", lambda file: names.append(file.suggested_filename))
    expect(app.button("Download the backs")).to_be_visible()
    with app.page.expect_download(lambda _file: len(names) == 2):
        app.page.locator(".print-download .button").evaluate_all("all => all.forEach((each) => each.click())")
    assert sorted(names) == [f"{SMALL_DECK}-cartes-rectos.pdf", f"{SMALL_DECK}-cartes-versos.pdf"]
    expected = cardgen.build(SMALL_DECK, only=["cards"], paper="letter", sets=2, sides="backs").files[0]
    assert pdf(app, "Download the backs")[1] == expected.read_bytes()


def test_ticked_cards_never_become_the_whole_deck(app):
    app.open(f"/decks/{SMALL_DECK}")
    tick = app.page.get_by_role("listitem").get_by_role("checkbox").first
    tick.check()
    app.tab("Print")
    expect(app.page.get_by_role("heading", name="The ticked cards")).to_be_visible()
    app.reload()
    assert pdf(app)[0] == f"{SMALL_DECK}-cartes-1.pdf"
    app.tab("Cards")
    tick.uncheck()
    app.tab("Print")
    expect(app.page.get_by_text("No card is ticked")).to_be_visible()
    expect(app.button("Download the PDF")).to_have_count(0)


def test_the_backs_are_lined_up_for_good(app, request):
    app.open(PRINT)
    app.page.get_by_text("More choices").click()
    app.button("Line up the backs…").click()
    assert "Alignerlesversos" in text_of(pdf(app, "Download the test sheet")[1])
    app.page.get_by_label("A, in mm").fill("0,5")
    app.page.get_by_label("B, in mm").fill("12")
    app.button("Save these numbers").click()
    expect(app.dialog.get_by_role("alert")).to_contain_text("from -10 to 10")
    app.page.get_by_label("B, in mm").fill("−1,2")
    app.button("Save these numbers").click()
    expect(app.dialog).to_have_count(0)
    app.reload()
    app.page.get_by_text("More choices").click()
    expect(app.page.get_by_text("A is 0.5 mm, and B is -1.2 mm")).to_be_visible()
    assert printer_file().exists() == (request.node.callspec.params["host"] == "server")


@pytest.mark.installed
def test_only_what_changed_is_offered_after_a_restart(app, server):
    rows = phonics_rows(13)
    write_deck("content/sons", PHONICS_HEADER, rows)
    app.open("/decks/sons?tab=print")
    pdf(app)
    server.kill()
    write_deck("content/sons", PHONICS_HEADER, [rows[0], ["b[ou]e", rows[1][1]], *rows[2:12]])
    server.start()
    expect(app.page.get_by_text("1 card to print 1 card to take out")).to_be_visible()
    app.page.get_by_label("Only what changed").check()
    expect(app.page.get_by_role("region", name="What is new")).to_contain_text("BeforeroueAfterboue")
    expect(app.page.locator("ins mark")).to_have_text("ou")
    expect(app.page.get_by_role("region", name="To take out")).to_contain_text("roue / voile")
    name, content = pdf(app)
    assert name == "sons-cartes-modifiees.pdf"
    assert "boue" in text_of(content)
    assert "savon" not in text_of(content)
    expect(app.page.get_by_text("Your box is up to date")).to_be_visible()


@pytest.mark.installed
def test_errors_stop_the_print_and_offer_a_draft_or_the_sound_rows(app, server):
    write_deck("content/sons", PHONICS_HEADER, [["p[ou", "r[oi]"], *phonics_rows()])
    app.open("/decks/sons?tab=print")
    expect(app.page.get_by_text("1 error keeps this from being printed.")).to_be_visible()
    expect(app.button("Download the PDF")).to_be_disabled()
    assert pdf(app, "Annotated spreadsheet")[0] == "sons-corrections.xlsx"
    app.button("Print a draft").click()
    assert pdf(app, "Download the draft")[0] == "sons-cartes-BROUILLON.pdf"
    app.button("Leave the draft").click()
    app.button("Print without the faulty rows").click()
    expect(app.page.get_by_text("1 row is left out because of an error.")).to_be_visible()
    assert pdf(app)[1] == cardgen.build(Path("content/sons"), skip_faulty=True).files[0].read_bytes()
    app.button("See card 1").click()
    assert "card=" in app.address
    assert "tab=print" not in app.address
