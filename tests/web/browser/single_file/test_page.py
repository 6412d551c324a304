"""The file opens with words at once, says why if it cannot, recovers from a crash, and reaches no network."""

import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.web.browser.app import PATIENCE_MS, SMALL_DECK, App, SingleFile
from tests.web.browser.single_file.support import call, own_titles
from tools.browser_app.sources import HERE

pytestmark = pytest.mark.single_file

NO_WORKER = "window.Worker = class { postMessage() {} };"
ASK_FOR = """async (url) => [
  await new Promise((resolve) => {
    const request = new XMLHttpRequest();
    request.onloadend = () => resolve(request.status ? "fetched" : "refused");
    request.open("GET", url);
    request.send();
  }),
  await import(url).then(() => "imported", () => "refused"),
]"""


@pytest.fixture
def page(browser):
    """Unlike the app's, this page may log errors."""
    with browser.new_context(locale="en-GB") as context:
        context.set_default_timeout(PATIENCE_MS)
        yield context.new_page()


def test_the_file_is_at_most_20_mb(single_file):
    assert single_file.path.stat().st_size <= 20_000_000


@pytest.mark.browser(locale="fr-FR")
def test_there_are_words_and_a_progress_bar_before_python_starts(app):
    app.page.add_init_script(NO_WORKER)
    app.page.goto(app.host.url("/"))
    expect(app.page.get_by_role("progressbar", name="cardgen s’ouvre")).to_be_visible()


@pytest.mark.parametrize("lacking", ["WebAssembly", "DecompressionStream", "Array.prototype.toSorted"])
def test_an_old_browser_gets_a_sentence(app, lacking):
    app.page.add_init_script(f"delete window.{lacking};")
    app.page.goto(app.host.url("/"))
    expect(app.page.get_by_text("This browser is too old for cardgen.")).to_be_visible()
    expect(app.page.get_by_role("progressbar")).to_be_hidden()


@pytest.mark.parametrize(
    ("kept", "words"), [(slice(0), "is incomplete"), (slice(-3_000_000, None), "not start")]
)
def test_a_damaged_file_gets_a_sentence(page, single_file, tmp_path, kept, words):
    content = single_file.path.read_bytes()
    (tmp_path / "damaged.html").write_bytes(content[:2_000_000] + content[kept])
    page.goto(SingleFile(tmp_path / "damaged.html").url("/"))
    expect(page.get_by_role("status")).to_contain_text(words)


def test_a_worker_that_dies_is_said_and_started_again(page, single_file):
    app = App(single_file, page)
    app.own_deck()
    titles = own_titles(app.page)
    app.page.workers[0].evaluate("() => { setTimeout(() => pyodide.runPython('import os; os.abort()')); }")
    expect(app.page.get_by_text("cardgen stopped, and is starting again.")).to_be_visible()
    expect(app.page.locator(".toast")).to_contain_text(["cardgen has started again."])
    assert own_titles(app.page) == titles


def test_work_that_never_ends_can_be_stopped(app):
    app.page.clock.install()
    app.own_deck()
    app.page.workers[0].evaluate("() => { self.onmessage = () => {}; }")
    app.page.evaluate("void cardgen.send('decks', '{}', 'en').catch(() => {})")
    app.page.clock.fast_forward(31_000)
    app.button("Stop the work").click()
    assert len(own_titles(app.page)) == 1


def test_on_a_static_host_it_asks_for_nothing_but_itself_and_may_not(page, single_file, tmp_path):
    asked = []

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_said):
            asked.append(self.path)

    (tmp_path / "cardgen.html").write_bytes(single_file.path.read_bytes())
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        site = f"http://127.0.0.1:{server.server_port}"
        page.goto(f"{site}/cardgen.html")
        App(single_file, page).wait_until_shown()
        expect(page.get_by_text("ties your decks to this site’s address")).to_be_visible()
        assert call(page, "copy_deck", key=SMALL_DECK)["origin"] == "app"
        for place in (page, *page.workers):
            assert place.evaluate(ASK_FOR, f"{site}/other.js") == ["refused", "refused"]
        server.shutdown()
    assert asked == ["/cardgen.html"]


def test_every_licence_can_be_read_from_the_page(app):
    app.open()
    app.button("Licences").click()
    pins = (HERE / "wheels.txt").read_text("utf-8").splitlines()[1:]
    for name in ("Pyodide", "cardgen", *(pin.split()[0].replace("==", " ") for pin in pins)):
        expect(app.dialog.locator("summary").filter(has_text=name)).to_be_visible()
    app.dialog.locator("summary").filter(has_text="Pyodide").click()
    expect(app.dialog.get_by_text("PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2").first).to_be_visible()
    for words in ("SIL OPEN FONT LICENSE", "CC BY-SA", "Mozilla Public License", "PDFium Authors"):
        expect(app.dialog).to_contain_text(words)
