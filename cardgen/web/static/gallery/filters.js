// The search and the filters are kept in the address, as q, series and show.

import { element, fill } from "../dom.js";
import { _, language } from "../language.js";
import { onAddress, param, setParams } from "../router.js";
import { select } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { search } from "./search.js";

/** @typedef {import("./items.js").Item} Item */
/** @typedef {import("../deck/session.js").DeckSession} DeckSession */

const TYPING_MS = 120;

export function currentFilters() {
  const show = param("show").split(",");
  const filters = { query: param("q").trim(), series: param("series"), findings: show.includes("findings"), ticked: show.includes("ticked") };
  return { ...filters, areSet: Object.values(filters).some(Boolean) };
}

export function clearFilters() {
  setParams({ q: null, series: null, show: null });
}

/**
 * Return the items that pass the filters, in the order to show them, each with what the search found in it.
 * @param {Item[]} items
 * @param {DeckSession} session
 * @returns {Map<Item, import("./search.js").Match | undefined>}
 */
export function filtered(items, session) {
  const { query, series, findings, ticked } = currentFilters();
  const kept = items.filter(
    (item) =>
      (!series || item.card?.series.includes(series)) && (!findings || item.findings.length > 0) && (!ticked || session.ticks.has(item.id)),
  );
  return query ? search(kept, query) : new Map(kept.map((item) => [item, undefined]));
}

/**
 * One search makes one step for Back, however many keys it took.
 * @param {AbortSignal} signal
 */
export function searchField(signal) {
  const words = { "aria-label": _("Search the cards"), placeholder: _("Search for a word or a card") };
  const input = element("input", { type: "search", autocomplete: "off", autocapitalize: "off", spellcheck: "false", ...words });
  let written = "";
  let isGoingOn = false;
  let timer = 0;
  function write() {
    clearTimeout(timer);
    if (input.value === written) return;
    written = input.value;
    setParams({ q: written }, { replace: isGoingOn && written !== "" });
    isGoingOn = written !== "";
  }
  input.oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(write, TYPING_MS);
  };
  input.onchange = () => {
    write();
    isGoingOn = false;
  };
  signal.addEventListener("abort", () => clearTimeout(timer));
  onAddress(() => {
    if (param("q") === written) return;
    clearTimeout(timer);
    input.value = written = param("q");
    isGoingOn = false;
  }, signal);
  return element("div", { class: "gallery-search", role: "search" }, icon("search"), input);
}

/**
 * @param {DeckSession} session
 * @param {AbortSignal} signal
 */
export function seriesMenu(session, signal) {
  const menu = select([], "", (series) => setParams({ series }));
  let listed = "";
  function update() {
    const { cards, seriesTitle, seriesLabels } = session.deck;
    const chosen = param("series");
    const names = [...new Set([...cards.flatMap((card) => card.series), chosen])].filter(Boolean).sort(new Intl.Collator(language()).compare);
    if (listed !== (listed = [seriesTitle, ...names].join("\n"))) {
      const options = names.map((name) => element("option", { value: name }, `${seriesTitle} ${seriesLabels[name] ?? name}`));
      fill(menu, element("option", { value: "" }, _("{series}: all", { series: seriesTitle })), options);
    }
    menu.setAttribute("aria-label", seriesTitle);
    menu.value = chosen;
    menu.hidden = names.length < 2 && !chosen;
  }
  session.subscribe(update, signal);
  onAddress(update, signal);
  return menu;
}

/**
 * Make a filter that is on or off. It shows only while it is on, or has something to find.
 * @param {"findings" | "ticked"} name
 * @param {import("../ui/icons.js").IconName} sign
 * @param {string} label
 */
export function filterChip(name, sign, label) {
  const number = element("span");
  function onclick() {
    const others = param("show").split(",").filter((each) => each && each !== name);
    setParams({ show: (currentFilters()[name] ? others : [...others, name]).join(",") });
  }
  const chip = element("button", { type: "button", class: "chip", onclick }, icon(sign), label, " ", number);
  return {
    element: chip,
    /** @param {number} count */
    update(count) {
      const isOn = currentFilters()[name];
      chip.setAttribute("aria-pressed", String(isOn));
      chip.hidden = count === 0 && !isOn && chip !== document.activeElement;
      number.textContent = `(${count})`;
    },
  };
}
