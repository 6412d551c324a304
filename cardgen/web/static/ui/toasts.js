// Brief messages: toasts for everyone, and announcements for screen readers alone.

import { element } from "../dom.js";
import { _ } from "../language.js";
import { button, iconButton } from "./controls.js";

const MOST_TOASTS = 3;
const toasts = element("div", { class: "toasts" });
const spoken = element("div", { class: "unseen", "aria-live": "polite" });

/** Whatever is outside an open dialog can be neither clicked nor heard, so messages move into the top one. */
export function placeMessages() {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (toasts.parentNode !== top) top.append(toasts, spoken);
}

/** @param {string} words */
export function announce(words) {
  const line = spoken.appendChild(element("p", {}, words));
  setTimeout(() => line.remove(), 3000);
}

/**
 * Say what has just happened. The toast stays for as long as it is pointed at or holds the focus.
 * @param {string} words
 * @param {{undo?: () => unknown}} [options]
 * @returns {() => void} This dismisses the toast.
 */
export function toast(words, { undo } = {}) {
  /** @type {() => void} */
  const dismiss = () => made.remove();
  const takeBack = () => {
    dismiss();
    return undo?.();
  };
  const made = element(
    "div",
    { class: "toast" },
    element("span", {}, words),
    undo && button(_("Undo"), takeBack, { kind: "plain" }),
    iconButton("close", _("Close"), dismiss),
  );
  const expire = () => (made.matches(":hover, :focus-within") ? setTimeout(expire, 2000) : dismiss());
  setTimeout(expire, undo ? 12_000 : 6000);
  toasts.append(made);
  if (toasts.children.length > MOST_TOASTS) toasts.firstElementChild?.remove();
  announce(words);
  return dismiss;
}
