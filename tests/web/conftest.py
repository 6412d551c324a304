import os
import shutil
import threading

import pytest

from cardgen.web import watching
from cardgen.web.app import Preview
from cardgen.web.open_decks import OpenDecks
from cardgen.web.server import HOST, serving
from tests.support.decks import PHONICS_HEADER, phonics_rows, write_deck


@pytest.fixture
def deck():
    """The folder of a sound phonics deck, at /decks/sons."""
    return write_deck("content/sons", PHONICS_HEADER, phonics_rows())


@pytest.fixture
def scratch(tmp_path_factory):
    return tmp_path_factory.mktemp("scratch")


@pytest.fixture
def client(deck, scratch, monkeypatch):
    monkeypatch.setattr(watching, "STILL_AFTER_CHANGE", 0)
    monkeypatch.setattr(watching, "STILL_AFTER_PARTIAL_SAVE", 0)
    app = Preview(OpenDecks(scratch))
    app.testing = True
    return app.test_client()


@pytest.fixture
def address(deck):
    with serving(0) as server:
        thread = threading.Thread(target=server.serve_forever, args=[0.02])
        thread.start()
        yield f"http://{HOST}:{server.port}"
        server.shutdown()
        thread.join()


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if not path:
        stop = pytest.fail if os.environ.get("CARDGEN_REQUIRE_BROWSER") else pytest.skip
        stop("the page's browser tests need chromium on the PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def page(browser, address):
    """A script's failure, a breach of the page's policy or a request to another host fails the test."""
    faults = []
    with browser.new_context(base_url=address, viewport={"width": 1280, "height": 720}) as context:
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
        page.on("request", lambda request: address not in request.url and faults.append(request.url))
        yield page
    assert faults == []
