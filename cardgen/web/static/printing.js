// The choices of printing, the ticked cards, and downloads.

import { cards, remember } from "./filters.js";
import { announce, attempt, byId, fill } from "./talk.js";

const tickOf = (card) => card.querySelector("input");
const ticked = () => cards().map(tickOf).filter((tick) => tick.checked);

// A new row renumbers the cards under it, so a tick follows its card's words, unless they are what was edited.
export function holdingTicks(change) {
  const wordsOf = (card) => card.dataset.words;
  const before = new Map(cards().map((card) => [card.id, wordsOf(card)]));
  const chosen = new Set(cards().filter((card) => tickOf(card).checked).map(wordsOf));
  change();
  const [had, has] = [new Set(before.values()), new Set(cards().map(wordsOf))];
  for (const card of cards()) {
    const [was, is] = [before.get(card.id), wordsOf(card)];
    if (was !== is && (had.has(is) || has.has(was))) tickOf(card).checked = chosen.has(is);
  }
}

// Only what the editor has chosen is sent: the rest goes on following deck.toml.
export function withChoices(path) {
  const [address, asked] = [new URL(path, location), new URLSearchParams(location.search)];
  for (const { name } of byId("print").querySelectorAll("select")) {
    if (asked.has(name)) address.searchParams.set(name, asked.get(name));
  }
  return address;
}

export function showChoices() {
  for (const select of byId("print").querySelectorAll("select")) {
    select.selectedIndex = Math.max(0, [...select.options].findIndex((option) => option.defaultSelected));
  }
  countTicks();
}

function countTicks() {
  const [line, count] = [byId("ticked"), ticked().length];
  if (line) line.textContent = count ? fill(line.dataset.some, { count }) : line.dataset.none;
}

function fileName(response) {
  const header = response.headers.get("Content-Disposition");
  const encoded = header.match(/filename\*=UTF-8''([^;]+)/);
  return encoded ? decodeURIComponent(encoded[1]) : header.match(/filename="?([^"]+)/)[1];
}

async function save(response) {
  const [href, name] = [URL.createObjectURL(await response.blob()), fileName(response)];
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  announce(fill(byId("content").dataset.downloaded, { name }));
}

byId("print").addEventListener("submit", (event) => {
  event.preventDefault();
  const address = withChoices(event.target.action);
  address.searchParams.set("what", event.submitter.value);
  address.searchParams.set("cards", ticked().map((tick) => tick.value));
  attempt(address, {}, save);
});
byId("print").addEventListener("change", ({ target }) => remember(target.name, target.value));
byId("print").addEventListener("click", ({ target }) => {
  if (target.id === "tick-shown") for (const card of cards()) tickOf(card).checked ||= !card.hidden;
  if (target.id === "untick") for (const card of cards()) tickOf(card).checked = false;
  countTicks();
});
addEventListener("change", countTicks);
