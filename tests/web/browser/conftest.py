"""Browser tests take `app` and act only through its page, so that they can run on any of the app's hosts."""

import os
import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.web.browser.app import PATIENCE_MS, App, Server, SingleFile

# Each host's name is that of the fixture that starts it.
HOSTS = ["server", "single_file"]

# The browser itself logs a refused operation, and a call to a server that a test has stopped.
EXPECTED = re.compile(
    r"Failed to load resource: .*(status of 4(13|22)"
    r"|net::ERR_(CONNECTION|SOCKET|EMPTY|CONTENT_LENGTH|RESPONSE_HEADERS_TRUNCATED))"
)
REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) => console.error(`Refused: ${event.violatedDirective}`));
"""


def pytest_generate_tests(metafunc):
    if "host" in metafunc.fixturenames:
        installed_only = metafunc.definition.get_closest_marker("installed")
        file_only = metafunc.definition.get_closest_marker("single_file")
        hosts = ["server"] if installed_only else ["single_file"] if file_only else HOSTS
        metafunc.parametrize("host", hosts, indirect=True)


# Playwright's event loop runs in the main thread for as long as this fixture lives.
@pytest.fixture(scope="package")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if not path:
        stop = pytest.fail if os.environ.get("CARDGEN_REQUIRE_BROWSER") else pytest.skip
        stop("the app's browser tests need chromium on the PATH")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        # Where there is no graphics card, imitating one takes much longer than drawing without it.
        yield playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])


@pytest.fixture
def server(empty_folder):
    """Only a test marked `installed` may ask for this, or touch the decks' files."""
    started = Server()
    started.start()
    yield started
    started.kill()


@pytest.fixture(scope="session")
def single_file():
    if not SingleFile.BUILT.exists():
        stop = pytest.fail if os.environ.get("CARDGEN_REQUIRE_FILE") else pytest.skip
        stop("output/cardgen.html is not built; `python -m tools.browser_app` builds it")
    return SingleFile()


@pytest.fixture
def host(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def app(request, browser, host):
    """A console error, a breach of the page's policy or a request to another host fails the test."""
    faults = []

    def on_console(said):
        is_unknown_deck = "404" in said.text and "/decks/" in said.location["url"]
        if said.type == "error" and not EXPECTED.match(said.text) and not is_unknown_deck:
            faults.append(said.text)

    marker = request.node.get_closest_marker("browser")
    # Without a graphics card, animations take time from the Python that the test is waiting for.
    usual = {"viewport": {"width": 1280, "height": 800}, "locale": "en-GB", "reduced_motion": "reduce"}
    options = usual | (marker.kwargs if marker else {})
    with browser.new_context(offline=isinstance(host, SingleFile), **options) as context:
        context.add_init_script(REPORT_VIOLATIONS)
        context.on("console", on_console)
        context.on("weberror", lambda failure: faults.append(failure.error.stack))
        context.on("request", lambda asked: host.owns(asked.url) or faults.append(asked.url))
        yield App(host, context.new_page())
    assert faults == []
