import re

from playwright.sync_api import expect

RIDDLES = "devinette;réponse\nJe tombe en flocons.;la neige\nJe brille la nuit.;la lune\n"
DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
  document.querySelector("h1").dispatchEvent(drop);
}"""
PASTE = """([plain, html]) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", plain);
  clipboardData.setData("text/html", html);
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


def box(app):
    return app.page.get_by_role("textbox", name="Paste your list")


def finish(app, title, action="Make my deck"):
    app.button(action).click()
    expect(app.header.get_by_role("heading", level=1)).to_have_text(title)


def test_pasted_words_keep_their_marks_and_take_her_title(app):
    app.open()
    html = "<p>mout<b>on</b></p><p>pont</p><p>p<b>ou</b>le</p><p>loup</p>"
    app.page.evaluate(PASTE, ["mouton\npont\npoule\nloup", html])
    expect(box(app)).to_have_value("mout[on]\npont\np[ou]le\nloup\n")
    app.button("Continue").click()
    expect(app.dialog.get_by_role("status")).to_have_text("8 cards 4 words")
    app.dialog.get_by_label("Title printed").fill("CP/CE1")
    finish(app, "CP/CE1")
    app.page.go_back()
    expect(box(app)).to_have_value("")


def test_she_corrects_the_game_the_header_and_the_roles(app):
    app.open()
    box(app).fill("France\tParis\nItalie\tRome\nJapon\tTokyo")
    app.button("Continue").click()
    count = app.dialog.get_by_role("status")
    app.dialog.get_by_label("Riddle game").check()
    expect(count).to_have_text("1 card 2 riddles")
    app.dialog.get_by_label("The first row").uncheck()
    expect(count).to_have_text("1 card 3 riddles")
    first, second = (app.dialog.get_by_label(f"What column {number} holds") for number in (1, 2))
    first.focus()
    first.select_option(label="Answer")
    expect(second).to_have_value("definition")
    expect(first).to_be_focused()
    second.select_option(label="Not printed")
    expect(app.button("Make my deck")).to_be_disabled()
    second.select_option(label="Riddle")
    app.dialog.get_by_label("One, answer on the back").check()
    expect(count).to_have_text("3 cards 3 riddles")
    finish(app, "My deck")


def test_drops_wait_their_turn_and_a_mended_file_updates_its_deck(app):
    app.open()
    app.page.evaluate(DROP, ["hiver.csv", RIDDLES])
    app.page.evaluate(DROP, ["hiver.csv", RIDDLES + "Je miaule tous les soirs.;le chat\n"])
    expect(app.dialog.get_by_role("status")).to_have_text("1 card 2 riddles")
    app.button("Make my deck").click()
    expect(app.dialog).to_contain_text("You have already made “Hiver”")
    finish(app, "Hiver", "Update my deck")
    expect(app.dialog).to_have_count(0)
    app.open()
    expect(app.page.get_by_role("region", name="My decks").get_by_role("listitem")).to_have_count(1)


def test_a_folder_is_read_its_backup_comes_back_and_a_document_is_refused(app, tmp_path):
    (folder := tmp_path / "Période 2").mkdir()
    (folder / "a.csv").write_text(RIDDLES, "utf-8")
    app.open()
    app.upload(app.button("Choose a file").click, "liste.docx", b"PK")
    expect(app.dialog).to_contain_text("copy the list, and paste it")
    app.button("I understand").click()
    with app.page.expect_file_chooser() as opened:
        app.button("A folder").click()
    opened.value.set_files(folder)
    finish(app, "Période 2")
    name, content = app.download(lambda: app.menu("Download a backup"))
    app.open()
    app.upload(app.button("Choose a file").click, name, content)
    expect(app.header.get_by_role("heading", level=1)).to_have_text("Période 2")


def test_a_week_of_her_own_progression_with_a_first_name(app):
    app.open()
    app.page.get_by_role("button", name="A week of your progression").click()
    assert app.download(app.button("Template to fill in").click)[0] == "progression.xlsx"
    weeks = "semaine;graphèmes\n1;a, i, o, u, é, e, l, r, m, s, p, t\n2;ou, ch\n"
    app.upload(app.button("Use my own progression").click, "ordre.csv", weeks.encode())
    app.dialog.get_by_role("radio", name="Week 2 ou · ch").check()
    app.dialog.get_by_text("Your own words, first names").click()
    app.dialog.get_by_label("Your pupils’ first names").fill("Sacha")
    expect(app.dialog.get_by_role("list", name="The cards’ words")).to_contain_text("Sacha")
    finish(app, "Week 2")


def test_ticked_graphemes_a_copy_and_an_empty_deck(app):
    app.open()
    app.page.get_by_role("button", name="Graphemes to practise").click()
    for name in ("au", "eau", "ch"):
        app.dialog.get_by_role("checkbox", name=name, exact=True).check()
    finish(app, "Sounds au, ch")
    for way, choice in (("A ready-made deck", "Les voyelles"), ("An empty deck", "Riddle game")):
        app.open()
        app.page.get_by_role("button", name=way).click()
        app.dialog.get_by_role("button", name=choice).click()
        expect(app.page).to_have_url(re.compile("/decks/"))
        app.wait_until_saved()


def test_back_closes_the_review_and_keeps_her_list(app):
    app.open("/decks/graphies-ou")
    app.header.get_by_role("link").first.click()
    box(app).fill(RIDDLES)
    app.button("Continue").click()
    expect(app.dialog).to_be_visible()
    app.page.evaluate("history.back()")
    expect(app.dialog).to_have_count(0)
    expect(box(app)).to_have_value(RIDDLES)

    # Once she has closed the review herself, one press of Back leaves the page.
    app.button("Continue").click()
    app.dialog.get_by_role("button", name="Close").click()
    expect(app.dialog).to_have_count(0)
    app.page.evaluate("history.back()")
    expect(app.header.get_by_role("heading", level=1)).to_have_text("Le hibou magicien")
