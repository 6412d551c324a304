"""Decks outlast the tab, no tab overwrites another, and storage that fails is said at once."""

import shutil
from io import BytesIO
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.web.browser.app import SMALL_DECK, App, SingleFile
from tests.web.browser.single_file.support import call, own_titles, retitling

pytestmark = pytest.mark.single_file

REFUSE = "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); };"
# The browser gives up a transaction that exceeds its quota only after all its requests have succeeded.
FILL_UP = """() => {
  const put = IDBObjectStore.prototype.put;
  window.isFull = true;
  IDBObjectStore.prototype.put = function (...given) {
    const request = put.apply(this, given);
    if (window.isFull && this.name === "state") request.onsuccess = () => {
      Object.defineProperty(this.transaction, "error", { value: new DOMException("", "QuotaExceededError") });
      this.transaction.abort();
    };
    return request;
  };
}"""
# The next reply that holds writes waits, between Python and the storage, until `release` is called.
HOLD_A_REPLY = """() => {
  const post = self.postMessage;
  self.postMessage = (message, options) => {
    if (!message.result?.writes?.length) return post(message, options);
    self.postMessage = post;
    self.release = () => post(message, options);
  };
}"""
STORED = """async (version) => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open("cardgen", version));
  const records = await done(database.transaction("files").objectStore("files").getAll());
  database.close();
  return records.map(({ path, content }) => [path, new TextDecoder().decode(content)]);
}"""


def notices(app):
    return app.page.locator(".host-notices")


def hold_next_write(app):
    """Return a function that waits until the write is held, and one that lets it go."""
    (worker,) = app.page.workers
    worker.evaluate(HOLD_A_REPLY)
    held = "async () => { while (!self.release) await new Promise((resolve) => setTimeout(resolve, 20)); }"
    return lambda: worker.evaluate(held), lambda: worker.evaluate("release()")


def backed_up_settings(app):
    _name, content = app.download(notices(app).get_by_role("button", name="Back up all my decks").click)
    archive = ZipFile(BytesIO(content))
    return "".join(archive.read(name).decode() for name in archive.namelist() if name.endswith("deck.toml"))


def test_decks_outlast_the_browser_and_a_moved_copy_opens_them(browser, single_file, tmp_path):
    moved = SingleFile(shutil.copy(single_file.path, tmp_path / "cardgen (2).html"))
    program = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    for host, title in ((single_file, "Un"), (moved, "Deux")):
        with browser.browser_type.launch_persistent_context("profile", executable_path=program) as context:
            app = App(host, context.new_page())
            app.open()
            call(app.page, "copy_deck", key=SMALL_DECK, title=title)
            titles = own_titles(app.page)
    assert titles == ["Deux", "Un"]


def test_an_edit_is_saved_only_once_committed_and_never_over_another_tabs(app):
    app.own_deck()
    other = app.second_tab()
    app.page.bring_to_front()
    wait_until_held, release = hold_next_write(app)
    app.title_field().fill("Ici")
    wait_until_held()
    expect(app.header.get_by_text("Saving…")).to_be_visible()
    other.title_field().fill("Ailleurs")
    expect(other.heading).to_have_text("Ailleurs")
    release()

    app.dialog.get_by_label("Keep both").check()
    assert own_titles(other.page) == ["Ailleurs"]
    app.button("Continue").click()
    expect(app.heading).to_have_text("Ici")
    assert own_titles(other.page) == own_titles(app.page) == ["Ailleurs", "Ici"]


def test_work_on_another_deck_in_another_tab_costs_nothing(app):
    app.own_deck()
    other = app.second_tab()
    app.title_field().fill("Un")
    expect(app.heading).to_have_text("Un")
    wait_until_held, release = hold_next_write(app)
    app.title_field().fill("Deux")
    wait_until_held()
    call(other.page, "copy_deck", key=SMALL_DECK, title="Autre")
    release()

    expect(app.heading).to_have_text("Deux")
    assert own_titles(other.page) == ["Autre", "Deux"]
    expect(app.button("Undo")).to_be_enabled()


def test_refused_storage_is_said_at_once_and_the_work_can_be_backed_up(app):
    app.page.add_init_script(REFUSE)
    app.open(f"/decks/{SMALL_DECK}")
    expect(notices(app)).to_contain_text("does not let cardgen keep your decks")
    app.button("Edit a copy").first.click()
    expect(app.header.get_by_text("Not saved", exact=True)).to_be_visible()
    app.title_field().fill("Sans abri")
    expect(app.heading).to_have_text("Sans abri")
    assert "Sans abri" in backed_up_settings(app)

    app.page.once("dialog", lambda warning: warning.accept())
    with app.page.expect_event("dialog"):
        app.page.goto("about:blank")


def test_full_storage_is_said_at_once_and_saving_goes_on_when_there_is_room(app):
    app.own_deck()
    before = app.page.evaluate(STORED, 1)
    app.page.evaluate(FILL_UP)
    app.title_field().fill("De trop")
    expect(notices(app)).to_contain_text("no room left")
    expect(app.header.get_by_text("Not saved", exact=True)).to_be_visible()
    assert "De trop" in backed_up_settings(app)
    assert app.page.evaluate(STORED, 1) == before

    app.page.evaluate("window.isFull = false")
    app.wait_until_saved()
    expect(notices(app)).to_be_empty()
    app.reload()
    assert own_titles(app.page) == ["De trop"]


def test_what_could_not_be_saved_never_overwrites_another_tabs_work(app):
    app.open()
    deck = call(app.page, "copy_deck", key=SMALL_DECK)
    other = app.second_tab()
    app.page.evaluate(FILL_UP)
    for page, title in ((app.page, "Ici"), (other.page, "Ailleurs")):
        call(page, "edit", key=deck["key"], version=deck["version"], changes=retitling(title))
    app.page.evaluate("window.isFull = false")
    call(app.page, "copy_deck", key=SMALL_DECK, title="Encore")

    expect(notices(app)).to_contain_text("Another tab changed a deck")
    assert own_titles(app.page) == ["Encore", "Ici"]
    assert own_titles(other.page) == ["Ailleurs"]


def test_a_newer_cardgens_store_is_left_alone(app):
    app.own_deck()
    upgraded = app.page.evaluate(STORED, 2)
    expect(notices(app)).to_contain_text("saved by a newer cardgen")
    app.open()
    app.reload()
    expect(notices(app)).to_contain_text("saved by a newer cardgen")
    call(app.page, "copy_deck", key=SMALL_DECK)
    assert app.page.evaluate(STORED, 2) == upgraded != []


def test_storage_is_asked_to_persist_once_there_is_a_deck(app):
    app.page.add_init_script("navigator.storage.persist = async () => (window.wasAsked = true);")
    app.open()
    assert not app.page.evaluate("window.wasAsked")
    call(app.page, "copy_deck", key=SMALL_DECK)
    assert app.page.evaluate("window.wasAsked")
