// While cards are ticked, a bar at the foot of the window counts them, and says what can be done with them.

import { element } from "../dom.js";
import { _, counted } from "../language.js";
import { setParams } from "../router.js";
import { button, iconButton } from "../ui/controls.js";
import { removeCards } from "./card_changes.js";

/**
 * @param {import("../deck/session.js").DeckSession} session
 * @param {() => void} onFocusLost It is called if the bar goes away while it holds the focus.
 * @param {AbortSignal} signal
 */
export function tickedBar(session, onFocusLost, signal) {
  const { ticks } = session;
  const count = element("strong", { class: "grow", role: "status" });
  const print = button(_("Print these"), () => setParams({ tab: "print", which: "ticked" }), { icon: "print", kind: "primary" });
  const remove = button(_("Remove these"), () => removeCards(session, ticks.cards()), { icon: "bin", kind: "plain" });
  const untick = iconButton("close", _("Untick all"), () => ticks.clear());
  const bar = element("section", { class: "gallery-ticked row", "aria-label": _("Ticked cards") }, untick, count, remove, print);
  ticks.subscribe(() => {
    const cards = ticks.cards();
    const hadFocus = bar.contains(document.activeElement);
    const said = counted("{count} card ticked", "{count} cards ticked", cards.length);
    if (count.textContent !== said) count.textContent = said;
    remove.hidden = !session.editable || !cards.some((card) => card.rows.length > 0);
    bar.hidden = cards.length === 0;
    if (hadFocus && bar.hidden) onFocusLost();
  }, signal);
  return bar;
}
