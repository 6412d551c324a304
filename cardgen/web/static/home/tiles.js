// A deck on the home page: a few of its cards, its title and its menu.

import { call, Refusal } from "../api.js";
import { deckActions } from "../deck/actions.js";
import { element, fill } from "../dom.js";
import { _, counted } from "../language.js";
import { deckAddress, link } from "../router.js";
import { chip } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { menuButton } from "../ui/menus.js";
import { Picture } from "../ui/pictures.js";

/** @typedef {import("../types.js").ListedDeck} ListedDeck */

const MOST_GRAPHEMES = 6;

let covers = Promise.resolve();

/**
 * @param {ListedDeck} deck
 * @param {AbortSignal} signal
 * @param {number} [step] Its place in the teaching order.
 */
export function deckTile(deck, signal, step) {
  const subject = element("p", { class: "quiet" }, graphemesOf(deck));
  return element(
    "li",
    { class: "deck-tile" },
    fan(deck.key, 2, signal, (game) => (subject.textContent ||= game)),
    step && element("span", { class: "step", "aria-hidden": "true" }, step),
    element(
      "div",
      { class: "stack" },
      element("h3", {}, link(deckAddress(deck.key), {}, deck.title)),
      subject,
      deck.origin === "editor" && element("p", { class: "row" }, chip(_("Your spreadsheet"))),
    ),
    menuButton(_("Actions for “{title}”", { title: deck.title }), () => deckActions(deck)),
  );
}

/** @param {ListedDeck} deck */
export function graphemesOf(deck) {
  const graphemes = Array.isArray(deck.graphemes) ? deck.graphemes : Object.keys(deck.graphemes ?? {});
  // What follows "=" tells two sounds of a grapheme apart, and means nothing to the eye.
  const shown = graphemes.slice(0, MOST_GRAPHEMES).map((each) => String(each).replace(/=[^/]*/g, ""));
  const more = graphemes.length - shown.length;
  return shown.join(" · ") + (more > 0 ? ` ${counted("and {count} other", "and {count} others", more)}` : "");
}

/**
 * Show a few cards of a deck, spread like a hand. Decks are read one at a time, once they come into view.
 * @param {string} key
 * @param {number} count
 * @param {AbortSignal} signal
 * @param {(game: string) => unknown} [onRead] It is given the name of the deck's game.
 */
export function fan(key, count, signal, onRead) {
  const spread = element("div", { class: "fan", "aria-hidden": "true" });
  async function draw() {
    if (signal.aborted) return;
    /** @type {{game: string, pictures: {digest: string, size: [number, number]}[]}} */
    const { game, pictures } = await call("cover", { key });
    onRead?.(game);
    const cards = pictures.slice(-count).map(({ digest, size }) => {
      return new Picture().show({ operation: "cover_picture", args: { key, digest } }, { size }).element;
    });
    fill(spread, cards.length > 0 ? cards : icon("cards"));
  }
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      covers = covers.then(draw).catch((failure) => (failure instanceof Refusal ? fill(spread, icon("cards")) : reportError(failure)));
    },
    { rootMargin: "200px" },
  );
  observer.observe(spread);
  signal.addEventListener("abort", () => observer.disconnect());
  return spread;
}
