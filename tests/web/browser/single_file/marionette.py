"""Playwright cannot drive an ordinary Firefox, so these tests speak its own protocol, Marionette."""

import json
import socket
import subprocess
import time
from contextlib import contextmanager

from tests.web.browser.app import PATIENCE_MS
from tests.web.browser.single_file.support import SEND, request_for, result_of

PREFERENCES = {
    "marionette.port": 0,
    "network.dns.disabled": True,
    "intl.accept_languages": "en",
    "remote.prefs.recommended": False,  # Marionette would give all local files one storage, unlike a user's.
}
SECONDS = PATIENCE_MS // 1000
HAS_A_CARD = """(url) => document.URL === url && document.querySelector("img[src^='blob:']")?.naturalWidth"""


class Firefox:
    def __init__(self, stream):
        self.stream = stream
        self._read()
        self.command("WebDriver:NewSession", timeouts={"script": SECONDS * 1000})

    def _read(self):
        size = b"".join(iter(lambda: self.stream.read(1) or b":", b":"))
        return json.loads(self.stream.read(int(size)))

    def command(self, name, **parameters):
        message = json.dumps([0, 1, name, parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _kind, _number, failure, result = self._read()
        assert not failure, failure
        return result

    def evaluate(self, function, argument=None):
        script = f"return ({function})(arguments[0]);"
        return self.command("WebDriver:ExecuteScript", script=script, args=[argument])["value"]

    def open(self, url):
        """Return the page's text once it shows a card."""
        self.command("WebDriver:Navigate", url=url)
        deadline = time.monotonic() + SECONDS
        while not self.evaluate(HAS_A_CARD, url):
            assert time.monotonic() < deadline, self.evaluate("() => document.URL + document.body.innerText")
            time.sleep(0.2)
        return self.evaluate("() => document.body.innerText")

    def call(self, operation, /, **arguments):
        return result_of(self.evaluate(SEND, [operation, request_for(arguments)]))


@contextmanager
def firefox(program, profile):
    profile.mkdir(exist_ok=True)
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in PREFERENCES.items())
    (profile / "user.js").write_text("".join(lines))
    (port := profile / "MarionetteActivePort").unlink(missing_ok=True)
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            deadline = time.monotonic() + SECONDS
            while not (port.exists() and port.read_text()):
                assert process.poll() is None and time.monotonic() < deadline, "Firefox did not start."
                time.sleep(0.1)
            address = "127.0.0.1", int(port.read_text())
            with socket.create_connection(address, 2 * SECONDS) as link, link.makefile("rwb") as stream:
                yield (browser := Firefox(stream))
                browser.command("Marionette:Quit")
            process.wait(SECONDS)
        finally:
            process.kill()
