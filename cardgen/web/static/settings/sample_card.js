// One of the deck's cards stands beside the settings, and follows them.

import { element } from "../dom.js";
import { _ } from "../language.js";
import { iconButton } from "../ui/controls.js";
import { Picture } from "../ui/pictures.js";

/**
 * @param {import("../deck/session.js").DeckSession} session
 * @param {AbortSignal} signal
 */
export function sampleCard(session, signal) {
  let index = 0;
  const [front, back] = [_("Front side"), _("Back side")].map((side) => {
    const picture = new Picture({ urgent: true });
    return { side, picture, figure: element("figure", {}, picture.element, element("figcaption", { class: "quiet" }, side)) };
  });
  const position = element("span", { class: "quiet" });
  /** @param {number} by */
  const step = (by) => {
    index += by;
    show();
  };
  const steps = element("div", { class: "settings-steps" }, iconButton("left", _("Previous card"), () => step(-1)), position, iconButton("right", _("Next card"), () => step(1)));
  const none = element("p", { class: "quiet" }, _("Write a first card to see your settings on it here."));

  function show() {
    const { cards, cardSize } = session.deck;
    index = cards.length > 0 ? (index + cards.length) % cards.length : 0;
    const card = cards.at(index);
    none.hidden = Boolean(card);
    steps.hidden = cards.length < 2;
    position.textContent = `${index + 1} / ${cards.length}`;
    for (const [{ side, picture, figure }, digest] of /** @type {const} */ ([[front, card?.front], [back, card?.back]])) {
      figure.hidden = !digest;
      const source = { operation: "picture", args: { key: session.key, digest, size: "medium" } };
      if (digest) picture.show(source, { size: cardSize, alt: [side, ...(card?.words ?? [])].join(", ") });
    }
  }
  session.subscribe(show, signal);
  const faces = element("div", { class: "settings-faces" }, front.figure, back.figure);
  const root = element("aside", { class: "settings-card", "aria-label": _("A card with these settings") }, faces, steps, none);
  session.subscribeToSaving(() => root.classList.toggle("behind", session.saving === "saving"), signal);
  return root;
}
