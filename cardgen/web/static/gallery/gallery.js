// A deck's cards, side by side.

import { element, fill } from "../dom.js";
import { findingList } from "../ui/findings.js";
import { Picture } from "../ui/pictures.js";

/** @type {import("../deck/page.js").View} */
export function mountGallery(root, session, signal) {
  /** @type {Map<string, Picture>} */
  const pictures = new Map();
  /** @param {import("../types.js").Card} card */
  function tile(card) {
    const picture = pictures.get(card.id) ?? new Picture();
    pictures.set(card.id, picture);
    picture.show(session.pictureOf(card.front), { size: session.deck.cardSize, alt: card.words.join(", ") });
    const tick = element("input", { type: "checkbox", checked: session.ticks.has(card.id) });
    tick.onchange = () => session.ticks.set([card.id], tick.checked);
    const label = element("label", { class: "choice" }, tick, card.label);
    return element("li", { class: "stack tight" }, picture.element, label, findingList(card.findings, { session }));
  }
  session.subscribe(() => fill(root, element("ul", { class: "deck-tiles" }, session.deck.cards.map(tile))), signal);
}
