"""python -m tools.benchmark.single_file FILE: uses cardgen.html in Chromium, and prints what that took."""

import json
import re
import shutil
import sys
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

_WATCH = """
window.longestTask = 0;
new PerformanceObserver((tasks) => {
  for (const task of tasks.getEntries()) longestTask = Math.max(longestTask, task.duration);
}).observe({ type: "longtask" });
window.firstCard = new Promise((resolve) => {
  const onLoad = ({ target }) => target.src?.startsWith("blob:") && resolve(performance.now());
  document.addEventListener("load", onLoad, true);
});
window.ask = async (name, request) => {
  const { status, content } = await cardgen.send(name, JSON.stringify(request), "fr");
  if (status !== 200) throw new Error(await content.text());
  return content.type === "application/json" ? JSON.parse(await content.text()).result : content;
};
"""
# An edit is timed from its sending, through its commit and its findings, to its decoded picture.
_EDIT = """async ([shipped, header, texts]) => {
  const { key } = await ask("copy_deck", { key: shipped });
  let deck = await ask("deck", { key });
  const [{ id: row }] = (await ask("tables", { key })).tables.find((t) => t.headers.includes(header)).rows;
  const times = [];
  for (const text of texts) {
    const start = performance.now();
    const changes = [{ do: "set", row, cells: { [header]: text } }];
    await ask("edit", { key, version: deck.version, changes });
    deck = await ask("deck", { key, since: deck.stamp });
    await createImageBitmap(await ask("picture", { key, digest: deck.cards[0].front, size: "large" }));
    times.push(performance.now() - start);
  }
  return times;
}"""
_WORDS = ["l[ou]p", "r[ou]e", "j[ou]e", "b[ou]le", "s[ou]pe", "t[ou]r", "f[ou]r"]
_RIDDLES = [f"On en voit {count} dans ce jardin." for count in ("deux", "trois", "cinq", "six", "sept")]


def _memory(browser: Browser) -> dict[str, float]:
    """Return the peak of the tab and its worker, and apart from it the size of Chromium's code, in MB."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    tab = max((each for each in processes if each["type"] == "renderer"), key=lambda each: each["cpuTime"])
    state = Path(f"/proc/{tab['id']}/status").read_text()
    peak, code = (int(size) * 1024 / 1e6 for size in re.findall(r"(?:VmHWM|RssFile):\s*(\d+)", state))
    return {"memory": peak - code, "code": code}


def _figures(page: Page, file: Path) -> dict[str, float]:
    page.add_init_script(_WATCH)
    page.goto(file.resolve().as_uri())
    times = {
        "card": page.evaluate("firstCard"),
        "words": page.evaluate("performance.getEntriesByName('first-contentful-paint')[0].startTime"),
        "word edit": median(page.evaluate(_EDIT, ["graphies-ou", "mot 1", _WORDS])),
        "riddle edit": median(page.evaluate(_EDIT, ["enigmes", "définition", _RIDDLES])),
    }
    page.evaluate("ask('print_box', { key: 'enigmes', choices: {} })")
    times["pause"] = page.evaluate("longestTask")
    return {name: milliseconds / 1000 for name, milliseconds in times.items()}


if __name__ == "__main__":
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        figures = _figures(chromium.new_page(), Path(sys.argv[1]))
        print(json.dumps(figures | _memory(chromium)))
