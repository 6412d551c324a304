// Which cards show. The filters live in the address, so that they outlast a reload.

import { byId, fill } from "./talk.js";

export const cards = () => [...document.querySelectorAll("#card-list > .card")];

export function remember(name, value) {
  const address = new URL(location);
  if (value) address.searchParams.set(name, value);
  else address.searchParams.delete(name);
  history.replaceState(null, "", address);
}

// Neither case nor accents count.
const plain = (text) =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replaceAll("œ", "oe")
    .replaceAll("æ", "ae")
    .replace(/[^\p{L}\p{N}]+/gu, " ");

export function applyFilters() {
  if (!byId("filters")) return;
  const asked = new URLSearchParams(location.search);
  const { q, series, findings } = byId("filters").elements;
  if (q.value !== (asked.get("q") ?? "")) q.value = asked.get("q") ?? "";
  series.value = asked.get("series") ?? "";
  if (series.selectedIndex < 0) series.value = ""; // an edit has removed that series
  findings.checked = asked.has("findings");

  // Only a space parts terms: "l'eau" is one.
  const terms = q.value.split(/\s+/).map((term) => plain(term).trim()).filter(Boolean);
  const matches = (card) => {
    if (series.value && !card.dataset.series.split("|").includes(series.value)) return false;
    if (findings.checked && !card.querySelector(".findings")) return false;
    const text = terms.length ? plain(card.dataset.text) : "";
    return terms.every((term) => text.includes(term));
  };
  let [shown, total] = [0, 0];
  for (const card of cards()) {
    card.hidden = !matches(card);
    total += Number(card.dataset.copies);
    if (!card.hidden) shown += Number(card.dataset.copies);
  }
  byId("shown").textContent = fill(byId("shown").dataset.words, { shown, total });
  byId("no-match").hidden = shown > 0;
}

addEventListener("input", ({ target }) => {
  if (target.form?.id !== "filters") return;
  remember(target.name, target.type === "checkbox" ? target.checked && "1" : target.value);
  applyFilters();
  if (byId("cards").getBoundingClientRect().top < 0) byId("cards").scrollIntoView();
});
addEventListener("submit", (event) => {
  if (event.target.id === "filters") event.preventDefault();
});
