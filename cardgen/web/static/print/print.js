// The choices of printing, and the files to print.

import { element, fill } from "../dom.js";
import { counted } from "../language.js";

/** @type {import("../deck/page.js").View} */
export function mountPrint(root, session, signal) {
  session.ticks.subscribe(() => {
    const count = session.ticks.cards().length || session.deck.counts.cards;
    fill(root, element("p", { class: "panel" }, counted("{count} card", "{count} cards", count)));
  }, signal);
}
