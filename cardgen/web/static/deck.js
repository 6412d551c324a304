// A deck's page follows its files, and leaves the reader where they were.

import { applyFilters } from "./filters.js";
import { morph } from "./morph.js";
import { holdingTicks, showChoices, withChoices } from "./printing.js";
import { announce, byId, keepLooking, newer } from "./talk.js";
import { redrawZoom } from "./zoom.js";

const main = byId("content");

// Findings come and go above what is being read, so it is held by what shows, not by a distance from the top.
function holdingPlace(change) {
  const top = (element) => element.getBoundingClientRect().top;
  const marks = [...main.querySelectorAll(".card:not([hidden]), .piece")]
    .filter((element) => element.getBoundingClientRect().bottom > 0)
    .map((element) => [element, top(element)]);
  const scrolled = byId("heading").getBoundingClientRect().bottom < 0;
  change();
  const [mark, before] = marks.find(([element]) => element.isConnected && !element.hidden) ?? [];
  if (mark && scrolled) scrollBy(0, top(mark) - before);
}

async function refresh() {
  const address = withChoices(location.pathname);
  const page = await newer(new URL(address), main.dataset.version);
  if (!page || address.href !== withChoices(location.pathname).href) return;
  document.title = page.title;
  holdingPlace(() => {
    holdingTicks(() => morph(main, page.getElementById("content")));
    applyFilters();
    showChoices();
  });
  redrawZoom();
  const state = [...byId("state").children].map((chip) => chip.textContent);
  announce([main.dataset.updated, ...state].join(" · "));
}

applyFilters();
showChoices();
keepLooking(refresh, 250);
