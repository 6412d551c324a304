// What has changed since the last print: before and after, the cards to take out, and the other pieces.

import { element, withMarks } from "../dom.js";
import { _, counted } from "../language.js";
import { setParams } from "../router.js";
import { button, chip, folded, notice } from "../ui/controls.js";
import { livePart } from "./parts.js";
import { moment, pieceTitle } from "./words.js";

/** @typedef {import("./state.js").PrintState} PrintState */
/** @typedef {import("./types.js").ChangedCard} ChangedCard */
/** @typedef {import("./types.js").LastPrint} LastPrint */

const MOST_UNFOLDED = 8;

/** @param {PrintState} state */
export function changesPart(state) {
  const isShown = () => state.planned.what === "changed" && state.piece?.piece === "cards";
  return livePart(state, "print-changes stack", () => isShown() && [state.plan?.lastPrint, state.piece?.isBlocked], () => {
    const last = state.plan?.lastPrint;
    if (!isShown() || !last?.at) return [];
    const takenOut = last.cards.length === 0 && last.gone.length > 0 && !state.piece?.isBlocked;
    return [
      last.isRepeated && notice("success", _("You downloaded these changes on {date}. You can download them again.", { date: moment(last.at) })),
      section(_("What is new on the cards"), changedCards(last.cards)),
      section(_("To take out of the box"), outdatedCards(last)),
      takenOut && element("div", {}, button(_("I have taken them out"), () => state.run("note_cards_taken_out"), { icon: "check" })),
      section(_("Other pieces to print again"), Object.entries(last.pieces).map(changedPiece)),
    ];
  });
}

/**
 * @param {string} title
 * @param {HTMLElement[]} items
 */
function section(title, items) {
  if (items.length === 0) return null;
  const rest = items.splice(MOST_UNFOLDED);
  const more = rest.length > 0 && folded(counted("See {count} more", "See the {count} others", rest.length), element("ul", {}, rest));
  return element("section", { class: "panel stack tight", "aria-label": title }, element("h3", {}, title), element("ul", {}, items), more);
}

/**
 * @param {import("./types.js").NamedCard} card
 * @param {number} copies
 */
function named(card, copies) {
  return [element("strong", {}, _("Card {name}", { name: card.name })), element("span", { class: "quiet" }, card.words), copies > 1 && chip(`× ${copies}`)];
}

/**
 * Cards that changed only by the same settings share a line.
 * @param {ChangedCard[]} cards
 */
function changedCards(cards) {
  /** @type {Map<string, number>} */
  const bySettings = new Map();
  const lines = [];
  for (const card of cards) {
    const what = card.settings.join(", ");
    if (what && card.differences.length === 0) {
      bySettings.set(what, (bySettings.get(what) ?? 0) + card.copies);
      continue;
    }
    const heading = element("p", { class: "row" }, named(card, card.copies), !card.replaces && chip(_("New card"), "success"));
    const also = what && element("p", { class: "quiet" }, _("Also changed: {what}.", { what }));
    lines.push(element("li", {}, heading, card.differences.map(difference), also));
  }
  const shared = [...bySettings].map(([what, count]) =>
    element("li", {}, counted("Changed on {count} card: {what}.", "Changed on {count} cards: {what}.", count, { what })),
  );
  return [...shared, ...lines];
}

/** @param {[string, string, string]} parts */
function difference([label, before, after]) {
  /** @param {string} words */
  const side = (words) => element("span", { class: "print-when" }, words);
  return element(
    "div",
    { class: "print-difference" },
    element("span", { class: "quiet" }, label),
    element("p", { class: before && "error" }, before && [side(_("Before")), withChange("del", before, after)]),
    element("p", { class: after && "success" }, after && [side(_("After")), withChange("ins", after, before)]),
  );
}

/**
 * Show a text, and point out the stretch of words in which it differs from another.
 * @param {"del" | "ins"} tag
 * @param {string} text
 * @param {string} other
 */
function withChange(tag, text, other) {
  const [words, others] = [text, other].map((each) => each.split(/(?<= )/));
  const shortest = Math.min(words.length, others.length);
  let [first, last] = [0, 0]; // So many words are the same at each end.
  while (first < shortest && words[first] === others[first]) first += 1;
  while (first + last < shortest && words.at(-1 - last) === others.at(-1 - last)) last += 1;
  /** @type {(start: number, end?: number) => import("../dom.js").Child[]} */
  const part = (start, end) => withMarks(words.slice(start, end).join(""));
  return element("span", {}, part(0, first), element(tag, {}, part(first, words.length - last)), part(words.length - last));
}

/** @param {LastPrint} last */
function outdatedCards({ cards, gone }) {
  const replaced = cards.flatMap(({ replaces, copies }) =>
    replaces ? [element("li", { class: "row" }, named(replaces, copies), chip(_("Replaced")))] : [],
  );
  const removed = gone.map((card) => element("li", { class: "row" }, named(card, card.copies), chip(_("No longer in the deck"), "warning")));
  return [...removed, ...replaced];
}

/** @param {[string, string[]]} entry */
function changedPiece([name, reasons]) {
  const open = () => {
    setParams({ piece: name });
    scrollTo(0, 0);
  };
  const words = element("span", { class: "grow" }, _("Changed since you printed it: {what}.", { what: reasons.join(", ") }));
  return element("li", { class: "row" }, button(pieceTitle(name), open, { kind: "small", "data-name": name }), words);
}
