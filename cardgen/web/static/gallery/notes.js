// Above the cards stand the findings that are on no tile, and what cardgen has worked out by itself.

import { element, fill } from "../dom.js";
import { _, counted } from "../language.js";
import { setParams } from "../router.js";
import { remember, remembered } from "../storage.js";
import { button, folded } from "../ui/controls.js";
import { findingList, mendingPlaceButton } from "../ui/findings.js";
import { errorsFirst } from "./items.js";

/** @typedef {import("../deck/session.js").DeckSession} DeckSession */

const FIRST_FINDINGS = 2;
const MORE_FINDINGS = 40;

/** @param {import("../types.js").Deck} deck */
export function generalFindings({ failure, findings, looseRows }) {
  const onTiles = new Set(looseRows);
  return errorsFirst([...failure, ...findings.filter(({ rowId }) => !onTiles.has(rowId ?? ""))]);
}

/**
 * @param {DeckSession} session
 * @param {AbortSignal} signal
 */
export function findingsPanel(session, signal) {
  const panel = element("section", { class: "stack tight gallery-general", tabindex: -1, "aria-label": _("To look at in the whole deck") });
  let limit = FIRST_FINDINGS;
  let drawn = "";

  /** @param {import("../types.js").Finding} finding */
  const action = (finding) => mendingPlaceButton(finding, session, setParams);
  function showMore() {
    limit += MORE_FINDINGS;
    update();
  }
  function update() {
    const findings = generalFindings(session.deck);
    const [shown, others] = [findings.slice(0, limit), findings.length - limit];
    if (drawn === (drawn = JSON.stringify([shown, others]))) return;
    const hadFocus = panel.contains(document.activeElement);
    const more = others > 0 && button(counted("See {count} more point", "See {count} more points", others), showMore, { kind: "small plain" });
    fill(panel, shown.length > 0 && findingList(shown, { session, action }), more);
    if (hadFocus) (shown.length > 0 ? panel : panel.closest("main"))?.focus({ preventScroll: true });
  }
  session.subscribe(update, signal);
  return panel;
}

/**
 * The remarks are open until she closes them.
 * @param {DeckSession} session
 * @param {AbortSignal} signal
 */
export function remarksPanel(session, signal) {
  const list = element("ul");
  const panel = folded(_("What cardgen worked out"), list);
  const name = `remarks-closed.${session.key}`;
  panel.classList.add("gallery-remarks");
  panel.open = !remembered(name, false);
  panel.ontoggle = () => remember(name, panel.open ? null : true);
  session.subscribe(() => {
    const { remarks } = session.deck;
    panel.hidden = remarks.length === 0;
    if (list.textContent !== remarks.join("")) fill(list, remarks.map((remark) => element("li", {}, remark)));
  }, signal);
  return panel;
}
