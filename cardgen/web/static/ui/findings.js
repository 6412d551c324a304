// A finding is shown in words, with its cure and its waiver as buttons. Its code is never shown.

import { element } from "../dom.js";
import { _ } from "../language.js";
import { button } from "./controls.js";
import { icon } from "./icons.js";

/** @typedef {import("../types.js").Finding} Finding */
/** @typedef {import("../deck/session.js").DeckSession} DeckSession */

/**
 * @typedef {object} FindingOptions
 * @property {DeckSession} [session] Without it, there is no cure and no waiver.
 * @property {boolean} [place] By default, the cell is named unless the deck is edited in the app.
 * @property {(finding: Finding) => import("../dom.js").Child} [action] It makes one more button.
 */

/**
 * @param {Finding[]} findings
 * @param {FindingOptions} [options]
 */
export function findingList(findings, options = {}) {
  return element("ul", { class: "findings" }, findings.map((finding) => findingItem(finding, options)));
}

/**
 * @param {Finding} finding
 * @param {FindingOptions} options
 */
function findingItem(finding, { session, place = !session?.editable, action }) {
  const { severity, cure, waiver } = finding;
  /**
   * @param {string} label
   * @param {import("../types.js").Change[]} changes
   * @param {string} done
   * @param {object} look
   */
  const mending = (label, changes, done, look) => button(label, () => session?.edit(changes, { done }), look);
  const actions = [
    session && cure && mending(cure.label, cure.changes, _("It is corrected."), { kind: "small", icon: "check" }),
    session && waiver && mending(_("This is right"), waiver, _("This will no longer be pointed out."), { kind: "small plain" }),
    action?.(finding),
  ].filter(Boolean);
  const kind = element("span", { class: "unseen" }, severity === "error" ? _("To correct:") : _("To check:"), " ");
  const words = element(
    "div",
    { class: "grow" },
    element("p", {}, kind, finding.message),
    place && finding.place && element("p", { class: "quiet" }, finding.place),
    actions.length > 0 && element("div", { class: "row" }, actions),
  );
  return element("li", { class: `finding ${severity}` }, icon(severity), words);
}

/**
 * Make the button that leads to the setting or the row in which a finding is mended, if there is one.
 * @param {Finding} finding
 * @param {DeckSession} session
 * @param {(params: import("../router.js").Params) => void} goTo
 */
export function mendingPlaceButton({ rowId, setting }, session, goTo) {
  const look = { kind: "small plain" };
  if (session.editable && setting) return button(_("Open the settings"), () => goTo({ tab: "settings" }), look);
  return session.editable && rowId && button(_("Open"), () => goTo({ row: rowId, card: null }), look);
}
