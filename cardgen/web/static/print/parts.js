// A part of the tab is drawn again only when what it shows has changed, and keeps the focus.

import { element, fill } from "../dom.js";

/** @typedef {import("../dom.js").Child} Child */

/**
 * A control that has a `data-name` gets the focus back after it is drawn again.
 * @param {import("./state.js").PrintState} state
 * @param {string} className
 * @param {() => unknown} inputs It returns all that the part shows, as plain values.
 * @param {() => (Child | Child[])[]} draw
 */
export function livePart(state, className, inputs, draw) {
  const root = element("div", { class: className, tabindex: -1 });
  let shown = "";
  state.subscribe(() => {
    const now = JSON.stringify([inputs()]);
    if (now === shown) return;
    shown = now;
    const focused = root.contains(document.activeElement) ? /** @type {HTMLElement} */ (document.activeElement) : null;
    fill(root, ...draw());
    root.hidden = !root.firstChild;
    if (!focused) return;
    const again = root.querySelector(`[data-name="${CSS.escape(focused.dataset.name ?? "")}"]:enabled`);
    const fallback = root.hidden ? root.closest("main") : root;
    /** @type {HTMLElement} */ (again ?? fallback).focus({ preventScroll: true });
  }, state.signal);
  return root;
}
