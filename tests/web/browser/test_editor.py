"""Whole jobs in the form that edits a card."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

NOUNS = """ASCENSEUR ABRI ACIER AGNEAU AIGLE ALBUM AMI ANANAS ANGE ANNEAU ARBRE ARC
ARGENT ARROSOIR ATELIER AVION AVOCAT AUTOMNE ABRICOT ACCENT ACHAT ADIEU AIMANT ALPHABET"""
PASTE = """(input, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}"""


class Panel:
    def __init__(self, app):
        self.app, self.keys = app, app.page.keyboard
        self.root = app.page.locator(".editor")
        self.title = self.root.get_by_role("heading", level=2)

    def open(self, card):
        self.app.open(f"{self.app.address.split('?')[0]}?card={card}")
        expect(self.title).to_be_visible()
        return self

    def open_first(self):
        self.app.page.locator(".gallery li button").first.click()
        expect(self.title).to_be_visible()
        return self

    def text(self, label):
        return self.root.get_by_role("textbox", name=label, exact=True)

    def button(self, name, exact=True):
        return self.root.get_by_role("button", name=name, exact=exact)

    def letters(self, label):
        return self.root.get_by_role("toolbar", name=label)

    def pressed(self, label):
        return self.letters(label).get_by_role("button", pressed=True)

    def menu(self, opener, item):
        self.button(opener).click()
        self.app.page.get_by_role("menuitem", name=item).click()

    def front(self):
        picture = self.root.get_by_role("img", name="The front of the card")
        expect(picture).to_have_attribute("data-shown", "current")
        return picture


@pytest.fixture
def words(app):
    app.own_deck()
    return Panel(app)


@pytest.fixture
def riddles(app):
    rows = [
        f"A0{n // 12 + 1};{('rouge', 'bleu')[n // 6 % 2]};{n % 6 + 1};n.m.;Un objet, le {n}.;{noun}"
        for n, noun in enumerate(NOUNS.split())
    ]
    content = "\n".join(["carte;niveau;dé;catégorie;définition;réponse", *rows]).encode()
    app.open()
    app.upload(app.button("Choose a file").click, "énigmes.csv", content)
    app.button("Make my deck").click()
    app.wait_until_saved()
    return Panel(app)


def test_a_phonics_card_is_written_and_marked_by_keyboard(app, words):
    words.open("new")
    expect(words.text("Top word")).to_be_focused()
    words.keys.type("soupe\nbouton")
    expect(words.pressed("Top word")).to_have_text(["o", "u"])
    expect(words.text("Bottom word")).to_be_focused()
    before = words.front().get_attribute("src")

    expect(words.letters("Bottom word").get_by_role("button")).to_have_count(6)
    for key in ("Tab", "End", "Space"):
        words.keys.press(key)
    expect(words.pressed("Bottom word")).to_have_text(["o", "n"])
    expect(words.front()).not_to_have_attribute("src", before)
    expect(words.root).not_to_contain_text("[")

    app.wait_until_saved()
    app.reload()
    expect(words.text("Bottom word")).to_have_value("bouton")
    expect(words.pressed("Top word")).to_have_text(["o", "u"])


def test_the_caret_stays_through_redraws_and_undo_restores_the_word(app, words):
    word = words.open_first().text("Top word")
    original = word.input_value()
    word.fill("lp")
    words.keys.press("ArrowLeft")
    for letter in "ou":
        words.keys.type(letter)
        app.wait_until_saved()
    expect(words.letters("Top word").get_by_role("button")).to_have_text(list("loup"))
    expect(words.pressed("Top word")).to_have_text(["o", "u"])
    expect(word).to_be_focused()
    assert word.evaluate("(input) => [input.value, input.selectionStart]") == ["loup", 3]
    while app.button("Undo").first.is_enabled() and word.input_value() != original:
        former = word.input_value()
        words.keys.press("Control+z")
        expect(word).not_to_have_value(former)
    expect(word).to_have_value(original)


def test_a_finding_waits_for_the_word_and_a_waiver_can_be_taken_back(app, words):
    word = words.open_first().text("Top word")
    app.page.clock.install()
    app.page.clock.pause_at(app.page.evaluate("Date.now()") / 1000 + 60)
    word.fill("l[ou]pz")
    expect(word).to_have_value("loupz")
    expect(words.root.locator(".finding")).to_have_count(0)
    app.page.clock.resume()
    words.button("This is right").first.click()
    expect(word).to_be_focused()
    words.button("Check again").click()
    expect(words.button("Check again")).to_be_hidden()
    expect(words.root.locator(".finding").first).to_contain_text("loupz")


def test_grey_letters_a_suggestion_and_a_picture_reach_the_card(app, words):
    words.open_first().text("Top word").fill("loup")
    expect(words.letters("Top word").get_by_role("button")).to_have_text(list("loup"))
    words.button("Silent letters").first.click()
    words.letters("Top word").get_by_role("button", name="p").click()
    expect(words.pressed("Top word")).to_have_text(["p"])

    words.button("Another word").first.click()
    choice = words.root.get_by_role("group", name="Suggestions").get_by_role("button").first
    suggested = choice.inner_text()
    choice.click()
    expect(words.text("Top word")).to_have_value(suggested)
    assert "ou" in suggested

    before, content = words.front().get_attribute("src"), io.BytesIO()
    Image.new("RGB", (2000, 1500), "red").save(content, "WEBP")
    app.upload(words.button("Add a picture").first.click, "rouge.webp", content.getvalue())
    expect(words.button("Take the picture off")).to_be_visible()
    expect(words.front()).not_to_have_attribute("src", before)
    app.upload(words.button("Change the picture").click, "notes.png", b"no picture")
    expect(app.dialog).to_contain_text("cannot be read as a picture")


def test_cards_are_pasted_browsed_removed_and_brought_back(app, words):
    words.open("new").text("Top word").evaluate(PASTE, "soupe\tmelon\nroute\tpont")
    expect(words.text("Bottom word")).to_have_value("melon")
    words.keys.press("PageDown")
    expect(words.text("Top word")).to_have_value("route")
    words.menu("More for this card", "Remove the card")
    undo = app.page.locator(".toast").get_by_role("button", name="Undo")
    undo.hover()  # A toast stays for as long as it is pointed at.
    expect(words.text("Top word")).to_have_value("soupe")
    undo.click()
    app.wait_until_saved()
    words.button("Next card").click()
    expect(words.text("Top word")).to_have_value("route")
    words.keys.press("Escape")
    expect(words.root).to_be_hidden()
    assert "card=" not in app.address


def test_a_riddle_is_reached_from_the_picture_rewritten_and_moved(app, riddles):
    picture = riddles.open_first().front()
    box = picture.bounding_box()
    picture.click(position={"x": box["width"] * 0.6, "y": box["height"] * 0.5})
    expect(riddles.text("Clue")).to_be_focused()
    expect(riddles.button("Riddle 1, ASCENSEUR", exact=False)).to_have_attribute("aria-expanded", "false")

    riddles.button("Riddle 1, ASCENSEUR", exact=False).click()
    riddles.keys.press("Control+a")
    riddles.keys.type("abeille")
    expect(riddles.root.get_by_text("7 letters")).to_be_visible()
    expect(riddles.root.get_by_role("combobox", name="Category")).to_have_value("n.f.")
    riddles.keys.press("Alt+ArrowDown")
    expect(riddles.button("Riddle 2, ABEILLE", exact=False)).to_be_visible()
    expect(riddles.text("Answer")).to_be_focused()

    riddles.text("Clue").fill("Elle fait du miel, " * 40)
    expect(riddles.root.get_by_text("lines too many")).to_be_visible()
    riddles.text("Clue").fill("Elle fait du miel.")
    riddles.menu("More for this riddle", "Move to the blue side")
    expect(riddles.root.get_by_role("group", name="Blue side")).to_contain_text("ABEILLE")
    riddles.menu("More for this riddle", "Move to another card")
    app.dialog.get_by_role("button", name="Card A · 02").click()
    expect(riddles.title).to_have_text("Card A · 02")
    expect(riddles.text("Answer")).to_have_value("abeille")


def test_a_new_riddle_card_is_typed_without_a_pause(app, riddles):
    riddles.open("new")
    expect(riddles.text("Answer")).to_be_focused()
    riddles.keys.type("biberon\nLe nourrisson y boit.\nbanane\nElle est jaune.")
    expect(riddles.button("Riddle 2, BANANE", exact=False)).to_be_visible()
    expect(riddles.text("Clue")).to_have_value("Elle est jaune.")
    expect(riddles.title).to_contain_text("Card B · ")
    riddles.button("Riddle 1, BIBERON", exact=False).click()
    expect(riddles.text("Clue")).to_have_value("Le nourrisson y boit.")


def test_secret_words_are_added(app, riddles):
    riddles.open("secret-words")
    expect(riddles.text("Secret word")).to_be_focused()
    riddles.keys.type("lapin\nsapin\ntigre")
    expect(riddles.text("Secret word").last).to_have_value("tigre")
    app.wait_until_saved()
    app.reload()
    expect(riddles.text("Secret word")).to_have_count(3)
    assert [word.input_value() for word in riddles.text("Secret word").all()] == ["lapin", "sapin", "tigre"]


def test_a_card_of_a_shipped_deck_offers_a_copy(app, words):
    words.open_first()
    app.open(f"/decks/graphies-ou?{app.address.split('?')[1]}")
    expect(words.root).to_contain_text("Edit a copy")
    expect(words.text("Top word")).to_have_count(0)
    words.button("Edit a copy").click()
    expect(words.text("Top word")).to_be_visible()


@pytest.mark.browser(viewport={"width": 768, "height": 1024})
def test_on_a_tablet_the_panel_covers_the_gallery(app, words):
    words.open_first()
    assert words.root.bounding_box()["width"] > 700
    expect(app.page.locator(".gallery")).to_have_attribute("inert", "")
    words.button("Close the card").click()
    expect(app.page.locator(".gallery")).not_to_have_attribute("inert", "")
