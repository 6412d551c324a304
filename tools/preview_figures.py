"""Time the proofing page in chromium, on Linux: python -m tools.preview_figures DECK

DECK is a riddle deck in UTF-8 CSV files. The edits are made in a copy.
"""

import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from cardgen.pipeline.sources import find_deck

SAVES = 10
_SCREEN_IS_DRAWN = """() => [...document.querySelectorAll(".card img")]
    .filter((image) => image.getBoundingClientRect().top < innerHeight)
    .every((image) => image.complete && image.naturalWidth)"""
_CARD_HAS_CHANGED = """(before) => {
    const image = document.querySelector(".card img");
    return image.getAttribute("src") !== before && image.complete }"""


def first_screen(page: Page, address: str) -> float:
    start = time.perf_counter()
    page.goto(address, wait_until="domcontentloaded")
    page.wait_for_function(_SCREEN_IS_DRAWN)
    return time.perf_counter() - start


def refresh(page: Page, file: Path, number: int) -> float:
    """Put a new word at the start of the first riddle's definition."""
    before = page.locator(".card img").first.get_attribute("src")
    header, first, rest = file.read_text("utf-8").split("\n", 2)
    first = re.sub(r"(?<=[;,\"])(\d+ )?(?=[^;,\"]* [^;,\"]* )", f"{number + 2} ", first, count=1)
    file.write_text("\n".join([header, first, rest]), "utf-8")
    start = time.perf_counter()
    page.wait_for_function(_CARD_HAS_CHANGED, arg=before)
    return time.perf_counter() - start


def use_everything(page: Page, address: str) -> None:
    while page.evaluate("() => { const y = scrollY; scrollBy(0, innerHeight); return scrollY > y }"):
        page.wait_for_function(_SCREEN_IS_DRAWN)
    for size in ("poker", "bridge", "tarot", "mini"):
        page.request.get(f"{address}?size={size}")
    for query in ("what=box", "what=annotated", "layout=gamecrafter"):
        assert page.request.get(f"{address}/download?{query}", timeout=0).ok


def main(name: str) -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        source = find_deck(name)
        for file in (*source.files(), *source.path.glob("deck.toml")):
            shutil.copyfile(file, Path(folder, file.name))
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1440, "height": 900}, bypass_csp=True)
        command = [sys.executable, "-m", "cardgen", "preview", "--no-browser", "--port=0", "--deck", folder]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                address = server.stdout.readline().strip()
                print(f"First screen: {first_screen(page, address):.2f} s")
                print(page.locator("#state .chip").first.inner_text())
                delays = [refresh(page, find_deck(folder).files()[0], number) for number in range(SAVES)]
                print(f"Refresh: median {statistics.median(delays):.2f} s, worst {max(delays):.2f} s")
                use_everything(page, address)
                status = Path(f"/proc/{server.pid}/status").read_text()
                print(f"Peak memory: {int(status.split('VmHWM:')[1].split()[0]) * 1024 / 1e6:.0f} MB")
            finally:
                server.terminate()


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) > 1 else "enigmes")
