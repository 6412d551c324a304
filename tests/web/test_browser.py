"""The page as an editor uses it, in a real browser."""

from io import BytesIO
from pathlib import Path

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.support.decks import (
    PHONICS_HEADER,
    RIDDLE_HEADER,
    phonics_rows,
    riddle_rows,
    write_csv,
    write_deck,
)
from tests.support.pdf import Pdf

SHOWN = ".card:visible"


def workbook(rows):
    book, content = openpyxl.Workbook(), BytesIO()
    for row in (PHONICS_HEADER, *rows):
        book.active.append(row)
    book.save(content)
    return content.getvalue()


def save_as_excel(path, content):
    path.with_name(f"~${path.name}").write_bytes(b"\5owner")
    path.with_name("4A7F1B00").write_bytes(content)
    old = path.rename(path.with_name("9C2E5D11.tmp"))
    yield
    path.with_name("4A7F1B00").rename(path)
    old.unlink()


def save_as_libreoffice(path, content):
    path.with_name(f".~lock.{path.name}#").write_text(",owner,")
    path.with_name("lu1234.tmp").write_bytes(content)
    path.write_bytes(content[: len(content) // 2])
    yield
    path.write_bytes(content)
    path.with_name("lu1234.tmp").unlink()


def loaded(picture):
    return picture.evaluate("image => image.decode().then(() => image.naturalHeight)")


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return download.value.suggested_filename, Path(download.value.path()).read_bytes()


def test_open_filter_and_enlarge_by_keyboard(page):
    page.goto("/")
    expect(page.locator('[href="/decks/sons"]')).to_contain_text("Ready to print")
    page.locator('[href="/decks/sons"]').press("Enter")
    expect(page.locator(SHOWN)).to_have_count(13)
    page.wait_for_load_state()
    assert loaded(page.get_by_alt_text("Card 1, front")) == 640
    page.get_by_label("Grapheme").select_option("ch")
    expect(page.locator(SHOWN)).to_have_count(6)
    page.get_by_label("Search").fill("VÂCHE")
    page.reload()
    expect(page.locator(SHOWN)).to_have_count(1)
    page.get_by_label("Search").fill("")

    page.get_by_role("button", name="Card 3, front").press("Enter")
    assert loaded(page.locator("#zoom img").first) == 2200
    page.keyboard.press("ArrowRight")
    expect(page.locator("#zoom-title")).to_have_text("5 · savon / chat")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Card 5, front")).to_be_focused()
    page.get_by_label("With findings").check()
    expect(page.get_by_text("No card matches")).to_be_visible()


@pytest.mark.parametrize("save", [save_as_excel, save_as_libreoffice])
def test_a_save_changes_the_card_and_keeps_the_readers_place(page, deck, save):
    rows, file = phonics_rows(), deck / "cartes.xlsx"
    (deck / "cartes.csv").unlink()
    file.write_bytes(workbook(rows))
    page.goto("/decks/sons")
    page.get_by_label("Search").fill("o")
    page.evaluate("document.fonts.ready")
    card = page.locator("#card-9-1")
    card.get_by_role("checkbox").check()
    card.evaluate("card => card.scrollIntoView()")
    top, source = card.bounding_box()["y"], card.locator("img").first.get_attribute("src")

    rows[8][0], rows[0][1] = "t[ou]r", "mel[on"  # a finding appears above
    for _midway in save(file, workbook(rows)):
        page.wait_for_timeout(400)
    expect(card).to_contain_text("tour / ruche")
    assert card.locator("img").first.get_attribute("src") != source
    assert loaded(card.locator("img").first)
    assert card.bounding_box()["y"] == pytest.approx(top, abs=1)
    expect(card.get_by_role("checkbox")).to_be_checked()
    expect(card.get_by_role("checkbox")).to_be_focused()
    expect(page.get_by_label("Search")).to_have_value("o")
    expect(page.locator("#failure")).to_have_count(0)
    page.get_by_label("With findings").check()
    expect(page.locator(SHOWN)).to_contain_text(["cartes.xlsx › Sheet › B2"])


def test_an_enlargement_follows_the_settings_and_outlasts_a_failure(page, deck):
    page.goto("/decks/sons")
    page.get_by_role("button", name="Card 2, back").click()
    back = page.locator("#zoom img").last
    before = back.get_attribute("src")
    (deck / "deck.toml").write_text("title = ")
    expect(page.locator("#failure")).to_contain_text("deck.toml › row 1")
    (deck / "deck.toml").write_text('title = "Les sons"\npaper = "letter"')
    expect(back).not_to_have_attribute("src", before)
    expect(back).to_be_visible()
    expect(page.locator("#failure")).to_have_count(0)
    expect(page.locator("[name=paper]")).to_have_value("letter")


def test_download_the_ticked_cards_on_the_chosen_paper(page):
    page.goto("/decks/sons")
    page.locator("[name=paper]").select_option("letter")
    page.locator("[name=layout]").select_option("fold")
    expect(page.get_by_label("Flip on")).to_be_disabled()
    page.get_by_label("Search").fill("poule")
    page.get_by_role("button", name="Tick those shown").click()
    name, content = downloaded(page, "Download the cards")
    [sheet] = Pdf(content).pages
    assert (name, round(max(sheet.width, sheet.height))) == ("sons-cards-selection.pdf", 279)
    assert "mel" in sheet.text and "va" not in [run.text for run in sheet.runs]


def test_upload_by_the_button_and_by_a_drop(page):
    page.goto("/")
    page.get_by_label("Choose a file").set_input_files(write_csv("notes.csv", ["2024", "2025"], [[5, 6]]))
    expect(page.get_by_role("dialog")).to_contain_text("unknown-game")
    page.get_by_role("button", name="Close").click()
    page.get_by_label("Choose a file").set_input_files(write_csv("été.csv", PHONICS_HEADER, phonics_rows()))
    expect(page.get_by_role("heading", level=1)).to_have_text("été")
    page.wait_for_load_state()
    assert downloaded(page, "annotated workbook")[0] == "été-corrections.xlsx"

    drop = "text => { const d = new DataTransfer(); d.items.add(new File([text], 'hiver.csv')); return d }"
    files = page.evaluate_handle(drop, Path("été.csv").read_text("utf-8"))
    page.dispatch_event("h1", "drop", {"dataTransfer": files})
    expect(page.get_by_role("heading", level=1)).to_have_text("hiver")


def test_compose_then_switch_language(page):
    page.goto("/")
    for grapheme in ("ou", "on", "ch"):
        page.get_by_label(grapheme, exact=True).check()
    page.get_by_label("Word cards").fill("12")
    page.get_by_role("button", name="Compose the deck").click()
    expect(page.locator("#state")).to_contain_text("16 cards")
    page.wait_for_load_state()
    page.get_by_label("Grapheme").select_option("ch")
    page.get_by_role("link", name="Français").click()
    expect(page.locator("#state")).to_contain_text("16 cartes")
    expect(page.locator(SHOWN)).to_have_count(8)


def test_markup_in_a_deck_shows_as_text(page):
    markup, rows = "<script>document.title=1</script>", riddle_rows()
    rows[0][6], rows[1][5] = f'"><i>{markup}', markup
    write_deck("content/balises", RIDDLE_HEADER, rows, f'title = "{markup}"')
    page.goto("/decks/balises")
    expect(page.get_by_role("heading", level=1)).to_have_text(markup)
    expect(page.locator(".card .findings")).to_contain_text("<script>")
    assert "<script>" in page.locator(".card").get_attribute("data-text")
    expect(page.locator("body script, body i")).to_have_count(0)


def test_a_tick_follows_its_card_when_a_row_is_added_above(page, deck):
    page.goto("/decks/sons")
    page.locator(SHOWN, has_text="loup / vache").get_by_role("checkbox").check()
    write_csv(deck / "cartes.csv", PHONICS_HEADER, [["t[ou]r", "n[oi]x"], *phonics_rows()])
    expect(page.locator(SHOWN)).to_have_count(14)
    expect(page.locator(".card:has(:checked)")).to_contain_text(["loup / vache"])
    expect(page.locator(".card :checked")).to_have_count(1)


def test_an_apostrophe_does_not_split_a_search(page, deck):
    write_csv(
        deck / "cartes.csv", PHONICS_HEADER, [["l’[oi]e", "t[ou]r"], ["s[oi]e", "cl[ou]"], *phonics_rows()]
    )
    page.goto("/decks/sons")
    page.get_by_label("Search").fill("l'oie")
    expect(page.locator(SHOWN)).to_have_count(1)
