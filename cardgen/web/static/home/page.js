// The home page: the ways to start, the user's decks, and the decks that come with cardgen.

import { call, Refusal } from "../api.js";
import { deckList } from "../deck/actions.js";
import { element, fill } from "../dom.js";
import { _ } from "../language.js";
import { otherLanguage } from "../preferences.js";
import { mountStart } from "../start/start.js";
import { button, notice } from "../ui/controls.js";
import { keepingPanel } from "./keeping.js";
import { deckTile, fan } from "./tiles.js";

/** @typedef {import("../types.js").ListedDeck} ListedDeck */

const RETRY_MS = 1500;

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function showHome(root, signal) {
  document.title = `${_("My decks")} · cardgen`;
  const other = otherLanguage();
  const switcher = button(other.label, other.action, { icon: "globe", kind: "plain", lang: other.code });
  const bar = element("header", { class: "bar" }, element("span", { class: "brand" }, "cardgen"), switcher);
  const greeting = element(
    "div",
    { class: "stack tight" },
    element("h1", { tabindex: -1 }, _("Your words, made into a card game")),
    element("p", { class: "lead" }, _("Bring a list of words or riddles. cardgen checks it, lays out the cards, and gives you pages that are ready to print.")),
  );
  const sample = element("div");
  const start = element("div", { class: "start" });
  const skeletons = Array.from({ length: 4 }, () => element("div", { class: "deck-tile skeleton" }));
  const lists = element("div", { class: "stack loose", tabindex: -1 }, element("div", { class: "deck-tiles" }, skeletons));
  const top = element("div", { class: "stack loose" }, element("div", { class: "welcome" }, greeting, sample), start);
  fill(root, bar, element("main", { class: "stack home" }, top, lists));
  mountStart(start, signal);

  let [shown, updates] = ["", 0];
  async function update() {
    const turn = ++updates;
    try {
      const answers = await Promise.all([call("decks"), call("storage"), call("binned_decks")]);
      // The server may answer an earlier update after a later one.
      if (signal.aborted || turn !== updates || JSON.stringify(answers) === shown) return;
      shown = JSON.stringify(answers);
      const [decks, storage, binned] = answers;
      const { own, shipped } = sorted(decks);
      const hadFocus = lists.contains(document.activeElement);
      const isBinOpen = lists.querySelector("details[open]") !== null;
      fill(lists, ownDecks(own, signal), shippedDecks(shipped, signal), keepingPanel(storage, binned, own.length > 0));
      lists.querySelector("details")?.toggleAttribute("open", isBinOpen);
      if (hadFocus) lists.querySelector("h2")?.focus({ preventScroll: true });
      const shownOff = shipped.findLast((deck) => deck.stage);
      if (shownOff && !sample.firstChild) fill(sample, fan(shownOff.key, 3, signal));
    } catch (failure) {
      if (!(failure instanceof Refusal)) throw failure;
      if (shown !== failure.message) fill(lists, element("div", { role: "alert" }, notice("error", failure.message)));
      shown = failure.message;
      setTimeout(() => signal.aborted || update(), RETRY_MS);
    }
  }
  deckList.addEventListener("change", update, { signal });
  addEventListener("focus", update, { signal }); // Another tab or program may have added a deck.
  await update();
}

/** @param {ListedDeck[]} decks */
function sorted(decks) {
  return {
    own: decks.filter((deck) => deck.origin !== "shipped"),
    shipped: decks.filter((deck) => deck.origin === "shipped"),
  };
}

/**
 * @param {string} title
 * @param {...import("../dom.js").Child} content
 */
function section(title, ...content) {
  return element("section", { class: "stack", "aria-label": title }, element("h2", { tabindex: -1 }, title), content);
}

/**
 * @param {ListedDeck[]} decks
 * @param {AbortSignal} signal
 */
function ownDecks(decks, signal) {
  const none = element("p", { class: "no-decks" }, _("The decks that you make or copy will wait for you here."));
  const tiles = element("ul", { class: "deck-tiles" }, decks.map((deck) => deckTile(deck, signal)));
  return section(_("My decks"), decks.length > 0 ? tiles : none);
}

/**
 * Decks that have a stage are numbered in teaching order, and the others follow them.
 * @param {ListedDeck[]} decks
 * @param {AbortSignal} signal
 */
function shippedDecks(decks, signal) {
  const staged = decks.filter((deck) => deck.stage).map((deck, index) => deckTile(deck, signal, index + 1));
  const others = decks.filter((deck) => !deck.stage).map((deck) => deckTile(deck, signal));
  return section(
    _("Ready-made decks"),
    element("p", { class: "quiet subtitle" }, _("The reading games are numbered in the order in which their sounds are usually taught.")),
    element("ol", { class: "deck-tiles" }, staged, others),
  );
}
