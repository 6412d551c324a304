"""python -m tools.benchmark.editing ROUNDS BASELINE...: times edits of the whole box in a real browser."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urljoin

from playwright.sync_api import Page, sync_playwright

from tools.benchmark.processes import BYTES_A_UNIT, MEGABYTE

# This changes a field, and counts the seconds until a frame shows the new picture and the awaited words.
_TIME_EDIT = """async (input, [text, awaited]) => {
  const picture = document.querySelector(".editor-face img");
  const [former, start] = [picture.src, performance.now()];
  input.value = text;
  input.dispatchEvent(new Event("input", { bubbles: true }));
  const isShown = () =>
    picture.src !== former && picture.complete && input.closest("li").textContent.includes(awaited);
  while (!isShown()) {
    if (performance.now() - start > 60_000) throw new Error(`The page never showed ${awaited}.`);
    await new Promise(requestAnimationFrame);
  }
  return (performance.now() - start) / 1000;
}"""


def _ratios(page: Page, url: str, rounds: int, baseline: Sequence[str]) -> dict[str, list[float]]:
    key = page.request.post(urljoin(url, "/api/copy_deck"), data={"key": "box"}).json()["result"]["key"]
    page.goto(urljoin(url, f"/decks/{key}"))
    page.locator(".gallery-tile button").first.click()
    clue, answer = (page.get_by_role("textbox", name=name, exact=True) for name in ("Clue", "Answer"))
    page.locator(".editor-face img[src]").first.wait_for()
    ratios, word = defaultdict(list), answer.input_value()
    for number in range(rounds + 1):
        typo, longer = "annimal" + "e" * number, word + "E" * (number + 1)
        edits = {
            "an edited clue": (clue, f"Un {typo} qui vit loin.", typo),
            "an edited answer": (answer, longer, longer),
        }
        for name, (field, text, awaited) in edits.items():
            start = time.perf_counter()
            subprocess.run([sys.executable, *baseline], check=True)
            elapsed = time.perf_counter() - start
            field.focus()
            seconds = field.evaluate(_TIME_EDIT, [text, awaited])
            if number:  # The first round loads what the others use.
                ratios[name].append(seconds / elapsed)
    return ratios


def measure(rounds: int, baseline: Sequence[str]) -> None:
    command = [sys.executable, "-m", "cardgen", "preview", "--deck=box", "--no-browser", "--port=0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().strip() if server.stdout else ""
            with sync_playwright() as playwright:
                path = shutil.which("chromium") or shutil.which("chromium-browser")
                page = playwright.chromium.launch(executable_path=path).new_page(
                    viewport={"width": 1440, "height": 900}, locale="en-GB"
                )
                page.set_default_timeout(120_000)
                ratios = _ratios(page, url, rounds, baseline)
        finally:
            os.kill(server.pid, signal.SIGTERM)
        memory = os.wait4(server.pid, 0)[2].ru_maxrss * BYTES_A_UNIT / MEGABYTE
    Path("output/editing.json").write_text(json.dumps({"ratios": ratios, "memory": memory}), "utf-8")


if __name__ == "__main__":
    measure(int(sys.argv[1]), sys.argv[2:])
