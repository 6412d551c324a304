"""What a browser test holds: the app in a page, and the host that serves it."""

import os
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

import cardgen
from tests.support.decks import PHONICS_HEADER, write_csv

SMALL_DECK = "graphies-ou"
# On a busy machine, Python takes minutes to start in a browser. Only a test that fails waits this long.
PATIENCE_MS = 180_000


def save_over(table, rows):
    """Replace a spreadsheet in one step, so that the app that follows it never reads half of it."""
    write_csv("saving.csv", PHONICS_HEADER, rows).replace(table)


class Server:
    """This runs `cardgen preview` in the test's folder. Every host has `url`, `address` and `owns`."""

    def __init__(self):
        self.port = 0
        self.process = None

    def start(self, *options):
        """Start the server. Once it has had a port, it takes the same one again."""
        self.process = subprocess.Popen(
            [sys.executable, "-m", "cardgen", "preview", "--no-browser", f"--port={self.port}", *options],
            env=os.environ | {"PYTHONPATH": str(Path(cardgen.__file__).parent.parent)},
            stdout=subprocess.PIPE,
            text=True,
        )
        self.port = urlsplit(self.process.stdout.readline()).port

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def url(self, address):
        return f"http://127.0.0.1:{self.port}{address}"

    def address(self, url):
        return url.removeprefix(self.url(""))

    def owns(self, url):
        return url.removeprefix("blob:").startswith(self.url("/"))


class SingleFile:
    """cardgen.html, opened from the disk."""

    BUILT = Path(cardgen.__file__).parent.parent / "output" / "cardgen.html"

    def __init__(self, path=BUILT):
        self.path = path

    def url(self, address):
        return f"{self.path.as_uri()}#{address}"

    def address(self, url):
        return url.partition("#")[2] or "/"

    def owns(self, url):
        return url.startswith(("blob:", "data:", self.path.as_uri()))


class App:
    """The app as its user meets it. It knows its host only to turn addresses into URLs."""

    def __init__(self, host, page):
        self.host = host
        self.page = page
        page.set_default_timeout(PATIENCE_MS)

    @property
    def address(self):
        return self.host.address(self.page.evaluate("location.href"))

    def open(self, address="/"):
        self.page.goto(self.host.url(address))
        self.wait_until_shown()

    def reload(self):
        self.page.reload()
        self.wait_until_shown()

    def second_tab(self):
        other = App(self.host, self.page.context.new_page())
        other.open(self.address)
        return other

    def wait_until_shown(self):
        expect(self.page.get_by_role("main")).to_be_visible()
        expect(self.page.locator(".deck-tile.skeleton")).to_have_count(0)

    def own_deck(self, shipped=SMALL_DECK):
        """Copy a shipped deck, and leave the copy open."""
        self.open(f"/decks/{shipped}")
        self.button("Edit a copy").first.click()
        self.wait_until_saved()

    def wait_until_saved(self):
        expect(self.header.get_by_text("Saved", exact=True)).to_be_visible()

    @property
    def header(self):
        return self.page.locator(".deck-header")

    @property
    def heading(self):
        return self.page.get_by_role("heading", level=1)

    @property
    def dialog(self):
        return self.page.get_by_role("dialog")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tab(self, name):
        self.header.get_by_role("link", name=name, exact=True).click()

    def title_field(self):
        """Wait for the field, which cannot come once a test has stopped the server."""
        self.tab("Settings")
        field = self.page.get_by_role("main").get_by_label("Title", exact=True)
        expect(field).to_be_editable()
        return field

    def menu(self, item):
        self.header.locator("[aria-haspopup=menu]").click()
        self.page.get_by_role("menuitem", name=item).click()

    def download(self, action):
        """Do something that downloads a file, and return the file's name and bytes."""
        with self.page.expect_download() as started:
            action()
        return started.value.suggested_filename, Path(started.value.path()).read_bytes()

    def upload(self, action, name, content):
        """Do something that asks for a file, and give it one."""
        with self.page.expect_file_chooser() as opened:
            action()
        opened.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": content})
